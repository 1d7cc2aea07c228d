//! Fibonacci Nim (Whinihan, 1963): from one heap, first anything but all, then up to twice the last move.
//!
//! Written as Fibonacci numbers of which no two are neighbours, the heap is won by whoever may take the smallest.

use super::variant::{RuleSet, Traits};
use super::{Move, MoveError, Position, Secret, SetupError};

const WORD: &str = "fibonacci";

pub(super) struct Fibonacci;

/// Zeckendorf's sum, largest first.
fn bundles(mut left: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let mut size = 1;
        let mut next = 2;
        while next <= left {
            (size, next) = (next, size + next);
        }
        left = left.checked_sub(size)?;
        Some(size)
    })
}

fn most(position: &Position) -> u32 {
    let heap = position.rows()[0];
    position.last_take.map_or(heap.saturating_sub(1), |last| heap.min(2 * last))
}

impl RuleSet for Fibonacci {
    fn traits(&self) -> Traits {
        Traits { word: WORD, rows: Some(1), sample: "7 fibonacci A2", ..Traits::default() }
    }

    fn deal(&self, start: &mut Position) -> Result<(), SetupError> {
        if start.total() < 2 { Err(SetupError::TooFewObjects { game: WORD, least: 2 }) } else { Ok(()) }
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), MoveError> {
        let heap = position.rows()[0];
        let limit = most(position);
        match position.last_take {
            Some(_) if step.count > limit && limit < heap => Err(MoveError::OverTwice { limit }),
            None if step.count == heap => Err(MoveError::AllAtOnce),
            _ => position.check_enough(step),
        }
    }

    fn follow(&self, position: &mut Position, step: Move) {
        position.last_take = Some(step.count);
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        (1..=most(position)).map(|count| Move::new(0, count)).collect()
    }

    fn is_lost(&self, position: &Position) -> bool {
        bundles(position.rows()[0]).last().is_none_or(|smallest| smallest > most(position))
    }

    /// Each takes whole bundles, from the smallest up.
    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let sizes: Vec<u32> = bundles(position.rows()[0]).collect();
        let tails = (0..sizes.len()).rev().map(|kept| Move::new(0, sizes[kept..].iter().sum()));
        tails.filter(|&step| position.after(step).is_ok_and(|left| left.is_lost())).collect()
    }

    fn secret(&self, position: &Position) -> Secret {
        Secret::Bundles { sizes: bundles(position.rows()[0]).collect(), most: most(position) }
    }

    fn turn_limit(&self, position: &Position) -> Option<u32> {
        Some(most(position))
    }
}
