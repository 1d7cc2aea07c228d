//! The seam between a game's rules and everything else.

use serde::{Deserialize, Serialize};

use super::fibonacci::Fibonacci;
use super::kayles::Kayles;
use super::nim::Nim;
use super::wythoff::Wythoff;
use super::{Move, MoveError, Position, Run, SetupError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    #[default]
    Nim,
    Wythoff,
    Fibonacci,
    Kayles,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Nim, Self::Wythoff, Self::Fibonacci, Self::Kayles];
    pub const COUSINS: [Self; 3] = [Self::Wythoff, Self::Fibonacci, Self::Kayles];

    pub(super) fn rule_set(self) -> &'static dyn RuleSet {
        match self {
            Self::Nim => &Nim,
            Self::Wythoff => &Wythoff,
            Self::Fibonacci => &Fibonacci,
            Self::Kayles => &Kayles,
        }
    }

    pub fn traits(self) -> Traits {
        self.rule_set().traits()
    }

    /// A cousin has no misère rule and no take limit.
    pub fn is_cousin(self) -> bool {
        self != Self::Nim
    }
}

#[derive(Clone, Copy, Default)]
pub struct Traits {
    /// In codes, flags and the catalogue.
    pub word: &'static str,
    /// How many rows it must have.
    pub rows: Option<usize>,
    /// Whether one move can take from two rows.
    pub spans_rows: bool,
    /// Whether it matters which objects are taken, so that rows never close up.
    pub leaves_gaps: bool,
    /// A game whose last move shows the rule.
    pub sample: &'static str,
}

/// What decides a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Secret {
    NimSum,
    /// Those that the rows can still come to, the smaller row first. The mover loses at one.
    SafePairs(Vec<[u32; 2]>),
    /// The heap as Fibonacci numbers, largest first. The mover loses if the last is more than `most`.
    Bundles {
        sizes: Vec<u32>,
        most: u32,
    },
    /// The mover loses if their values XOR to 0.
    Runs(Vec<Run>),
}

/// What the moves are, who wins and why.
pub(super) trait RuleSet {
    fn traits(&self) -> Traits;

    /// Finishes a starting position, or refuses it.
    fn deal(&self, _start: &mut Position) -> Result<(), SetupError> {
        Ok(())
    }

    /// The row exists, the count is not 0, and the reach is one that the traits allow.
    fn check(&self, position: &Position, step: Move) -> Result<(), MoveError>;

    /// What a move changes besides the rows' counts.
    fn follow(&self, _position: &mut Position, _step: Move) {}

    /// In row order.
    fn moves(&self, position: &Position) -> Vec<Move>;

    fn is_lost(&self, position: &Position) -> bool;

    /// In the order of [`Self::moves`], however large the position.
    fn winning_moves(&self, position: &Position) -> Vec<Move>;

    fn secret(&self, position: &Position) -> Secret;

    /// The XOR of its parts' values, where the game has one.
    fn sum(&self, _position: &Position) -> Option<u32> {
        None
    }

    /// The most for this turn, where that changes from turn to turn.
    fn turn_limit(&self, _position: &Position) -> Option<u32> {
        None
    }

    /// The sizes of the parts that are played on their own.
    fn parts(&self, position: &Position) -> Vec<u32> {
        position.rows().to_vec()
    }
}
