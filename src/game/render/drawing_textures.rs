//! Gives each drawing a texture for the size at which it is shown. The scene and the interface share them.

use bevy::prelude::*;
use bevy_egui::egui::TextureId;

use super::rasterise::rasterise;
use super::textures::Textures;
use super::{Drawing, Pipelines, Scene, TextureCache};

/// In bytes, on the graphics card.
const BUDGET: usize = 96 << 20;
/// In pixels across. The graphics card may allow less.
const LARGEST: f32 = 4096.0;
const SMALLEST: f32 = 16.0;
/// A texture is this much finer than the screen, so that it stays sharp between pixels.
const OVERSAMPLING: f32 = 1.2;

#[derive(Resource)]
pub struct DrawingTextures {
    /// By the drawing, the bits of the area's corners, and the size.
    cache: TextureCache<(Drawing, [u32; 4], UVec2), TextureId>,
    /// Rasterised only when a frame is painted, so that a game without graphics never pays for them.
    wanted: Vec<(TextureId, Drawing, Rect, UVec2)>,
    latest_id: u64,
}

impl Default for DrawingTextures {
    fn default() -> Self {
        Self { cache: TextureCache::new(BUDGET), wanted: Vec::new(), latest_id: Scene::ATLAS_ID }
    }
}

impl DrawingTextures {
    /// Of that `area` of the drawing, to be shown `width` pixels wide.
    pub fn get(&mut self, drawing: Drawing, area: Rect, width: f32) -> TextureId {
        let longer_side = area.size().max_element();
        let pixels = (OVERSAMPLING * width * longer_side / area.width()).clamp(SMALLEST, LARGEST);
        // Sizes go up in steps of a quarter octave, so that a growing picture is not redrawn every frame.
        let pixels = ((pixels.log2() * 4.0).ceil() / 4.0).exp2().floor();
        let size = (area.size() / longer_side * pixels).round().as_uvec2().max(UVec2::ONE);
        let corners = [area.min.x, area.min.y, area.max.x, area.max.y].map(f32::to_bits);
        *self.cache.get_or_make((drawing, corners, size), |_| {
            self.latest_id += 1;
            let id = TextureId::User(self.latest_id);
            self.wanted.push((id, drawing, area, size));
            (id, size.element_product() as usize)
        })
    }

    /// Once a frame, when all its textures have been asked for.
    pub(super) fn upload(&mut self, pipelines: &Pipelines, textures: &mut Textures) {
        for (id, drawing, area, size) in self.wanted.drain(..) {
            let size = size.min(UVec2::splat(pipelines.device.limits().max_texture_dimension_2d));
            textures.create(pipelines, id, size);
            textures.write(
                pipelines,
                id,
                URect { min: UVec2::ZERO, max: size },
                rasterise(drawing, area, size).data_as_u8_slice(),
            );
        }
        for id in self.cache.end_frame() {
            textures.remove(id);
        }
    }
}
