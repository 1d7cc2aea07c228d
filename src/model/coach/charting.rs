//! A lesson's step that asks about one row at each size in turn: whether it can be won, or what it is worth.

use super::{Exercise, Reply, Task, ValueStrip};
use crate::model::options::Choice;
use crate::model::text::{Phrase, say};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Charting {
    /// How many sizes have been answered.
    filled: u32,
    /// The last answer for the next size, if it was wrong.
    misjudged: Option<Reply>,
}

impl Charting {
    /// For a step that has been left behind.
    pub const FULL: Self = Self { filled: u32::MAX, misjudged: None };

    /// As it was when `row` was being asked about.
    pub fn at(step: &Exercise, row: &Position) -> Self {
        Self { filled: (row.total() as u32).min(longest(step)) - 1, misjudged: None }
    }

    pub fn is_full(self, step: &Exercise) -> bool {
        self.filled >= longest(step)
    }

    /// The row that is being asked about, or the longest once all are answered.
    pub fn row(self, step: &Exercise) -> Position {
        resized(step, longest(step).min(self.filled.saturating_add(1)))
    }

    /// For each size from 1, whether the player to move wins, if that is filled in.
    pub fn chart(self, step: &Exercise) -> Vec<Option<bool>> {
        (1..=longest(step)).map(|size| (size <= self.filled).then(|| !resized(step, size).is_lost())).collect()
    }

    pub fn value_strip(self, step: &Exercise) -> ValueStrip {
        ValueStrip::new(&step.table, (!self.is_full(step)).then(|| self.row(step)).as_ref())
    }

    /// The question, or why the last answer was wrong, and the answers to choose from.
    pub fn prompt(self, step: &Exercise) -> (Phrase, Vec<(Phrase, Reply)>) {
        let (text, replies) = if step.task == Task::Values { self.ask_worth(step) } else { self.ask_who_wins(step) };
        (if self == Self::default() { step.says.clone() } else { text }, replies)
    }

    fn ask_who_wins(self, step: &Exercise) -> (Phrase, Vec<(Phrase, Reply)>) {
        let row = self.row(step);
        let objects = step.objects.key();
        let text = match row.advised_win() {
            _ if self.misjudged.is_none() => say!("chart-ask", count = row.total(), objects = objects),
            Some(win) => say!("chart-can-win", count = win.count, left = row.after_legal(win).total()),
            None if self.filled == 0 => say!("chart-only-the-last", objects = objects),
            None => say!("chart-cannot-win"),
        };
        (text, vec![(say!("chart-yes"), Reply::CanWin(true)), (say!("chart-no"), Reply::CanWin(false))])
    }

    fn ask_worth(self, step: &Exercise) -> (Phrase, Vec<(Phrase, Reply)>) {
        let strip = self.value_strip(step);
        let text = match self.misjudged {
            Some(Reply::Worth(answer)) => strip.correction(answer),
            _ => strip.question(),
        };
        (text, (0..=ValueStrip::highest(&step.table)).map(|value| (value.into(), Reply::Worth(value))).collect())
    }

    pub fn answer(&mut self, reply: Reply, row: &Position) {
        let is_right = [Reply::CanWin(!row.is_lost()), Reply::Worth(row.nim_sum())].contains(&reply);
        self.misjudged = (!is_right).then_some(reply);
        self.filled += u32::from(is_right);
    }
}

fn longest(step: &Exercise) -> u32 {
    step.table.rows()[0]
}

fn resized(step: &Exercise, size: u32) -> Position {
    step.table.reshaped(vec![size], step.table.take_limit()).expect("a shorter row fits too")
}
