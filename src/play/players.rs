//! Who can sit at the table, and what they are called.

use crate::options::First;
use crate::strategy::Level;
use crate::text::say;

/// `Home` is the person who set the game up; `Guest` is their friend or the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Home,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Guest,
            Self::Guest => Self::Home,
        }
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animal {
    Fox,
    Owl,
    Bear,
    Cat,
    Frog,
    Rabbit,
    Panda,
    Penguin,
}

impl Animal {
    pub const ALL: [Self; 8] =
        [Self::Fox, Self::Owl, Self::Bear, Self::Cat, Self::Frog, Self::Rabbit, Self::Panda, Self::Penguin];

    pub fn name(self) -> String {
        say!("animal-name", animal = format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The only person at the table, who is called "you".
    You(Animal),
    /// One of two people, who go by their animals' names.
    Friend(Animal),
    Computer(Level),
}

impl Player {
    pub fn name(self) -> String {
        match self {
            Self::You(_) => say!("you"),
            Self::Friend(animal) => animal.name(),
            Self::Computer(level) => say!("level-name", level = level.key()),
        }
    }

    /// The catalogue's `$who`, which chooses between "You win" and "Fox wins".
    pub fn grammar(self) -> &'static str {
        match self {
            Self::You(_) => "you",
            Self::Friend(_) | Self::Computer(_) => "named",
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::You(_) | Self::Friend(_) => None,
        }
    }

    pub fn turn_text(self) -> String {
        say!("turn", who = self.grammar(), name = self.name())
    }

    pub fn starts_text(self) -> String {
        say!("starts", who = self.grammar(), name = self.name())
    }
}
