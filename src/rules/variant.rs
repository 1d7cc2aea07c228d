//! The seam between a game's rules and everything else.

use serde::{Deserialize, Serialize};

use super::fibonacci::Fibonacci;
use super::kayles::Kayles;
use super::mixed::Mixed;
use super::nim::Nim;
use super::wythoff::Wythoff;
use super::{Move, MoveError, Position, RowRule, Run, SetupError};

/// Nim, or one of its cousins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// Take any number from one row.
    #[default]
    Nim,
    /// Of two rows, take any number from one, or the same number from both.
    Wythoff,
    /// From one row, take at most twice as many as the move before took.
    Fibonacci,
    /// Take one object, or two that stand side by side. The gaps stay.
    Kayles,
    /// Each row has its own [`RowRule`].
    Mixed,
}

impl Variant {
    /// Every game, Nim first.
    pub const ALL: [Self; 5] = [Self::Nim, Self::Wythoff, Self::Fibonacci, Self::Kayles, Self::Mixed];
    /// Every game but Nim.
    pub const COUSINS: [Self; 4] = [Self::Wythoff, Self::Fibonacci, Self::Kayles, Self::Mixed];

    pub(super) fn rule_set(self) -> &'static dyn RuleSet {
        match self {
            Self::Nim => &Nim,
            Self::Wythoff => &Wythoff,
            Self::Fibonacci => &Fibonacci,
            Self::Kayles => &Kayles,
            Self::Mixed => &Mixed,
        }
    }

    /// What sets it apart from the others.
    pub fn traits(self) -> Traits {
        self.rule_set().traits()
    }

    /// A cousin has no misère rule and no take limit.
    pub fn is_cousin(self) -> bool {
        self != Self::Nim
    }
}

/// What sets one game apart from the others.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Traits {
    /// Its name in codes and flags.
    pub word: &'static str,
    /// How many rows it must have.
    pub rows: Option<usize>,
    /// Whether one move can take from two rows.
    pub spans_rows: bool,
    /// Whether [`Position::nim_sum`] decides who wins.
    pub has_nim_sum: bool,
    /// The code of a game whose last move shows the rule.
    pub sample: &'static str,
}

/// What decides a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Secret {
    /// In Nim: [`Position::nim_sum`].
    NimSum,
    /// In Wythoff's game: the pairs that the rows can still come to, the smaller row first. The mover loses at one.
    SafePairs(Vec<[u32; 2]>),
    /// In Fibonacci Nim. The mover loses if the last of `sizes` is more than `most`.
    Bundles {
        /// The row as a sum of Fibonacci numbers, largest first.
        sizes: Vec<u32>,
        /// The most that this move may take.
        most: u32,
    },
    /// In Kayles. The mover loses if their values XOR to 0.
    Runs(Vec<Run>),
    /// On a mixed table: the size of the Nim row that each row is worth. The mover loses if they XOR to 0.
    Values(Vec<u32>),
}

/// What the moves are, who wins and why.
pub(super) trait RuleSet {
    fn traits(&self) -> Traits;

    /// Finishes a starting position, or refuses it.
    fn deal(&self, _start: &mut Position) -> Result<(), SetupError> {
        Ok(())
    }

    /// The row exists, the count is not 0, and the reach is one that the row allows.
    fn check(&self, position: &Position, step: Move) -> Result<(), MoveError>;

    /// What a move changes besides the rows' counts.
    fn follow(&self, _position: &mut Position, _step: Move) {}

    /// In row order.
    fn moves(&self, position: &Position) -> Vec<Move>;

    fn is_lost(&self, position: &Position) -> bool;

    /// In the order of [`Self::moves`], however large the position.
    fn winning_moves(&self, position: &Position) -> Vec<Move>;

    fn secret(&self, position: &Position) -> Secret;

    fn row_rule(&self, _position: &Position, _row: usize) -> RowRule {
        RowRule::Any
    }

    /// The size of the Nim row that a row is worth, in a game that has a nim-sum.
    fn value(&self, position: &Position, row: usize) -> u32 {
        let size = position.rows()[row];
        position.take_limit().map_or(size, |limit| size % (limit + 1))
    }

    fn nim_sum(&self, position: &Position) -> u32 {
        (0..position.rows().len()).fold(0, |sum, row| sum ^ self.value(position, row))
    }

    /// The most for this turn, where that changes from turn to turn.
    fn turn_limit(&self, _position: &Position) -> Option<u32> {
        None
    }

    /// A number for each part that is played on its own: its size, and with that any rule of its own.
    fn parts(&self, position: &Position) -> Vec<u32> {
        position.rows().to_vec()
    }
}
