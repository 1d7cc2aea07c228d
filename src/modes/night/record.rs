//! The family record: past nights, and head-to-head scores.

use bevy::prelude::*;

use super::podium::{self, PODIUM};
use super::wording::{self, face, short_name};
use crate::family::{Family, Night};
use crate::persistence::Save;
use crate::ui::prelude::*;

pub const RECORD: Screen = Screen::page("Record");
const LINE_GAP: f32 = 3.0;

#[derive(Resource, Default)]
struct View {
    head_to_head: bool,
    page: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().add_screen(RECORD, record);
}

fn record(mut ui: Ui, save: Res<Save>, view: Res<View>) {
    let (mut canvas, family) = (ui.canvas("record"), &save.family);
    let pairs = if view.head_to_head { family.head_to_head() } else { Vec::new() };
    let nights: Vec<&Night> = family.nights.iter().rev().filter(|night| night.finished).collect();
    // Years of nights come in pages, each about as long as fits between the tabs and the arrows.
    let room = canvas.page_body_height() - 2.0 * (TOUCH_TARGET + GAP);
    let each = ((room / (TOUCH_TARGET + LINE_GAP)) as usize).max(1);
    let count = if view.head_to_head { pairs.len() } else { nights.len() };
    let pages = count.div_ceil(each).max(1);
    let page = view.page.min(pages - 1);

    canvas.page(say!("family-record"), &|_| {
        let tabs = [
            ("past-nights".to_owned(), say!("past-nights"), false),
            ("head-to-head".to_owned(), say!("head-to-head"), true),
        ];
        let tabs = word_choices(tabs, &view.head_to_head, |head_to_head| {
            Action::edit(move |view: &mut View| *view = View { head_to_head, page: 0 })
        });
        let entry = |nth: usize| match pairs.get(nth) {
            Some(&(pair, wins)) => {
                let [one, other] = pair.map(|who| face(family, who, Mood::Calm, TOUCH_TARGET));
                row![one, text(wording::score(family, pair, wins), 18.0).grow(1.0), other].on_plate(12.0, DEEP_FELT)
            }
            None => past_night(family, nights[nth]),
        };
        let list = match family.results().next() {
            None => text(say!("record-empty"), 19.0).colour(MINT),
            Some(_) => stack![(page * each..count).take(each).map(entry)].gap(LINE_GAP).at_start(),
        };
        let arrows = pager(page, pages, |page| Action::edit(move |view: &mut View| view.page = page));
        let body = stack![line(tabs).gap(GAP), list.grow(1.0), arrows].gap(GAP).grow(1.0).at_most(620.0);
        Page { body, action: done_button() }
    });
}

fn past_night(family: &Family, night: &Night) -> Element {
    let outcome = match &night.standings()[..] {
        [first, second, ..] if first.place == second.place => say!("night-shared"),
        [first, ..] if first.wins > 0 => say!("night-won-by", name = short_name(family, first.who)),
        _ => say!("night-games", games = night.results.len()),
    };
    let date = match night.date.split('-').map(str::parse::<u32>).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[year, month, day]) => say!("date", day = day, month = month, year = year.to_string()),
        _ => crate::text::excerpt(&night.date).into(),
    };
    let open = podium::choose(night.id).then(Action::open(PODIUM));
    let button = Button::new(say!("past-night", date = date, outcome = outcome), open);
    button.key(format!("night-{}", night.id)).tone(Tone::Quiet).labelled_at(17.0)
}
