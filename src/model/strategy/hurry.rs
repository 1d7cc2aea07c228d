//! Ending a lost game quickly, once the other player has shown that they know how to win it.

use crate::rules::{Game, Move};

const COPIES: usize = 2;

/// The largest move, if the player to move is lost and has twice been answered by a copy that kept them so.
pub fn hurried_move(game: &Game) -> Option<Move> {
    let positions = game.positions();
    let moves = game.moves();
    let own_turns = (moves.len() % 2..moves.len()).step_by(2);
    let is_copied = |&turn: &usize| moves[turn].count == moves[turn + 1].count && positions[turn + 2].is_lost();
    let has_seen_enough = game.position().is_lost() && own_turns.filter(is_copied).count() >= COPIES;
    has_seen_enough.then(|| game.position().moves().into_iter().max_by_key(|step| step.total())).flatten()
}
