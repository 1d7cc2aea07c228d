//! Endless puzzles. A seed and a number fix each one, and they grow harder with the number.

use rand::{Rng, RngExt};

use super::{Exercise, Task};
use crate::model::dice::dice;
use crate::model::objects::Objects;
use crate::model::text::say;
use crate::rules::{Limits, Position, Rule};

/// From which puzzle on: how many rows, and the most that one holds.
const SIZES: [(u32, usize, u32); 7] =
    [(1, 2, 4), (4, 3, 3), (7, 3, 5), (13, 3, 7), (19, 4, 7), (31, 4, 11), (46, 5, 15)];
const MISERE_FROM: u32 = 10;
const LIMITS_FROM: u32 = 25;

/// Counted from 1. Every third asks "first or second?", and either answer is as likely.
pub fn puzzle(seed: u64, number: u32) -> Exercise {
    let mut dice = dice(dice(seed).next_u64() ^ u64::from(number));
    let (_, rows, most) = SIZES.into_iter().rfind(|&(from, ..)| from <= number).unwrap_or(SIZES[0]);
    let rule = if number >= MISERE_FROM && dice.random() { Rule::Misere } else { Rule::Normal };
    let limit = (number >= LIMITS_FROM && dice.random_ratio(1, 3)).then(|| dice.random_range(2..=4));
    let (task, says) = if number.is_multiple_of(3) {
        (Task::Choose, say!("puzzle-choose"))
    } else {
        (Task::GoFirst, say!("puzzle-find"))
    };
    let is_lost = task == Task::Choose && dice.random();
    let table = loop {
        let table = random_table(&mut dice, rows, most, limit, rule);
        // There must be a way to go wrong.
        if table.is_lost() == is_lost && table.moves().len() > table.winning_moves().len().max(2) {
            break table;
        }
    };
    Exercise { table, objects: Objects::Pebbles, task, x_ray: false, says, tip: None, won: None }
}

pub(super) fn random_table(dice: &mut impl Rng, rows: usize, most: u32, limit: Option<u32>, rule: Rule) -> Position {
    let rows = (0..rows).map(|_| dice.random_range(1..=most)).collect();
    Position::new(rows, limit, rule, Limits::TABLE).expect("these sizes fit the table")
}
