//! Mixed tables: each row has its own rule, and a move is in one row.
//!
//! Each row is worth one row of Nim, and the player to move loses when those values XOR to 0 (Sprague, 1935;
//! Grundy, 1939).

use super::kayles::{Kayles, winning_splits};
use super::variant::{RuleSet, Traits};
use super::{Move, MoveError, Position, RowRule, Secret, SetupError};

pub(super) struct Mixed;

/// The rows that close up, with their rules and sizes.
fn closed_rows(position: &Position) -> impl Iterator<Item = (usize, RowRule, u32)> {
    let rows = position.rows().iter().enumerate().map(|(row, &size)| (row, position.row_rule(row), size));
    rows.filter(|&(_, rule, size)| rule != RowRule::Kayles && size > 0)
}

/// The moves within one row keep their order.
fn in_row_order(position: &Position, moves: &[Move]) -> Vec<Move> {
    (0..position.rows().len()).flat_map(|row| moves.iter().copied().filter(move |step| step.row == row)).collect()
}

impl RuleSet for Mixed {
    fn traits(&self) -> Traits {
        Traits { word: "mixed", has_nim_sum: true, sample: "2-4t13-3k mixed B3", ..Traits::default() }
    }

    fn deal(&self, start: &mut Position) -> Result<(), SetupError> {
        Kayles.deal(start)
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), MoveError> {
        match position.row_rule(step.row) {
            RowRule::Kayles => Kayles.check(position, step),
            RowRule::Only(amounts) if !amounts.allow(step.count) => {
                Err(MoveError::NotAnAmount { row: step.row, amounts })
            }
            RowRule::Any | RowRule::Only(_) => position.check_enough(step),
        }
    }

    fn follow(&self, position: &mut Position, step: Move) {
        if position.leaves_gaps(step.row) {
            Kayles.follow(position, step);
        }
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Kayles.moves(position);
        for (row, rule, size) in closed_rows(position) {
            let all = (1..=rule.most_from(size)).map(|count| Move::new(row, count));
            moves.extend(all.filter(|&step| self.check(position, step).is_ok()));
        }
        in_row_order(position, &moves)
    }

    fn is_lost(&self, position: &Position) -> bool {
        self.nim_sum(position) == 0
    }

    /// A move under a rule can also raise its row's value.
    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let sum = self.nim_sum(position);
        let mut moves = winning_splits(position, sum);
        for (row, rule, size) in closed_rows(position) {
            let wanted = sum ^ rule.value(size);
            if let RowRule::Only(amounts) = rule {
                let counts = amounts.up_to(size).filter(|count| rule.value(size - count) == wanted);
                moves.extend(counts.map(|count| Move::new(row, count)));
            } else if wanted < size {
                moves.push(Move::new(row, size - wanted));
            }
        }
        in_row_order(position, &moves)
    }

    fn secret(&self, position: &Position) -> Secret {
        Secret::Values(position.values().collect())
    }

    fn row_rule(&self, position: &Position, row: usize) -> RowRule {
        position.row_rules.get(row).copied().unwrap_or_default()
    }

    fn value(&self, position: &Position, row: usize) -> u32 {
        match position.row_rule(row) {
            RowRule::Kayles => Kayles.value(position, row),
            rule => rule.value(position.rows()[row]),
        }
    }

    fn parts(&self, position: &Position) -> Vec<u32> {
        let runs = position.runs.iter().map(|run| RowRule::Kayles.part(run.length));
        closed_rows(position).map(|(_, rule, size)| rule.part(size)).chain(runs).collect()
    }
}
