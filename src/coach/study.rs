//! What the coach is doing at the table: what it says, which replies it offers, and what they do.

use super::{Lesson, Progress, Review, Run, Visit};
use crate::family::Seat;
use crate::objects::Objects;
use crate::options::{Choice, Options, choice};
use crate::rules::{Game, Position};
use crate::text::{excerpt, say};

/// The learner sits in [`Seat::Home`], against `perfect`.
#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    /// A lesson, or the puzzles.
    Run(Run),
    Exhibit(Visit),
    Review(Review),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub heading: String,
    pub text: String,
    /// The main one first. Nobody moves while there are any.
    pub replies: Vec<(String, Reply)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Next,
    Choose { first: bool },
    CanWin(bool),
    Retry,
    PlayOn,
    PlayFromHere,
    Leave,
}

impl Reply {
    /// Whether it can be right or wrong.
    pub fn is_an_answer(self) -> bool {
        matches!(self, Self::Choose { .. } | Self::CanWin(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    /// Sets out [`Study::table`].
    Deal,
    /// Goes back to where this many moves had been made.
    Rewind(usize),
    /// The table becomes an ordinary game.
    PlayFromHere,
    Leave,
}

impl Study {
    /// The study that flags or a link ask for. The error names the cause.
    pub fn from_options(options: &Options) -> Result<Option<Self>, String> {
        let (asked, seed) = (|name: &str| options.study.get(name), options.seed.unwrap_or(0));
        let number = |name: &str| asked(name)?.parse::<u32>().ok().filter(|&number| number > 0);
        let run = if let Some(text) = asked("lesson") {
            let at = |step| Run::lesson(number("lesson")?, step);
            let run = number("step").and_then(at).or_else(|| at(1));
            run.ok_or_else(|| say!("error-no-such-lesson", text = excerpt(text), most = Lesson::count()))?
        } else if let Some(text) = asked("puzzle") {
            Run::puzzles(seed, number("puzzle").ok_or_else(|| say!("error-no-such-puzzle", text = excerpt(text)))?)
        } else {
            let machine =
                asked("exhibit").map(|name| choice("exhibit", name)).transpose().map_err(|cause| cause.to_string())?;
            return Ok(machine.map(|machine| Self::Exhibit(Visit::new(machine, seed))));
        };
        Ok(Some(Self::Run(match &options.game {
            Some(game) => run.resumed(game, options.first),
            None => run,
        })))
    }

    /// The options that [`Self::from_options`] reads.
    pub fn link(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Run(run) => run.link(),
            Self::Exhibit(visit) => vec![("exhibit", visit.machine.key().to_owned()), ("seed", visit.seed.to_string())],
            Self::Review(_) => Vec::new(),
        }
    }

    /// The table to set out, who starts on it, and with what. A review has its own already.
    pub fn table(&self) -> Option<(Position, Seat, Objects)> {
        match self {
            Self::Run(run) => Some((run.table(), run.starter(), run.step().objects)),
            Self::Exhibit(visit) => Some((visit.table(), Seat::Home, Objects::Lamps)),
            Self::Review(_) => None,
        }
    }

    /// `seed` is the game's, which fixes the computer's moves.
    pub fn prompt(&self, game: &Game, seed: u64) -> Prompt {
        match self {
            Self::Run(run) => run.prompt(game),
            Self::Exhibit(visit) => visit.prompt(game, seed),
            Self::Review(review) => review.prompt(game.moves().len()),
        }
    }

    /// A reply that is not on offer does nothing.
    pub fn reply(&mut self, reply: Reply, game: &Game, seed: u64) -> Effect {
        let is_offered = self.prompt(game, seed).replies.iter().any(|(_, offered)| *offered == reply);
        match (self, reply) {
            _ if !is_offered => Effect::Nothing,
            (_, Reply::Leave) => Effect::Leave,
            (Self::Run(run), _) => run.reply(reply, game),
            (Self::Exhibit(visit), _) => visit.next(game),
            (Self::Review(_), _) => Effect::PlayFromHere,
        }
    }

    /// Enters whatever has been achieved at this point. Doing so twice changes nothing.
    pub fn credit(&self, game: &Game, progress: &mut Progress) {
        match self {
            Self::Run(run) => run.credit(game, progress),
            Self::Exhibit(visit) => visit.credit(game, progress),
            Self::Review(_) => {}
        }
    }

    pub fn run(&self) -> Option<&Run> {
        if let Self::Run(run) = self { Some(run) } else { None }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }
}
