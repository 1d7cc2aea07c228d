//! A move, and why one is refused.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Counted from 0 for row A.
    pub row: usize,
    pub count: u32,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// Any of the row's objects.
    Row,
    /// As many again from the row after.
    BothRows,
    /// Those from this place on, counted from 1 as dealt.
    Place(u32),
}

/// A place in a row as it stands now, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub row: usize,
    pub index: usize,
}

impl Move {
    pub fn new(row: usize, count: u32) -> Self {
        Self { row, count, reach: Reach::Row }
    }

    pub fn rows(self) -> std::ops::Range<usize> {
        self.row..self.row + if self.reach == Reach::BothRows { 2 } else { 1 }
    }

    pub fn total(self) -> u64 {
        u64::from(self.count) * self.rows().len() as u64
    }
}

impl fmt::Display for Move {
    /// As a game code has it: `B3`, `AB2` or `C1@2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, count) = (row_letter(self.row), self.count);
        match self.reach {
            Reach::Row => write!(f, "{row}{count}"),
            Reach::BothRows => write!(f, "{row}{}{count}", row_letter(self.row + 1)),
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
    // The rest are the cousins', which the library does not offer.
    #[doc(hidden)]
    OneRowOnly,
    #[doc(hidden)]
    Unequal,
    #[doc(hidden)]
    AllAtOnce,
    #[doc(hidden)]
    OverTwice {
        limit: u32,
    },
    #[doc(hidden)]
    NeedsAPlace,
    #[doc(hidden)]
    HasNoPlaces,
    #[doc(hidden)]
    NotStanding {
        row: usize,
        place: u32,
    },
    #[doc(hidden)]
    NotSideBySide,
}
