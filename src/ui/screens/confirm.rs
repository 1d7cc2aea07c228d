//! Asks before anything that cannot be undone.

use bevy::prelude::*;

use super::Draft;
use super::learn::learner_name;
use crate::family::Who;
use crate::play::{GameIntent, Household, Intents, Notice, PendingImport, Question, Screen, Screens};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};

pub fn confirm(
    mut easel: Easel,
    layout: Res<Layout>,
    (mut household, mut pending, mut notice): (ResMut<Household>, ResMut<PendingImport>, ResMut<Notice>),
    (mut intents, mut screens, mut draft): (ResMut<Intents>, ResMut<Screens>, ResMut<Draft>),
) {
    let mut kit = easel.kit("confirm");
    let Screen::Confirm(question) = kit.screen else { return };
    let (words, yes) = match question {
        Question::Restart => (say!("ask-restart"), say!("yes-restart")),
        Question::Delete(animal) => {
            (say!("ask-delete", name = household.family.name_of(Who::Person(animal))), say!("yes-delete"))
        }
        Question::ResetProgress => (say!("ask-reset", name = learner_name(&household)), say!("yes-reset")),
        Question::Erase => (say!("ask-erase"), say!("yes-erase")),
        Question::Import => {
            let (players, nights) =
                pending.0.as_ref().map_or((0, 0), |file| (file.family.people.len(), file.family.nights.len()));
            (say!("ask-import", players = players, nights = nights), say!("yes-import"))
        }
    };
    let mut area = layout.page.inflate(-20.0).at_most(420.0, 240.0);
    let buttons = area.cut_bottom(56.0, GAP).columns(2, 2.0 * GAP);
    kit.heading(area, Words::new(&words, 24.0));
    kit.status(&words);
    if kit.may_be_double_tap(kit.moments.screen_opened) {
        return;
    }
    if kit.button(buttons[0], Button::new(&say!("cancel")).tone(Tone::Main)) {
        screens.back();
    }
    if !kit.button(buttons[1], Button::new(&yes)) {
        return;
    }
    match question {
        Question::Restart => intents.push(GameIntent::Restart),
        Question::Delete(animal) => {
            household.delete_player(animal);
            screens.back();
        }
        Question::ResetProgress => {
            let learner = household.learning.learner;
            household.learning.reset(learner);
            screens.back();
        }
        Question::Erase | Question::Import => {
            match pending.0.take().filter(|_| question == Question::Import) {
                Some(file) => {
                    household.import(file);
                    notice.post(say!("imported"));
                }
                None => household.erase().unwrap_or_else(|cause| notice.post(say!("erase-failed", cause = cause))),
            }
            draft.setup.animals = household.settings.animals;
            screens.show(Screen::Title);
        }
    }
}
