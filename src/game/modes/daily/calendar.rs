//! A month of days: which were won, and any of them to play.

use bevy::prelude::*;

use super::{ChosenDay, riddle_button, share, tally};
use crate::game::modes::guide::go_to;
use crate::game::modes::who_is_playing;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::journey::{Day, Place, Traveller};
use crate::model::objects::Objects;

pub const CALENDAR: Screen = Screen::page("Calendar");

const WEEK: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(CALENDAR, calendar);
}

fn choose(day: Day) -> Action {
    Action::edit(move |chosen: &mut ChosenDay| chosen.0 = day)
}

fn calendar(mut ui: Ui, save: Res<Save>, chosen: Res<ChosenDay>) {
    let traveller = save.traveller();
    let today = save.day();
    let chosen = chosen.0;
    // A day that has been played stays within reach when the clock goes back.
    let begun = traveller.attempts.iter().filter_map(|attempt| attempt.place.day());
    let played = [&traveller.days, &traveller.riddles].into_iter().filter_map(|days| days.keys().last().copied());
    let latest = begun.chain(played).fold(today.max(chosen), Day::max);
    let name = match state_of(Place::Day(chosen), &traveller) {
        "open" => say!("play"),
        "begun" => say!("continue"),
        _ => say!("practise"),
    };
    let mut play = Button::new(name, go_to(Place::Day(chosen))).icon(icon::PLAY);
    let mut other = traveller.has_riddle(chosen).then(|| riddle_button(chosen));
    let riddle_marks = traveller.first_try(Place::Riddle(chosen));
    if let Some(riddle) = other.as_mut().filter(|_| riddle_marks.is_none()) {
        std::mem::swap(&mut play, riddle);
    }

    let mut canvas = ui.canvas("calendar");
    // From 0 for Monday, as days count.
    let first_weekday = canvas.language.word(&say!("first-weekday")).parse().map_or(0, |day: usize| (day + 6) % WEEK);
    canvas.page_of_width(WEEK as f32 * TOUCH_TARGET, say!("todays-table"), &|fit| {
        let gap = fit.pick([8.0, 4.0, 2.0]);
        let days = month(chosen, today, latest, &traveller, first_weekday, fit);
        let tally = text(tally(&traveller, today), 18.0).colour(GOLD).key("tally");
        let who = who_is_playing::button(&save).tone(Tone::Quiet).holding(who_is_playing::face(&save, 40.0));
        let day = text(chosen.named_in(say!("day-in-full")), 18.0);
        let marks = traveller.first_try(Place::Day(chosen));
        let tiles = match marks.or(riddle_marks) {
            Some(_) => share::both_tiles([marks, riddle_marks], 30.0),
            None => text(say!("daily-about"), 16.0).colour(MINT),
        };
        let buttons = other.clone().into_iter().chain(marks.or(riddle_marks).map(|_| share::button()));
        let outcome = row![tiles.grow(1.0), buttons.map(Button::icon_only)].gap(GAP).least_height(TOUCH_TARGET);
        let card = stack![day, outcome].pad(gap, gap / 2.0).on_felt(13.0);
        let body = if fit.is_wide {
            row![stack![pager(chosen, latest, fit), tally, card].gap(2.0 * gap).grow(1.0), days.grow(1.5)]
                .gap(2.0 * gap)
        } else {
            stack![pager(chosen, latest, fit), days.up_to(420.0), tally, card].gap(gap)
        };
        Page { body: body.grow(1.0), action: row![who, main_button(play.clone()).grow(1.0)].gap(GAP) }
    });
}

fn state_of(place: Place, traveller: &Traveller) -> &'static str {
    match traveller.first_try(place) {
        Some(marks) if marks.is_a_win() => "won",
        Some(_) => "played",
        None if traveller.under_way(place).is_some() => "begun",
        None => "open",
    }
}

fn pager(chosen: Day, latest: Day, fit: Fit) -> Element {
    let first = chosen.first_of_month();
    let next = first.plus(first.days_in_month() as i32);
    let arrow = |name, icon, day| Button::new(name, choose(day)).icon(icon).tone(Tone::Quiet);
    let back = arrow(say!("previous-month"), icon::BACK, first.plus(-1)).icon_only();
    let name = text(chosen.named_in(say!("month-and-year")), 20.0).grow(1.0);
    let on = arrow(say!("next-month"), icon::NEXT, next).enabled(next <= latest).icon_only();
    let pager = row![back, name, on];
    if fit.is_wide && fit.is_tight() { pager.wraps() } else { pager }
}

fn month(chosen: Day, today: Day, latest: Day, traveller: &Traveller, first_weekday: usize, fit: Fit) -> Element {
    let first = chosen.first_of_month();
    let days_before = (first.weekday() + WEEK - first_weekday) % WEEK;
    let corner = first.plus(-(days_before as i32));
    let cell = |day: Day| match day {
        _ if day.first_of_month() != first => Element::default().least_width(TOUCH_TARGET),
        _ if day > latest => text(day.of_month(), 17.0).colour(MINT).unspoken().least_width(TOUCH_TARGET),
        _ => day_button(day, day == chosen, day == today, traveller),
    };
    let week = |nth: usize| row![(0..WEEK).map(|day| cell(corner.plus((WEEK * nth + day) as i32)).grow(1.0))];
    let letter = |nth| text(corner.plus(nth as i32).named_in(say!("weekday-letter")), 16.0).unspoken().grow(1.0);
    let weeks = (days_before + first.days_in_month() as usize).div_ceil(WEEK);
    let letters = (!fit.is_tight()).then(|| row![(0..WEEK).map(letter)].colour(MINT));
    stack![letters, (0..weeks).map(|nth| week(nth).least_height(TOUCH_TARGET).grow(1.0))].in_one_piece()
}

/// A day that was won has a coin on it, and one whose riddle was solved has the riddle's sign.
fn day_button(day: Day, is_chosen: bool, is_today: bool, traveller: &Traveller) -> Element {
    let state = state_of(Place::Day(day), traveller);
    let riddle = traveller.has_riddle(day).then(|| state_of(Place::Riddle(day), traveller));
    let face = picture(TOUCH_TARGET, TOUCH_TARGET, move |canvas, area| {
        let tile = area.inflate(-2.0);
        canvas.plate(tile, 10.0, if is_today { CREAM } else { canvas.deep_felt() });
        let ink = if is_today { INK } else { CREAM };
        let corner = Rect { min: tile.max - 15.0, max: tile.max - 2.0 };
        match state {
            "won" => canvas.object(tile.inflate(-3.0), Objects::Coins, 0),
            "played" => canvas.tinted(corner, icon::MINUS, ink),
            "begun" => canvas.tinted(corner, icon::PLAY, ink),
            _ => {}
        }
        if state != "won" {
            canvas.write(tile, &Label::new(day.of_month(), 17.0).colour(ink));
        }
        if riddle == Some("won") {
            let badge = Rect::from_corners(tile.min, tile.min + 0.52 * tile.size().min_element());
            canvas.plate(badge, badge.width(), INK);
            canvas.tinted(badge.inflate(-0.18 * badge.width()), icon::RIDDLE, CREAM);
        }
        if is_chosen {
            canvas.outline(area, 12.0, 3.5, GOLD);
        }
    });
    let button = Button::new(day.named_in(say!("day-in-full")), choose(day)).key(format!("day-{}", day.of_month()));
    let states =
        [say!("day-state", state = state)].into_iter().chain(riddle.map(|it| say!("riddle-state", state = it)));
    Button { is_on: Some(is_chosen), ..button.description(Phrase::list(states)) }.bare(face)
}
