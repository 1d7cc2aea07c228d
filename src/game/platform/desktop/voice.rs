//! Speech on the desktop, through the system's own speaking program. Nothing is linked, so none need be installed.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::thread;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::game::speech::{Speech, SystemVoice, VoiceSearch};
use crate::game::ui::Language;
use crate::model::text::Locale;

const WINDOWS_START: &str =
    "Add-Type -AssemblyName System.Speech; $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;";
const WINDOWS_LIST: &str = "$speaker.GetInstalledVoices() | Where-Object Enabled | \
    ForEach-Object { $_.VoiceInfo.Name + ' ' + $_.VoiceInfo.Culture.Name }";
/// The words travel in variables, so that they are never read as PowerShell.
const WINDOWS_SAY: &str = "$speaker.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo]$env:LANGUAGE); \
    $speaker.Volume = [int]$env:VOLUME; $speaker.Speak($env:WORDS)";
/// macOS lists joke voices among the others. These are its usual ones.
const MAC_VOICES: [&str; 10] =
    ["Samantha", "Daniel", "Mónica", "Paulina", "Thomas", "Amélie", "Anna", "Luciana", "Milena", "Kyoko"];

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    SpeechDispatcher,
    Say,
    PowerShell,
}

const SPEAKER: Speaker = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => Speaker::PowerShell,
    (_, true) => Speaker::Say,
    _ => Speaker::SpeechDispatcher,
};

struct Voice {
    name: String,
    language: String,
}

#[derive(Resource, Default)]
struct Voices(Arc<OnceLock<Vec<Voice>>>);

/// Dropping it cuts it off, as when the game is closed.
struct Utterance(Option<Child>);

pub fn plugin(app: &mut App) {
    let is_due = |voice: Res<SystemVoice>| SPEAKER != Speaker::SpeechDispatcher || voice.search == VoiceSearch::Wanted;
    app.init_resource::<Voices>().add_systems(Last, (list_voices.run_if(is_due.and_then(run_once)), speak));
}

/// On a thread of its own, since the speech service may have to start first.
fn list_voices(voices: Res<Voices>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    let voices = voices.0.clone();
    let event_loop = event_loop.map(|event_loop| (**event_loop).clone());
    thread::spawn(move || {
        let mut list = match SPEAKER {
            Speaker::SpeechDispatcher => program("spd-say", &["--list-synthesis-voices"]),
            Speaker::Say => program("say", &["-v", "?"]),
            Speaker::PowerShell => powershell(WINDOWS_LIST),
        };
        let listed = list.stdout(Stdio::piped()).output().map(|output| output.stdout).unwrap_or_default();
        voices.get_or_init(|| String::from_utf8_lossy(&listed).lines().filter_map(read_voice).collect());
        event_loop.map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp))
    });
}

/// Each lists a name and then a language. After them speech-dispatcher puts a variant, and macOS a greeting.
fn read_voice(line: &str) -> Option<Voice> {
    let mut words: Vec<&str> = line.split('#').next()?.split_whitespace().collect();
    words.pop_if(|_| SPEAKER == Speaker::SpeechDispatcher);
    Some(Voice { language: words.pop()?.replace('_', "-"), name: words.join(" ") })
}

fn speak(
    voices: Res<Voices>,
    language: Res<Language>,
    mut system_voice: ResMut<SystemVoice>,
    mut requests: MessageReader<Speech>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut chosen: Local<Option<Option<Voice>>>,
    mut utterance: Local<Option<Utterance>>,
) {
    let Some(voices) = voices.0.get() else { return };
    chosen.take_if(|_| language.is_changed());
    let voice = chosen.get_or_insert_with(|| best_voice(voices, Locale::closest_to(&language.language())?));
    let found = SystemVoice { search: VoiceSearch::ended(voice.is_some()), is_private: true };
    redraw.write_batch(system_voice.set_if_neq(found).then_some(RequestRedraw));
    if let Some(request) = requests.read().last() {
        *utterance = None;
        if let (Speech::Say { text, volume }, Some(voice)) = (request, &*voice) {
            *utterance = Some(Utterance(start_saying(text, *volume, voice)));
        }
    }
}

/// One of the player's own region, or else of the language's.
fn best_voice(voices: &[Voice], locale: &Locale) -> Option<Voice> {
    let regions: Vec<String> = sys_locale::get_locales().chain([locale.tag.to_owned()]).collect();
    let region = |voice: &Voice| regions.iter().position(|tag| tag.eq_ignore_ascii_case(&voice.language));
    let is_usual = |voice: &Voice| SPEAKER == Speaker::Say && MAC_VOICES.iter().any(|it| voice.name.starts_with(it));
    let fitting = voices.iter().filter(|voice| locale.is_akin_to(&voice.language));
    let best = fitting.min_by_key(|voice| (!is_usual(voice), region(voice).unwrap_or(usize::MAX)))?;
    // Given the bare language, speech-dispatcher chooses better than the order of its list would.
    let is_bare = SPEAKER == Speaker::SpeechDispatcher && region(best).is_none();
    Some(Voice { name: best.name.clone(), language: if is_bare { locale.tag } else { &best.language }.to_owned() })
}

fn start_saying(text: &str, volume: f32, voice: &Voice) -> Option<Child> {
    let percent = (100.0 * volume).round() as i32;
    match SPEAKER {
        Speaker::SpeechDispatcher => {
            let volume = format!("--volume={}", 2 * percent - 100);
            let mut command = program("spd-say", &["--pipe-mode", "--language", &voice.language, &volume]);
            let mut child = command.stdin(Stdio::piped()).spawn().ok()?;
            // It would obey a line that starts with "!-!". Its input stays open, for the order to stop.
            let _ = writeln!(child.stdin.as_mut()?, " {text}");
            Some(child)
        }
        Speaker::Say => program("say", &["-v", &voice.name, &format!("[[volm {volume:.2}]] {text}")]).spawn().ok(),
        Speaker::PowerShell => {
            let values = [("LANGUAGE", &*voice.language), ("VOLUME", &percent.to_string()), ("WORDS", text)];
            powershell(WINDOWS_SAY).envs(values).spawn().ok()
        }
    }
}

impl Drop for Utterance {
    fn drop(&mut self) {
        let Some(mut child) = self.0.take() else { return };
        // Either fails only if it has ended already. "self" spares a screen reader's speech.
        let _ = match child.stdin.take() {
            Some(mut input) => writeln!(input, "!-!CANCEL self"),
            None => child.kill(),
        };
        thread::spawn(move || child.wait());
    }
}

fn powershell(script: &str) -> Command {
    program("powershell", &["-NoProfile", "-NonInteractive", "-Command", &format!("{WINDOWS_START} {script}")])
}

fn program(name: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(name);
    command.args(arguments).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    if SPEAKER == Speaker::SpeechDispatcher {
        // It stops at once if the system names a locale that is not installed.
        command.env("LC_ALL", "C");
    }
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}
