//! Nim, solved in closed form.
//!
//! A row's value is its size, modulo `limit + 1` under a take limit. The player to move loses
//! when the values XOR to 0 (Bouton, 1901). In misère that verdict flips once no value is above 1.

use super::variant::{RuleSet, Traits};
use super::{Move, MoveError, Position, Rule, Secret};

pub(super) struct Nim;

impl RuleSet for Nim {
    fn traits(&self) -> Traits {
        Traits { word: "nim", has_nim_sum: true, sample: "2-3-4 B2", ..Traits::default() }
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), MoveError> {
        match position.take_limit() {
            Some(limit) if step.count > limit && limit <= position.rows()[step.row] => {
                Err(MoveError::OverTheLimit { limit })
            }
            _ => position.check_enough(step),
        }
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let most_from = |size: u32| size.min(position.take_limit().unwrap_or(size));
        let mut moves = Vec::with_capacity(position.rows().iter().map(|&size| most_from(size) as usize).sum());
        for (row, &size) in position.rows().iter().enumerate() {
            moves.extend((0..most_from(size)).map(|nth| Move::new(row, nth + 1)));
        }
        moves
    }

    fn is_lost(&self, position: &Position) -> bool {
        position.nim_sum() == u32::from(position.is_misere_ending())
    }

    /// A row has at most one.
    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let nim_sum = position.nim_sum();
        let large_values = position.large_values();
        let winning_move_in = |(row, value): (usize, u32)| {
            let others_are_small = large_values == usize::from(value > 1);
            let wanted = nim_sum ^ value ^ position.losing_sum(others_are_small);
            let count = match position.take_limit() {
                None => value.checked_sub(wanted)?,
                Some(limit) if wanted > limit => return None,
                // Taking can wrap round and so raise a value: 4 becomes 1 under a limit of 3.
                Some(limit) => (value + limit + 1 - wanted) % (limit + 1),
            };
            (1..=position.rows()[row]).contains(&count).then_some(Move::new(row, count))
        };
        position.values().enumerate().filter_map(winning_move_in).collect()
    }

    fn secret(&self, _: &Position) -> Secret {
        Secret::NimSum
    }
}

/// These mean something only in Nim itself.
impl Position {
    /// Whether the misère twist is in force: no row is worth more than 1.
    pub(crate) fn is_misere_ending(&self) -> bool {
        self.rule() == Rule::Misere && self.values().all(|value| value <= 1)
    }

    /// Whether the winning move brings in the misère twist: just one row is worth more than 1.
    pub(crate) fn is_at_misere_turn(&self) -> bool {
        self.rule() == Rule::Misere && self.large_values() == 1
    }

    fn losing_sum(&self, values_are_small: bool) -> u32 {
        u32::from(self.rule() == Rule::Misere && values_are_small)
    }

    fn large_values(&self) -> usize {
        self.values().filter(|&value| value > 1).count()
    }
}
