//! The ideas that the Journey teaches, and how someone plays who knows only some of them.

use rand::seq::IndexedRandom;
use serde::Deserialize;

use super::{dice_for, prudent};
use crate::rules::{Game, Move, Position, Variant};

/// In the order of learning. Whoever knows one knows those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    LastMove,
    Threes,
    Pairs,
    OneTwoThree,
    /// Adds no shape: it is to go second where the table is one already.
    Seat,
    Bundles,
    Twist,
    /// The secret of whichever cousin is on the table, where Nim's ideas are no help.
    Cousin,
    /// Each row of a mixed table is worth a row of Nim.
    Values,
}

impl Idea {
    const ALL: [Self; 7] =
        [Self::LastMove, Self::Threes, Self::Pairs, Self::OneTwoThree, Self::Seat, Self::Bundles, Self::Twist];

    pub fn earlier(self) -> Option<Self> {
        match self {
            Self::Cousin => Some(Self::LastMove),
            Self::Values => Some(Self::Bundles),
            _ => Self::ALL.get((self as usize).checked_sub(1)?).copied(),
        }
    }

    /// Whether it says that the player to move is lost. Before the twist, each takes it that the last object wins.
    pub fn calls_lost(self, position: &Position) -> bool {
        let rows = position.rows();
        let is_unpaired = |size: &u32| rows.iter().filter(|&other| other == size).count() % 2 == 1;
        let unpaired = || rows.iter().copied().filter(|&size| size > 0).filter(is_unpaired);
        let shows = match self {
            Self::Cousin | Self::Values => return position.is_lost(),
            // They take it for plain Nim.
            Self::Bundles | Self::Twist if position.variant() == Variant::Mixed => return plain_nim_sum(position) == 0,
            _ if position.variant().is_cousin() => return position.is_over(),
            Self::LastMove => position.total() <= 2 && unpaired().next().is_none(),
            Self::Threes => position.only_row().is_some() && position.nim_sum() == 0,
            Self::Pairs => unpaired().next().is_none(),
            Self::OneTwoThree | Self::Seat => position.nim_sum() == 0 && unpaired().all(|size| size <= 3),
            Self::Bundles => position.nim_sum() == 0,
            Self::Twist => return position.is_lost(),
        };
        shows || self.earlier().is_some_and(|earlier| earlier.calls_lost(position))
    }

    /// Whether it points to a move that does win.
    pub fn finds_a_win(self, position: &Position) -> bool {
        position.winning_moves().into_iter().any(|step| self.calls_lost(&position.after_legal(step)))
    }
}

/// What the nim-sum would be if every row allowed any number.
pub fn plain_nim_sum(position: &Position) -> u32 {
    position.rows().iter().fold(0, |sum, size| sum ^ size)
}

/// Knows the ideas before `idea`, and sees that one too where fewer than `reach` objects are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub idea: Idea,
    pub reach: u64,
}

impl Knowledge {
    pub fn knowing(idea: Idea) -> Self {
        Self { idea, reach: u64::MAX }
    }

    pub fn sees_loss(self, position: &Position) -> bool {
        let idea = if position.total() < self.reach { Some(self.idea) } else { self.idea.earlier() };
        idea.is_some_and(|idea| idea.calls_lost(position))
    }

    /// Fixed by the seed and the moves so far. With no idea at all, it overlooks even the last move while it can.
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        let position = game.position();
        let leaving = |is_wanted: &dyn Fn(&Position) -> bool| -> Vec<Move> {
            position.moves().into_iter().filter(|&step| is_wanted(&position.after_legal(step))).collect()
        };
        let wishes: [&dyn Fn(&Position) -> bool; 3] =
            [&|left| self.sees_loss(left), &|left| !left.is_over(), &|_| true];
        let candidates = wishes.into_iter().map(leaving).find(|moves| !moves.is_empty())?;
        prudent(position, candidates).choose(&mut dice_for(game, seed)).copied()
    }
}
