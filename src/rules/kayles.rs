//! Kayles (Dudeney, 1908): one object, or two that stand side by side. Rows never close up.
//!
//! Each unbroken run is worth one row of Nim, and the player to move loses when those values XOR to 0.

use std::ops::Range;
use std::sync::LazyLock;

use super::row_rule::LONGEST_RULED_ROW;
use super::variant::{RuleSet, Traits};
use super::{Move, MoveError, Position, Reach, RowRule, Secret, SetupError};

pub(super) const MOST_A_TURN: u32 = 2;
/// From this length on, the values repeat (Guy and Smith, 1956).
const REGULAR_FROM: usize = 71;
const PERIOD: usize = 12;

/// Each is the least value that no move leaves.
static VALUES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut values: Vec<u32> = Vec::new();
    for length in 0..REGULAR_FROM + PERIOD {
        let mut reached = 0_u32;
        for left in length.saturating_sub(MOST_A_TURN as usize)..length {
            (0..=left).for_each(|before| reached |= 1 << (values[before] ^ values[left - before]));
        }
        values.push(reached.trailing_ones());
    }
    values
});

/// Objects that stand side by side in Kayles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// Its row, counted from 0.
    pub row: usize,
    /// The place of its first object, counted from 0.
    pub first: u32,
    /// How many objects it has.
    pub length: u32,
}

impl Run {
    /// The size of the Nim row that it is worth.
    pub fn value(self) -> u32 {
        let length = self.length as usize;
        VALUES[length.checked_sub(REGULAR_FROM).map_or(length, |beyond| REGULAR_FROM + beyond % PERIOD)]
    }

    /// Where its objects stand, counted from 0.
    pub fn places(self) -> Range<u32> {
        self.first..self.first + self.length
    }

    fn holds(self, row: usize, place: u32) -> bool {
        self.row == row && self.places().contains(&place)
    }

    /// Each move within it, with the two runs that it leaves.
    fn splits(self) -> impl Iterator<Item = (Move, [Self; 2])> {
        let from = move |place: u32| {
            (1..=MOST_A_TURN.min(self.places().end - place)).map(move |count| {
                (Move { row: self.row, count, reach: Reach::Place(place + 1) }, self.without(place, count))
            })
        };
        self.places().flat_map(from)
    }

    fn without(self, place: u32, count: u32) -> [Self; 2] {
        let after = Self { first: place + count, length: self.places().end - place - count, ..self };
        [Self { length: place - self.first, ..self }, after]
    }
}

pub(super) struct Kayles;

/// Counted from 0. Place 0, which no row has, wraps round to another such.
fn first_place(step: Move) -> u32 {
    if let Reach::Place(place) = step.reach { place.wrapping_sub(1) } else { u32::MAX }
}

fn sum(position: &Position) -> u32 {
    position.runs.iter().fold(0, |sum, run| sum ^ run.value())
}

/// The moves within runs that take the whole table from this nim-sum to 0.
pub(super) fn winning_splits(position: &Position, nim_sum: u32) -> Vec<Move> {
    let winning = |run: &Run| {
        let wanted = nim_sum ^ run.value();
        run.splits().filter(move |(_, [before, after])| before.value() ^ after.value() == wanted)
    };
    position.runs.iter().flat_map(winning).map(|(step, _)| step).collect()
}

impl RuleSet for Kayles {
    fn traits(&self) -> Traits {
        Traits { word: "kayles", has_nim_sum: true, sample: "6 kayles A1@2 A2@4", ..Traits::default() }
    }

    fn deal(&self, start: &mut Position) -> Result<(), SetupError> {
        let is_too_long = |&row: &usize| start.row_rule(row) != RowRule::Any && start.rows()[row] > LONGEST_RULED_ROW;
        if let Some(row) = (0..start.rows().len()).find(is_too_long) {
            return Err(SetupError::RowTooLong { row, most: LONGEST_RULED_ROW });
        }
        let whole = start.rows().iter().enumerate().map(|(row, &length)| Run { row, first: 0, length });
        start.runs = whole.filter(|run| run.length > 0 && start.leaves_gaps(run.row)).collect();
        Ok(())
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), MoveError> {
        if step.count > MOST_A_TURN {
            return Err(MoveError::OverTheLimit { limit: MOST_A_TURN });
        }
        let mut places = (0..step.count).map(|nth| first_place(step).wrapping_add(nth));
        let gap = places.find(|&place| !position.runs.iter().any(|run| run.holds(step.row, place)));
        gap.map_or(Ok(()), |place| Err(MoveError::NotStanding { row: step.row, place: place.wrapping_add(1) }))
    }

    fn follow(&self, position: &mut Position, step: Move) {
        let runs = &mut position.runs;
        let place = first_place(step);
        let nth = runs.iter().position(|run| run.holds(step.row, place)).expect("a legal move");
        let [before, after] = runs[nth].without(place, step.count);
        runs[nth] = after;
        runs.insert(nth, before);
        runs.retain(|run| run.length > 0);
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        position.runs.iter().flat_map(|run| run.splits()).map(|(step, _)| step).collect()
    }

    fn is_lost(&self, position: &Position) -> bool {
        sum(position) == 0
    }

    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        winning_splits(position, sum(position))
    }

    fn secret(&self, position: &Position) -> Secret {
        Secret::Runs(position.runs.clone())
    }

    fn row_rule(&self, _: &Position, _: usize) -> RowRule {
        RowRule::Kayles
    }

    fn value(&self, position: &Position, row: usize) -> u32 {
        position.runs_in(row).fold(0, |sum, run| sum ^ run.value())
    }

    fn nim_sum(&self, position: &Position) -> u32 {
        sum(position)
    }

    fn parts(&self, position: &Position) -> Vec<u32> {
        position.runs.iter().map(|run| run.length).collect()
    }
}
