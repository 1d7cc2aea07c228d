//! Words and controls, drawn with egui over the scene: the parts that screens are made of, and the table screen.

mod action;
pub mod borrowed_letters;
mod canvas;
mod confirm;
mod glyph_sheet;
mod language;
pub mod language_choice;
mod layout;
mod moments;
mod notice;
mod pass;
mod poster;
pub mod prelude;
mod read_aloud;
mod suggestion;
pub mod table;
pub mod theme;
mod twins;
mod widgets;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

pub use action::Presses;
pub use borrowed_letters::SystemFonts;
pub use canvas::{PageTakesText, TextLog, Written};
pub use language::Language;
pub use language_choice::LanguageChoice;
pub use moments::{Moments, PATIENCE};
pub use poster::Poster;
pub use twins::{Twin, TwinAction, Twins};

use self::pass::DrawScreen;
use crate::game::navigation::Screen;
use crate::game::plugins::AddOwnPlugins;

/// A screen is known by its name, so two that shared one would be drawn on top of each other.
#[derive(Resource, Deref)]
pub struct ScreenNames(Vec<&'static str>);

pub trait ShowsScreens {
    /// Has `draw` run in each frame of the state `screen`.
    fn add_screen<M>(&mut self, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl ShowsScreens for App {
    fn add_screen<M>(&mut self, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.world_mut().resource_mut::<ScreenNames>().0.push(screen.name);
        self.add_systems(DrawScreen(screen), draw)
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ScreenNames(vec![Screen::TABLE.name]));
    app.add_own_plugins(&[pass::plugin, language::plugin, canvas::plugin, action::plugin, moments::plugin])
        .add_own_plugins(&[
            glyph_sheet::plugin,
            language_choice::plugin,
            read_aloud::plugin,
            notice::plugin,
            confirm::plugin,
            suggestion::plugin,
            table::plugin,
        ]);
}
