//! Whoever is waiting backs one of the two players, with one tap.

use bevy::prelude::*;

use super::wording::{face, key_of};
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Family, Night, Player, Seat, Who};

/// Of one backer's face and two buttons.
pub const WIDTH: f32 = 138.0;

/// As many as there is room for. Where that is not all, each makes way once they have chosen.
pub fn some_backers(night: &Night, room: usize) -> Option<Vec<Animal>> {
    let mut backers = night.onlookers();
    if backers.len() > room {
        backers.retain(|&backer| night.backed_by(backer).is_none());
        backers.truncate(room);
    }
    Some(backers).filter(|backers| !backers.is_empty())
}

pub fn choices(family: &Family, night: &Night, backers: &[Animal], columns: usize) -> Element {
    let choice = |&backer: &Animal| {
        let buttons = night.next_pair().into_iter().flatten().zip(Seat::BOTH).map(|(player, seat)| {
            let name = say!("backs", backer = family.name_of(Who::Person(backer)), name = family.name_of(player));
            let back = Action::save(move |save| save.family.change_night(|night| night.back(backer, player)));
            let button = Button::new(name, back).key(format!("{}-backs-{}", backer.key(), key_of(player)));
            button.choice(
                night.backed_by(backer) == Some(player),
                avatar(Player::of(player, family), Mood::Calm, seat_colour(seat), 34.0),
            )
        });
        let backer = stack![face(family, Who::Person(backer), Mood::Happy, 32.0)];
        row![backer, glyph(icon::HEART, 12.0).colour(PROBLEM), buttons].gap(1.0).on_plate(13.0, SHADE)
    };
    stack![backers.chunks(columns.max(1)).map(|backers| row![backers.iter().map(choice)].gap(GAP))].gap(3.0)
}
