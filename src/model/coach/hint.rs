//! A hint in three steps: can I win, which row, then the move and why.

use super::pattern::about_pattern;
use crate::model::family::Advice;
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::strategy::stalling_moves;
use crate::model::text::{Phrase, about_move, say};
use crate::rules::Position;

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
        let Some(best) = position.advised_win() else { return Self::when_lost(position, objects) };
        // With one row left there is none to point out.
        let last_step = if position.only_row().is_some() { 2 } else { 3 };
        let (text, advice) = match step {
            ..=1 if position.is_at_misere_turn() && last_step == 3 => (say!("hint-can-win-carefully"), None),
            ..=1 => (say!("hint-can-win"), None),
            _ if step < last_step => (about_move(say!("hint-row"), best, position), Some(Advice::rows_of(best))),
            _ => {
                let words = about_move(say!("hint-move"), best, position);
                (about_pattern(words, &position.after_legal(best), objects), Some(Advice::Move(best)))
            }
        };
        Self { text, advice, is_last: step >= last_step }
    }

    fn when_lost(position: &Position, objects: Objects) -> Self {
        let step = *stalling_moves(position).last().expect("the game is not over");
        let text = match position.total() {
            1 => say!("hint-only-the-last", objects = objects.key()),
            _ => about_move(say!("hint-lost"), step, position),
        };
        Self { text, advice: Some(Advice::Move(step)), is_last: true }
    }
}
