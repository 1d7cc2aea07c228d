//! How the night is played: who starts, for how long, on which tables and under which rule.

use bevy::prelude::*;

use super::NightDraft;
use crate::family::{Code, Length, NightTables, StartRule, WinRule};
use crate::play::{Household, Screens};
use crate::rules::NamedTable;
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, CARD_GAP, Easel, Kit};

pub fn options(
    mut easel: Easel,
    layout: Res<Layout>,
    (mut household, mut draft): (ResMut<Household>, ResMut<NightDraft>),
    mut screens: ResMut<Screens>,
) {
    let mut kit = easel.kit("night options");
    let page = kit.page(layout.page, &say!("options"), &mut screens);
    let mut rules = draft.night(&household.family).rules.clone();
    let mut body = page.body;
    let mut starting = if kit.viewport.is_wide() {
        body.cut_left(body.width() * 0.41, 2.0 * GAP)
    } else {
        body.cut_top((body.height() * 0.38).max(165.0), 2.0)
    };
    let hints = if kit.viewport.is_wide() { &mut starting } else { &mut body }.cut_bottom(TOUCH_TARGET, GAP + 2.0);
    let rest = body.rows(3, 2.0);

    let whole = kit.cards(starting, &say!("who-starts"), "", &[String::new()])[0];
    let starts = StartRule::ALL.map(|rule| (rule, say!("start-rule", rule = format!("{rule:?}"))));
    rules.start = kit.word_choices(&whole.grid(2, 3, CARD_GAP), starts.into(), &rules.start).unwrap_or(rules.start);

    let lengths = Length::ALL.map(|length| (length, say!("length-name", games = length.games().unwrap_or(0))));
    row(&mut kit, rest[0], &say!("length-heading"), lengths.into(), &mut rules.length);
    let always = NamedTable::ALL.iter().map(|table| (NightTables::Always(Code(table.game())), table.rows_text()));
    let tables = [(NightTables::Mixed, say!("tables-mixed"))].into_iter().chain(always).collect();
    row(&mut kit, rest[1], &say!("tables-heading"), tables, &mut rules.tables);
    let wins = WinRule::ALL.map(|rule| (rule, say!("win-rule", rule = format!("{rule:?}"))));
    row(&mut kit, rest[2], &say!("win-rule-heading"), wins.into(), &mut rules.win);

    rules.hints ^= kit.switch(hints, Button::new(&say!("hints-and-x-ray")), rules.hints);

    if rules != draft.night(&household.family).rules {
        draft.night_mut(&mut household.family).rules = rules;
    }
    kit.done_button(page.action, &mut screens);
}

fn row<T: PartialEq>(kit: &mut Kit, area: Rect, heading: &str, options: Vec<(T, String)>, chosen: &mut T) {
    // A card must be as wide as its longest word; the rest can wrap.
    let longest_word =
        |(_, name): &(T, String)| name.split(' ').max_by_key(|word| word.len()).unwrap_or_default().to_owned();
    let places = kit.cards(area, heading, "", &options.iter().map(longest_word).collect::<Vec<_>>());
    if let Some(pressed) = kit.word_choices(&places, options, chosen) {
        *chosen = pressed;
    }
}
