//! Each day's table. It is promised never to change, so it uses no library's random numbers.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::model::sorting::Sort;
use crate::rules::{Limits, Position, Rule};

/// From Monday: how many rows, the least and most that the longest holds, and the rule. No two share a table.
const WEEK: [(usize, [u32; 2], Rule); 7] = [
    (2, [3, 8], Rule::Normal),
    (4, [2, 4], Rule::Normal),
    (3, [3, 9], Rule::Normal),
    (4, [5, 7], Rule::Misere),
    (3, [10, 12], Rule::Misere),
    (4, [8, 10], Rule::Misere),
    (5, [7, 10], Rule::Misere),
];

pub fn table_of(day: Day) -> Position {
    let number = day_number(day);
    let weekday = number % 7;
    let week = number / 7;
    let (count, longest, rule) = WEEK[weekday as usize];
    // In a fortnight a weekday favours each seat once, and takes the next table from that seat's list.
    // With five tables or more in a list, none returns within nine weeks.
    let fortnight = week / 2;
    let favours_second = (scramble(fortnight * 7 + weekday) ^ week) & 1 == 1;
    let table = |rows| Position::new(rows, None, rule, Limits::TABLE).expect("these sizes fit the table");
    let mut tables: Vec<Position> = ascending_rows(count, longest).into_iter().map(table).collect();
    tables.retain(|table| table.is_lost() == favours_second);
    tables.order_by_key(|table| table.rows().iter().fold(0, |sum, &size| scramble(sum + u64::from(size)) >> 1));

    let mut rows = tables[(fortnight % tables.len() as u64) as usize].rows().to_vec();
    for last in 1..count {
        rows.swap(last, (scramble(number * 8 + last as u64) % (last as u64 + 1)) as usize);
    }
    table(rows)
}

/// Any day with a four-digit year comes after the Monday that is 0.
pub(super) fn day_number(day: Day) -> u64 {
    (i64::from(day.number()) + 7 * 100) as u64
}

fn ascending_rows(count: usize, [least, most]: [u32; 2]) -> Vec<Vec<u32>> {
    let with_a_shorter = |rows: Vec<u32>| (1..=rows[0]).map(move |size| [&[size], &rows[..]].concat());
    let longest = (least..=most).map(|size| vec![size]).collect();
    (1..count).fold(longest, |tables: Vec<Vec<u32>>, _| tables.into_iter().flat_map(with_a_shorter).collect())
}

pub(super) fn scramble(number: u64) -> u64 {
    let stir = |number: u64| (number ^ (number >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    stir(stir(stir(number + 1901))) >> 16
}

/// How a day's first try went. The choice of seat counts as a move, and `perfect` never gives a dropped win back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub kept: u8,
    pub moves: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Kept,
    Dropped,
    /// There was no win left to keep.
    Gone,
}

impl Marks {
    pub fn is_a_win(self) -> bool {
        self.kept >= self.moves
    }

    pub fn each(self) -> impl ExactSizeIterator<Item = Mark> {
        (0..self.moves).map(move |nth| match nth.cmp(&self.kept) {
            std::cmp::Ordering::Less => Mark::Kept,
            std::cmp::Ordering::Equal => Mark::Dropped,
            std::cmp::Ordering::Greater => Mark::Gone,
        })
    }
}
