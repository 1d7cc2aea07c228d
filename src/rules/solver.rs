//! The exact solution, in closed form. Everything that knows who is winning asks here.
//!
//! A row's value is its size, modulo `limit + 1` under a take limit. The player to move loses
//! when the values XOR to 0 (Bouton, 1901). In misère that verdict flips once no value is above 1.

use super::{Move, Position, Rule};

impl Position {
    /// The XOR of the rows, each taken modulo `limit + 1` where there is a take limit.
    pub fn nim_sum(&self) -> u32 {
        self.values().fold(0, |sum, value| sum ^ value)
    }

    /// Whether the player to move wins with perfect play, or `None` once the game is over.
    pub fn mover_wins(&self) -> Option<bool> {
        (!self.is_over()).then(|| !self.is_lost())
    }

    /// Every move that keeps a win, in row order. A row has at most one.
    pub fn winning_moves(&self) -> Vec<Move> {
        let nim_sum = self.nim_sum();
        let large_values = self.large_values();
        let winning_move_in = |(row, value): (usize, u32)| {
            let others_are_small = large_values == usize::from(value > 1);
            let wanted = nim_sum ^ value ^ self.losing_sum(others_are_small);
            let count = match self.take_limit() {
                None => value.checked_sub(wanted)?,
                Some(limit) if wanted > limit => return None,
                // Taking can wrap round and so raise a value: 4 becomes 1 under a limit of 3.
                Some(limit) => (value + limit + 1 - wanted) % (limit + 1),
            };
            (1..=self.rows()[row]).contains(&count).then_some(Move { row, count })
        };
        self.values().enumerate().filter_map(winning_move_in).collect()
    }

    /// The winning move that takes the most.
    pub(crate) fn shortest_win(&self) -> Option<Move> {
        self.winning_moves().into_iter().max_by_key(|step| step.count)
    }

    /// Whether the player to move loses. An empty table is lost in normal play and won in misère.
    pub(crate) fn is_lost(&self) -> bool {
        self.nim_sum() == u32::from(self.is_misere_ending())
    }

    /// Whether the misère twist is in force: no row is worth more than 1.
    pub(crate) fn is_misere_ending(&self) -> bool {
        self.losing_sum(self.large_values() == 0) == 1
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

    /// What each row is worth.
    pub(crate) fn values(&self) -> impl Iterator<Item = u32> {
        let limit = self.take_limit();
        self.rows().iter().map(move |&size| limit.map_or(size, |limit| size % (limit + 1)))
    }
}
