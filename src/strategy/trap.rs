//! How `perfect` plays a lost game: it maximises the chance that a fallible person slips.

use std::collections::BTreeMap;

use super::Level;
use crate::rules::{Move, Position};

/// How often the imagined person finds a winning move. Otherwise they move at random.
const PERSON_FINDS_THE_MOVE: f32 = 0.8;
/// Moves this close to the best one count as equal, for variety.
const NEARLY_BEST: f32 = 0.95;
/// Moves examined, not time spent, so that a seed repeats on every machine.
const BUDGET: u32 = 6_000;

/// The moves that give the other player the most room to go wrong.
pub(super) fn hardest_moves(position: &Position) -> Vec<Move> {
    let mut search = Search { known: BTreeMap::new(), budget: BUDGET };
    let chances: Option<Vec<(Move, f32)>> =
        position.moves().map(|step| Some((step, search.person_moves(&position.after_legal(step))?))).collect();
    match chances {
        Some(chances) => {
            let best = chances.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
            if best == 0.0 {
                return stalling_moves(position);
            }
            chances.into_iter().filter(|&(_, chance)| chance >= best * NEARLY_BEST).map(|(step, _)| step).collect()
        }
        None => stalling_moves(position),
    }
}

/// One from a largest row keeps the game long and the table hard to read.
fn stalling_moves(position: &Position) -> Vec<Move> {
    let largest = position.rows().iter().max();
    position.moves().filter(|step| step.count == 1 && position.rows().get(step.row) == largest).collect()
}

/// Each method gives the computer's chance of winning, or `None` once the budget is spent.
struct Search {
    /// By sorted rows. The person only moves in won positions and the computer in lost ones,
    /// so the rows alone say whose turn it is.
    known: BTreeMap<Vec<u32>, f32>,
    budget: u32,
}

impl Search {
    fn person_moves(&mut self, won: &Position) -> Option<f32> {
        self.remembered(won, |search| {
            let (mut after_right, mut right, mut wrong) = (0.0, 0.0, 0.0);
            for step in won.moves() {
                search.budget = search.budget.checked_sub(1)?;
                let next = won.after_legal(step);
                if Level::Casual.sees_loss(&next) {
                    // Nobody misses a simple ending.
                    return Some(0.0);
                } else if next.is_lost() {
                    after_right += search.computer_moves(&next)?;
                    right += 1.0;
                } else {
                    wrong += 1.0;
                }
            }
            if won.is_over() {
                return Some(0.0);
            }
            let knowing = after_right / right;
            let guessing = (after_right + wrong) / (right + wrong);
            Some(PERSON_FINDS_THE_MOVE * knowing + (1.0 - PERSON_FINDS_THE_MOVE) * guessing)
        })
    }

    fn computer_moves(&mut self, lost: &Position) -> Option<f32> {
        self.remembered(lost, |search| {
            lost.moves().try_fold(0.0, |best: f32, step| {
                search.budget = search.budget.checked_sub(1)?;
                Some(best.max(search.person_moves(&lost.after_legal(step))?))
            })
        })
    }

    fn remembered(&mut self, position: &Position, work_out: impl FnOnce(&mut Self) -> Option<f32>) -> Option<f32> {
        let mut rows = position.rows().to_vec();
        rows.sort_unstable();
        if let Some(&chance) = self.known.get(&rows) {
            return Some(chance);
        }
        let chance = work_out(self)?;
        self.known.insert(rows, chance);
        Some(chance)
    }
}
