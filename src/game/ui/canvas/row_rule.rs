//! A row's own rule as a picture: one tile for each thing that a move may take.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Canvas, point};
use crate::game::table::layout::RectExt;
use crate::game::ui::theme::{CREAM, INK};
use crate::rules::RowRule;

const LARGEST_TILE: f32 = 34.0;
const TILE_GAP: f32 = 2.0;
/// For 1 to 9, a bit for each of the nine places on a die's face.
const PIPS: [u16; 9] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];

impl Canvas<'_> {
    /// From the left of `area`. The tile for the amount that is `picked` has that colour.
    pub fn row_rule(&self, area: Rect, rule: RowRule, picked: u32, colour: Color32) {
        let counts: Vec<u32> = match rule {
            RowRule::Only(amounts) => amounts.all().collect(),
            RowRule::Any | RowRule::Kayles => vec![1, 2],
        };
        let tiles = tiles(area, counts.len());
        let plate =
            |tile: Rect, is_picked| self.plate(tile, 0.22 * tile.height(), if is_picked { colour } else { CREAM });
        let pip = |at: Vec2, radius| _ = self.painter().circle_filled(point(at), radius, INK);
        if rule == RowRule::Any {
            // One long tile, on which the pips go on and on.
            let tile = Rect { min: tiles[0].min, max: tiles[0].max + Vec2::X * tiles[0].width() };
            let tile = tile.moved(Vec2::Y * (area.center().y - tile.center().y));
            plate(tile, picked > 0);
            for (along, radius) in [(0.18, 0.13), (0.38, 0.13), (0.57, 0.11), (0.73, 0.08), (0.86, 0.05)] {
                pip(tile.center().with_x(tile.min.x + along * tile.width()), radius * tile.height());
            }
            return;
        }
        for (count, tile) in counts.into_iter().zip(tiles) {
            plate(tile, count == picked);
            let side = tile.height();
            if rule == RowRule::Kayles {
                for nth in 0..count {
                    let centre = tile.center() + Vec2::X * 0.36 * side * (nth as f32 - (count - 1) as f32 / 2.0);
                    let body = Rect::from_center_size(centre + Vec2::Y * 0.12 * side, Vec2::new(0.27, 0.52) * side);
                    self.plate(body, 0.13 * side, INK);
                    pip(centre - Vec2::Y * 0.26 * side, 0.11 * side);
                }
            } else {
                let places = tile.inflate(-0.09 * side).grid(3, 3, 0.0).into_iter().enumerate();
                let places = places.filter(|(nth, _)| PIPS[count as usize - 1] >> nth & 1 == 1);
                places.for_each(|(_, place)| pip(place.center(), 0.115 * side));
            }
        }
    }
}

/// On as many lines as makes them largest.
fn tiles(area: Rect, count: usize) -> Vec<Rect> {
    let grid = |lines: usize| Vec2::new(count.div_ceil(lines) as f32, lines as f32);
    let pitch = |lines: usize| (area.size() / grid(lines)).min_element().min(LARGEST_TILE);
    let lines = (1..=3).rev().max_by_key(|&lines| pitch(lines) as u32).filter(|_| count > 2).unwrap_or(1);
    let size = grid(lines) * pitch(lines);
    let block = Rect::from_center_size(area.center().with_x(area.min.x + size.x / 2.0), size);
    let cells = block.grid(count.div_ceil(lines), lines, 0.0).into_iter();
    cells.take(count).map(|cell| cell.inflate(-TILE_GAP / 2.0)).collect()
}
