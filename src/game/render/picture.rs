//! The way into the scene for art: an entity with a [`Picture`].

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use bevy_egui::egui::Color32;

use super::{Drawing, DrawingTextures, FramesPainted, Material, Quad, Scene, Viewport};

/// Shows a drawing, as a `Sprite` would show an image.
///
/// At a scale of 1 a unit of the drawing is a point. The `z` of the entity is its [`layer`](super::layer). It is
/// rasterised for its width on the screen, so stretching its height costs nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub struct Picture {
    pub drawing: Drawing,
    /// What is shown of the drawing, in its units.
    pub area: Rect,
    /// The point of the drawing that lies at the entity's place, and that it turns about.
    pub pivot: Vec2,
    pub tint: Srgba,
    /// The scale that it is rasterised for, in place of its own and the camera's. Parts of one file that share it are one draw.
    pub detail: Option<f32>,
}

impl Picture {
    /// Its pivot is the middle of the whole file, so that the parts of one file line up.
    pub fn new(drawing: Drawing) -> Self {
        Self { drawing, area: drawing.bounds(), pivot: drawing.size() / 2.0, tint: Srgba::WHITE, detail: None }
    }
}

pub(super) fn add_to_scene(
    mut scene: ResMut<Scene>,
    mut textures: ResMut<DrawingTextures>,
    pictures: Query<(Entity, &Picture)>,
    transforms: TransformHelper,
    family_tree: Query<(Option<&Visibility>, Option<&ChildOf>)>,
    viewport: Res<Viewport>,
    window: Single<&Window, With<PrimaryWindow>>,
    frames: Res<FramesPainted>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Their shader and their pixels would hold up the first frame.
    if frames.0 == 0 {
        redraw.write(RequestRedraw);
        return;
    }
    let pixels_per_point = window.physical_width() as f32 / viewport.size.x;
    for (entity, picture) in pictures.iter().filter(|(entity, ..)| is_visible(*entity, &family_tree)) {
        let Picture { drawing, area, pivot, tint, detail } = *picture;
        let Ok(transform) = transforms.compute_global_transform(entity).map(|it| it.affine()) else { continue };
        let centre = transform.transform_point3(((area.center() - pivot) * Vec2::new(1.0, -1.0)).extend(0.0));
        let axes =
            [Vec3::X * area.width(), Vec3::Y * area.height()].map(|side| transform.transform_vector3(side / 2.0));
        let layer = transform.translation.z;
        let centre = viewport.to_layout(centre.truncate());
        let reach = Rect::from_center_half_size(centre, (axes[0].abs() + axes[1].abs()).truncate());
        if scene.view.intersect(reach).is_empty() {
            continue;
        }
        let own_scale = 2.0 * axes[0].length() / area.width() * viewport.size.x / scene.view.width();
        let fineness = detail.unwrap_or(own_scale) * pixels_per_point;
        let on_sheet = detail.and(drawing.part).and_then(|_| textures.on_sheet(drawing, area, fineness));
        let (texture, cell) =
            on_sheet.unwrap_or_else(|| (textures.get(drawing, area, area.width() * fineness), Quad::WHOLE));
        let [red, green, blue, alpha] = tint.to_u8_array();
        let tag = u32::from_le_bytes(Color32::from_rgba_unmultiplied(red, green, blue, alpha).to_array());
        scene.add(Quad { material: Material::Picture, texture: Some(texture), cell, layer, centre, axes, tag });
    }
}

/// Bevy's own system for this comes only with its culling of meshes.
fn is_visible(entity: Entity, family_tree: &Query<(Option<&Visibility>, Option<&ChildOf>)>) -> bool {
    match family_tree.get(entity) {
        Ok((Some(Visibility::Hidden), _)) => false,
        Ok((Some(Visibility::Inherited) | None, Some(child))) => is_visible(child.parent(), family_tree),
        _ => true,
    }
}
