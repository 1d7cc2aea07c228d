//! A finished game, move by move: who held the win, and where it changed hands.

use super::pattern::Pattern;
use super::{Prompt, Reply};
use crate::model::family::{Player, Seat};
use crate::model::text::{Phrase, about_move, say};
use crate::rules::{Game, Move, Position, Rule};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: Vec<Move>,
    positions: Vec<Position>,
    starter: Seat,
    /// By seat.
    players: [Player; 2],
}

impl Review {
    pub fn new(game: &Game, starter: Seat, players: [Player; 2]) -> Self {
        Self { moves: game.moves().to_vec(), positions: game.positions(), starter, players }
    }

    pub fn length(&self) -> usize {
        self.moves.len()
    }

    pub fn position(&self, played: usize) -> &Position {
        &self.positions[played]
    }

    /// Who wins with perfect play once `played` moves have been made.
    pub fn holder(&self, played: usize) -> Seat {
        let mover = self.starter.after_moves(played);
        if self.positions[played].is_lost() { mover.other() } else { mover }
    }

    /// Whether the move made after `played` others gave the win away.
    pub fn is_slip(&self, played: usize) -> bool {
        played < self.length() && self.holder(played) != self.holder(played + 1)
    }

    /// The last slip, after which the winner never let go.
    pub fn key_move(&self) -> Option<usize> {
        (0..self.length()).rfind(|&played| self.is_slip(played))
    }

    /// What would have kept the win, where the move played did not.
    pub fn better_move(&self, played: usize) -> Option<Move> {
        self.positions.get(played)?.advised_win().filter(|_| self.is_slip(played))
    }

    /// The lesson with the idea that the loser missed last, or with no slip, the one on choosing a seat.
    pub fn lesson_for_loser(&self) -> u32 {
        let start = &self.positions[0];
        let missed =
            self.key_move().and_then(|played| Some(self.positions[played].after_legal(self.better_move(played)?)));
        match missed {
            _ if start.variant().is_cousin() => Pattern::of(start).lesson(start.rule()),
            _ if start.rows().len() == 1 && start.take_limit().is_some() => Pattern::Groups.lesson(start.rule()),
            Some(missed) => Pattern::of(&missed).lesson(start.rule()),
            None if start.take_limit().is_some() => Pattern::Values.lesson(Rule::Normal),
            None => FIRST_OR_SECOND_LESSON,
        }
    }

    /// The table shows the position before the move that this describes.
    pub fn prompt(&self, played: usize) -> Prompt {
        let about = |seat: Seat, message| self.players[seat.index()].named_in(message);
        let leave = (say!("done"), Reply::Leave);
        let loser = self.holder(self.length()).other();
        let had_no_chance = self.key_move().is_none() && self.players[loser.index()].level().is_none();
        if had_no_chance && (played == 0 || played >= self.length()) {
            let replies = vec![(say!("review-swap"), Reply::SwapSeats), leave];
            return Prompt { heading: say!("review"), text: about(loser, say!("review-wrong-seat")), replies };
        }
        let Some(step) = self.moves.get(played) else {
            let text = match self.key_move() {
                Some(key) => say!("review-end", number = key + 1),
                None => say!("review-end-no-slip"),
            };
            return Prompt { heading: say!("review"), text: about(self.holder(played), text), replies: vec![leave] };
        };
        let mover = self.starter.after_moves(played);
        let what = about(mover, about_move(say!("last-move"), *step, self.position(0)));
        let mark = match self.better_move(played) {
            Some(better) => about_move(say!("review-slip"), better, self.position(0)),
            None if self.holder(played) == mover => say!("review-kept"),
            None => about(mover.other(), say!("review-no-way")),
        };
        Prompt {
            heading: say!("review-move", number = played + 1, moves = self.length()),
            text: Phrase::Sentences(vec![what, mark]),
            replies: vec![(say!("review-try"), Reply::PlayOn), leave],
        }
    }
}

pub const FIRST_OR_SECOND_LESSON: u32 = 10;
