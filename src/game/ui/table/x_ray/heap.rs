//! Fibonacci Nim under the X-ray: the heap in bundles, with the smallest marked while it may be taken.

use bevy::prelude::*;

use super::{TAG, ring};
use crate::game::table::layout::HeapBlocks;
use crate::game::ui::prelude::*;
use crate::rules::Position;

pub fn draw(canvas: &mut Canvas, blocks: &HeapBlocks, now: &Position, shown: &Position) {
    let picked = (now.total() - shown.total()) as u32;
    let mut bundles = blocks.blocks(shown, picked);
    bundles.truncate(bundles.len() - usize::from(picked > 0));
    // The rings wait for the objects to slide in.
    canvas.fade(canvas.progress(canvas.moments.rearranged - 0.08, 0.2));
    for (nth, &(size, block)) in bundles.iter().enumerate() {
        let is_in_reach = nth + 1 == bundles.len() && !shown.is_lost();
        ring(canvas, block.inflate(2.0), is_in_reach);
        canvas.tag(Vec2::new(block.center().x, block.max.y + 4.0 + TAG.y / 2.0), size, is_in_reach);
    }
}
