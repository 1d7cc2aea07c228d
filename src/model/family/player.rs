//! Who can sit at the table, and what they are called.

use super::{Animal, Family, Team, Who};
use crate::model::strategy::Level;
use crate::model::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Player {
    /// The only person at the table, who is called "you".
    You(Animal),
    /// One of two people, with their name.
    Person(Animal, Phrase),
    /// A person whose moves come by message.
    Distant(Animal),
    Team(Team),
    Computer(Level),
    /// Plays as `perfect` does, under its own name and after its own pause, in seconds.
    Machine {
        name: Phrase,
        pause: f32,
    },
}

impl Player {
    /// Someone who goes by their animal's name.
    pub fn person(animal: Animal) -> Self {
        Self::Person(animal, animal.name())
    }

    /// `None` for a deleted player.
    pub fn of(who: Who, family: &Family) -> Option<Self> {
        match who {
            Who::Person(animal) => Some(Self::Person(animal, family.name_of(who))),
            Who::Computer(level) => Some(Self::Computer(level)),
            Who::Team(team) => Some(Self::Team(team)),
            Who::Gone(_) => None,
        }
    }

    pub fn animal(&self) -> Option<Animal> {
        match *self {
            Self::You(animal) | Self::Person(animal, _) | Self::Distant(animal) => Some(animal),
            Self::Team(_) | Self::Computer(_) | Self::Machine { .. } => None,
        }
    }

    pub fn name(&self) -> Phrase {
        match self {
            Self::You(_) => say!("you"),
            Self::Person(_, name) | Self::Machine { name, .. } => name.clone(),
            Self::Distant(animal) => animal.name(),
            Self::Team(team) => team.name(),
            Self::Computer(level) => say!("character-name", level = level.key()),
        }
    }

    /// For a character, with its level: "Pip the Beginner".
    pub fn full_name(&self) -> Phrase {
        self.character().map_or_else(|| self.name(), |level| say!("character-full-name", level = level.key()))
    }

    /// The level of an animal that plays for the computer. A machine has no character.
    pub fn character(&self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(*level) } else { None }
    }

    /// Makes this player a message's `$name`.
    pub fn named_in(&self, message: Phrase) -> Phrase {
        message.with("name", self.name())
    }

    /// Whether their moves are made by hand on this device.
    pub fn is_here(&self) -> bool {
        matches!(self, Self::You(_) | Self::Person(..) | Self::Team(_))
    }

    /// `None` for people.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Machine { .. } => Some(Level::Perfect),
            Self::You(_) | Self::Person(..) | Self::Distant(_) | Self::Team(_) => None,
        }
    }
}
