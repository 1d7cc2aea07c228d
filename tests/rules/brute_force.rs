//! Who wins, from the rules alone. It shares nothing with the solver.

use std::collections::HashMap;

use nim_night::driver::{Limits, Move, Position, Reach, Rule, Variant};

#[derive(Default)]
pub struct BruteForce(HashMap<Position, bool>);

impl BruteForce {
    pub fn mover_wins(&mut self, position: &Position) -> bool {
        let position = &with_runs_as_rows(position);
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

/// No move crosses a gap, so the many ways to leave the same runs need only one search.
fn with_runs_as_rows(position: &Position) -> Position {
    if position.variant() != Variant::Kayles || position.is_over() {
        return position.clone();
    }
    let runs_of =
        |places: Vec<u32>| places.chunk_by(|a, b| a + 1 == *b).map(|run| run.len() as u32).collect::<Vec<_>>();
    let mut runs: Vec<u32> = (0..position.rows().len()).flat_map(|row| runs_of(position.places(row))).collect();
    runs.sort_unstable();
    Position::of(position.variant(), runs, None, Rule::Normal, Limits::SOLVER).unwrap()
}

pub fn legal_moves(position: &Position) -> Vec<Move> {
    let in_row = |(row, &size): (usize, &u32)| (1..=size).map(move |count| Move::new(row, count));
    let mut all: Vec<Move> = position.rows().iter().enumerate().flat_map(in_row).collect();
    if position.variant().is_cousin() {
        let reaches = || (1..=12).map(Reach::Place).chain([Reach::BothRows]);
        all.extend(all.clone().into_iter().flat_map(|step| reaches().map(move |reach| Move { reach, ..step })));
    }
    all.into_iter().filter(|&step| position.after(step).is_ok()).collect()
}

pub fn in_words(Move { row, count, reach }: Move) -> String {
    match (reach, char::from(b'A' + row as u8)) {
        (Reach::Row, row) => format!("{count} from row {row}"),
        (Reach::BothRows, _) => format!("{count} from both rows"),
        (Reach::Place(place), row) => format!("{count} from row {row} at place {place}"),
        _ => panic!("{reach:?} needs its words here"),
    }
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
