//! A heap under the X-ray: a block for each Fibonacci bundle, and then one for what is picked up.

use bevy::math::{Rect, Vec2};

use super::RectExt;
use super::rows::{LABEL_HEIGHT, LETTER_WIDTH, LONG_SUM_WIDTH, Lane, Rows};
use crate::game::gameplay::Spot;
use crate::model::objects::Objects;
use crate::rules::{Move, Position, Secret};

const LARGEST_CELL: f32 = 72.0;
const BLOCK_GAP: f32 = 11.0;
/// Under each block.
const TAG_ROOM: f32 = 27.0;

#[derive(Debug, PartialEq)]
pub struct HeapBlocks {
    area: Rect,
    cell: Vec2,
    /// How many objects high a block may be.
    depth: u32,
}

impl HeapBlocks {
    /// With room for whatever any first move leaves, so that the objects keep their size.
    pub fn new(mat: Rect, start: &Position, objects: Objects) -> (Self, Rows) {
        let whole = mat.inflate(-(mat.size().min_element() / 22.0).clamp(6.0, 17.0));
        let mut area = whole;
        let mut labels = area.cut_top(LABEL_HEIGHT + 2.0, 4.0);
        let area = Rect { max: area.max - Vec2::Y * TAG_ROOM, ..area }.at_most(area.width() - BLOCK_GAP, f32::MAX);
        let with_picks = |step: Move| [bundles(&start.after_legal(step)), vec![step.count]].concat();
        let heaps: Vec<Vec<u32>> = start.moves().into_iter().map(with_picks).chain([bundles(start)]).collect();
        let slimness = if objects.shape().is_long() { 0.5 } else { 1.0 };
        let layout = |depth: u32| {
            let widest = |sizes: &Vec<u32>| {
                let columns: u32 = sizes.iter().map(|size| size.div_ceil(depth)).sum();
                (area.width() - BLOCK_GAP * (sizes.len() - 1) as f32) / columns as f32
            };
            let tallest = (area.height() / depth as f32).min(LARGEST_CELL);
            let height = heaps.iter().map(widest).fold(tallest, |height, width| height.min(width / slimness));
            Self { area, cell: Vec2::new(slimness, 1.0) * height, depth }
        };
        let blocks =
            (1..=8).map(layout).max_by(|one, other| one.cell.y.total_cmp(&other.cell.y)).expect("eight depths");
        let letter = labels.cut_left(LETTER_WIDTH, 0.0);
        let count = labels.cut_right(LONG_SUM_WIDTH, 0.0);
        let lanes = vec![Lane { area: whole, letter, rule: None, count, middle: area.center() }];
        let cell = blocks.cell;
        (blocks, Rows { lanes, cell, object_size: 0.82 * cell.y, ..Rows::default() })
    }

    /// The bundles of what is `left`, and then the block of the `picked`, if any are. They stand on one line.
    pub fn blocks(&self, left: &Position, picked: u32) -> Vec<(u32, Rect)> {
        let sizes: Vec<u32> = bundles(left).into_iter().chain([picked]).filter(|&size| size > 0).collect();
        let extent = |size: u32| Vec2::new(size.div_ceil(self.depth) as f32, size.min(self.depth) as f32) * self.cell;
        let width: f32 = sizes.iter().map(|&size| extent(size).x + BLOCK_GAP).sum::<f32>() - BLOCK_GAP;
        let mut corner = self.area.center() + Vec2::new(-width, self.depth as f32 * self.cell.y) / 2.0;
        let block = |size: u32| {
            let block = Rect::from_corners(corner, corner + extent(size) * Vec2::new(1.0, -1.0));
            corner.x = block.max.x + BLOCK_GAP;
            (size, block)
        };
        sizes.into_iter().map(block).collect()
    }

    /// Where each object of `now` lies, in the one row.
    pub fn places(&self, now: &Position, left: &Position, is_picked: impl Fn(Spot) -> bool) -> Vec<Vec<Rect>> {
        let fill = |(size, block): (u32, Rect)| {
            (0..size).map(move |nth| {
                let column = (nth / self.depth) as f32;
                let line = (nth % self.depth + 1) as f32;
                let min = Vec2::new(block.min.x + column * self.cell.x, block.max.y - line * self.cell.y);
                Rect { min, max: min + self.cell }
            })
        };
        let mut staying: Vec<Rect> =
            self.blocks(left, (now.total() - left.total()) as u32).into_iter().flat_map(fill).collect();
        let mut going = staying.split_off(left.total() as usize).into_iter();
        let mut staying = staying.into_iter();
        let place = |index| if is_picked(Spot { row: 0, index }) { going.next() } else { staying.next() };
        vec![(0..now.total() as usize).filter_map(place).collect()]
    }
}

fn bundles(position: &Position) -> Vec<u32> {
    if let Secret::Bundles { sizes, .. } = position.secret() { sizes } else { Vec::new() }
}
