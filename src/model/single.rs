//! What is stored of games outside a night: the unfinished one, and the choices in set-up.

use serde::{Deserialize, Serialize};

use crate::model::family::{Code, Seat};
use crate::model::objects::Objects;
use crate::model::options::First;
use crate::model::strategy::Level;
use crate::rules::{Game, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SingleGame {
    pub code: Code,
    /// `None` for two people.
    pub computer: Option<Level>,
    pub starter: Seat,
    pub objects: Objects,
    /// As text, because other JSON readers round large numbers.
    pub seed: String,
    /// With a hint, the X-ray, a review or moves from a code. Winning it earns no star.
    #[serde(default)]
    pub is_aided: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSetup {
    pub table: Code,
    /// The latest that the player made, even while a named one is chosen.
    pub own_table: Option<Code>,
    pub computer: Option<Level>,
    pub first: First,
    pub objects: Objects,
    /// What the player chose stays when the table changes. Otherwise each table brings its usual one.
    pub rule_is_chosen: bool,
    pub objects_are_chosen: bool,
    /// For two people.
    #[serde(default)]
    pub by_message: bool,
}

impl SavedSetup {
    pub(super) fn unsound_field(&self) -> Option<&'static str> {
        (self.objects == Objects::Lamps).then_some("setup")
    }
}

impl SingleGame {
    pub(super) fn unsound_field(&self) -> Option<&'static str> {
        (self.seed.parse::<u64>().is_err() || self.code.0.position().is_over()).then_some("game")
    }

    /// Whether they are the same game, at whatever move.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        let deal = |game: &Self| (game.code.0.start().clone(), game.computer, game.starter, game.seed.clone());
        deal(self) == deal(other)
    }

    /// Whether storing this in place of `saved` would lose no move that a person made.
    pub fn can_replace(&self, saved: &Self) -> bool {
        let is_untouched = (0..saved.moves().len()).all(|number| saved.computer_at(number).is_some());
        is_untouched || self.is_same_deal(saved) && self.moves().starts_with(saved.moves())
    }

    /// Whether every move was made on this device, as `saved` shows, or is the computer's own.
    pub fn was_played_here(&self, saved: Option<&Self>) -> bool {
        let known = saved.filter(|saved| self.is_same_deal(saved)).map_or(&[][..], Self::moves);
        let mut so_far = Game::new(self.code.0.start().clone());
        self.moves().iter().enumerate().all(|(number, &step)| {
            let is_genuine = known.starts_with(&self.moves()[..=number])
                || self.computer_at(number).and_then(|level| level.choose(&so_far, self.seed.parse().ok()?))
                    == Some(step);
            is_genuine && so_far.play(step).is_ok()
        })
    }

    fn moves(&self) -> &[Move] {
        self.code.0.moves()
    }

    fn computer_at(&self, number: usize) -> Option<Level> {
        self.computer.filter(|_| self.starter.after_moves(number) == Seat::Guest)
    }
}
