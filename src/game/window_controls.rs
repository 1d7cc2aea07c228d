//! Full screen and quitting, which the platform carries out.

use bevy::prelude::*;

/// What the platform can do with the window.
#[derive(Resource, Default)]
pub struct WindowAbilities {
    /// `None` where there can be no full screen.
    pub is_full_screen: Option<bool>,
    pub can_quit: bool,
}

#[derive(Message, Clone, Copy)]
pub struct ToggleFullScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<WindowAbilities>().add_message::<ToggleFullScreen>();
}
