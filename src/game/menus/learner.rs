//! Whose progress the lessons count towards, and resetting it.

use bevy::prelude::*;

use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Player, Who};

pub const LEARNER: Screen = Screen::page("Learner");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(LEARNER, learner);
}

pub fn learner_name(save: &Save) -> Phrase {
    name_of(save, save.learning.learner)
}

fn name_of(save: &Save, learner: Option<Animal>) -> Phrase {
    learner.map_or(say!("guest"), |animal| save.family.name_of(Who::Person(animal)))
}

fn learner(mut ui: Ui, save: Res<Save>) {
    let current = save.learning.learner;
    let card = |learner: Option<Animal>| {
        let (key, face) = match learner {
            Some(animal) => {
                (format!("animal-{}", animal.key()), avatar(Some(Player::person(animal)), Mood::Calm, CREAM, 38.0))
            }
            None => {
                let mark =
                    picture(38.0, 38.0, |canvas, area| canvas.tinted(area.square().inflate(-6.0), icon::HELP, CREAM));
                ("guest".to_owned(), mark)
            }
        };
        let button =
            Button::new(name_of(&save, learner), Action::save(move |save| save.learning.learner = learner)).key(key);
        button.choice(learner == current, with_caption(face, Some(Label::name(name_of(&save, learner), CAPTION))))
    };
    let reset = Question {
        text: say!("ask-reset", name = learner_name(&save)),
        yes: say!("yes-reset"),
        action: Action::save(move |save| save.learning.reset(current)),
    };
    let has_progress = save.learning.progress.iter().any(|progress| progress.learner == current);
    let reset = Button::new(say!("reset-progress"), reset.ask()).enabled(has_progress);
    ui.canvas("learner").page(say!("learner"), &|fit| {
        let cards = [None].into_iter().chain(Animal::ALL.map(Some)).map(card).collect();
        let cards = grid(if fit.is_wide { 5 } else { 3 }, CARD_GAP, cards).grow(1.0);
        Page { body: stack![cards, reset.clone().labelled().at_most(260.0)].gap(8.0).grow(1.0), action: done_button() }
    });
}
