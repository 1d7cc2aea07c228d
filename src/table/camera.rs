//! The camera. It has no projection: the scene and egui each place their own vertices.

use bevy::core_pipeline::Core2d;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;

#[derive(Component)]
pub struct MainCamera;

/// Edges are smoothed in the shaders, so multisampling would only cost.
pub fn spawn_camera(mut commands: Commands) {
    commands.spawn((MainCamera, Camera2d, CameraRenderGraph::new(Core2d), Msaa::Off));
}
