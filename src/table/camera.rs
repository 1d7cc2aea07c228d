//! The camera. It has no projection: the scene and egui each place their own vertices.

use bevy::core_pipeline::Core2d;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;

#[derive(Component)]
pub struct MainCamera;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera);
}

/// Edges are smoothed in the shaders, so multisampling would only cost.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((MainCamera, Camera2d, CameraRenderGraph::new(Core2d), Msaa::Off));
}
