//! What a cousin's worksheet has in place of Nim's tables and chart.

use rand::RngExt;

use super::Sheet;
use super::html::Html;
use super::worksheet::{BOARDS, PUZZLES};
use crate::model::coach::Task;
use crate::model::dice::dice;
use crate::model::options::Choice;
use crate::model::text::{Phrase, say};
use crate::rules::{Limits, Position, RowRule, Rule};

const LONGEST_IN_CHART: u32 = 13;
/// A table with more winning moves is no puzzle, and its answer would not fit the key.
const MOST_ANSWERS: usize = 5;

/// For the first row of a mixed table, whose values the chart asks for.
const AMOUNTS: [u32; 4] = [14, 134, 124, 12];

fn table(Sheet { game, seed, .. }: Sheet, rows: Vec<u32>) -> Position {
    let rules = [RowRule::only(AMOUNTS[(seed % AMOUNTS.len() as u64) as usize]), RowRule::Any, RowRule::Kayles];
    Position::with_row_rules(game, rows, &rules, None, Rule::Normal, Limits::TABLE).expect("these sizes fit the table")
}

/// The boards and then the puzzles, which all differ. Every third puzzle is as likely to be lost.
fn tables(sheet @ Sheet { seed, hard, game, .. }: Sheet) -> Vec<Position> {
    let (rows, sizes) = match (game.traits().rows, hard) {
        (Some(1), false) => (1, 4..=18),
        (Some(1), true) => (1, 12..=33),
        (Some(rows), _) => (rows, if hard { 4..=11 } else { 1..=7 }),
        (None, false) => (2, 2..=7),
        (None, true) => (3, 2..=9),
    };
    let mut dice = dice(seed);
    let mut tables = Vec::<Position>::new();
    for nth in 0..BOARDS + PUZZLES {
        let is_lost = nth % 3 == 2 && dice.random();
        let mut fresh =
            std::iter::repeat_with(|| table(sheet, (0..rows).map(|_| dice.random_range(sizes.clone())).collect()));
        // There are few lost tables, so one may have to come twice.
        let is_new = |table: &Position| is_lost || !tables.contains(table);
        let is_a_task = |table: &Position| {
            let is_no_giveaway = table.shortest_win().is_none_or(|step| step.total() < table.total());
            is_no_giveaway && table.winning_moves().len() <= MOST_ANSWERS
        };
        let found = fresh.find(|table| table.is_lost() == is_lost && is_new(table) && is_a_task(table));
        tables.extend(found);
    }
    tables
}

pub fn boards(sheet: Sheet) -> Vec<Position> {
    tables(sheet).drain(..BOARDS).collect()
}

pub fn puzzles(sheet: Sheet) -> Vec<(Position, Task)> {
    tables(sheet).drain(BOARDS..).zip([Task::GoFirst, Task::GoFirst, Task::Choose].into_iter().cycle()).collect()
}

/// For each size: its partner in a safe pair, who wins it, or its value.
pub fn chart(html: Html, sheet @ Sheet { game, .. }: Sheet, is_key: bool) -> String {
    let answer = |size: u32| -> Phrase {
        let of = |rows| table(sheet, rows);
        match game.traits().rows {
            _ if !is_key => "".into(),
            Some(1) => say!("sheet-chart-mark", lost = of(vec![size]).is_lost()),
            Some(_) => (0..=2 * size).find(|&other| of(vec![size, other]).is_lost()).unwrap_or(0).into(),
            None => of(vec![size]).nim_sum().into(),
        }
    };
    let sizes = if game.traits().rows == Some(1) { 2..=LONGEST_IN_CHART + 8 } else { 1..=LONGEST_IN_CHART };
    let about = |message: Phrase| message.with("game", game.key());
    let lines = vec![
        [about(say!("sheet-cousins-size"))].into_iter().chain(sizes.clone().map(Into::into)).collect(),
        [about(say!("sheet-cousins-answer"))].into_iter().chain(sizes.map(answer)).collect(),
    ];
    [html.tag("p", about(say!("sheet-cousins-chart"))), html.table("chart", lines)].concat()
}
