//! The pictures that egui's triangles are cut from. Their pixels are kept on the graphics card alone.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::render_resource::{
    BindGroup, Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureFormat,
};
use bevy_egui::egui::epaint::ImageDelta;
use bevy_egui::egui::{ImageData, TextureId};

use super::paints::{Paints, Sheet};

#[derive(Default)]
pub struct Textures(pub HashMap<TextureId, Sheet>);

impl Textures {
    pub fn binding(&self, id: TextureId) -> Option<&BindGroup> {
        self.0.get(&id).map(|sheet| &sheet.binding)
    }

    /// Makes the texture, or changes a part of it.
    pub fn set(&mut self, paints: &Paints, id: TextureId, ImageDelta { image, pos, .. }: ImageDelta) {
        let ImageData::Color(pixels) = image;
        let [width, height] = pixels.size.map(|side| side as u32);
        if pos.is_none() {
            self.0.insert(id, paints.sheet(UVec2::new(width, height), TextureFormat::Rgba8UnormSrgb));
        }
        let (Some(sheet), [x, y]) = (self.0.get(&id), pos.unwrap_or_default()) else { return };
        paints.queue.write_texture(
            TexelCopyTextureInfo {
                origin: Origin3d { x: x as u32, y: y as u32, z: 0 },
                ..sheet.texture.as_image_copy()
            },
            pixels.as_raw(),
            TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..default() },
            Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}
