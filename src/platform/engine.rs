//! The parts of Bevy that the game uses.
//!
//! They are listed one by one, because a plugin that a group merely disables is still downloaded.

use std::path::Path;

use bevy::a11y::AccessibilityPlugin;
use bevy::app::TaskPoolPlugin;
use bevy::asset::AssetMetaCheck;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::camera::CameraPlugin;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::{Core2dPlugin, Opaque2d};
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::batching::sort_binned_render_phase;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::sprite_render::Mesh2dRenderPlugin;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

pub fn add_engine(app: &mut App, window: Window) {
    app.add_plugins((TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin, InputPlugin))
        .add_plugins((WindowPlugin { primary_window: Some(window), ..default() }, AccessibilityPlugin))
        .add_plugins((AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }, WinitPlugin::default()))
        .add_plugins((RenderPlugin::default(), ImagePlugin::default(), MeshPlugin, CameraPlugin))
        .add_plugins((flat_pipeline, Mesh2dRenderPlugin));
    // Meshes need this, but it comes only with the sprites.
    app.sub_app_mut(RenderApp)
        .add_systems(Render, sort_binned_render_phase::<Opaque2d>.in_set(RenderSystems::PhaseSort));
}

/// The 2D part of `CorePipelinePlugin`. The rest would add a fifth to the start-up, preparing shaders for 3D.
fn flat_pipeline(app: &mut App) {
    // `FullscreenShader` loads this path, which only that plugin fills.
    let path = Path::new("bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl");
    let source: &[u8] = include_bytes!("../../assets/shaders/whole_screen.wgsl");
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(default(), path, source);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));

    let submit = |mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>| {
        queue.submit(pending.take());
    };
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
    );
}
