//! The camera, which makes a world unit one layout point, from the window's top left corner.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::layout::Viewport;

#[derive(Component)]
pub struct MainCamera;

/// Edges are smoothed in the shaders, so multisampling would only cost.
pub(super) fn flat_camera() -> impl Bundle {
    let top_left = OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    (Camera2d, Projection::Orthographic(top_left), Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

pub fn spawn_camera(mut commands: Commands) {
    commands.spawn((flat_camera(), MainCamera));
}

pub(super) fn follow_zoom(viewport: Res<Viewport>, mut projection: Single<&mut Projection, With<MainCamera>>) {
    if viewport.is_changed()
        && let Projection::Orthographic(projection) = &mut **projection
    {
        projection.scale = viewport.zoom.recip();
    }
}
