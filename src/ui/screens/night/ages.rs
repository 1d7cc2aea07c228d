//! Who is younger than whom. We never ask for a birthday.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::art::{self, Mood};
use crate::family::{AgeQuestion, Who};
use crate::play::{GameIntent, Household, Intents, Player, Screens};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Words};

pub fn ages(
    mut easel: Easel,
    layout: Res<Layout>,
    (mut household, mut intents, mut screens): (ResMut<Household>, ResMut<Intents>, ResMut<Screens>),
    mut asking: Local<Option<AgeQuestion>>,
    mut asked_at: Local<f32>,
) {
    let mut kit = easel.kit("ages");
    let page = kit.page(layout.page, &say!("game-night"), &mut screens);
    if kit.moments.screen_opened == 0.0 || asking.is_none() {
        let present = household.family.night_in_progress().map(|night| night.present()).unwrap_or_default();
        *asking = household.bypass_change_detection().family.next_age_question(&present);
        *asked_at = kit.moments.screen_opened;
    }
    let Some((question, other)) = asking.and_then(|question| Some((question, question.other(&household.family)?)))
    else {
        return;
    };

    let mut area = page.body.at_most(520.0, 390.0);
    let heading = say!("who-is-younger");
    kit.heading(area.cut_top((area.height() * 0.2).min(60.0), GAP), Words::new(&heading, 30.0));
    let same = area.cut_bottom(48.0, 2.0 * GAP).at_most(240.0, f32::MAX);
    let pair = [(other, Ordering::Greater), (question.newcomer, Ordering::Less)];
    let names = pair.map(|(animal, _)| household.family.name_of(Who::Person(animal)));
    kit.status(&say!("status-who-is-younger", one = names[0].as_str(), other = names[1].as_str()));

    if kit.may_be_double_tap(kit.moments.screen_opened - *asked_at) {
        return;
    }
    let mut answer = None;
    for (((animal, newcomer_is), name), place) in
        pair.into_iter().zip(&names).zip(area.at_most(f32::MAX, area.width() / 2.0 + 40.0).columns(2, 2.0 * GAP))
    {
        let blank = kit.blank_button(place, Button::new(name).key(&format!("{animal:?}")));
        let mut inside = blank.face.inflate(-8.0);
        kit.write(inside.cut_bottom(30.0, 0.0), Words::new(name, 22.0).colour(blank.ink));
        kit.drawing(inside.square(), art::face(&Player::friend(animal), Mood::Calm));
        answer = answer.or(blank.pressed.then_some(newcomer_is));
    }
    answer = answer.or(kit.button(same, Button::new(&say!("same-age"))).then_some(Ordering::Equal));

    if let Some(newcomer_is) = answer {
        let family = &mut household.family;
        let present = family.night_in_progress().map(|night| night.present()).unwrap_or_default();
        *asking = family.answer_age(question, newcomer_is).or_else(|| family.next_age_question(&present));
        *asked_at = kit.moments.screen_opened;
        if asking.is_none() {
            intents.push(GameIntent::ContinueNight);
        }
    }
}
