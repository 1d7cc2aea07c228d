//! What one row of a mixed table allows.

use std::fmt;
use std::sync::OnceLock;

use serde::Deserialize;

use super::{Run, kayles};

/// The most that a row with a rule of its own may hold.
pub(super) const LONGEST_RULED_ROW: u32 = 1000;

/// What a move in one row may take. It displays as a game code writes it after the row's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RowRule {
    /// Any number.
    #[default]
    Any,
    /// Only one of these amounts.
    Only(Amounts),
    /// One object, or two that stand side by side. The gaps stay.
    Kayles,
}

/// Some of the numbers from 1 to 9. One of them is always 1, so that a row can always be emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "u32")]
pub struct Amounts {
    /// A bit for each amount from 2 up.
    above_one: u8,
}

impl Amounts {
    /// From their digits, as in `134`, if those rise and begin with 1.
    pub const fn from_digits(mut digits: u32) -> Option<Self> {
        let mut above_one = 0;
        let mut next = 10;
        while digits > 1 {
            let digit = digits % 10;
            if digit < 2 || digit >= next {
                return None;
            }
            above_one |= 1 << (digit - 2);
            next = digit;
            digits /= 10;
        }
        if digits == 1 { Some(Self { above_one }) } else { None }
    }

    /// Whether a move may take that many.
    pub fn allow(self, count: u32) -> bool {
        count == 1 || (2..=9).contains(&count) && self.above_one >> (count - 2) & 1 == 1
    }

    /// Those that a row of `size` has enough for, smallest first.
    pub fn up_to(self, size: u32) -> impl DoubleEndedIterator<Item = u32> + Clone {
        (1..=size.min(9)).filter(move |&count| self.allow(count))
    }

    /// Smallest first.
    pub fn all(self) -> impl DoubleEndedIterator<Item = u32> + Clone {
        self.up_to(9)
    }

    /// Each is the least value that no move leaves.
    fn values(self) -> &'static [u8] {
        static VALUES: [OnceLock<Box<[u8]>>; 256] = [const { OnceLock::new() }; 256];
        VALUES[usize::from(self.above_one)].get_or_init(|| {
            let mut values: Vec<u8> = Vec::new();
            for size in 0..=LONGEST_RULED_ROW {
                let reached = self.up_to(size).fold(0_u32, |bits, count| bits | 1 << values[(size - count) as usize]);
                values.push(reached.trailing_ones() as u8);
            }
            values.into()
        })
    }
}

impl TryFrom<u32> for Amounts {
    type Error = &'static str;

    fn try_from(digits: u32) -> Result<Self, Self::Error> {
        Self::from_digits(digits).ok_or("not rising digits from 1")
    }
}

impl RowRule {
    /// Panics on digits that [`Amounts::from_digits`] refuses.
    pub(crate) const fn only(digits: u32) -> Self {
        Self::Only(Amounts::from_digits(digits).expect("rising digits from 1"))
    }

    /// The size of the Nim row that an unbroken row of this `size` is worth.
    pub(crate) fn value(self, size: u32) -> u32 {
        match self {
            Self::Any => size,
            Self::Only(amounts) => amounts.values()[size as usize].into(),
            Self::Kayles => Run { row: 0, first: 0, length: size }.value(),
        }
    }

    /// The most that one move can take from an unbroken row of this `size`.
    pub(crate) fn most_from(self, size: u32) -> u32 {
        match self {
            Self::Any => size,
            Self::Only(amounts) => amounts.up_to(size).next_back().unwrap_or(0),
            Self::Kayles => size.min(kayles::MOST_A_TURN),
        }
    }

    /// A number that is the same only for parts of one rule and size. No plain row is as long as these are large.
    pub(super) fn part(self, size: u32) -> u32 {
        match self {
            Self::Any => size,
            Self::Only(amounts) => 1 << 31 | u32::from(amounts.above_one) << 16 | size,
            Self::Kayles => 1 << 30 | size,
        }
    }
}

impl fmt::Display for RowRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => Ok(()),
            Self::Only(amounts) => f.write_str("t").and(amounts.all().try_for_each(|count| write!(f, "{count}"))),
            Self::Kayles => f.write_str("k"),
        }
    }
}
