//! The family record: past nights, and head-to-head scores.

use bevy::prelude::*;

use super::{face, score_text, short_name};
use crate::art::Mood;
use crate::family::{Family, Night};
use crate::play::{Household, Screen, Screens};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Kit, Tone, Words};
use crate::ui::theme::{DEEP_FELT, MINT};

#[derive(Default)]
pub struct View {
    head_to_head: bool,
    page: usize,
}

pub fn record(
    mut easel: Easel,
    (layout, household): (Res<Layout>, Res<Household>),
    mut screens: ResMut<Screens>,
    mut view: Local<View>,
) {
    let mut kit = easel.kit("record");
    let page = kit.page(layout.page, &say!("family-record"), &mut screens);
    let (family, mut body) = (&household.family, page.body.at_most(620.0, f32::MAX));
    let tabs = vec![(false, say!("past-nights")), (true, say!("head-to-head"))];
    if let Some(head_to_head) =
        kit.word_choices(&body.cut_top(TOUCH_TARGET, GAP).columns(2, GAP), tabs, &view.head_to_head)
    {
        *view = View { head_to_head, page: 0 };
    }

    if family.results().next().is_none() {
        kit.label(body, Words::new(&say!("record-empty"), 19.0).colour(MINT));
    } else if view.head_to_head {
        let pairs = family.head_to_head();
        for (nth, mut line) in kit.paged(body, pairs.len(), TOUCH_TARGET, &mut view.page) {
            let (pair, wins) = pairs[nth];
            kit.plate(line, 12.0, DEEP_FELT);
            for (who, place) in pair.into_iter().zip([line.cut_left(44.0, 0.0), line.cut_right(44.0, 0.0)]) {
                face(&mut kit, place.inflate(-3.0), family, who, Mood::Calm);
            }
            kit.label(line, Words::new(&score_text(family, pair, wins), 18.0));
        }
    } else {
        let nights: Vec<&Night> = family.nights.iter().rev().filter(|night| night.finished).collect();
        for (nth, line) in kit.paged(body, nights.len(), TOUCH_TARGET, &mut view.page) {
            if past_night(&mut kit, line, family, nights[nth]) {
                screens.open(Screen::Podium(nights[nth].id));
            }
        }
    }
    kit.done_button(page.action, &mut screens);
}

fn past_night(kit: &mut Kit, line: Rect, family: &Family, night: &Night) -> bool {
    let standings = night.standings();
    let outcome = match &standings[..] {
        [first, second, ..] if first.place == second.place => say!("night-shared"),
        [first, ..] if first.wins > 0 => say!("night-won-by", name = short_name(family, first.who)),
        _ => say!("night-games", games = night.results.len()),
    };
    let date = match night.date.split('-').map(str::parse::<u32>).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[year, month, day]) => say!("date", day = day, month = month, year = year.to_string()),
        _ => night.date.clone(),
    };
    let name = say!("setup-chosen", heading = date.as_str(), choice = outcome.as_str());
    let blank = kit.blank_button(line, Button::new(&name).key(&night.id.to_string()).tone(Tone::Quiet));
    kit.write(blank.face.inflate(-2.0), Words::new(&name, 17.0).stress(&outcome));
    blank.pressed
}
