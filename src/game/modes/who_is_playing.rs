//! The one place where the current player changes. The Journey, the days and the lessons are all theirs.

use bevy::prelude::*;

use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Player, Seat, Who};

pub const WHO_IS_PLAYING: Screen = Screen::page("WhoIsPlaying");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(WHO_IS_PLAYING, who_is_playing);
}

pub fn name(save: &Save) -> Phrase {
    save.family.name_of(Who::Person(save.settings.player))
}

/// Says who is playing, and leads to changing that.
pub fn button(save: &Save) -> Button {
    Button::new(say!("traveller-is", name = name(save)), Action::open(WHO_IS_PLAYING)).key("traveller")
}

/// With their face and their name on it.
pub fn named_button(save: &Save) -> Element {
    let name = Element::from(Label::name(name(save), 19.0)).grow(1.0);
    button(save)
        .tone(Tone::Quiet)
        .holding(row![face(save, 40.0), name, glyph(icon::PENCIL, 20.0)].gap(GAP).pad(4.0, 0.0))
}

pub fn face(save: &Save, side: f32) -> Element {
    avatar(Some(Player::person(save.settings.player)), Mood::Calm, seat_colour(Seat::Home), side)
}

/// Everyone, with their stars.
pub fn cards(save: &Save, chosen: Option<Animal>, choose: fn(Animal) -> Action, columns: usize) -> Element {
    let card = |animal: Animal| {
        let name = save.family.name_of(Who::Person(animal));
        let total = save.travels.of(animal).total_stars();
        let face = avatar(Some(Player::person(animal)), Mood::Calm, CREAM, 38.0);
        let score = row![star(16.0), text(total, CAPTION)].gap(3.0).hidden(total == 0);
        let face = with_caption(face, Some(Label::name(name.clone(), CAPTION))).and(score);
        let button = Button::new(name, choose(animal)).key(format!("animal-{}", animal.key()));
        button.description(say!("journey-stars", stars = total)).choice(Some(animal) == chosen, face)
    };
    grid(columns, CARD_GAP, Animal::ALL.map(card).into()).grow(1.0)
}

pub fn choose(animal: Animal) -> Action {
    Action::change_settings(move |settings| settings.choose_player(animal))
}

fn who_is_playing(mut ui: Ui, save: Res<Save>) {
    ui.canvas("who is playing").page(say!("who-travels"), &|fit| Page {
        body: cards(&save, Some(save.settings.player), choose, if fit.is_wide { 4 } else { 2 }),
        action: done_button(),
    });
}
