//! A worksheet and its answer key, which are one page with the answers left out or filled in.

use rand::RngExt;

use super::html::{Html, answer, group, terms};
use super::{Sheet, SheetKind, cousins, plan};
use crate::model::coach::puzzles::random_table;
use crate::model::coach::{Task, puzzle};
use crate::model::dice::dice;
use crate::model::options::Choice;
use crate::model::text::{Phrase, row_rules, say};
use crate::rules::{Limits, Position, Rule};

pub(super) const BOARDS: usize = 3;
pub(super) const PUZZLES: usize = 6;

pub fn page(html: Html, sheet: Sheet) -> String {
    let is_key = sheet.kind == SheetKind::Answers;
    let level = if sheet.hard { say!("hard") } else { say!("easy") };
    let seed = sheet.seed.to_string();
    let board = |(nth, table): (usize, &Position)| {
        let caption = if is_key { answer(table) } else { say!("sheet-board-blank") };
        html.figure(say!("sheet-numbered", number = nth + 1, text = terms(table)), table, None, caption)
    };
    let question = |(nth, (table, task)): (usize, &(Position, Task))| {
        let caption = match task {
            _ if is_key => answer(table),
            Task::Choose => say!("sheet-ask-choose"),
            _ => say!("sheet-ask-find"),
        };
        let title = say!("sheet-numbered", number = BOARDS + nth + 1, text = terms(table));
        html.figure(title, table, table.shortest_win().filter(|_| is_key), caption)
    };
    let (boards, chart, puzzles) = if sheet.game.is_cousin() {
        (cousins::boards(sheet), cousins::chart(html, sheet, is_key), cousins::puzzles(sheet))
    } else {
        (boards(sheet).into(), chart(html, sheet, is_key), puzzles(sheet))
    };
    let about = |message: Phrase| message.with("game", sheet.game.key());
    let class = if is_key { "figures small" } else { "figures" };
    let how = Phrase::Sentences(vec![about(say!("sheet-play-how")), row_rules(&boards[0])]);
    let mut body = vec![
        html.tag("p", if is_key { say!("sheet-key-about") } else { say!("sheet-name-line") }),
        html.tag("h2", say!("sheet-play")),
        html.tag(
            "p",
            if is_key { Phrase::Sentences(vec![say!("sheet-play-key"), row_rules(&boards[0])]) } else { how },
        ),
        group("div", class, &boards.iter().enumerate().map(board).collect::<Vec<_>>()),
        html.tag("h2", say!("sheet-chart")),
        chart,
        html.tag("h2", say!("puzzles")),
        // The chart above has a limit of its own.
        if is_key || sheet.game.is_cousin() { String::new() } else { html.tag("p", say!("sheet-puzzles-how")) },
        group("div", class, &puzzles.iter().enumerate().map(question).collect::<Vec<_>>()),
    ];
    if is_key {
        body.extend(match sheet.game.is_cousin() {
            true => [html.tag("h2", say!("sheet-secret")), html.tag("p", about(say!("sheet-cousins-secret")))],
            false => [html.tag("h2", say!("sheet-plan")), plan::steps(html)],
        });
    }
    let kind = say!("sheet-name", sheet = sheet.kind.key());
    html.document(sheet.kind, about(say!("sheet-title", kind = kind, level = level, seed = seed)), &body)
}

fn boards(Sheet { seed, hard, .. }: Sheet) -> [Position; BOARDS] {
    let mut dice = dice(seed);
    let shapes = if hard {
        [(3, Rule::Normal), (4, Rule::Normal), (4, Rule::Misere)]
    } else {
        [(2, Rule::Normal), (3, Rule::Normal), (3, Rule::Misere)]
    };
    // Long enough to be a game.
    shapes.map(|(rows, rule)| {
        loop {
            let table = random_table(&mut dice, rows, 7, None, rule);
            if table.total() >= 4 * rows as u64 {
                break table;
            }
        }
    })
}

/// Six that differ, from the game's own series.
fn puzzles(Sheet { seed, hard, .. }: Sheet) -> Vec<(Position, Task)> {
    let numbers: [u32; PUZZLES] = if hard { [13, 14, 15, 25, 26, 27] } else { [1, 2, 3, 7, 8, 9] };
    let mut steps: Vec<(Position, Task)> = Vec::new();
    for number in numbers {
        let mut tries = (0..).map(|again| puzzle(seed.wrapping_add(again << 32), number));
        let fresh = tries.find(|step| steps.iter().all(|(other, _)| *other != step.table));
        steps.extend(fresh.map(|step| (step.table, step.task)));
    }
    steps
}

fn chart(html: Html, Sheet { seed, hard, .. }: Sheet, is_key: bool) -> String {
    let limit = dice(!seed).random_range(if hard { 3..=4 } else { 2..=3 });
    let (rule, longest) = if hard { (Rule::Misere, 21) } else { (Rule::Normal, 13) };
    let row = |size| Position::new(vec![size], Some(limit), rule, Limits::TABLE).expect("a short row fits");
    let mark = |size| if is_key { say!("sheet-chart-mark", lost = u32::from(row(size).is_lost())) } else { "".into() };
    let lines = vec![
        [say!("sheet-chart-left")].into_iter().chain((1..=longest).map(Into::into)).collect(),
        [say!("sheet-chart-result")].into_iter().chain((1..=longest).map(mark)).collect(),
    ];
    let pattern = if is_key {
        say!("sheet-chart-key", size = limit + 1, rule = rule.to_string())
    } else {
        say!("sheet-chart-blank")
    };
    [
        html.tag("p", say!("sheet-chart-how", terms = terms(&row(longest)))),
        html.table("chart", lines),
        html.tag("p", pattern),
    ]
    .concat()
}
