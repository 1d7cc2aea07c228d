//! The computer's five levels. Each is defined by the losing positions it recognises.

mod ideas;
mod trap;

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

pub use ideas::{Idea, Wits};

use crate::dice::dice;
use crate::rules::{Game, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        position.is_lost() && (position.total() <= self.horizon(position) || knows_pairs && rows_pair_up(position))
    }

    /// With up to this many objects on such a table, it sees every loss.
    pub fn horizon(self, table: &Position) -> u64 {
        let [plain, limited] = match self {
            Self::Beginner => [1, 1],
            Self::Casual => [4, 5],
            Self::Clever => [6, 9],
            Self::Expert => [10, 13],
            Self::Perfect => [u64::MAX; 2],
        };
        if table.take_limit().is_some() { limited } else { plain }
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
                _ => position.moves().collect(),
            };
        }
        candidates.choose(&mut dice_for(game, seed)).copied()
    }
}

pub fn rows_pair_up(position: &Position) -> bool {
    let rows = position.rows();
    rows.iter().all(|&size| size == 0 || rows.iter().filter(|&&other| other == size).count() % 2 == 0)
}

fn dice_for(game: &Game, seed: u64) -> Xoshiro256PlusPlus {
    let stir = |seed, step: &Move| dice(seed).next_u64() ^ ((step.row as u64) << 32 | u64::from(step.count));
    dice(game.moves().iter().fold(seed, stir))
}
