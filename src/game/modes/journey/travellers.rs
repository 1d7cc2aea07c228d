//! Whose Journey it is. Each animal has its own.

use bevy::prelude::*;

use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Player, Seat, Who};

pub const TRAVELLERS: Screen = Screen::page("Travellers");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(TRAVELLERS, travellers);
}

fn travellers(mut ui: Ui, save: Res<Save>) {
    let card = |animal: Animal| {
        let name = save.family.name_of(Who::Person(animal));
        let total = save.travels.of(animal).total_stars();
        let choose = Action::change_settings(move |settings| settings.choose_animal(Seat::Home, animal));
        let face = avatar(Some(Player::person(animal)), Mood::Calm, CREAM, 38.0);
        let score = row![star(16.0), text(total, CAPTION)].gap(3.0).hidden(total == 0);
        let face = with_caption(face, Some(Label::name(name.clone(), CAPTION))).and(score);
        let button = Button::new(name, choose).key(format!("animal-{}", animal.key()));
        button.description(say!("journey-stars", stars = total)).choice(animal == save.settings.animals[0], face)
    };
    ui.canvas("travellers").page(say!("who-travels"), &|fit| Page {
        body: grid(if fit.is_wide { 4 } else { 2 }, CARD_GAP, Animal::ALL.map(card).into()).grow(1.0),
        action: done_button(),
    });
}
