//! Who can sit at the table, and what they are called.

use crate::coach::Machine;
use crate::family::{Animal, Family, Name, Who};
use crate::strategy::Level;
use crate::text::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// The only person at the table, who is called "you".
    You(Animal),
    /// One of two people, with their name.
    Friend(Animal, String),
    Computer(Level),
    Machine(Machine),
}

impl Player {
    /// Someone who goes by their animal's name.
    pub fn friend(animal: Animal) -> Self {
        Self::Friend(animal, animal.name())
    }

    /// `None` for a deleted player.
    pub fn of(who: Who, family: &Family) -> Option<Self> {
        match who {
            Who::Person(animal) => Some(Self::Friend(animal, family.name_of(who))),
            Who::Computer(level) => Some(Self::Computer(level)),
            Who::Gone => None,
        }
    }

    /// For sentences that must fit a phone.
    pub fn short_name(&self) -> String {
        Name::shorten(&self.name())
    }

    pub fn name(&self) -> String {
        match self {
            Self::You(_) => say!("you"),
            Self::Friend(_, name) => name.clone(),
            Self::Computer(level) => say!("level-name", level = level.key()),
            Self::Machine(machine) => machine.name(),
        }
    }

    /// The catalogue's `$who`, which chooses between "You win" and "Fox wins".
    pub fn grammar(&self) -> &'static str {
        match self {
            Self::You(_) => "you",
            Self::Friend(..) | Self::Computer(_) | Self::Machine(_) => "named",
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Machine(_) => Some(Level::Perfect),
            Self::You(_) | Self::Friend(..) => None,
        }
    }

    pub fn turn_text(&self) -> String {
        say!("turn", who = self.grammar(), name = self.short_name())
    }

    pub fn starts_text(&self) -> String {
        say!("starts", who = self.grammar(), name = self.short_name())
    }
}
