//! The camera. Its `Transform` pans the scene, and its projection's `scale` zooms it. The interface stays put.

use bevy::prelude::*;

use super::{Scene, Viewport};

/// At the origin and a scale of 1, it shows the scene where the layout and the pointer expect it.
#[derive(Component)]
pub struct MainCamera;

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((MainCamera, Camera2d));
}

pub(super) fn begin_scene(
    mut scene: ResMut<Scene>,
    camera: Single<(&Transform, &Projection), With<MainCamera>>,
    viewport: Res<Viewport>,
) {
    let (transform, projection) = *camera;
    let scale = if let Projection::Orthographic(flat) = projection { flat.scale } else { 1.0 };
    scene.begin(Rect::from_center_size(viewport.to_layout(transform.translation.truncate()), viewport.size * scale));
}
