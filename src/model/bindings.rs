//! Which key or gamepad button gives which command. A changed one stands in for the usual one, on every screen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::section::all_differ;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Up,
    Down,
    Fewer,
    More,
    Take,
    PutBack,
    Hint,
    Undo,
    Redo,
    XRay,
    Token,
    Mute,
    Previous,
    Next,
    Menu,
}

/// The left stick counts as the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// Any key that a browser leaves to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeyName {
    Enter,
    Escape,
    Space,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    /// In lower case.
    Character(char),
}

pub trait Input: Copy + PartialEq + 'static {
    const USUAL: &[(Command, Self)];
}

impl Input for PadButton {
    const USUAL: &[(Command, Self)] = &[
        (Command::Up, Self::Up),
        (Command::Down, Self::Down),
        (Command::Fewer, Self::Left),
        (Command::More, Self::Right),
        (Command::Take, Self::South),
        (Command::PutBack, Self::East),
        (Command::Hint, Self::North),
        (Command::Undo, Self::West),
        (Command::Previous, Self::LeftShoulder),
        (Command::Next, Self::RightShoulder),
        (Command::Menu, Self::Start),
    ];
}

impl Input for KeyName {
    const USUAL: &[(Command, Self)] = &[
        (Command::Up, Self::Up),
        (Command::Down, Self::Down),
        (Command::Fewer, Self::Left),
        (Command::More, Self::Right),
        (Command::Take, Self::Enter),
        (Command::PutBack, Self::Escape),
        (Command::Hint, Self::Character('?')),
        (Command::XRay, Self::Character('x')),
        (Command::Undo, Self::Character('u')),
        (Command::Redo, Self::Character('r')),
        (Command::Token, Self::Character('t')),
        (Command::Mute, Self::Character('m')),
    ];
}

impl PadButton {
    pub fn is_a_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// Only those that differ from the usual.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings<I>(BTreeMap<Command, I>);

impl<I> Default for Bindings<I> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<I: Input> Bindings<I> {
    pub fn are_usual(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = (Command, I)> {
        I::USUAL.iter().map(|(command, usual)| (*command, *self.0.get(command).unwrap_or(usual)))
    }

    /// Another command that had this input takes the one that is freed, so that none is left without.
    pub fn bind(&mut self, command: Command, input: I) {
        let freed = self.all().find(|&(other, _)| other == command).map_or(input, |(_, freed)| freed);
        let rebound = self.all().map(|(other, had)| match had {
            _ if other == command => (other, input),
            _ if had == input => (other, freed),
            _ => (other, had),
        });
        self.0 = rebound.filter(|binding| !I::USUAL.contains(binding)).collect();
    }

    /// The usual input that this one stands in for.
    pub fn meaning(&self, pressed: I) -> I {
        self.all().zip(I::USUAL).find(|((_, input), _)| *input == pressed).map_or(pressed, |(_, &(_, usual))| usual)
    }

    /// The other way round.
    pub fn stand_in(&self, usual: I) -> I {
        self.all().zip(I::USUAL).find(|(_, (_, input))| *input == usual).map_or(usual, |((_, input), _)| input)
    }

    pub(super) fn are_sound(&self) -> bool {
        all_differ(self.all().map(|(_, input)| input))
    }
}
