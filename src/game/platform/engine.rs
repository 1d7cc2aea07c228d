//! The parts of Bevy that the game uses.
//!
//! They are listed one by one, because a plugin that a group merely disables is still downloaded.
//! `render` stands in for `RenderPlugin`. With no `TransformPlugin`, ask `TransformHelper` for a global transform.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::TaskPoolPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::prelude::*;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

use crate::game::input::raw_input_plugin;
use crate::game::plugins::AddOwnPlugins;

pub fn add_engine(app: &mut App, window: Window) {
    app.add_plugins((TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin))
        .add_own_plugins(&[raw_input_plugin])
        .add_plugins((WindowPlugin { primary_window: Some(window), ..default() }, AccessibilityPlugin))
        .add_plugins(WinitPlugin::default());
}
