//! Sage's riddle: each day's mixed table. Like that day's own table, it is promised never to change.

use std::ops::RangeInclusive;

use super::Day;
use super::daily::{day_number, scramble};
use crate::model::sorting::Sort;
use crate::model::strategy::plain_nim_sum;
use crate::rules::{Limits, Position, RowRule};

/// No two have the same values, and none has those of a take limit.
const AMOUNTS: [u32; 17] = [134, 126, 147, 1238, 156, 14, 1467, 136, 148, 1246, 167, 145, 1678, 16, 1456, 158, 1478];

#[derive(Clone, Copy)]
enum RowKind {
    FirstAmounts,
    SecondAmounts,
    Kayles,
    Plain,
}

/// From Monday: each row, with the sizes that it may have.
const WEEK: [&[(RowKind, RangeInclusive<u32>)]; 7] = {
    use RowKind::*;
    [
        &[(FirstAmounts, 8..=18)],
        &[(FirstAmounts, 7..=12), (Plain, 2..=7)],
        &[(FirstAmounts, 7..=12), (Kayles, 3..=7)],
        &[(FirstAmounts, 7..=12), (SecondAmounts, 7..=12)],
        &[(FirstAmounts, 7..=10), (Kayles, 3..=7), (Plain, 2..=7)],
        &[(FirstAmounts, 7..=10), (SecondAmounts, 7..=10), (Kayles, 3..=7)],
        &[(FirstAmounts, 7..=9), (SecondAmounts, 7..=9), (Kayles, 3..=7), (Plain, 2..=7)],
    ]
};

pub fn riddle_of(day: Day) -> Position {
    let number = day_number(day);
    let weekday = number % 7;
    let week = number / 7;
    // A week keeps its rules, so that Monday's work helps on Sunday. Each time round, the pairs are new.
    let count = AMOUNTS.len() as u64;
    let amounts = |nth: u64| RowRule::only(AMOUNTS[(nth % count) as usize]);
    let rule = |kind| match kind {
        RowKind::FirstAmounts => amounts(week),
        RowKind::SecondAmounts => amounts(week + 3 + week / count % 11),
        RowKind::Kayles => RowRule::Kayles,
        RowKind::Plain => RowRule::Any,
    };
    let mut tables: Vec<Vec<(u32, RowRule)>> = vec![Vec::new()];
    for (kind, sizes) in WEEK[weekday as usize] {
        let longer = |rows: Vec<_>| sizes.clone().map(move |size| [&rows[..], &[(size, rule(*kind))]].concat());
        tables = tables.into_iter().flat_map(longer).collect();
    }
    tables.order_by_key(|rows| rows.iter().fold(number, |sum, &(size, _)| scramble(sum + u64::from(size)) >> 1));

    // In a fortnight a weekday favours each seat once.
    let favours_second = (scramble(week / 2 * 7 + weekday + 1935) ^ week) & 1 == 1;
    let tables = || tables.iter().map(|rows| Position::mixed(rows, Limits::TABLE).expect("these sizes fit the table"));
    let for_the_seat = tables().find(|table| table.is_lost() == favours_second && misleads_plain_nim(table));
    for_the_seat.or_else(|| tables().find(misleads_plain_nim)).expect("a table that misleads")
}

/// Plain Nim says to go first, and each move that comes nearest to its advice loses.
fn misleads_plain_nim(table: &Position) -> bool {
    let left: Vec<Position> = table.moves().into_iter().map(|step| table.after_legal(step)).collect();
    let nearest = left.iter().map(plain_nim_sum).min();
    plain_nim_sum(table) > 0 && left.iter().all(|left| Some(plain_nim_sum(left)) != nearest || !left.is_lost())
}
