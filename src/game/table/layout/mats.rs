//! Where the mat of a page lies in the window.

use bevy::prelude::*;

use super::RectExt;
use crate::game::render::Viewport;

/// itch.io lays its fullscreen button over this much of the bottom right corner.
pub const FREE_CORNER: f32 = 48.0;

impl Viewport {
    pub fn free_corner(&self) -> Rect {
        Rect::from_corners(self.size - FREE_CORNER, self.size)
    }

    /// The mat on which set-up, settings and the other pages lie.
    pub fn page_mat(&self) -> Rect {
        let (width, height) = if self.is_wide() { (880.0, 510.0) } else { (540.0, 800.0) };
        self.rect().inflate(-2.0).at_most(width, height)
    }

    /// From 0 in the smallest window to 1 in one with room to spare.
    pub fn roominess(&self) -> f32 {
        ((self.page_mat().size() - self.smallest()).min_element() / 160.0).clamp(0.0, 1.0)
    }
}
