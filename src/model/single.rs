//! What is stored of games outside a night: an unfinished one, and the choices in set-up.

use serde::{Deserialize, Serialize};

use crate::model::family::{Animal, Code, Seat};
use crate::model::objects::Objects;
use crate::model::options::First;
use crate::model::section::{all_differ, unless};
use crate::model::strategy::Level;
use crate::rules::{Game, Move, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SingleGame {
    pub code: Code,
    /// `None` for two people.
    pub computer: Option<Level>,
    /// By seat. Against the computer only the first counts.
    pub animals: [Animal; 2],
    pub starter: Seat,
    #[serde(default)]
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
    /// The latest that they made for each of the other games.
    #[serde(default)]
    pub other_own_tables: Vec<Code>,
    /// Who was chosen last. `None` is a person.
    pub computer: Option<Level>,
    /// Who made the first of the table's moves, if it has any.
    pub first: First,
    #[serde(default)]
    pub objects: Objects,
    /// What the player chose stays when the table changes. Otherwise each table brings its usual one.
    pub rule_is_chosen: bool,
    pub objects_are_chosen: bool,
    /// For two people.
    #[serde(default)]
    pub by_message: bool,
}

impl SavedSetup {
    pub(super) fn unsound_value(&self) -> Option<String> {
        unless(self.objects != Objects::Lamps, "/objects")
    }
}

impl SingleGame {
    pub(super) fn is_sound(&self) -> bool {
        self.seed.parse::<u64>().is_ok() && !self.code.0.position().is_over() && all_differ(self.animals)
    }

    /// What tells it from other games.
    pub(super) fn deal(&self) -> (Position, Option<Level>, Seat, String) {
        (self.code.0.start().clone(), self.computer, self.starter, self.seed.clone())
    }

    /// Whether they are the same game, at whatever move.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        self.deal() == other.deal()
    }

    /// Whether no person has moved in it.
    pub fn is_untouched(&self) -> bool {
        (0..self.moves().len()).all(|number| self.computer_at(number).is_some())
    }

    /// Whether storing this in place of `saved` would lose no move that a person made.
    pub fn can_replace(&self, saved: &Self) -> bool {
        saved.is_untouched() || self.is_same_deal(saved) && self.moves().starts_with(saved.moves())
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
