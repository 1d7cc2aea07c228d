//! Which screen is showing, the way back from it, and which mode a link opens.

mod links;
mod screen;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

pub use links::{Container, Launch, OpensLinks, ScreenLink, WebPage, follow_link};
pub use screen::{Backdrop, Screen};

use crate::game::frame::FrameSet;
use crate::game::plugins::AddOwnPlugins;

/// Changes at once. The `Screen` state follows it in [`FrameSet::Report`], before anything is drawn.
#[derive(Resource, Default)]
pub struct Navigator {
    current: Screen,
    behind: Vec<Screen>,
}

impl Navigator {
    pub fn current(&self) -> Screen {
        self.current
    }

    /// Whether the game's objects are in view.
    pub fn shows_table(&self) -> bool {
        self.current.backdrop == Backdrop::Table
    }

    /// Whether the table is showing, or is what [`Self::back`] leads to.
    pub fn has_table_open(&self) -> bool {
        *self.behind.first().unwrap_or(&self.current) == Screen::TABLE
    }

    /// Whether this screen was shown for itself, with none behind it.
    pub fn is_outermost(&self) -> bool {
        self.behind.is_empty()
    }

    /// How many times [`Self::back`] must be used to reach the title.
    pub fn depth(&self) -> usize {
        self.behind.len() + usize::from(*self.behind.first().unwrap_or(&self.current) != Screen::TITLE)
    }

    /// Opens a screen that [`Self::back`] leaves again.
    pub fn open(&mut self, screen: Screen) {
        if screen != self.current {
            self.behind.push(std::mem::replace(&mut self.current, screen));
        }
    }

    pub fn back(&mut self) {
        self.current = self.behind.pop().unwrap_or_default();
    }

    /// Goes to a screen and forgets the way there.
    pub fn show(&mut self, screen: Screen) {
        *self = Self { current: screen, behind: Vec::new() };
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(StatesPlugin)
        .add_own_plugins(&[links::plugin])
        .init_state::<Screen>()
        .init_resource::<Navigator>()
        .add_systems(Update, change_state.run_if(screen_is_changing).in_set(FrameSet::Report));
}

pub fn screen_is_changing(navigator: Res<Navigator>, screen: Res<State<Screen>>) -> bool {
    navigator.current != **screen
}

/// Bevy would wait for the next frame, and this one would draw the old screen over the new table.
fn change_state(world: &mut World) {
    let screen = world.resource::<Navigator>().current;
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
}
