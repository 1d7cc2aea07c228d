//! One player at a time: their name and helping hand, and deleting them.

use bevy::prelude::*;

use super::{NightDraft, face};
use crate::art::Mood;
use crate::family::{Animal, Name, Person, Who};
use crate::play::{Household, Question, Screen, Screens};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, CARD_GAP, Easel, HEADING, Words};
use crate::ui::theme::{MINT, PROBLEM};

#[derive(Default)]
pub struct Editing {
    animal: Option<Animal>,
    typed: String,
    typed_for: Option<Animal>,
}

pub fn names(
    mut easel: Easel,
    (layout, draft): (Res<Layout>, Res<NightDraft>),
    (mut household, mut screens): (ResMut<Household>, ResMut<Screens>),
    mut editing: Local<Editing>,
) {
    let mut kit = easel.kit("names");
    let page = kit.page(layout.page, &say!("names"), &mut screens);
    let (mut body, wide) = (page.body, kit.viewport.is_wide());
    let present = draft.night(&household.family).present();
    let known = |animal: &Animal| present.contains(&Who::Person(*animal)) || household.family.person(*animal).is_some();
    let animals: Vec<Animal> = Animal::ALL.into_iter().filter(known).collect();
    let Some(animal) = editing.animal.filter(known).or(animals.first().copied()) else { return screens.back() };

    let (columns, lines) = if wide || animals.len() <= 4 { (if wide { 8 } else { 4 }, 1) } else { (4, 2) };
    let chips =
        body.cut_top(lines as f32 * (body.height() * 0.14).clamp(48.0, 64.0), GAP).grid(columns, lines, CARD_GAP - 1.0);
    for (&other, place) in animals.iter().zip(chips) {
        let (who, key) = (Who::Person(other), format!("{other:?}"));
        let name = household.family.name_of(who);
        if kit.choice(place, Button::new(&name).key(&key), other == animal, |kit, area| {
            face(kit, area, &household.family, who, Mood::Calm)
        }) {
            // From the next frame, so that letters typed in this one reach the right player.
            editing.animal = Some(other);
        }
    }
    let before = household.family.person(animal).cloned().unwrap_or_else(|| Person::new(animal));
    let mut person = before.clone();
    if editing.typed_for.replace(animal) != Some(animal) || kit.moments.screen_opened == 0.0 {
        editing.typed = person.name.as_str().to_owned();
    }

    let mut left =
        if wide { body.cut_left(body.width() * 0.47, 2.0 * GAP) } else { body.cut_top(TOUCH_TARGET * 2.0 + 52.0, GAP) };
    kit.write(left.cut_top(HEADING, 0.0), Words::new(&say!("name-optional", animal = animal.name()), 17.0).left());
    let typing = kit.text_field(left.cut_top(TOUCH_TARGET, 0.0), &say!("name"), &mut editing.typed);
    let note = left.cut_top(26.0, 2.0);
    match Name::try_from(editing.typed.clone()) {
        Ok(name) if typing.changed => person.name = name,
        Ok(_) => {}
        Err(cause) => {
            let problem = say!("notice-illegal", cause = cause.to_string());
            kit.label(note, Words::new(&problem, 16.0).colour(PROBLEM));
            kit.status(&problem);
        }
    }
    person.new_to_nim ^=
        kit.switch(left.cut_top(TOUCH_TARGET, 0.0), Button::new(&say!("new-to-nim")), person.new_to_nim);

    let hands = [(None, say!("hand-if-younger")), (Some(true), say!("hand-always")), (Some(false), say!("hand-never"))];
    let places = kit.cards(body.cut_top(HEADING + 46.0, 0.0), &say!("helping-hand"), "", &vec![String::new(); 3]);
    person.helping_hand = kit.word_choices(&places, hands.into(), &person.helping_hand).unwrap_or(person.helping_hand);
    kit.label(
        body.cut_top(26.0, 2.0),
        Words::new(&say!("tokens-a-game", count = person.tokens), 16.0).colour(MINT).left(),
    );
    if person != before {
        *household.family.person_mut(animal) = person;
    }

    let places = kit.viewport.clear_of_corner(body.cut_top(TOUCH_TARGET, 0.0)).columns(2, GAP);
    let has_age = household.family.ages.iter().any(|group| group.contains(&animal));
    if kit.button(places[0], Button::new(&say!("ask-age-again")).enabled(has_age)) {
        household.family.forget_age(animal);
    }
    if kit.button(places[1], Button::new(&say!("delete")).enabled(household.family.person(animal).is_some())) {
        screens.open(Screen::Confirm(Question::Delete(animal)));
    }
    if body.height() >= 90.0 {
        kit.label(body.cut_top(90.0, 0.0), Words::new(&say!("helping-hand-about"), 16.0).colour(MINT));
    }
    kit.done_button(page.action, &mut screens);
}
