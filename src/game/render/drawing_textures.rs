//! Gives each drawing a texture for the size at which it is shown. The scene and the interface share them.

use bevy::prelude::*;
use bevy_egui::egui::TextureId;

use super::rasterise::rasterise;
use super::sprite_sheet::{self, SpriteSheet};
use super::textures::Textures;
use super::{Drawing, Pipelines, Scene, TextureCache};

/// In bytes, on the graphics card.
const BUDGET: usize = 96 << 20;
const SHEETS_BUDGET: usize = 40 << 20;
/// In pixels across. The graphics card may allow less.
const LARGEST: f32 = 4096.0;
const SMALLEST: f32 = 16.0;
/// A texture is this much finer than the screen, so that it stays sharp between pixels.
const OVERSAMPLING: f32 = 1.2;

/// A drawing, and the bits of the corners of an area of it.
type Cut = (Drawing, [u32; 4]);

#[derive(Resource)]
pub struct DrawingTextures {
    cache: TextureCache<(Cut, UVec2), TextureId>,
    /// By the file, and the bits of its pixels to a unit.
    sheets: TextureCache<(&'static str, u32), SpriteSheet<Cut>>,
    /// These wait until a frame is painted, so that a game without graphics never pays for them.
    to_create: Vec<(TextureId, UVec2)>,
    to_rasterise: Vec<(TextureId, Drawing, Rect, URect)>,
    latest_id: u64,
}

impl Default for DrawingTextures {
    fn default() -> Self {
        Self {
            cache: TextureCache::new(BUDGET),
            sheets: TextureCache::new(SHEETS_BUDGET),
            to_create: Vec::new(),
            to_rasterise: Vec::new(),
            latest_id: Scene::ATLAS_ID,
        }
    }
}

fn cut(drawing: Drawing, area: Rect) -> Cut {
    (drawing, [area.min.x, area.min.y, area.max.x, area.max.y].map(f32::to_bits))
}

/// Sizes go up in steps of a quarter octave, so that a growing picture is not redrawn every frame.
fn next_step(size: f32) -> f32 {
    ((size.log2() * 4.0).ceil() / 4.0).exp2()
}

impl DrawingTextures {
    /// Of that `area` of the drawing, to be shown `width` pixels wide.
    pub fn get(&mut self, drawing: Drawing, area: Rect, width: f32) -> TextureId {
        let longer_side = area.size().max_element();
        let pixels = next_step((OVERSAMPLING * width * longer_side / area.width()).clamp(SMALLEST, LARGEST)).floor();
        let size = (area.size() / longer_side * pixels).round().as_uvec2().max(UVec2::ONE);
        *self.cache.get_or_make((cut(drawing, area), size), |_| {
            self.latest_id += 1;
            let id = TextureId::User(self.latest_id);
            self.to_create.push((id, size));
            self.to_rasterise.push((id, drawing, area, URect { min: UVec2::ZERO, max: size }));
            (id, size.element_product() as usize)
        })
    }

    /// The same for a part, as a cell of its file's sheet. `None` if it does not fit there.
    pub(super) fn on_sheet(
        &mut self,
        part: Drawing,
        area: Rect,
        pixels_per_unit: f32,
    ) -> Option<(TextureId, [u16; 4])> {
        let fineness = next_step(OVERSAMPLING * pixels_per_unit).clamp(0.25, sprite_sheet::FINEST);
        let sheet = self.sheets.get_or_make((part.name, fineness.to_bits()), |_| {
            self.latest_id += 1;
            let sheet = SpriteSheet::new(TextureId::User(self.latest_id), fineness);
            self.to_create.push((sheet.id, sheet.size));
            let pixels = sheet.size.element_product() as usize;
            (sheet, pixels)
        });
        let cell = sheet.cells.get(&cut(part, area)).copied().unwrap_or_else(|| {
            let cell = sheet.allot((area.size() * fineness).ceil().as_uvec2());
            self.to_rasterise.extend(cell.map(|cell| (sheet.id, part, area, cell)));
            sheet.cells.insert(cut(part, area), cell);
            cell
        })?;
        Some((sheet.id, sheet.share_of(cell)))
    }

    /// Once a frame, when all its textures have been asked for.
    pub(super) fn upload(&mut self, pipelines: &Pipelines, textures: &mut Textures) {
        let largest = UVec2::splat(pipelines.device.limits().max_texture_dimension_2d);
        for (id, size) in self.to_create.drain(..) {
            textures.create(pipelines, id, size.min(largest));
        }
        for (id, drawing, area, cell) in self.to_rasterise.drain(..) {
            let cell = URect { max: cell.max.min(largest), ..cell };
            textures.write(pipelines, id, cell, rasterise(drawing, area, cell.size()).data_as_u8_slice());
        }
        let sheets = self.sheets.end_frame().into_iter().map(|sheet| sheet.id);
        self.cache.end_frame().into_iter().chain(sheets).for_each(|id| textures.remove(id));
    }
}
