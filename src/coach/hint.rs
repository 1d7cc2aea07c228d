//! A hint in three steps: can I win, which row, then the move and why.

use super::pattern::about_pattern;
use crate::family::Advice;
use crate::objects::Objects;
use crate::options::Choice;
use crate::rules::{Move, Position};
use crate::text::{Phrase, letter, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub text: Phrase,
    /// What to light on the table.
    pub advice: Option<Advice>,
    pub is_last: bool,
}

impl Hint {
    /// `step` counts from 1.
    pub fn at(step: u8, position: &Position, objects: Objects) -> Self {
        let Some(best) = position.shortest_win() else { return Self::when_lost(position, objects) };
        let row = letter(best.row);
        // With one row left there is none to point out.
        let last_step = if position.only_row().is_some() { 2 } else { 3 };
        let (text, advice) = match step {
            ..=1 if position.is_at_misere_turn() && last_step == 3 => (say!("hint-can-win-carefully"), None),
            ..=1 => (say!("hint-can-win"), None),
            _ if step < last_step => (say!("hint-row", row = row), Some(Advice::Row(best.row))),
            _ => {
                let words = say!("hint-move", count = best.count, row = row);
                (about_pattern(words, &position.after_legal(best), objects), Some(Advice::Move(best)))
            }
        };
        Self { text, advice, is_last: step >= last_step }
    }

    /// One from the longest row leaves the other player the most to get wrong.
    fn when_lost(position: &Position, objects: Objects) -> Self {
        let row = (0..position.rows().len()).max_by_key(|&row| position.rows()[row]).unwrap_or(0);
        let text = match position.total() {
            1 => say!("hint-only-the-last", objects = objects.key()),
            _ => say!("hint-lost", row = letter(row)),
        };
        Self { text, advice: Some(Advice::Move(Move { row, count: 1 })), is_last: true }
    }
}
