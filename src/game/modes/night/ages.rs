//! Lining up from youngest to oldest.

use bevy::prelude::*;

use super::players::{NightDraft, go_on};
use super::wording::{self, face, key_of};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Player, Seat, Who};

pub const AGES: Screen = Screen::page("Ages");

/// As far as it has been made. Those of one age stand together.
#[derive(Resource, Default)]
struct AgeLine(Vec<Vec<Animal>>);

impl AgeLine {
    fn toggle(&mut self, animal: Animal) {
        if self.0.concat().contains(&animal) {
            self.0.iter_mut().for_each(|group| group.retain(|&other| other != animal));
            self.0.retain(|group| !group.is_empty());
        } else {
            self.0.push(vec![animal]);
        }
    }

    /// The latest to be tapped joins the one before, or steps apart again.
    fn toggle_same_age(&mut self) {
        let Some(mut latest) = self.0.pop() else { return };
        match self.0.last_mut() {
            Some(before) if latest.len() == 1 => before.append(&mut latest),
            _ => {
                let alone = latest.split_off(latest.len() - 1);
                self.0.extend([latest, alone].into_iter().filter(|group| !group.is_empty()));
            }
        }
    }

    /// The last one left needs no tap.
    fn completed(&self, people: &[Animal]) -> Option<Vec<Vec<Animal>>> {
        let waiting: Vec<Animal> = people.iter().copied().filter(|one| !self.0.concat().contains(one)).collect();
        (waiting.len() <= 1).then(|| self.0.iter().cloned().chain(waiting.into_iter().map(|one| vec![one])).collect())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AgeLine>()
        .add_systems(OnEnter(AGES), |mut line: ResMut<AgeLine>| line.0.clear())
        .add_screen(AGES, ages);
}

fn ages(mut ui: Ui, save: Res<Save>, draft: Res<NightDraft>, age_line: Res<AgeLine>) {
    let family = &save.family;
    let people = draft.night(family).people_present();
    let placed = age_line.0.concat();
    let completed = age_line.completed(&people);
    let shown = completed.clone().unwrap_or_else(|| age_line.0.clone());
    let prompt = match () {
        () if placed.is_empty() => say!("tap-the-youngest"),
        () if completed.is_none() => say!("tap-the-next"),
        () => say!("is-the-line-right"),
    };
    let groups = shown.iter().map(|group| {
        let names = wording::names(family, &group.iter().copied().map(Who::Person).collect::<Vec<_>>());
        if group.len() > 1 { say!("of-one-age", names = names) } else { names }
    });
    let in_words = (!shown.is_empty()).then(|| say!("age-line", names = Phrase::list(groups)));
    let mut canvas = ui.canvas("ages");
    canvas.aloud(prompt.clone());
    let is_low = canvas.viewport.is_low();
    canvas.page(say!("line-up"), &|fit| {
        let card = |&animal: &Animal| {
            let who = Who::Person(animal);
            let is_placed = placed.contains(&animal);
            let picture = face(family, who, if is_placed { Mood::Happy } else { Mood::Calm }, 38.0);
            let name = Some(Label::name(family.name_of(who), CAPTION)).filter(|_| !fit.is_tight());
            let tap = Action::edit(move |line: &mut AgeLine| line.toggle(animal));
            Button::new(family.name_of(who), tap).key(key_of(who)).choice(is_placed, with_caption(picture, name))
        };
        let columns = people.len().min(if fit.is_wide { 8 } else { 4 }).max(1);
        let same_age =
            Button::new(say!("same-age"), Action::edit(AgeLine::toggle_same_age)).description(say!("same-age-about"));
        let same_age =
            same_age.enabled(placed.len() > 1).switch(age_line.0.last().is_some_and(|group| group.len() > 1));
        let prompt = text(prompt.clone(), fit.pick([21.0, 19.0, 17.0])).key("prompt").least_height(if fit.is_wide {
            24.0
        } else {
            52.0
        });
        let stair = stair(shown.clone(), people.len(), fit)
            .captioned(in_words.clone().unwrap_or(say!("ages-why")))
            .key("age-line");
        let body = stack![
            if is_low {
                row![stair.grow(1.0), stack![same_age].width(230.0)].grow(1.0)
            } else {
                stack![stair.grow(1.0), same_age.at_most(280.0)].gap(4.0).grow(1.0)
            },
            prompt,
            grid(columns, CARD_GAP, people.iter().map(card).collect())
                .up_to(110.0 * people.len().div_ceil(columns) as f32),
        ];
        let line = completed.clone().unwrap_or_default();
        let done = Action::save(move |save| save.family.set_ages(&line)).then(Action::back()).then(go_on());
        let done = Button::new(say!("done"), done).icon(icon::CHECK).enabled(completed.is_some());
        Page { body: body.gap(fit.pick([GAP, 3.0, 2.0])).grow(1.0), action: main_button(done) }
    });
    canvas.status(&Phrase::Sentences(in_words.into_iter().chain([prompt]).collect()));
}

/// Places that grow from small to tall, filled from the left.
fn stair(line: Vec<Vec<Animal>>, count: usize, fit: Fit) -> Element {
    picture(0.0, fit.pick([110.0, 80.0, 56.0]), move |canvas, area| {
        let area = area.at_most(110.0 * count as f32, 170.0);
        let mut standing =
            line.iter().enumerate().flat_map(|(age, group)| group.iter().map(move |&animal| (age, animal)));
        let steps = line.len() + count.saturating_sub(line.concat().len());
        for (nth, mut place) in area.columns(count, 3.0).into_iter().enumerate() {
            let here = standing.next();
            let age = here.map_or((nth + steps).saturating_sub(count), |(age, _)| age);
            let grown = age as f32 / (steps.max(2) - 1) as f32;
            let side = place.width().min(0.55 * area.height()) * (0.7 + 0.3 * grown);
            let body =
                place.cut_bottom((area.height() - side) * (0.3 + 0.7 * grown), -2.0).at_most(0.8 * side, f32::MAX);
            let head = place.cut_bottom(side, 0.0).square();
            canvas.plate(body, 0.25 * side, if here.is_some() { seat_colour(Seat::Home) } else { canvas.deep_felt() });
            match here {
                Some((_, animal)) => canvas.avatar(head, &Player::person(animal), Mood::Happy, CREAM),
                None => canvas.plate(head, side, canvas.deep_felt()),
            }
        }
    })
}
