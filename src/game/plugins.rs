//! Adds the game's own plugins, which are plain functions.

use bevy::prelude::*;

pub trait AddOwnPlugins {
    /// Calls each. `add_plugins` would also compile and register a type for each, which the download would pay for.
    fn add_own_plugins(&mut self, plugins: &[fn(&mut App)]) -> &mut Self;
}

impl AddOwnPlugins for App {
    fn add_own_plugins(&mut self, plugins: &[fn(&mut App)]) -> &mut Self {
        plugins.iter().for_each(|plugin| plugin(self));
        self
    }
}
