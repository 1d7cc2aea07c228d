//! A move, and why one is refused.

use std::fmt;

use super::Amounts;

/// Taking some objects. It displays as a game code writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The row, counted from 0 for row A.
    pub row: usize,
    /// How many objects are taken from it.
    pub count: u32,
    /// Which objects those are.
    pub reach: Reach,
}

/// Which objects a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reach {
    /// Any of the row's objects.
    Row,
    /// In Wythoff's game: as many again from the row after.
    BothRows,
    /// In Kayles: those from this place on, counted from 1 as dealt.
    Place(u32),
}

/// One object on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// Its row, counted from 0.
    pub row: usize,
    /// How many of the objects left in the row come before it.
    pub index: usize,
}

impl Move {
    /// Takes `count` objects from one row, as every move of Nim does.
    pub fn new(row: usize, count: u32) -> Self {
        Self { row, count, reach: Reach::Row }
    }

    /// The rows that it takes from.
    pub fn rows(self) -> std::ops::Range<usize> {
        self.row..self.row.saturating_add(if self.reach == Reach::BothRows { 2 } else { 1 })
    }

    /// How many objects it takes from all its rows together.
    pub fn total(self) -> u64 {
        u64::from(self.count) * self.rows().len() as u64
    }
}

impl fmt::Display for Move {
    /// As a game code has it: `B3`, `AB2` or `C1@2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = row_letter(self.row);
        let count = self.count;
        match self.reach {
            Reach::Row => write!(f, "{row}{count}"),
            Reach::BothRows => write!(f, "{row}{}{count}", row_letter(self.row.saturating_add(1))),
            Reach::Place(place) => write!(f, "{row}{count}@{place}"),
        }
    }
}

pub(crate) fn row_letter(row: usize) -> char {
    ('A'..='Z').nth(row).unwrap_or('?')
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum MoveError {
    GameOver,
    NoSuchRow {
        row: usize,
    },
    TakesNothing,
    OverTheLimit {
        limit: u32,
    },
    NotEnoughLeft {
        row: usize,
        left: u32,
    },
    /// Only Wythoff's game lets a move take from both rows.
    OneRowOnly,
    /// In Wythoff's game, a move on both rows takes the same number from each.
    Unequal,
    /// In Fibonacci Nim, the first move may not take everything.
    AllAtOnce,
    /// In Fibonacci Nim, a move takes at most twice as many as the move before.
    OverTwice {
        limit: u32,
    },
    /// In Kayles, a move says where its objects stand.
    NeedsAPlace,
    /// Only in Kayles does a move name a place.
    HasNoPlaces,
    /// In Kayles, the object at this place, counted from 1, is not there.
    NotStanding {
        row: usize,
        place: u32,
    },
    /// In Kayles, the objects that a move takes are neighbours.
    NotSideBySide,
    /// On a mixed table, this row allows only these amounts.
    NotAnAmount {
        row: usize,
        amounts: Amounts,
    },
}
