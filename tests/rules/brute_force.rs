//! Who wins, from the rules alone. It shares nothing with the solver.

use std::collections::HashMap;

use nim_night::rules::{Limits, Move, Position, Rule};

#[derive(Default)]
pub struct BruteForce(HashMap<Position, bool>);

impl BruteForce {
    pub fn mover_wins(&mut self, position: &Position) -> bool {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let wins =
            if position.is_over() { position.rule() == Rule::Misere } else { !self.winning_moves(position).is_empty() };
        self.0.insert(position.clone(), wins);
        wins
    }

    pub fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        legal_moves(position).into_iter().filter(|&step| !self.mover_wins(&position.after(step).unwrap())).collect()
    }
}

pub fn legal_moves(position: &Position) -> Vec<Move> {
    let rows = position.rows().iter().enumerate();
    let all = rows.flat_map(|(row, &size)| (1..=size).map(move |count| Move { row, count }));
    all.filter(|&step| position.after(step).is_ok()).collect()
}

/// Up to 4 rows of 7, under both rules, with no limit and limits 2 and 3.
pub fn small_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for rule in [Rule::Normal, Rule::Misere] {
        for limit in [None, Some(2), Some(3)] {
            let rows = |number: u32| (0..4).map(|row| number >> (3 * row) & 7).collect();
            positions.extend((1..4096).map(|number| Position::new(rows(number), limit, rule, Limits::TABLE).unwrap()));
        }
    }
    positions
}
