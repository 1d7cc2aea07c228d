//! Who is younger than whom. We never ask for a birthday.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::progress::carry_on;
use super::wording::key_of;
use crate::game::persistence::Save;
use crate::game::ui::Moments;
use crate::game::ui::prelude::*;
use crate::model::family::{AgeQuestion, Animal, Family, Night, Player, Who};

pub const AGES: Screen = Screen::page("Ages");

#[derive(Resource, Default)]
struct Asking {
    question: Option<AgeQuestion>,
    /// How long the screen had been open when it was put.
    since: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asking>()
        .add_systems(OnEnter(AGES), |world: &mut World| ask(world, None))
        .add_screen(AGES, ages);
}

/// The ages after `answer`, and what is to be asked next.
fn after(family: &Family, answer: Option<(AgeQuestion, Ordering)>) -> (Vec<Vec<Animal>>, Option<AgeQuestion>) {
    let present = family.night_in_progress().map(Night::present).unwrap_or_default();
    let mut ages_alone = Family { ages: family.ages.clone(), ..default() };
    let follow_up = answer.and_then(|(question, newcomer_is)| ages_alone.answer_age(question, newcomer_is));
    let next = follow_up.or_else(|| ages_alone.next_age_question(&present));
    (ages_alone.ages, next)
}

pub fn are_missing(family: &Family) -> bool {
    after(family, None).1.is_some()
}

fn ask(world: &mut World, answer: Option<(AgeQuestion, Ordering)>) {
    let mut save = world.resource_mut::<Save>();
    let (ages, question) = after(&save.family, answer);
    save.change(|save| save.family.ages = ages);
    let since = answer.map_or(0.0, |_| world.resource::<Moments>().screen_opened);
    world.insert_resource(Asking { question, since });
    if question.is_none() && answer.is_some() {
        carry_on().apply(world);
    }
}

fn ages(mut ui: Ui, save: Res<Save>, asking: Res<Asking>) {
    let mut canvas = ui.canvas("ages");
    let family = &save.family;
    let Some((question, other)) = asking.question.and_then(|question| Some((question, question.other(family)?))) else {
        return canvas.request(Action::back());
    };
    let too_soon = canvas.may_be_double_tap(canvas.moments.screen_opened - asking.since);
    let answer = |newcomer_is| Action::new(move |world| ask(world, Some((question, newcomer_is))));
    let pair = [(other, Ordering::Greater), (question.newcomer, Ordering::Less)];
    let [one, other] = pair.map(|(animal, _)| family.name_of(Who::Person(animal)));
    let in_words = say!("status-who-is-younger", one = one, other = other);
    canvas.aloud(in_words.clone());
    canvas.page(say!("game-night"), &|fit| {
        let cards = pair.map(|(animal, newcomer_is)| {
            let name = family.name_of(Who::Person(animal));
            let face = picture(80.0, fit.pick([130.0, 90.0, 60.0]), move |canvas, area| {
                canvas.drawing(area.square(), art::face(&Player::person(animal), Mood::Calm));
            });
            let face = stack![face.grow(1.0), Element::from(Label::name(name.clone(), 22.0))].pad(4.0, GAP);
            Button::new(name, answer(newcomer_is)).key(key_of(Who::Person(animal))).holding(face).grow(1.0)
        });
        let same = Button::new(say!("same-age"), answer(Ordering::Equal)).labelled().least_height(48.0);
        let body = stack![
            text(say!("who-is-younger"), 30.0).heading(),
            row![cards].gap(2.0 * GAP).up_to(if fit.is_wide { 260.0 } else { 210.0 }).hidden(too_soon),
            same.at_most(240.0).hidden(too_soon),
            (!fit.is_tight()).then(|| text(say!("ages-why"), 17.0).colour(MINT)),
        ];
        Page { body: body.gap(fit.pick([14.0, 10.0, GAP])).grow(1.0).at_most(520.0), action: space() }
    });
    canvas.status(&in_words);
}
