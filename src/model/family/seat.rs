//! The two sides of the table.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Animal;
use crate::model::dice::dice;
use crate::model::options::{First, Options};
use crate::rules::{Game, Rule};

/// `Home` is on the left. The computer always sits in `Guest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Home,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Guest];

    /// Puts `animal` in this seat. If the other seat has it, the two swap, so that their names always differ.
    pub fn with_animal(self, mut animals: [Animal; 2], animal: Animal) -> [Animal; 2] {
        if animals[self.other().index()] == animal {
            animals.reverse();
        }
        animals[self.index()] = animal;
        animals
    }

    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Guest,
            Self::Guest => Self::Home,
        }
    }

    /// Whom an option has start. `seed` settles a coin flip.
    pub fn starting(first: First, seed: u64) -> Self {
        match first {
            First::Opponent => Self::Guest,
            First::Flip if dice(!seed).random() => Self::Guest,
            First::You | First::Flip => Self::Home,
        }
    }

    /// Who starts the game in a link.
    pub fn linked(options: &Options) -> Self {
        Self::starting(options.first.unwrap_or(First::You), 0)
    }

    /// The option that has this seat start.
    pub fn as_first(self) -> First {
        match self {
            Self::Home => First::You,
            Self::Guest => First::Opponent,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// Who makes the move with this number, counted from 0, in a game that this seat starts.
    pub fn after_moves(self, moves: usize) -> Self {
        if moves.is_multiple_of(2) { self } else { self.other() }
    }

    /// The winner of a finished game that this seat started.
    pub fn winner_of(self, game: &Game) -> Option<Self> {
        let to_move = self.after_moves(game.moves().len());
        game.position()
            .is_over()
            .then(|| if game.position().rule() == Rule::Misere { to_move } else { to_move.other() })
    }
}
