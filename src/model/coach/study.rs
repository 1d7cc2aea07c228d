//! What the coach is doing at the table: what it says, which replies it offers, and what they do.

use super::{Progress, Visit, Walkthrough};
use crate::model::family::{Player, Seat};
use crate::model::objects::Objects;
use crate::model::options::{LinkParameters, Options};
use crate::model::strategy::Level;
use crate::model::text::Phrase;
use crate::rules::{Game, Position};

/// A lesson, the puzzles or an exhibit. The learner sits in [`Seat::Home`].
pub trait Study {
    /// The table to set out, who starts on it, and with what.
    fn table(&self) -> (Position, Seat, Objects);

    /// The link parameters that open it again.
    fn link(&self) -> LinkParameters;

    /// `seed` is the game's, which fixes the computer's moves.
    fn prompt(&self, game: &Game, seed: u64) -> Prompt;

    /// Takes a reply that is on offer, other than [`Reply::Leave`].
    fn follow(&mut self, reply: Reply, game: &Game) -> Effect;

    /// Enters whatever has been achieved at this point. Doing so twice changes nothing.
    fn credit(&self, game: &Game, progress: &mut Progress);

    fn opponent(&self) -> Player {
        Player::Computer(Level::Perfect)
    }

    fn shows_x_ray(&self) -> bool {
        false
    }

    /// Whether the learner chose who starts, and so can take that back.
    fn has_chosen_seat(&self) -> bool {
        false
    }

    fn withdraw_choice(&mut self) {}

    /// The name of the button that leaves it, and where that leads. `None` is Learn.
    fn exit(&self) -> Option<(Phrase, Options)>;

    /// Whether what is done in it goes into the save.
    fn is_stored(&self) -> bool {
        true
    }

    /// A reply that is not on offer does nothing.
    fn reply(&mut self, reply: Reply, game: &Game, seed: u64) -> Effect {
        match reply {
            _ if !self.prompt(game, seed).offers(reply) => Effect::Nothing,
            Reply::Leave => Effect::Leave,
            _ => self.follow(reply, game),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub heading: Phrase,
    pub text: Phrase,
    /// The main one first. Nobody moves while there are any.
    pub replies: Vec<(Phrase, Reply)>,
}

impl Prompt {
    pub fn offers(&self, reply: Reply) -> bool {
        self.replies.iter().any(|(_, offered)| *offered == reply)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Next,
    Choose {
        first: bool,
    },
    CanWin(bool),
    Worth(u32),
    /// The words have been read, and the computer may start.
    Ready,
    Retry,
    PlayOn,
    SwapSeats,
    Leave,
}

impl Reply {
    /// Whether it can be right or wrong.
    pub fn is_an_answer(self) -> bool {
        matches!(self, Self::Choose { .. } | Self::CanWin(_) | Self::Worth(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    /// Sets out [`Study::table`].
    Deal,
    /// Goes back to where this many moves had been made.
    Rewind(usize),
    Leave,
}

/// What is wrong with the lesson, puzzle or exhibit that flags or a link ask for.
pub fn problem_with_study(options: &Options) -> Option<Phrase> {
    match Walkthrough::linked_lesson(options).or_else(|| Walkthrough::linked_puzzle(options)) {
        Some(run) => run.err(),
        None => Visit::linked(options)?.err(),
    }
}
