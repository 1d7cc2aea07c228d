//! Which screen is showing, and the way back from it.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Setup,
    OwnTable,
    Animals,
    HowToPlay,
    Settings,
    Table,
    /// Lies over the table, and pauses it.
    Menu,
    GameCode,
    Confirm(Question),
    SavedGames,
    NightPlayers,
    NightOptions,
    Names,
    Ages,
    Standings,
    /// Of the night with this id.
    Podium(u32),
    Record,
    Learn,
    Lessons,
    Learner,
    History,
    Sheets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Restart,
    Delete(super::Animal),
    ResetProgress,
    Erase,
    Import,
}

#[derive(Resource)]
pub struct Screens {
    current: Screen,
    behind: Vec<Screen>,
}

impl Default for Screens {
    fn default() -> Self {
        Self { current: Screen::Title, behind: Vec::new() }
    }
}

impl Screens {
    pub fn current(&self) -> Screen {
        self.current
    }

    /// Whether the game's objects are in view.
    pub fn shows_table(&self) -> bool {
        matches!(self.current, Screen::Table | Screen::Menu)
    }

    /// Whether the table is showing, or is what [`Self::back`] leads to.
    pub fn has_table_open(&self) -> bool {
        *self.behind.first().unwrap_or(&self.current) == Screen::Table
    }

    /// Whether this screen was shown for itself, with none behind it.
    pub fn is_outermost(&self) -> bool {
        self.behind.is_empty()
    }

    /// Opens a screen that [`Self::back`] leaves again.
    pub fn open(&mut self, screen: Screen) {
        self.behind.push(std::mem::replace(&mut self.current, screen));
    }

    pub fn back(&mut self) {
        self.current = self.behind.pop().unwrap_or(Screen::Title);
    }

    /// Goes to a screen and forgets the way there.
    pub fn show(&mut self, screen: Screen) {
        *self = Self { current: screen, behind: Vec::new() };
    }
}
