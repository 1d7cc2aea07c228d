//! What is on the table, and which moves it allows.

use std::fmt;

use super::variant::{RuleSet, Traits};
use super::{Move, MoveError, Reach, RowRule, Run, Secret, Spot, Variant};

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
    TooManyRows {
        most: usize,
    },
    RowTooLong {
        row: usize,
        most: u32,
    },
    TooManyObjects {
        total: u64,
        most: u64,
    },
    TakeLimitOutOfRange {
        most: u32,
    },
    /// Wythoff's game has two rows, and Fibonacci Nim one. `game` is the cousin's word in a code.
    WrongNumberOfRows {
        game: &'static str,
        wanted: usize,
        given: usize,
    },
    TooFewObjects {
        game: &'static str,
        least: u32,
    },
    HasNoMisere {
        game: &'static str,
    },
    HasNoTakeLimit {
        game: &'static str,
    },
}

/// The rows as they stand, with the rules in force.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    rows: Vec<u32>,
    take_limit: Option<u32>,
    rule: Rule,
    /// Kept only by a rule set that needs it, so that equal positions compare equal.
    pub(super) last_take: Option<u32>,
    /// Likewise.
    pub(super) runs: Vec<Run>,
    /// Likewise.
    pub(super) row_rules: Box<[RowRule]>,
}

impl Position {
    /// A start of Nim, if there is something to take and it is within `limits`.
    pub fn new(rows: Vec<u32>, take_limit: Option<u32>, rule: Rule, limits: Limits) -> Result<Self, SetupError> {
        Self::of(Variant::Nim, rows, take_limit, rule, limits)
    }

    /// The same for any of the games. On a mixed table every row then allows any number.
    pub fn of(
        variant: Variant,
        rows: Vec<u32>,
        take_limit: Option<u32>,
        rule: Rule,
        limits: Limits,
    ) -> Result<Self, SetupError> {
        Self::with_row_rules(variant, rows, &[], take_limit, rule, limits)
    }

    /// A start of a mixed table, from each row's size and rule.
    pub fn mixed(rows: &[(u32, RowRule)], limits: Limits) -> Result<Self, SetupError> {
        let (rows, row_rules): (Vec<u32>, Vec<RowRule>) = rows.iter().copied().unzip();
        Self::with_row_rules(Variant::Mixed, rows, &row_rules, None, Rule::Normal, limits)
    }

    /// A start of the same game with other rows, if that fits the table. Each row that stays keeps its rule.
    pub(crate) fn reshaped(&self, rows: Vec<u32>, take_limit: Option<u32>) -> Result<Self, SetupError> {
        Self::with_row_rules(self.variant, rows, &self.row_rules, take_limit, self.rule, Limits::TABLE)
    }

    /// Only a mixed table keeps `row_rules`. A row beyond them allows any number.
    pub(crate) fn with_row_rules(
        variant: Variant,
        rows: Vec<u32>,
        row_rules: &[RowRule],
        take_limit: Option<u32>,
        rule: Rule,
        limits: Limits,
    ) -> Result<Self, SetupError> {
        let (Traits { word: game, rows: wanted, .. }, most) = (variant.traits(), limits.per_row);
        if let Some(wanted) = wanted.filter(|&wanted| wanted != rows.len()) {
            return Err(SetupError::WrongNumberOfRows { game, wanted, given: rows.len() });
        }
        if rows.len() > limits.rows {
            return Err(SetupError::TooManyRows { most: limits.rows });
        }
        let mut row_rules = row_rules.to_vec();
        row_rules.resize(if variant == Variant::Mixed { rows.len() } else { 0 }, RowRule::Any);
        let row_rules = row_rules.into();
        let mut position = Self { variant, rows, take_limit, rule, last_take: None, runs: Vec::new(), row_rules };
        // A rule set's own limit is named first, unless the table's is lower.
        let dealt = variant.rule_set().deal(&mut position);
        if let Err(too_long @ SetupError::RowTooLong { most: own, .. }) = dealt
            && own < most
        {
            return Err(too_long);
        }
        if let Some(row) = position.rows.iter().position(|&size| size > most) {
            return Err(SetupError::RowTooLong { row, most });
        }
        match (position.total(), take_limit) {
            _ if variant.is_cousin() && rule == Rule::Misere => Err(SetupError::HasNoMisere { game }),
            (_, Some(_)) if variant.is_cousin() => Err(SetupError::HasNoTakeLimit { game }),
            (_, Some(limit)) if !(1..=most).contains(&limit) => Err(SetupError::TakeLimitOutOfRange { most }),
            (0, _) => Err(SetupError::NothingOnTheTable),
            (total, _) if total > limits.total => Err(SetupError::TooManyObjects { total, most: limits.total }),
            _ => dealt.map(|()| position),
        }
    }

    /// Which game it is of.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The traits of that game.
    pub fn traits(&self) -> Traits {
        self.variant.traits()
    }

    fn rule_set(&self) -> &'static dyn RuleSet {
        self.variant.rule_set()
    }

    /// How many objects each row holds.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// What a move in that row may take, besides any limit. Only on a mixed table do the rows differ.
    pub fn row_rule(&self, row: usize) -> RowRule {
        self.rule_set().row_rule(self, row)
    }

    /// One for each row of a mixed table, and otherwise none.
    pub(crate) fn row_rules(&self) -> &[RowRule] {
        &self.row_rules
    }

    /// Whether it matters which of that row's objects are taken, so that it never closes up.
    pub fn leaves_gaps(&self, row: usize) -> bool {
        self.row_rule(row) == RowRule::Kayles
    }

    /// Whether any row does.
    pub fn has_gaps(&self) -> bool {
        (0..self.rows.len()).any(|row| self.leaves_gaps(row))
    }

    /// There are some only in a row that leaves gaps.
    pub(crate) fn runs_in(&self, row: usize) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.row == row)
    }

    /// What each row is worth, in a game that has a nim-sum.
    pub(crate) fn values(&self) -> impl Iterator<Item = u32> {
        (0..self.rows.len()).map(|row| self.rule_set().value(self, row))
    }

    /// Whether the X-ray splits the rows' values into bundles of 1, 2, 4, 8…
    pub(crate) fn has_bundles(&self) -> bool {
        matches!(self.variant, Variant::Nim | Variant::Mixed)
    }

    /// The most that one move may take, if a limit holds for the whole game.
    pub fn take_limit(&self) -> Option<u32> {
        self.take_limit
    }

    /// The most that this move may take, where that changes from turn to turn, as in Fibonacci Nim.
    pub fn turn_limit(&self) -> Option<u32> {
        self.rule_set().turn_limit(self)
    }

    /// What taking the last object means.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// How many objects are left.
    pub fn total(&self) -> u64 {
        self.rows.iter().copied().map(u64::from).sum()
    }

    /// Whether the last object has been taken.
    pub fn is_over(&self) -> bool {
        self.total() == 0
    }

    /// The row that holds all that is left, if one does.
    pub(crate) fn only_row(&self) -> Option<usize> {
        let mut rows = (0..self.rows.len()).filter(|&row| self.rows[row] > 0);
        rows.next().filter(|_| rows.next().is_none())
    }

    /// A cousin keeps its own.
    pub(crate) fn with_rule(&self, rule: Rule) -> Self {
        Self { rule: if self.variant.is_cousin() { self.rule } else { rule }, ..self.clone() }
    }

    /// Every legal move, in row order. Without a take limit there is at least one for each object.
    pub fn moves(&self) -> Vec<Move> {
        self.rule_set().moves(self)
    }

    /// The position that `step` leaves.
    pub fn after(&self, step: Move) -> Result<Self, MoveError> {
        self.check(step)?;
        Ok(self.after_legal(step))
    }

    pub(crate) fn after_legal(&self, step: Move) -> Self {
        let mut next = self.clone();
        next.play_legal(step);
        next
    }

    /// The same into a position of the same game, which spares a search its allocations.
    pub(crate) fn become_after(&mut self, before: &Self, step: Move) {
        self.rows.copy_from_slice(&before.rows);
        self.runs.clone_from(&before.runs);
        self.play_legal(step);
    }

    fn play_legal(&mut self, step: Move) {
        step.rows().for_each(|row| self.rows[row] -= step.count);
        self.rule_set().follow(self, step);
    }

    pub(crate) fn check(&self, step: Move) -> Result<(), MoveError> {
        match step.reach {
            _ if self.is_over() => Err(MoveError::GameOver),
            Reach::BothRows if !self.traits().spans_rows => Err(MoveError::OneRowOnly),
            _ if step.row >= self.rows.len() => Err(MoveError::NoSuchRow { row: step.row }),
            Reach::BothRows if step.row > 0 => Err(MoveError::NoSuchRow { row: step.row + 1 }),
            _ if step.count == 0 => Err(MoveError::TakesNothing),
            Reach::Row if self.leaves_gaps(step.row) => Err(MoveError::NeedsAPlace),
            Reach::Place(_) if !self.leaves_gaps(step.row) => Err(MoveError::HasNoPlaces),
            _ => self.rule_set().check(self, step),
        }
    }

    pub(super) fn check_enough(&self, step: Move) -> Result<(), MoveError> {
        let short = step.rows().find(|&row| self.rows[row] < step.count);
        short.map_or(Ok(()), |row| Err(MoveError::NotEnoughLeft { row, left: self.rows[row] }))
    }

    /// Where each object of a row lies, counted from 0. They follow on, unless the row leaves gaps.
    pub fn places(&self, row: usize) -> Vec<u32> {
        if !self.leaves_gaps(row) {
            return (0..self.rows.get(row).copied().unwrap_or(0)).collect();
        }
        self.runs_in(row).flat_map(|run| run.places()).collect()
    }

    /// The objects that a legal move takes. Where any would do, the first of their row.
    pub fn spots_of(&self, step: Move) -> Vec<Spot> {
        let skipped = match step.reach {
            Reach::Place(place) => self.places(step.row).iter().filter(|&&other| other + 1 < place).count(),
            Reach::Row | Reach::BothRows => 0,
        };
        let in_row = |row| (skipped..skipped + step.count as usize).map(move |index| Spot { row, index });
        step.rows().flat_map(in_row).collect()
    }

    /// The move that takes just these objects.
    pub fn move_of(&self, spots: &[Spot]) -> Result<Move, MoveError> {
        let (first, last) = spots.iter().min().zip(spots.iter().max()).ok_or(MoveError::TakesNothing)?;
        let left = *self.rows.get(last.row).ok_or(MoveError::NoSuchRow { row: last.row })?;
        if last.index >= left as usize {
            return Err(MoveError::NotEnoughLeft { row: last.row, left });
        }
        let count = spots.iter().filter(|spot| spot.row == first.row).count() as u32;
        let reach = if first.row != last.row {
            (2 * count as usize == spots.len()).then_some(Reach::BothRows).ok_or(MoveError::Unequal)?
        } else if self.leaves_gaps(first.row) {
            let places = self.places(first.row);
            let is_unbroken = places[last.index] - places[first.index] + 1 == count;
            is_unbroken.then_some(Reach::Place(places[first.index] + 1)).ok_or(MoveError::NotSideBySide)?
        } else {
            Reach::Row
        };
        let step = Move { row: first.row, count, reach };
        self.check(step).map(|()| step)
    }

    /// Whether the player to move wins with perfect play, or `None` once the game is over.
    pub fn mover_wins(&self) -> Option<bool> {
        (!self.is_over()).then(|| !self.is_lost())
    }

    /// Whether the player to move loses. An empty table is lost in normal play and won in misère.
    pub fn is_lost(&self) -> bool {
        self.rule_set().is_lost(self)
    }

    /// Every move that keeps a win, in row order.
    pub fn winning_moves(&self) -> Vec<Move> {
        self.rule_set().winning_moves(self)
    }

    /// The winning move to show. In Nim it is in the first row that has the largest lonely bundle, which is the
    /// one that the X-ray leaves without a partner.
    pub(crate) fn advised_win(&self) -> Option<Move> {
        let largest_lonely = self.nim_sum().checked_ilog2().filter(|_| self.has_bundles() && !self.is_at_misere_turn());
        let row = largest_lonely.and_then(|power| self.values().position(|value| value >> power & 1 == 1));
        self.winning_moves().into_iter().max_by_key(|step| (Some(step.row) == row, step.total()))
    }

    /// The winning move that takes the most.
    pub(crate) fn shortest_win(&self) -> Option<Move> {
        self.winning_moves().into_iter().max_by_key(|step| step.total())
    }

    /// Why the player to move wins or loses.
    pub fn secret(&self) -> Secret {
        self.rule_set().secret(self)
    }

    /// The XOR of the rows, each taken modulo `limit + 1` where there is a take limit. In Kayles and on a mixed
    /// table it is the XOR of the values. It decides only a game whose traits say [`Traits::has_nim_sum`].
    pub fn nim_sum(&self) -> u32 {
        self.rule_set().nim_sum(self)
    }

    /// The sizes of its rows, or of its runs where there are gaps, smallest first. Rules of their own tell them apart.
    pub(crate) fn parts(&self) -> Vec<u32> {
        let mut parts = self.rule_set().parts(self);
        parts.sort_unstable();
        parts
    }

    /// Whether each part has a twin.
    pub(crate) fn pairs_up(&self) -> bool {
        let parts = self.parts();
        parts.chunk_by(u32::eq).all(|equal| equal[0] == 0 || equal.len() % 2 == 0)
    }
}
