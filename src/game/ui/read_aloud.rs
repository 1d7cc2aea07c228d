//! Reading the screen aloud: all of it at a press on the speaker, or whatever is new if the setting is on.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;

use super::Language;
use super::pass::PassSet;
use super::prelude::*;
use crate::game::gameplay::TurnState;
use crate::game::notice::Notice;
use crate::game::persistence::{Save, Settings};
use crate::game::speech::{Speech, SystemVoice, VoiceSearch};
use crate::game::table::Ending;
use crate::model::sound::Cue;

const BADGE: f32 = 26.0;
/// Of UTF-8, at a slow voice's pace. No system says ahead how long it will take.
const BYTES_A_SECOND: f32 = 13.0;

#[derive(Resource, Default)]
pub struct Script {
    /// What the screen has offered in this pass.
    lines: Vec<Phrase>,
    /// The lines that need no reading unasked, for as long as they stay.
    heard: Vec<Phrase>,
    is_asked_for: bool,
    may_be_speaking: bool,
    /// The screen that `heard` belongs to.
    screen: Option<Screen>,
}

impl Canvas<'_> {
    /// Adds to what is read aloud. Give it whole sentences, in reading order.
    pub fn aloud(&mut self, words: Phrase) {
        self.script.lines.push(words);
    }

    pub(super) fn has_script(&self) -> bool {
        !self.script.lines.is_empty()
    }

    /// Nothing where there is no voice. Call it for each arrangement.
    pub fn speaker_button(&self) -> impl Fn() -> Option<Element> + use<> {
        let has_voice = self.has_voice;
        move || has_voice.then(|| stack![speaker().tone(Tone::Quiet).icon_only()])
    }

    /// Makes the words in `area` the button, with the speaker on their corner, so that it takes none of their room.
    pub(super) fn speaker_over(&mut self, area: Rect) {
        let badge = |canvas: &mut Canvas, area: Rect| {
            let disc = Rect::from_center_size(area.min + 0.33 * BADGE, Vec2::splat(BADGE));
            canvas.plate(disc.inflate(1.5), BADGE, INK);
            canvas.plate(disc, BADGE, CREAM);
            canvas.tinted(disc.inflate(-4.0), icon::SOUND_ON, INK);
        };
        if self.has_voice {
            self.place(area, &|_| speaker().bare(picture(0.0, 0.0, badge)).grow(1.0));
        }
    }
}

fn speaker() -> Button {
    Button::new(say!("read-aloud"), Action::run(ask_for_reading)).icon(icon::SOUND_ON)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Script>().add_systems(EguiPrimaryContextPass, read.in_set(PassSet::End));
}

pub(super) fn ask_for_reading(mut script: ResMut<Script>, settings: Res<Settings>, mut notice: ResMut<Notice>) {
    script.is_asked_for = true;
    if settings.voices_level() == 0.0 {
        notice.warn(say!("notice-muted"));
    }
}

fn read(
    mut script: ResMut<Script>,
    mut speech: MessageWriter<Speech>,
    language: Res<Language>,
    mut cues: MessageWriter<Cue>,
    mut voice: ResMut<SystemVoice>,
    mut notice: ResMut<Notice>,
    settings: Res<Settings>,
    save: Res<Save>,
    screen: Res<State<Screen>>,
    turn: Res<TurnState>,
    ending: Res<Ending>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let lines = std::mem::take(&mut script.lines);
    let level = settings.voices_level();
    if voice.search == VoiceSearch::Unasked && level > 0.0 && (script.is_asked_for || save.settings.reads_aloud) {
        voice.search = VoiceSearch::Wanted;
    }
    // A press waits for the search.
    let is_asked_for = voice.search != VoiceSearch::Wanted && std::mem::take(&mut script.is_asked_for);
    if is_asked_for && !voice.may_speak() {
        notice.warn(say!("no-voice"));
        redraw.write(RequestRedraw);
    }
    let is_silent = voice.search != VoiceSearch::Found || level == 0.0;
    if script.screen.replace(**screen) != Some(**screen) || language.is_changed() || is_silent {
        script.heard.clear();
        if std::mem::take(&mut script.may_be_speaking) {
            speech.write(Speech::Hush);
            cues.write(Cue::Reading(0.0));
        }
    }
    script.heard.retain(|line| lines.contains(line));
    // The words of the next turn or of the result would cut these off, so they wait for it.
    let is_passing = match *turn {
        _ if **screen != Screen::TABLE => false,
        TurnState::Over { .. } => !ending.shown,
        other => matches!(other, TurnState::Computer(_) | TurnState::Toss { .. } | TurnState::Handover { .. }),
    };
    if is_silent || !is_asked_for && (!save.settings.reads_aloud || is_passing) {
        return;
    }
    let wanted: Vec<Phrase> =
        lines.iter().filter(|line| is_asked_for || !script.heard.contains(line)).cloned().collect();
    if !wanted.is_empty() {
        let mut wanted = Phrase::Sentences(wanted);
        if !voice.is_private {
            wanted.hide_names();
        }
        let words = language.word(&wanted);
        cues.write(Cue::Reading(1.0 + words.len() as f32 / BYTES_A_SECOND));
        speech.write(Speech::say(&words, level.sqrt()));
        script.heard = lines;
        script.may_be_speaking = true;
    }
}
