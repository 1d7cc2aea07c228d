//! How `perfect` plays a lost game: it maximises the chance that a fallible person slips.

use std::collections::BTreeMap;

use super::{Level, prudent};
use crate::rules::{Move, Position, Variant};

/// How often the imagined person finds a winning move. Otherwise they move at random.
const PERSON_FINDS_THE_MOVE: f32 = 0.8;
/// Moves this close to the best one count as equal, for variety.
const NEARLY_BEST: f32 = 0.95;
/// Moves examined, not time spent, so that a seed repeats on every machine.
const BUDGET: u32 = 6_000;

/// The moves that give the other player the most room to go wrong.
pub(super) fn hardest_moves(position: &Position) -> Vec<Move> {
    // Gaps make for many parts, and each move costs as much more.
    let cost = if position.has_gaps() { 2 + position.total() as u32 / 12 } else { 1 };
    // So does looking up each row's own rule.
    let cost = cost + if position.variant() == Variant::Mixed { position.rows().len() as u32 / 2 } else { 0 };
    let mut search = Search { known: BTreeMap::new(), budget: BUDGET / cost };
    let chances: Option<Vec<(Move, f32)>> = position
        .moves()
        .into_iter()
        .map(|step| Some((step, search.person_moves(&position.after_legal(step))?)))
        .collect();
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
pub fn stalling_moves(position: &Position) -> Vec<Move> {
    let largest = position.rows().iter().max();
    let is_stalling = |step: &Move| step.total() == 1 && position.rows().get(step.row) == largest;
    let safe = prudent(position, position.moves());
    let stalling: Vec<Move> = safe.iter().copied().filter(is_stalling).collect();
    if stalling.is_empty() { safe } else { stalling }
}

/// Each method gives the computer's chance of winning, or `None` once the budget is spent.
struct Search {
    /// By sorted parts and turn limit. The person only moves in won positions and the computer in lost ones,
    /// so those alone say whose turn it is.
    known: BTreeMap<Vec<u32>, f32>,
    budget: u32,
}

impl Search {
    fn person_moves(&mut self, won: &Position) -> Option<f32> {
        self.remembered(won, |search| {
            let mut after_right = 0.0;
            let mut right = 0.0;
            let mut wrong = 0.0;
            let mut next = won.clone();
            for step in won.moves() {
                search.budget = search.budget.checked_sub(1)?;
                next.become_after(won, step);
                if !next.is_lost() {
                    wrong += 1.0;
                } else if Level::Casual.sees_loss(&next) {
                    // Nobody misses a simple ending.
                    return Some(0.0);
                } else {
                    after_right += search.computer_moves(&next)?;
                    right += 1.0;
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
            let mut next = lost.clone();
            lost.moves().into_iter().try_fold(0.0, |best: f32, step| {
                search.budget = search.budget.checked_sub(1)?;
                next.become_after(lost, step);
                Some(best.max(search.person_moves(&next)?))
            })
        })
    }

    fn remembered(&mut self, position: &Position, work_out: impl FnOnce(&mut Self) -> Option<f32>) -> Option<f32> {
        let mut parts = position.parts();
        parts.extend(position.turn_limit());
        if let Some(&chance) = self.known.get(&parts) {
            return Some(chance);
        }
        let chance = work_out(self)?;
        self.known.insert(parts, chance);
        Some(chance)
    }
}
