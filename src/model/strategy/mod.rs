//! The computer's five levels. Each is defined by the losing positions it recognises.

mod hurry;
mod ideas;
mod trap;

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

pub use hurry::hurried_move;
pub use ideas::{Idea, Knowledge, plain_nim_sum};
pub use trap::stalling_moves;

use crate::model::dice::dice;
use crate::rules::{Game, Move, Position, Reach, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Beginner,
    Casual,
    Clever,
    Expert,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Casual, Self::Clever, Self::Expert, Self::Perfect];

    /// The next rung of the ladder.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// Its name in flags, links and the catalogue.
    pub fn key(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Clever => "clever",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }

    /// Whether this level can tell that the player to move is lost.
    pub fn sees_loss(self, position: &Position) -> bool {
        let knows_pairs = matches!(self, Self::Clever | Self::Expert);
        position.is_lost() && (position.total() <= self.horizon(position) || knows_pairs && position.pairs_up())
    }

    /// With up to this many objects on such a table, it sees every loss.
    pub fn horizon(self, table: &Position) -> u64 {
        let [casual, clever, expert] = match table.variant() {
            Variant::Nim if table.take_limit().is_some() => [5, 9, 13],
            Variant::Nim => [4, 6, 10],
            Variant::Kayles => [4, 6, 12],
            Variant::Mixed => [4, 7, 11],
            // The safe pairs 1-2, 3-5 and 4-7.
            Variant::Wythoff => [3, 8, 11],
            Variant::Fibonacci => [3, 8, 13],
        };
        [1, casual, clever, expert, u64::MAX][self as usize]
    }

    /// Its move in `game`, or `None` once that is over.
    ///
    /// The choice depends on the seed and the moves so far and on nothing else, so it survives
    /// an undo or a reload, and is the same on every platform.
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        let position = game.position();
        let mut candidates = position.winning_moves();
        candidates.retain(|&step| self.sees_loss(&position.after_legal(step)));
        if candidates.is_empty() {
            candidates = match self {
                Self::Perfect => trap::hardest_moves(position),
                Self::Beginner => position.moves(),
                _ => prudent(position, position.moves()),
            };
        }
        candidates.choose(&mut dice_for(game, seed)).copied()
    }
}

/// In a cousin most careless moves let the other player take all that is left, which would be no game.
fn prudent(position: &Position, moves: Vec<Move>) -> Vec<Move> {
    let is_careless = |left: Position| {
        left.parts().len() <= 2 && left.shortest_win().is_some_and(|step| step.total() == left.total())
    };
    let is_safe = |&step: &Move| position.variant().is_cousin() && !is_careless(position.after_legal(step));
    let safe: Vec<Move> = moves.iter().copied().filter(is_safe).collect();
    if safe.is_empty() { moves } else { safe }
}

fn dice_for(game: &Game, seed: u64) -> Xoshiro256PlusPlus {
    let stir = |seed, step: &Move| {
        let reach = if let Reach::Place(place) = step.reach { place.into() } else { step.rows().len() as u64 - 1 };
        dice(seed).next_u64() ^ (reach << 40 | (step.row as u64) << 32 | u64::from(step.count))
    };
    dice(game.moves().iter().fold(seed, stir))
}
