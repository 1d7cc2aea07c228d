//! The rows on the mat: one lane each, in which a long row winds to and fro.

use bevy::prelude::*;

use super::RectExt;
use crate::game::gameplay::Spot;
use crate::model::objects::{Objects, Shape};

pub(super) const LABEL_HEIGHT: f32 = 19.0;
pub(super) const LETTER_WIDTH: f32 = 26.0;
/// Room for "7 − 3 = 4", and for "40 − 12 = 28".
pub(super) const SUM_WIDTH: f32 = 86.0;
pub(super) const LONG_SUM_WIDTH: f32 = 116.0;
/// Where each row shows its rule: the least room for that, and for a count with no sum.
const RULE_SIZE: Vec2 = Vec2::new(48.0, 23.0);
const SHORT_COUNT_WIDTH: f32 = 34.0;
const LARGEST_CELL: f32 = 104.0;
/// In cells.
const BETWEEN_GROUPS: f32 = 0.35;

#[derive(Default, Debug, PartialEq)]
pub struct Rows {
    pub lanes: Vec<Lane>,
    /// Each object's touch target.
    pub cell: Vec2,
    /// An object's longest side.
    pub object_size: f32,
    /// Whether the cells were made for round objects, whatever lies in them.
    pub(super) is_assorted: bool,
    /// 0 where the X-ray has put the objects in bundles, and they lie in no lines.
    pub(super) columns: usize,
    pub(super) group: Option<usize>,
    /// By row, at the deal. Bundles have none.
    pub(super) lengths: Vec<u32>,
    /// By row, where objects have places of their own instead of closing up.
    pub places: Vec<Vec<Rect>>,
}

/// The strip of the mat that one pile lies on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Lane {
    pub area: Rect,
    pub letter: Rect,
    /// For the picture of its own rule, on a mixed table.
    pub rule: Option<Rect>,
    pub count: Rect,
    /// The centre of its objects.
    pub(super) middle: Vec2,
}

/// One straight stretch of a row. Objects slide along it, and have to hop to any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stretch {
    nth: usize,
    /// Of a row that winds.
    columns: Option<usize>,
}

impl Stretch {
    pub fn runs_leftwards(self) -> bool {
        self.nth % 2 == 1
    }
}

/// The band on the cloth that shows a winding row to be one row.
pub struct Track {
    pub area: Rect,
    pub columns: usize,
    pub lines: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Beside,
    /// Beside, with a long sum on two lines to save width.
    BesideStacked,
    /// In the lane's top corners, which leaves the whole width to the objects.
    Above,
}

impl Rows {
    /// Tries each way to wrap and label the rows. Reaching `touch_target` comes first, then size.
    pub fn new(mat: Rect, sizes: &[u32], group: Option<usize>, objects: Objects, touch_target: f32) -> Self {
        let longest = sizes.iter().copied().max().unwrap_or(1) as usize;
        let merit = |&(labels, ref rows): &(Labels, Self)| {
            // A wrapped row is harder to read at a glance, and a ragged last line harder still.
            let lines = longest.div_ceil(rows.columns);
            let wrapping =
                if lines == 1 { 1.0 } else { 0.6 * (longest as f32 / (lines * rows.columns) as f32).powi(2) };
            // Taller than it is wide, it would not look like a row at all.
            let standing = if lines > rows.columns { 0.4 } else { 1.0 };
            let labelling = if labels == Labels::Beside { 1.0 } else { 0.9 };
            let cell = rows.cell.min_element();
            (cell >= touch_target, rows.object_size.min(2.0 * cell) * wrapping * standing * labelling)
        };
        [Labels::Above, Labels::BesideStacked, Labels::Beside]
            .into_iter()
            .flat_map(|labels| (1..=longest).map(move |columns| (labels, columns)))
            .filter(|&(_, columns)| columns == longest || columns.is_multiple_of(group.unwrap_or(1)))
            .filter_map(|(labels, columns)| Some((labels, Self::fit(mat, sizes, group, objects, columns, labels)?)))
            .max_by(|a, b| merit(a).partial_cmp(&merit(b)).expect("sizes are numbers"))
            .expect("eight rows fit the smallest mat")
            .1
    }

    fn fit(
        mat: Rect,
        sizes: &[u32],
        group: Option<usize>,
        objects: Objects,
        columns: usize,
        labels: Labels,
    ) -> Option<Self> {
        let roominess = (mat.size().min_element() / 20.0 - 8.0).max(0.0);
        let mut area = mat.inflate(-(6.0 + roominess).min(17.0));
        let gap = if sizes.len() > 5 { (roominess * 0.5).clamp(1.0, 4.0) } else { (roominess * 0.6).clamp(2.0, 6.0) };
        let has_long_sums = sizes.iter().any(|&size| size > 9);
        let is_assorted = objects == Objects::Pieces;
        let (rule_width, header, count_width) = match labels {
            _ if is_assorted => {
                (RULE_SIZE.x.max(0.18 * area.width()), RULE_SIZE.y + roominess.min(10.0), SHORT_COUNT_WIDTH)
            }
            Labels::Above | Labels::Beside if has_long_sums => (0.0, LABEL_HEIGHT, LONG_SUM_WIDTH),
            _ => (0.0, LABEL_HEIGHT, SUM_WIDTH),
        };
        let label_width = if labels == Labels::Above { 0.0 } else { LETTER_WIDTH + rule_width + count_width };
        let widest = ((area.width() - label_width).max(1.0) / span(columns, group)).min(LARGEST_CELL);

        let lines = |size: u32| (size as usize).div_ceil(columns) as f32;
        let width = |size: u32, cell: f32| span((size as usize).min(columns), group) * cell;
        // A row that is short enough to pass between its labels need not start below them.
        let passes_between = |size: u32| !is_assorted && width(size, widest) <= area.width() - 2.0 * count_width;
        let headers: Vec<f32> = sizes
            .iter()
            .map(|&size| if labels == Labels::Above && !passes_between(size) { header } else { 0.0 })
            .collect();
        let lane_height = |row: usize, cell: f32| {
            let label_lines = if labels == Labels::BesideStacked && sizes[row] > 9 { 2.0 } else { 1.0 };
            (headers[row] + lines(sizes[row]) * cell).max(label_lines * LABEL_HEIGHT)
        };
        let height_to_share = area.height() - gap * (sizes.len() - 1) as f32;
        let needed = |cell: f32| (0..sizes.len()).map(|row| lane_height(row, cell)).sum::<f32>();
        let tallest = largest_that_fits(|cell| needed(cell) <= height_to_share)?;
        let (cell, object_size) = if objects.shape().is_long() {
            let height = tallest.min(2.9 * widest).min(1.7 * LARGEST_CELL);
            (Vec2::new(widest.min(height.max(48.0)).min(72.0), height), 0.85 * height)
        } else {
            let side = tallest.min(widest);
            // The lines of a winding row lie apart, or it would look like a grid.
            let spacing = if sizes.iter().any(|&size| lines(size) > 1.0) { 1.4 } else { 1.12 };
            (Vec2::new(widest.min(1.12 * side), tallest.min(spacing * side)), 0.78 * side)
        };

        let padding = (height_to_share - needed(cell.y)) / sizes.len() as f32;
        let lane = |row: usize| {
            let whole = area.cut_top(lane_height(row, cell.y) + padding, gap);
            let mut objects = whole;
            let mut strip = whole;
            if labels == Labels::Above {
                let breathing_room = padding.min(8.0);
                strip = strip.cut_top(header + breathing_room, 0.0);
                objects.min.y += if headers[row] > 0.0 { strip.height() } else { 0.0 };
            }
            let letter = strip.cut_left(LETTER_WIDTH, 0.0);
            let count = strip.cut_right(count_width, 0.0);
            let rule = if labels == Labels::Above { strip } else { strip.cut_left(rule_width, 0.0) };
            // The count is wider than the letter, so centre the rows on the lane only as far as it allows.
            let room = if labels == Labels::Above { whole } else { strip };
            let middle = whole.center().x.min(room.max.x - span(columns, group) * cell.x / 2.0);
            let middle = Vec2::new(if is_assorted { room.center().x } else { middle }, objects.center().y);
            Lane { area: whole, letter, rule: is_assorted.then_some(rule), count, middle }
        };
        let lanes = (0..sizes.len()).map(lane).collect();
        Some(Self {
            lanes,
            cell,
            object_size,
            is_assorted,
            columns,
            group,
            lengths: sizes.to_vec(),
            places: Vec::new(),
        })
    }

    /// The longest side of that kind. A slim one among round ones fills more of its cell, or it would look small.
    pub fn size_of(&self, objects: Objects) -> f32 {
        let is_slim = self.is_assorted && matches!(objects.shape(), Shape::Stick | Shape::Pin);
        if is_slim { (1.3 * self.object_size).min(0.94 * self.cell.y) } else { self.object_size }
    }

    /// The touch target of `spot`, in a row that now holds `size` objects.
    pub fn target(&self, spot: Spot, size: u32) -> Rect {
        if let Some(&place) = self.places.get(spot.row).and_then(|row| row.get(spot.index)) {
            return place;
        }
        // A straight row closes up on its middle, and a winding one towards its start.
        self.dealt(spot.row, spot.index as u32, if self.winds(spot.row) { self.lengths[spot.row] } else { size })
    }

    fn winds(&self, row: usize) -> bool {
        self.lengths.get(row).is_some_and(|&length| length as usize > self.columns)
    }

    /// The touch target of a place in a full row of `size`.
    pub fn dealt(&self, row: usize, place: u32, size: u32) -> Rect {
        let cell = Self::winding_cell(place, self.columns.max(1));
        let min = self.block(row, size).min + cell.with_x(span(cell.x as usize + 1, self.group) - 1.0) * self.cell;
        Rect { min, max: min + self.cell }
    }

    /// The column and the line of a place. Every other line runs back.
    pub fn winding_cell(place: u32, columns: usize) -> Vec2 {
        let (line, along) = (place as usize / columns, place as usize % columns);
        Vec2::new(if line.is_multiple_of(2) { along } else { columns - 1 - along } as f32, line as f32)
    }

    fn block(&self, row: usize, size: u32) -> Rect {
        let (size, columns) = ((size as usize).max(1), self.columns.max(1));
        let cells = Vec2::new(span(size.min(columns), self.group), size.div_ceil(columns) as f32);
        Rect::from_center_size(self.lanes[row].middle, cells * self.cell)
    }

    /// The one that a target of this row lies on.
    pub fn stretch(&self, row: usize, target: Rect) -> Option<Stretch> {
        match self.winding(row) {
            Some(Track { area, columns, .. }) => {
                Some(Stretch { nth: ((target.center().y - area.min.y) / self.cell.y) as usize, columns: Some(columns) })
            }
            None => (self.columns > 0).then(Stretch::default),
        }
    }

    /// Groups have hoops of their own, which a track would tangle with.
    pub fn track(&self, row: usize) -> Option<Track> {
        self.winding(row).filter(|_| self.group.is_none())
    }

    fn winding(&self, row: usize) -> Option<Track> {
        self.winds(row).then(|| Track {
            area: self.block(row, self.lengths[row]),
            columns: self.columns,
            lines: (self.lengths[row] as usize).div_ceil(self.columns),
        })
    }

    /// Keeps each row as long as `lengths`, with the objects left at `places` of it. One with no places closes up.
    pub(super) fn pin(&mut self, lengths: &[u32], places: impl Fn(usize) -> Vec<u32>) {
        let places =
            |(row, &length): (usize, &u32)| places(row).iter().map(|&place| self.dealt(row, place, length)).collect();
        self.places = lengths.iter().enumerate().map(places).collect();
    }

    /// Every object's spot and touch target, in reading order.
    pub fn targets(&self, sizes: &[u32]) -> impl Iterator<Item = (Spot, Rect)> {
        sizes.iter().enumerate().flat_map(move |(row, &size)| {
            (0..size as usize).map(move |index| Spot { row, index }).map(move |spot| (spot, self.target(spot, size)))
        })
    }
}

/// The width of that many columns, in cells.
fn span(columns: usize, group: Option<usize>) -> f32 {
    columns as f32 + group.map_or(0.0, |group| BETWEEN_GROUPS * (columns.saturating_sub(1) / group) as f32)
}

/// Bisects for the largest cell height, if even a tiny one fits.
pub(super) fn largest_that_fits(fits: impl Fn(f32) -> bool) -> Option<f32> {
    let mut low = 1.0;
    let mut high = 512.0;
    for _ in 0..14 {
        let middle = (low + high) / 2.0;
        if fits(middle) { low = middle } else { high = middle }
    }
    fits(low).then_some(low)
}
