//! Wythoff's game (1907): any number from one of two rows, or the same number from both.
//!
//! The player to move loses at the safe pairs, ⌊kφ⌋ and ⌊kφ⌋ + k. Floating point gets those wrong below 10⁹.

use super::variant::{RuleSet, Traits};
use super::{Move, MoveError, Position, Reach, Secret};

pub(super) struct Wythoff;

/// ⌊kφ⌋: the smaller row of the safe pair whose rows differ by `k`.
fn smaller(k: u32) -> u32 {
    let k = u64::from(k);
    k.midpoint((5 * k * k).isqrt()) as u32
}

/// The other row of the one safe pair that has a row of `size`.
fn partner(size: u32) -> u32 {
    // ⌊size / φ⌋, since φ − 1 is 1 / φ.
    let shrunk = smaller(size) - size;
    if smaller(shrunk + 1) == size { size + shrunk + 1 } else { shrunk }
}

fn both_rows(position: &Position) -> [u32; 2] {
    [position.rows()[0], position.rows()[1]]
}

fn from_both(count: u32) -> Move {
    Move { row: 0, count, reach: Reach::BothRows }
}

impl RuleSet for Wythoff {
    fn traits(&self) -> Traits {
        Traits { word: "wythoff", rows: Some(2), spans_rows: true, sample: "3-5 wythoff AB2", ..Traits::default() }
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), MoveError> {
        position.check_enough(step)
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let [a, b] = both_rows(position);
        let from = |row, size| (1..=size).map(move |count| Move::new(row, count));
        from(0, a).chain(from(1, b)).chain((1..=a.min(b)).map(from_both)).collect()
    }

    fn is_lost(&self, position: &Position) -> bool {
        let [a, b] = both_rows(position);
        smaller(a.abs_diff(b)) == a.min(b)
    }

    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let [a, b] = both_rows(position);
        let moves = [
            Move::new(0, a.saturating_sub(partner(b))),
            Move::new(1, b.saturating_sub(partner(a))),
            from_both(a.min(b).saturating_sub(smaller(a.abs_diff(b)))),
        ];
        moves.into_iter().filter(|step| step.count > 0).collect()
    }

    fn secret(&self, position: &Position) -> Secret {
        let [a, b] = both_rows(position);
        let pairs = (0..).map(|k| [smaller(k), smaller(k) + k]);
        Secret::SafePairs(pairs.take_while(|&[low, high]| low <= a.min(b) && high <= a.max(b)).collect())
    }
}
