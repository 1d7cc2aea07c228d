//! One texture for all the parts of a file, so that a puppet takes one draw and not twenty.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::TextureId;

/// In the drawing's units: room for a character taken apart.
const SIZE: Vec2 = Vec2::new(256.0, 320.0);
/// In pixels to a unit. It keeps a sheet within the 2,048 pixels that every graphics card allows.
pub const FINEST: f32 = 6.0;
/// In pixels, so that no cell bleeds into the next.
const GUTTER: u32 = 2;

/// Its cells are handed out from left to right, on one shelf under another.
pub struct SpriteSheet<K> {
    pub id: TextureId,
    pub size: UVec2,
    pub cells: HashMap<K, Option<URect>>,
    next: UVec2,
    shelf_bottom: u32,
}

impl<K> SpriteSheet<K> {
    pub fn new(id: TextureId, pixels_per_unit: f32) -> Self {
        let size = (SIZE * pixels_per_unit).ceil().as_uvec2();
        Self { id, size, cells: HashMap::new(), next: UVec2::ZERO, shelf_bottom: 0 }
    }

    /// `None` if there is no room left.
    pub fn allot(&mut self, size: UVec2) -> Option<URect> {
        let min = if self.next.x + size.x > self.size.x { UVec2::new(0, self.shelf_bottom) } else { self.next };
        let cell = Some(URect { min, max: min + size }).filter(|cell| cell.max.cmple(self.size).all())?;
        self.next = UVec2::new(cell.max.x + GUTTER, min.y);
        self.shelf_bottom = self.shelf_bottom.max(cell.max.y + GUTTER);
        Some(cell)
    }

    /// As [`Quad::cell`](super::Quad::cell) has it.
    pub fn share_of(&self, cell: URect) -> [u16; 4] {
        let [min, max] = [cell.min, cell.max].map(|at| (at.as_vec2() / self.size.as_vec2() * 65535.0).round());
        [min.x, min.y, max.x, max.y].map(|share| share as u16)
    }
}
