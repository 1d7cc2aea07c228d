//! The textures on the graphics card. Their pixels are kept there alone.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::render_resource::{
    BindGroup, Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureFormat,
};
use bevy_egui::egui::epaint::ImageDelta;
use bevy_egui::egui::{ImageData, TextureId};

use super::pipelines::{GpuTexture, Pipelines};

#[derive(Default)]
pub struct Textures(HashMap<TextureId, GpuTexture>);

impl Textures {
    pub fn binding(&self, id: TextureId) -> Option<&BindGroup> {
        self.0.get(&id).map(|texture| &texture.binding)
    }

    pub fn insert(&mut self, id: TextureId, texture: GpuTexture) {
        self.0.insert(id, texture);
    }

    pub fn remove(&mut self, id: TextureId) {
        self.0.remove(&id);
    }

    /// For pixels that were multiplied by their alpha in sRGB. The card must not decode those: `to_light` does.
    pub fn create(&mut self, pipelines: &Pipelines, id: TextureId, size: UVec2) {
        self.insert(id, pipelines.texture(size, TextureFormat::Rgba8Unorm));
    }

    pub fn write(&self, pipelines: &Pipelines, id: TextureId, area: URect, pixels: &[u8]) {
        let Some(target) = self.0.get(&id) else { return };
        let origin = Origin3d { x: area.min.x, y: area.min.y, z: 0 };
        pipelines.queue.write_texture(
            TexelCopyTextureInfo { origin, ..target.texture.as_image_copy() },
            pixels,
            TexelCopyBufferLayout { bytes_per_row: Some(4 * area.width()), ..default() },
            Extent3d { width: area.width(), height: area.height(), depth_or_array_layers: 1 },
        );
    }

    /// Makes one of egui's textures, or changes a part of it.
    pub fn apply(&mut self, pipelines: &Pipelines, id: TextureId, ImageDelta { image, pos, .. }: ImageDelta) {
        let ImageData::Color(pixels) = image;
        let [min, size] = [pos.unwrap_or_default(), pixels.size].map(|[x, y]| UVec2::new(x as u32, y as u32));
        if pos.is_none() {
            self.create(pipelines, id, size);
        }
        self.write(pipelines, id, URect { min, max: min + size }, pixels.as_raw());
    }
}
