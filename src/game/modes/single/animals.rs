//! Choosing an animal for each of two people.

use bevy::prelude::*;

use super::Draft;
use crate::game::modes::seating;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Player, Seat};

pub const ANIMALS: Screen = Screen::page("Animals");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ANIMALS, animals);
}

fn animals(mut ui: Ui, draft: Res<Draft>, save: Res<Save>) {
    let animals = draft.animals(&save);
    ui.canvas("animals").page(say!("choose-animals"), &|fit| {
        let sections = Seat::BOTH.map(|seat| animals_for(seat, animals[seat.index()], if fit.is_wide { 8 } else { 4 }));
        Page {
            body: stack![
                sections,
                seating::toggle(&save).icon(icon::FACE_TO_FACE).switch(save.settings.face_to_face).at_most(340.0)
            ]
            .gap(GAP)
            .grow(1.0),
            action: done_button(),
        }
    });
}

fn animals_for(seat: Seat, chosen: Animal, columns: usize) -> Element {
    let (key, whose, heading) = match seat {
        Seat::Home => ("animal", say!("your-animal"), say!("your-animal-is")),
        Seat::Guest => ("friend", say!("friends-animal"), say!("friends-animal-is")),
    };
    let card = |animal: Animal| {
        let choose = Draft::choose_animal(seat, animal);
        let (mood, ring) = if animal == chosen { (Mood::Happy, seat_colour(seat)) } else { (Mood::Calm, CREAM) };
        let face = with_caption(
            avatar(Some(Player::person(animal)), mood, ring, 38.0),
            Some(Label::new(animal.name(), CAPTION)),
        );
        let button = Button::new(animal.name(), choose).key(format!("{key}-{}", animal.key()));
        button.description(whose.clone()).choice(animal == chosen, face)
    };
    section(heading.with("choice", chosen.name()), grid(columns, CARD_GAP, Animal::ALL.map(card).into())).grow(1.0)
}
