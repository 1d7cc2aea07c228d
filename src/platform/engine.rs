//! The parts of Bevy that the game uses.
//!
//! They are listed one by one, because a plugin that a group merely disables is still downloaded.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::TaskPoolPlugin;
use bevy::asset::AssetMetaCheck;
use bevy::camera::CameraPlugin;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::core_pipeline::core_2d::Opaque2d;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::batching::sort_binned_render_phase;
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::sprite_render::Mesh2dRenderPlugin;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

pub fn add_engine(app: &mut App, window: Window) {
    app.add_plugins((TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin, InputPlugin))
        .add_plugins((WindowPlugin { primary_window: Some(window), ..default() }, AccessibilityPlugin))
        .add_plugins((AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }, WinitPlugin::default()))
        .add_plugins((RenderPlugin::default(), ImagePlugin::default(), MeshPlugin, CameraPlugin))
        .add_plugins((CorePipelinePlugin, Mesh2dRenderPlugin));
    // Meshes need this, but it comes only with the sprites.
    app.sub_app_mut(RenderApp)
        .add_systems(Render, sort_binned_render_phase::<Opaque2d>.in_set(RenderSystems::PhaseSort));
}
