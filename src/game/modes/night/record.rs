//! The family record: past nights, head-to-head scores, and the teams' own.

use bevy::prelude::*;

use super::photo::photo;
use super::podium::{self, PODIUM};
use super::wording::{self, face};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Climb, Family, Format, Night, Team, Who};
use crate::model::strategy::Level;

pub const RECORD: Screen = Screen::page("Record");
const LINE_GAP: f32 = 3.0;
/// A picture, with its date under it.
const LEAST_PICTURE: f32 = 132.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Nights,
    HeadToHead,
    Teams,
}

#[derive(Resource, Default)]
struct View {
    tab: Tab,
    /// Counted back from the latest that has a night.
    year: usize,
    page: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().add_screen(RECORD, record);
}

fn record(mut ui: Ui, save: Res<Save>, view: Res<View>) {
    let mut canvas = ui.canvas("record");
    let family = &save.family;
    let has_teams = family.nights.iter().any(|night| night.is_in_teams() && !night.results.is_empty());
    let tab = if view.tab == Tab::Teams && !has_teams { Tab::Nights } else { view.tab };
    let scores = scores(family, tab);
    let finished: Vec<&Night> = family.nights.iter().rev().filter(|night| night.finished).collect();
    let years: Vec<&[&Night]> = finished.chunk_by(|one, other| year_of(one) == year_of(other)).collect();
    let year = view.year.min(years.len().saturating_sub(1));
    let nights = years.get(year).copied().unwrap_or_default();
    let has_years = years.len() > 1 && tab == Tab::Nights;
    // A year's nights come in pages, each about as long as fits between the tabs and the arrows.
    let bars = if has_years && !canvas.viewport.is_wide() { 3.0 } else { 2.0 };
    let room = canvas.page_body_height() - bars * (TOUCH_TARGET + GAP);
    let columns = if canvas.viewport.is_wide() { 4 } else { 2 };
    let shelves = ((room / LEAST_PICTURE) as usize).max(1);
    let each =
        if tab == Tab::Nights { columns * shelves } else { ((room / (TOUCH_TARGET + LINE_GAP)) as usize).max(1) };
    let count = if tab == Tab::Nights { nights.len() } else { scores.len() };
    let pages = count.div_ceil(each).max(1);
    let page = view.page.min(pages - 1);

    canvas.page(say!("family-record"), &|fit| {
        let names =
            [(say!("past-nights"), Tab::Nights), (say!("head-to-head"), Tab::HeadToHead), (say!("teams"), Tab::Teams)];
        let tabs = tabs(names.into_iter().take(2 + usize::from(has_teams)), &tab, |tab| {
            Action::edit(move |view: &mut View| *view = View { tab, ..default() })
        });
        let shown = (page * each..count).take(each);
        let score = |nth: usize| {
            let (pair, words) = &scores[nth];
            let [one, other] = pair.map(|who| face(family, who, Mood::Calm, TOUCH_TARGET));
            row![one, text(words.clone(), 18.0).grow(1.0), other].on_felt(12.0)
        };
        let list = match count {
            0 if tab == Tab::HeadToHead => text(say!("head-to-head-empty"), 19.0).colour(MINT),
            0 => text(say!("record-empty"), 19.0).colour(MINT),
            _ if tab == Tab::Nights => {
                let pictures: Vec<Element> = shown.map(|nth| past_night(family, nights[nth], fit)).collect();
                let height = 1.3 * LEAST_PICTURE * pictures.len().div_ceil(columns) as f32;
                stack![grid(columns, GAP, pictures).up_to(height)].at_start()
            }
            _ => stack![shown.map(score)].gap(LINE_GAP).at_start(),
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
        let body = stack![tabs, list.grow(1.0), arrows].gap(GAP).grow(1.0).at_most(if tab == Tab::Nights {
            820.0
        } else {
            620.0
        });
        Page { body, action: done_button() }
    });
}

/// Each with the faces at its two ends.
fn scores(family: &Family, tab: Tab) -> Vec<([Who; 2], Phrase)> {
    let between = |(pair, wins)| (pair, wording::score(family, pair, wins));
    let climb = |best: Climb| {
        let faces = [Who::Team(Team::AllOfUs), Who::Computer(best.highest().unwrap_or(Level::Beginner))];
        (faces, wording::best_climb(best))
    };
    let teams = |(teams, [ones, others]): ([Vec<Who>; 2], [usize; 2])| {
        let [one, other] = teams.each_ref().map(|team| wording::names(family, team));
        (teams.map(|team| team[0]), say!("team-score", one = one, other = other, ones = ones, others = others))
    };
    match tab {
        Tab::Nights => Vec::new(),
        Tab::HeadToHead => family.head_to_head().into_iter().map(between).collect(),
        Tab::Teams => {
            family.best_climb().map(climb).into_iter().chain(family.team_scores().into_iter().map(teams)).collect()
        }
    }
}

fn year_of(night: &Night) -> String {
    night.date.chars().take_while(char::is_ascii_digit).take(4).collect()
}

fn past_night(family: &Family, night: &Night, fit: Fit) -> Element {
    let outcome = match &night.standings()[..] {
        _ if night.rules.format == Format::AllOfUs => wording::height(night.climb()),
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
    let label = stack![text(wording::date(&night.date), 16.0)].on_plate(5.0, PLANK);
    let picture = photo(family, night, 1.0, fit.pick([84.0, 70.0, 44.0])).unspoken();
    button.key(format!("night-{}", night.id)).bare(stack![picture.grow(1.0), label].gap(1.0))
}
