//! What the game tells the conductor.

use super::{Arrangement, Clip, Jingle, Talk};
use crate::rules::Game;

/// With no more objects than this left, or a quarter of the table, the music thins.
const FEW: u64 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// With a strength from 0 to 1.
    Effect(Clip, f32),
    /// This many objects are now picked up.
    Count(u32),
    Jingle(Jingle),
    Talk(Talk),
    /// A table was dealt or a move was made, which the music may answer.
    Moved,
    Music(&'static Arrangement, Passage),
    /// Someone has pressed something.
    Input,
    /// For each channel, the factor on its amplitude.
    Levels([f32; 3]),
    /// The system's voice reads aloud for about this many seconds from now.
    Reading(f32),
    Hidden(bool),
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// Also where there is no game.
    Full,
    Thin,
    LastOne,
    Result,
}

impl Passage {
    /// It goes by the number of objects alone, so that the music cannot give away who is winning.
    pub fn of(game: &Game, is_result_shown: bool) -> Self {
        match game.position().total() {
            _ if is_result_shown => Self::Result,
            _ if game.moves().is_empty() => Self::Full,
            0 | 1 => Self::LastOne,
            left if left <= FEW.max(game.start().total() / 4) => Self::Thin,
            _ => Self::Full,
        }
    }
}
