//! Between games: who is next, and how everyone stands.

use bevy::prelude::*;

use super::{face, length_text, short_name};
use crate::art::{Mood, icon};
use crate::family::{Family, Night};
use crate::play::{GameIntent, Household, Intents, Screen, Screens, finish_night};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Kit, Tone, Words};
use crate::ui::theme::{DEEP_FELT, GOLD, MINT};

const LINE: f32 = 21.0;

pub fn standings(
    mut easel: Easel,
    layout: Res<Layout>,
    (mut household, mut intents, mut screens): (ResMut<Household>, ResMut<Intents>, ResMut<Screens>),
    mut list_page: Local<usize>,
) {
    let mut kit = easel.kit("standings");
    let page = kit.page(layout.page, &say!("game-night"), &mut screens);
    let Some(night) = household.family.night_in_progress() else { return screens.show(Screen::Title) };
    let mut body = page.body;
    let mut next = if kit.viewport.is_wide() {
        body.cut_left(body.width() * 0.48, 2.0 * GAP)
    } else {
        body.cut_top((body.height() * 0.42).max(186.0), GAP)
    };
    let tools = next.cut_bottom(TOUCH_TARGET + 2.0, GAP).columns(2, GAP);
    who_is_next(&mut kit, next, &household.family, night);
    table(&mut kit, body, &household.family, night, &mut list_page);

    let go_on = match (night.playable_game(), night.next_pair()) {
        (Some(_), _) => say!("continue"),
        (None, Some(_)) => say!("play"),
        (None, None) => say!("to-the-podium"),
    };
    if kit.button(page.action, Button::new(&go_on).icon(icon::PLAY).tone(Tone::Main)) {
        intents.push(GameIntent::ContinueNight);
    }
    if kit.button(tools[0], Button::new(&say!("join-or-leave"))) {
        screens.open(Screen::NightPlayers);
    }
    if kit.button(tools[1], Button::new(&say!("finish-now"))) {
        screens.show(finish_night(&mut household.family));
    }
}

fn who_is_next(kit: &mut Kit, area: Rect, family: &Family, night: &Night) {
    kit.plate(area, 14.0, DEEP_FELT);
    let mut inside = area.inflate(-6.0);
    let Some(pair) = night.next_pair() else {
        return kit.label(inside, Words::new(&say!("night-is-over"), 22.0));
    };
    let words = say!("next-pair", one = short_name(family, pair[0]), other = short_name(family, pair[1]));
    kit.label(inside.cut_bottom(22.0, 0.0), Words::new(&length_text(night), 16.0).colour(MINT));
    kit.label(inside.cut_bottom((inside.height() * 0.3).max(40.0), 0.0), Words::new(&words, 22.0).colour(GOLD));
    kit.status(&words);
    for (who, place) in pair.into_iter().zip(inside.at_most(inside.height() * 2.4, f32::MAX).columns(2, GAP)) {
        face(kit, place, family, who, Mood::Happy);
    }
}

fn table(kit: &mut Kit, mut area: Rect, family: &Family, night: &Night, page: &mut usize) {
    let standings = night.standings();
    let tie_break = kit.viewport.clear_of_corner(area.cut_bottom(2.0 * LINE, 2.0));
    let height = ((area.height() + 3.0) / standings.len() as f32 - 3.1).clamp(LINE, 52.0);
    for (nth, mut line) in kit.paged(area, standings.len(), height, page) {
        let standing = standings[nth];
        let name = family.name_of(standing.who);
        let record = if night.away.contains(&standing.who) {
            say!("record-left", wins = standing.wins)
        } else if standing.wins + standing.losses == 0 {
            say!("record-unplayed")
        } else {
            say!("record-line", wins = standing.wins, losses = standing.losses)
        };
        kit.plate(line, 10.0, DEEP_FELT);
        kit.caption(line, &say!("standing", place = standing.place, name = name.as_str(), record = record.as_str()));
        kit.write(line.cut_left(26.0, 0.0), Words::new(&standing.place.to_string(), 18.0).colour(GOLD));
        face(kit, line.cut_left(height, GAP).inflate(-1.0), family, standing.who, Mood::Calm);
        kit.write(line.cut_right(kit.width_of(&record, 16.0) + 16.0, 0.0), Words::new(&record, 16.0).colour(MINT));
        kit.write(line.at_most(f32::MAX, 24.0), Words::new(&name, 18.0).left());
    }
    kit.label(tie_break, Words::new(&say!("tie-break"), 16.0).colour(MINT));
}
