//! What is on the table, and which moves it allows.

use std::fmt;

/// What taking the last object means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Whoever takes the last object wins.
    Normal,
    /// Whoever takes the last object loses. This is the traditional rule.
    #[default]
    Misere,
}

impl fmt::Display for Rule {
    /// Writes the rule as a game code does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
        })
    }
}

/// Taking some objects from one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The row, counted from 0 for row A.
    pub row: usize,
    /// How many objects are taken.
    pub count: u32,
}

impl fmt::Display for Move {
    /// Writes the move as a game code does: `B3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", row_letter(self.row), self.count)
    }
}

pub(crate) fn row_letter(row: usize) -> char {
    ('A'..='Z').nth(row).unwrap_or('?')
}

/// How large a position may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) rows: usize,
    /// Also the largest take limit.
    pub(crate) per_row: u32,
    pub(crate) total: u64,
}

impl Limits {
    /// What fits on the table: 8 rows, 40 objects a row, 100 in all.
    pub const TABLE: Self = Self { rows: 8, per_row: 40, total: 100 };
    /// What the solver answers: 26 rows of up to 10⁹ objects.
    pub const SOLVER: Self = Self { rows: 26, per_row: 1_000_000_000, total: u64::MAX };
}

/// Why some rows cannot start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum SetupError {
    NothingOnTheTable,
    TooManyRows { most: usize },
    RowTooLong { row: usize, most: u32 },
    TooManyObjects { total: u64, most: u64 },
    TakeLimitOutOfRange { most: u32 },
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum MoveError {
    GameOver,
    NoSuchRow { row: usize },
    TakesNothing,
    OverTheLimit { limit: u32 },
    NotEnoughLeft { row: usize, left: u32 },
}

/// The rows as they stand, with the rule and take limit in force.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rows: Vec<u32>,
    take_limit: Option<u32>,
    rule: Rule,
}

impl Position {
    /// A starting position, if there is something to take and it is within `limits`.
    pub fn new(rows: Vec<u32>, take_limit: Option<u32>, rule: Rule, limits: Limits) -> Result<Self, SetupError> {
        let most = limits.per_row;
        if rows.len() > limits.rows {
            return Err(SetupError::TooManyRows { most: limits.rows });
        }
        if let Some(row) = rows.iter().position(|&size| size > most) {
            return Err(SetupError::RowTooLong { row, most });
        }
        if take_limit.is_some_and(|limit| !(1..=most).contains(&limit)) {
            return Err(SetupError::TakeLimitOutOfRange { most });
        }
        let position = Self { rows, take_limit, rule };
        match position.total() {
            0 => Err(SetupError::NothingOnTheTable),
            total if total > limits.total => Err(SetupError::TooManyObjects { total, most: limits.total }),
            _ => Ok(position),
        }
    }

    /// How many objects each row holds.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// The most that one move may take, if there is a limit.
    pub fn take_limit(&self) -> Option<u32> {
        self.take_limit
    }

    /// What taking the last object means.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether the last object has been taken.
    pub fn is_over(&self) -> bool {
        self.total() == 0
    }

    /// The position that `step` leaves.
    pub fn after(&self, step: Move) -> Result<Self, MoveError> {
        self.check(step)?;
        Ok(self.after_legal(step))
    }

    pub(crate) fn after_legal(&self, step: Move) -> Self {
        let mut next = self.clone();
        next.rows[step.row] -= step.count;
        next
    }

    pub(super) fn with_rule(&self, rule: Rule) -> Self {
        Self { rule, ..self.clone() }
    }

    pub(crate) fn check(&self, Move { row, count }: Move) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let &left = self.rows.get(row).ok_or(MoveError::NoSuchRow { row })?;
        match self.take_limit {
            _ if count == 0 => Err(MoveError::TakesNothing),
            Some(limit) if count > limit && limit <= left => Err(MoveError::OverTheLimit { limit }),
            _ if count > left => Err(MoveError::NotEnoughLeft { row, left }),
            _ => Ok(()),
        }
    }

    pub(crate) fn total(&self) -> u64 {
        self.rows.iter().copied().map(u64::from).sum()
    }

    /// The row that holds all that is left, if one does.
    pub(crate) fn only_row(&self) -> Option<usize> {
        let mut rows = (0..self.rows.len()).filter(|&row| self.rows[row] > 0);
        rows.next().filter(|_| rows.next().is_none())
    }

    /// Every legal move, in row order.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.rows.iter().enumerate().flat_map(|(row, &size)| {
            let most = self.take_limit.map_or(size, |limit| limit.min(size));
            (1..=most).map(move |count| Move { row, count })
        })
    }
}
