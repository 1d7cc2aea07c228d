//! Reading the screen aloud: all of it at a press on the speaker, or whatever is new if the setting is on.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Language;
use super::pass::PassSet;
use super::prelude::*;
use crate::gameplay::TurnState;
use crate::notice::Notice;
use crate::persistence::{Save, Settings};
use crate::speech::{HasVoice, Speech};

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
        move || {
            let button = has_voice.then(|| Button::new(say!("read-aloud"), Action::run(ask)))?;
            Some(stack![button.icon(icon::SOUND_ON).tone(Tone::Quiet).icon_only()])
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Script>().add_systems(EguiPrimaryContextPass, read.in_set(PassSet::End));
}

fn ask(mut script: ResMut<Script>, settings: Res<Settings>, mut notice: ResMut<Notice>) {
    script.is_asked_for = true;
    if settings.gain == 0.0 {
        notice.warn(say!("notice-muted"));
    }
}

fn read(
    mut script: ResMut<Script>,
    mut speech: MessageWriter<Speech>,
    language: Res<Language>,
    has_voice: Res<HasVoice>,
    settings: Res<Settings>,
    save: Res<Save>,
    screen: Res<State<Screen>>,
    turn: Res<TurnState>,
) {
    let (lines, is_asked_for) = (std::mem::take(&mut script.lines), std::mem::take(&mut script.is_asked_for));
    let is_silent = !has_voice.0 || settings.gain == 0.0;
    if script.screen.replace(**screen) != Some(**screen) || language.is_changed() || is_silent {
        script.heard.clear();
        speech.write_batch(std::mem::take(&mut script.may_be_speaking).then_some(Speech::Hush));
    }
    script.heard.retain(|line| lines.contains(line));
    // The next turn's words would cut these off, so they wait for it.
    let is_passing = **screen == Screen::TABLE
        && matches!(*turn, TurnState::Computer(_) | TurnState::Toss { .. } | TurnState::Handover { .. });
    if is_silent || !is_asked_for && (!save.settings.reads_aloud || is_passing) {
        return;
    }
    let wanted: Vec<Phrase> =
        lines.iter().filter(|line| is_asked_for || !script.heard.contains(line)).cloned().collect();
    if !wanted.is_empty() {
        speech.write(Speech::say(&language.word(&Phrase::Sentences(wanted)), settings.gain.sqrt()));
        (script.heard, script.may_be_speaking) = (lines, true);
    }
}
