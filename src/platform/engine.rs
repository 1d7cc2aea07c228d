//! The parts of Bevy that the game uses.
//!
//! They are listed one by one, because a plugin that a group merely disables is still downloaded.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::TaskPoolPlugin;
use bevy::asset::AssetMetaCheck;
use bevy::core_pipeline::Core2d;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::render::renderer::{FlushCommands, RenderGraph, RenderGraphSystems};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

pub fn add_engine(app: &mut App, window: Window) {
    app.add_plugins((TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin, InputPlugin))
        .add_plugins((WindowPlugin { primary_window: Some(window), ..default() }, AccessibilityPlugin))
        .add_plugins((AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }, WinitPlugin::default()))
        .add_plugins((RenderPlugin::default(), ImagePlugin::default(), bare_pipeline));
}

/// What `RenderPlugin` and egui need from the camera, mesh and core pipeline plugins. `table::scene` adds the passes.
fn bare_pipeline(app: &mut App) {
    app.init_asset::<Mesh>().insert_resource(ClearColor(Color::BLACK));
    let submit = |mut commands: FlushCommands| commands.flush();
    app.sub_app_mut(RenderApp).add_schedule(Core2d::base_schedule()).add_systems(
        RenderGraph,
        (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
    );
}
