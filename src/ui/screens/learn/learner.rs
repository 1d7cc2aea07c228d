//! Whose progress the lessons count towards, and resetting it.

use bevy::prelude::*;

use crate::art::{Mood, icon};
use crate::family::{Animal, Who};
use crate::play::{Household, Player, Question, Screen, Screens};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, CARD_GAP, Easel};
use crate::ui::theme::CREAM;

pub fn learner(
    mut easel: Easel,
    layout: Res<Layout>,
    (mut household, mut screens): (ResMut<Household>, ResMut<Screens>),
) {
    let mut kit = easel.kit("learner");
    let page = kit.page(layout.page, &say!("learner"), &mut screens);
    let mut body = page.body;
    let reset = body.cut_bottom(TOUCH_TARGET + 2.0, GAP + 2.0).at_most(260.0, f32::MAX);
    let places = if kit.viewport.is_wide() { body.grid(5, 2, CARD_GAP) } else { body.grid(3, 3, CARD_GAP) };
    for (animal, place) in [None].into_iter().chain(Animal::ALL.map(Some)).zip(places) {
        let name = animal.map_or_else(|| say!("guest"), |animal| household.family.name_of(Who::Person(animal)));
        let key = format!("{animal:?}");
        let pressed =
            kit.choice(place, Button::new(&name).key(&key), animal == household.learning.learner, |kit, face| {
                let picture = kit.captioned(face.at_most(f32::MAX, face.width() + 22.0), &name, true);
                match animal {
                    Some(animal) => kit.avatar(picture, Player::friend(animal), Mood::Calm, CREAM),
                    None => kit.tinted(picture.square().inflate(-6.0), icon::HELP, CREAM),
                }
            });
        if pressed {
            household.learning.learner = animal;
        }
    }
    let has_progress =
        household.learning.progress.iter().any(|progress| progress.learner == household.learning.learner);
    if kit.button(reset, Button::new(&say!("reset-progress")).enabled(has_progress)) {
        screens.open(Screen::Confirm(Question::ResetProgress));
    }
    kit.done_button(page.action, &mut screens);
}
