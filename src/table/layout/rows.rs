//! The rows on the mat: one lane each, in which a long row wraps.

use bevy::math::{Rect, Vec2};

use super::Cut;
use crate::options::Objects;
use crate::play::Spot;

const LABEL_HEIGHT: f32 = 19.0;
const LETTER_WIDTH: f32 = 26.0;
const LARGEST_CELL: f32 = 104.0;

#[derive(Default, Debug, PartialEq)]
pub struct Rows {
    pub lanes: Vec<Lane>,
    /// Each object's touch target.
    pub cell: Vec2,
    /// An object's longest side.
    pub object_size: f32,
    columns: usize,
}

#[derive(Debug, PartialEq)]
pub struct Lane {
    pub area: Rect,
    pub letter: Rect,
    pub count: Rect,
    objects: Rect,
}

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Beside,
    /// Leaves the whole width to the objects.
    Above,
}

impl Rows {
    /// Tries each way to wrap and label the rows. Reaching `touch_target` comes first, then size.
    pub fn new(mat: Rect, sizes: &[u32], objects: Objects, touch_target: f32) -> Self {
        let longest = sizes.iter().copied().max().unwrap_or(1) as usize;
        let merit = |rows: &Self| {
            // A wrapped row is harder to read at a glance, and a ragged last line harder still.
            let lines = longest.div_ceil(rows.columns);
            let readability =
                if lines == 1 { 1.0 } else { 0.6 * (longest as f32 / (lines * rows.columns) as f32).sqrt() };
            let cell = rows.cell.min_element();
            (cell >= touch_target, rows.object_size.min(2.0 * cell) * readability)
        };
        [Labels::Above, Labels::Beside]
            .into_iter()
            .flat_map(|labels| (1..=longest).filter_map(move |columns| Self::fit(mat, sizes, objects, columns, labels)))
            .max_by(|a, b| merit(a).partial_cmp(&merit(b)).expect("sizes are numbers"))
            .expect("eight rows fit the smallest mat")
    }

    fn fit(mat: Rect, sizes: &[u32], objects: Objects, columns: usize, labels: Labels) -> Option<Self> {
        let roominess = (mat.size().min_element() / 20.0 - 8.0).max(0.0);
        let mut area = mat.inflate(-(6.0 + roominess).min(17.0));
        let gap = if sizes.len() > 5 { 1.0 } else { (roominess * 0.6).clamp(2.0, 6.0) };
        // Wide enough for "7 − 3 = 4", or for "40 − 12 = 28".
        let count_width = if sizes.iter().any(|&size| size > 9) { 116.0 } else { 86.0 };
        let (label_width, header) = match labels {
            Labels::Beside => (LETTER_WIDTH + count_width, 0.0),
            Labels::Above => (0.0, LABEL_HEIGHT),
        };

        let lines = |size: u32| (size as usize).div_ceil(columns) as f32;
        let lane_height = |size: u32, cell: f32| (header + lines(size) * cell).max(LABEL_HEIGHT);
        let height_to_share = area.height() - gap * (sizes.len() - 1) as f32;
        let needed = |cell: f32| sizes.iter().map(|&size| lane_height(size, cell)).sum::<f32>();
        let tallest = largest_that_fits(|cell| needed(cell) <= height_to_share)?;
        let widest = ((area.width() - label_width) / columns as f32).min(LARGEST_CELL);
        let (cell, object_size) = if objects == Objects::Matchsticks {
            let height = tallest.min(3.2 * widest).min(1.7 * LARGEST_CELL);
            (Vec2::new(widest.min(height.max(48.0)).min(72.0), height), 0.82 * height)
        } else {
            let side = tallest.min(widest);
            (Vec2::new(widest.min(1.12 * side), tallest.min(1.12 * side)), 0.78 * side)
        };

        let padding = (height_to_share - needed(cell.y)) / sizes.len() as f32;
        let lane = |&size: &u32| {
            let whole = area.cut_top(lane_height(size, cell.y) + padding, gap);
            let mut objects = whole;
            let (letter, count) = match labels {
                Labels::Beside => (objects.cut_left(LETTER_WIDTH, 0.0), objects.cut_right(count_width, 0.0)),
                Labels::Above => {
                    let mut header = objects.cut_top(header + (padding / 2.0).min(10.0), 0.0);
                    (header.cut_left(LETTER_WIDTH + 8.0, 0.0), header.cut_right(count_width + 24.0, 0.0))
                }
            };
            // The count is wider than the letter; centre the objects on the lane as far as it allows.
            let width = columns as f32 * cell.x;
            let left = (whole.center().x - width / 2.0).min(objects.max.x - width).max(objects.min.x);
            (objects.min.x, objects.max.x) = (left, left + width);
            Lane { area: whole, letter, count, objects: objects.at_most(width, lines(size) * cell.y) }
        };
        Some(Self { lanes: sizes.iter().map(lane).collect(), cell, object_size, columns })
    }

    /// The touch target of `spot`, in a row that now holds `size` objects.
    pub fn target(&self, spot: Spot, size: u32) -> Rect {
        let size = (size as usize).max(1);
        let block = Vec2::new(size.min(self.columns) as f32, size.div_ceil(self.columns) as f32) * self.cell;
        let place = Vec2::new((spot.index % self.columns) as f32, (spot.index / self.columns) as f32);
        let min = self.lanes[spot.row].objects.center() - block / 2.0 + place * self.cell;
        Rect { min, max: min + self.cell }
    }

    /// Every object's spot and touch target, in reading order.
    pub fn targets(&self, sizes: &[u32]) -> impl Iterator<Item = (Spot, Rect)> {
        sizes.iter().enumerate().flat_map(move |(row, &size)| {
            (0..size as usize).map(move |index| Spot { row, index }).map(move |spot| (spot, self.target(spot, size)))
        })
    }
}

/// Bisects for the largest cell height, if even a tiny one fits.
fn largest_that_fits(fits: impl Fn(f32) -> bool) -> Option<f32> {
    let (mut low, mut high) = (1.0, 512.0);
    for _ in 0..14 {
        let middle = (low + high) / 2.0;
        if fits(middle) { low = middle } else { high = middle }
    }
    fits(low).then_some(low)
}
