//! Screens, as a Bevy state.

use bevy::prelude::*;

/// A struct and not an enum, so that each feature declares its own screens. Those that several lead to are here.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    /// Different for each screen.
    pub name: &'static str,
    pub backdrop: Backdrop,
}

/// What lies under a screen's words and controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backdrop {
    Toys,
    Mat,
    Table,
    /// The mode draws it.
    Scenery,
}

impl Screen {
    pub const TITLE: Self = Self { name: "Title", backdrop: Backdrop::Toys };
    pub const TABLE: Self = Self { name: "Table", backdrop: Backdrop::Table };
    /// Lies over the table, and pauses it.
    pub const MENU: Self = Self { name: "Menu", backdrop: Backdrop::Table };
    pub const HOW_TO_PLAY: Self = Self::page("HowToPlay");
    pub const SAVED_GAMES: Self = Self::page("SavedGames");
    pub const ENTER_CODE: Self = Self::page("EnterCode");
    pub const LEARN: Self = Self::page("Learn");

    pub const fn page(name: &'static str) -> Self {
        Self { name, backdrop: Backdrop::Mat }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::TITLE
    }
}
