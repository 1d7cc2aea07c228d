//! The family record: past nights, and head-to-head scores.

use bevy::prelude::*;

use super::podium::{self, PODIUM};
use super::wording::{self, face};
use crate::family::{Family, Night};
use crate::persistence::Save;
use crate::ui::prelude::*;

pub const RECORD: Screen = Screen::page("Record");
const LINE_GAP: f32 = 3.0;

#[derive(Resource, Default)]
struct View {
    head_to_head: bool,
    /// Counted back from the latest that has a night.
    year: usize,
    page: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().add_screen(RECORD, record);
}

fn record(mut ui: Ui, save: Res<Save>, view: Res<View>) {
    let (mut canvas, family) = (ui.canvas("record"), &save.family);
    let pairs = if view.head_to_head { family.head_to_head() } else { Vec::new() };
    let finished: Vec<&Night> = family.nights.iter().rev().filter(|night| night.finished).collect();
    let years: Vec<&[&Night]> = finished.chunk_by(|one, other| year_of(one) == year_of(other)).collect();
    let year = view.year.min(years.len().saturating_sub(1));
    let (nights, has_years) = (years.get(year).copied().unwrap_or_default(), years.len() > 1 && !view.head_to_head);
    // A year's nights come in pages, each about as long as fits between the tabs and the arrows.
    let bars = if has_years && !canvas.viewport.is_wide() { 3.0 } else { 2.0 };
    let room = canvas.page_body_height() - bars * (TOUCH_TARGET + GAP);
    let each = ((room / (TOUCH_TARGET + LINE_GAP)) as usize).max(1);
    let count = if view.head_to_head { pairs.len() } else { nights.len() };
    let pages = count.div_ceil(each).max(1);
    let page = view.page.min(pages - 1);

    canvas.page(say!("family-record"), &|fit| {
        let tabs = [
            ("past-nights".to_owned(), say!("past-nights"), false),
            ("head-to-head".to_owned(), say!("head-to-head"), true),
        ];
        let tabs = word_choices(tabs, &view.head_to_head, |head_to_head| {
            Action::edit(move |view: &mut View| *view = View { head_to_head, ..default() })
        });
        let entry = |nth: usize| match pairs.get(nth) {
            Some(&(pair, wins)) => {
                let [one, other] = pair.map(|who| face(family, who, Mood::Calm, TOUCH_TARGET));
                row![one, text(wording::score(family, pair, wins), 18.0).grow(1.0), other].on_plate(12.0, DEEP_FELT)
            }
            None => past_night(family, nights[nth]),
        };
        let list = match count {
            0 if view.head_to_head => text(say!("head-to-head-empty"), 19.0).colour(MINT),
            0 => text(say!("record-empty"), 19.0).colour(MINT),
            _ => stack![(page * each..count).take(each).map(entry)].gap(LINE_GAP).at_start(),
        };
        let arrows = pager(page, pages, |page| Action::edit(move |view: &mut View| view.page = page));
        let years = has_years.then(|| {
            let step = |later: i32| {
                let year = year.checked_add_signed(-later as isize).filter(|&year| year < years.len())?;
                Some(Action::edit(move |view: &mut View| *view = View { year, ..default() }))
            };
            stepper("year", say!("year"), year_of(nights[0]).into(), &step)
        });
        let arrows = if fit.is_wide {
            row![years.map(|years| years.width(200.0)), arrows].gap(4.0 * GAP)
        } else {
            stack![arrows, years.map(|years| years.at_most(220.0))].gap(GAP)
        };
        let body = stack![line(tabs).gap(GAP), list.grow(1.0), arrows].gap(GAP).grow(1.0).at_most(620.0);
        Page { body, action: done_button() }
    });
}

fn year_of(night: &Night) -> String {
    night.date.chars().take_while(char::is_ascii_digit).take(4).collect()
}

fn past_night(family: &Family, night: &Night) -> Element {
    let outcome = match &night.standings()[..] {
        [first, second, ..] if first.place == second.place => say!("night-shared"),
        [first, ..] if first.wins > 0 => say!("night-won-by", name = family.name_of(first.who)),
        _ => say!("night-games", games = night.results.len()),
    };
    let date = match &night.last_day {
        Some(last) => say!("date-range", first = wording::date(&night.date), last = wording::date(last)),
        None => wording::date(&night.date),
    };
    let open = podium::choose(night.id).then(Action::open(PODIUM));
    let button = Button::new(say!("past-night", date = date, outcome = outcome), open);
    button.key(format!("night-{}", night.id)).tone(Tone::Quiet).labelled_at(17.0)
}
