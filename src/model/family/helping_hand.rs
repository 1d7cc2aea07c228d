//! Lucky tokens, which show a good move. The player still makes every move.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Move, Position};

pub(super) const FIRST_TOKENS: u8 = 3;
pub const MOST_TOKENS: u8 = 7;
/// With no more objects than this, a spare token speaks up before a win is thrown away.
const ENDING: u64 = 6;

/// One more after a loss and one fewer after a win, which steers a pair towards even results.
pub fn tokens_after(tokens: u8, won: bool) -> u8 {
    if won { tokens.saturating_sub(1) } else { (tokens + 1).min(MOST_TOKENS) }
}

/// What "Help me choose" says.
pub fn should_go_first(table: &Position) -> bool {
    !table.is_lost()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Row(usize),
    BothRows,
    Move(Move),
    /// No move wins from here. Asking was free.
    NoWinningMove,
    NoTokensLeft,
}

impl Advice {
    pub fn rows_of(step: Move) -> Self {
        if step.rows().len() == 1 { Self::Row(step.row) } else { Self::BothRows }
    }
}

/// One player's tokens in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HelpingHand {
    pub tokens: u8,
    /// The game code at which a token was last spent, so that an undo does not charge it again.
    spent_at: Option<String>,
    shows_move: bool,
}

impl HelpingHand {
    pub fn new(tokens: u8) -> Self {
        Self { tokens, spent_at: None, shows_move: false }
    }

    /// A tap on a token. The first spends it and lights a row; the second shows the move.
    /// With only one row left there is none to point out, so the first shows the move.
    pub fn tap(&mut self, game: &Game) -> Advice {
        if self.showing(game).is_some() {
            self.shows_move = true;
        } else if self.tokens == 0 {
            return Advice::NoTokensLeft;
        } else if !game.position().is_lost() {
            *self = Self { tokens: self.tokens - 1, spent_at: Some(game.to_string()), shows_move: false };
        }
        self.showing(game).unwrap_or(Advice::NoWinningMove)
    }

    /// What a token spent on this turn is showing.
    pub fn showing(&self, game: &Game) -> Option<Advice> {
        self.spent_at.as_ref().filter(|&code| *code == game.to_string())?;
        // The largest, because a shorter game needs fewer tokens.
        let best = game.position().advised_win()?;
        Some(if self.shows_move || game.position().only_row().is_some() {
            Advice::Move(best)
        } else {
            Advice::rows_of(best)
        })
    }

    /// Whether to ask "Sure?" before `step`.
    pub fn doubts(&self, position: &Position, step: Move) -> bool {
        let winning = position.winning_moves();
        self.tokens > 0 && position.total() <= ENDING && !winning.is_empty() && !winning.contains(&step)
    }
}
