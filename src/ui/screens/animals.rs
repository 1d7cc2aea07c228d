//! Choosing an animal for each person at the table.

use bevy::prelude::*;

use super::Draft;
use crate::art::Mood;
use crate::play::{Animal, Household, Player, Screens, Seat};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Words};
use crate::ui::theme::{CREAM, seat_colour};

pub fn animals(
    mut easel: Easel,
    layout: Res<Layout>,
    (mut draft, mut household): (ResMut<Draft>, ResMut<Household>),
    mut screens: ResMut<Screens>,
) {
    let mut kit = easel.kit("animals");
    let page = kit.page(layout.page, &say!("choose-animals"), &mut screens);
    let people: Vec<Seat> = Seat::BOTH.into_iter().filter(|&seat| draft.setup.player(seat).level().is_none()).collect();
    let body = kit.viewport.clear_of_corner(page.body);
    let wide = kit.viewport.is_wide();

    for (&seat, mut area) in people.iter().zip(body.rows(people.len(), GAP)) {
        let chosen = draft.setup.animals[seat.index()];
        let whose = if seat == Seat::Home { say!("your-animal") } else { say!("friends-animal") };
        let heading = say!("setup-chosen", heading = whose.as_str(), choice = chosen.name());
        kit.label(area.cut_top(26.0, 2.0), Words::new(&heading, 18.0).left().stress(&chosen.name()));
        let (columns, lines) = match (wide, people.len()) {
            (true, 2) => (8, 1),
            (false, 1) => (2, 4),
            _ => (4, 2),
        };
        for (animal, place) in Animal::ALL.into_iter().zip(area.grid(columns, lines, GAP)) {
            let (name, is_chosen) = (animal.name(), animal == chosen);
            let key = format!("{seat:?} {animal:?}");
            let pressed =
                kit.choice(place, Button::new(&name).key(&key).description(&whose), is_chosen, |kit, mut face| {
                    if face.size().min_element() >= 76.0 {
                        face = face.at_most(f32::MAX, face.width() + 22.0);
                        kit.write(face.cut_bottom(22.0, 0.0), Words::new(&name, 17.0));
                    }
                    let (mood, ring) = if is_chosen { (Mood::Happy, seat_colour(seat)) } else { (Mood::Calm, CREAM) };
                    kit.avatar(face.inflate(-2.0), Player::friend(animal), mood, ring);
                });
            if pressed {
                draft.choose_animal(seat, animal);
                household.settings.animals = draft.setup.animals;
            }
        }
    }
    kit.done_button(page.action, &mut screens);
}
