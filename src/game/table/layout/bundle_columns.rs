//! The rows under the X-ray: one column for each size of bundle, so that partners lie above each other.

use bevy::math::{Rect, UVec2, Vec2};

use super::RectExt;
use super::rows::{LABEL_HEIGHT, LETTER_WIDTH, LONG_SUM_WIDTH, Lane, Rows, SUM_WIDTH, largest_that_fits};
use crate::game::gameplay::Spot;
use crate::model::coach::XRay;
use crate::model::objects::Objects;
use crate::rules::Position;

const HEADER: f32 = 20.0;
const FOOTER: f32 = 24.0;
/// Room for "7 − 3" over "= 4".
const STACKED_SUM_WIDTH: f32 = 72.0;
/// From a column to the far side of its binary digit.
const DIGIT_REACH: f32 = 17.0;
const GROUP_GAP: f32 = 3.0;
const LARGEST_CELL: f32 = 84.0;
/// Smaller objects cannot be counted, so each bundle is covered by a tile with its number.
const SMALLEST_TO_COUNT: f32 = 11.0;
const SMALLEST_TILE: f32 = 19.0;
const LARGEST_TILE: Vec2 = Vec2::new(44.0, 34.0);
const TILE_GAP: f32 = 3.0;

#[derive(Debug, PartialEq)]
pub struct BundleColumns {
    /// Above and below the lanes, where there is room.
    pub header: Option<Rect>,
    pub footer: Option<Rect>,
    /// The left and right of the groups set aside, if the table has any.
    pub aside: Option<Vec2>,
    /// Each size of bundle, largest first, with its column's left and right.
    pub columns: Vec<(u32, Vec2)>,
    /// The size of every bundle's tile, where numbers stand for the objects.
    pub tile: Option<Vec2>,
    folding: Folding,
    cell: Vec2,
    middles: Vec<f32>,
}

/// How bundles and groups are folded into blocks no more than `depth` objects high.
#[derive(Debug, PartialEq)]
struct Folding {
    depth: u32,
    start: XRay,
    group_size: u32,
    /// The most that each row can be worth.
    most: Vec<u32>,
}

impl Folding {
    fn new(start: &Position, depth: u32) -> Self {
        let most = start.rows().iter().map(|&size| size.min(start.take_limit().unwrap_or(size))).collect();
        Self { depth, start: XRay::of(start), group_size: start.take_limit().unwrap_or(0) + 1, most }
    }

    /// Of the columns, largest first.
    fn sizes(&self) -> Vec<u32> {
        XRay::sizes_up_to(self.most.iter().copied().max().unwrap_or(0))
    }

    fn bundle(&self, size: u32) -> UVec2 {
        let lines = size.min(1 << self.depth.ilog2());
        UVec2::new(size / lines, lines)
    }

    fn group(&self) -> UVec2 {
        let columns = self.group_size.div_ceil(self.depth);
        UVec2::new(columns, self.group_size.div_ceil(columns))
    }

    fn groups_a_stack(&self) -> u32 {
        self.depth / self.group().y
    }

    fn stacks(&self) -> u32 {
        self.start.rows.iter().map(|row| row.groups.div_ceil(self.groups_a_stack())).max().unwrap_or(0)
    }

    fn group_lines(&self, row: usize) -> u32 {
        self.start.rows[row].groups.min(self.groups_a_stack()) * self.group().y
    }

    fn lines(&self, row: usize) -> u32 {
        XRay::sizes_up_to(self.most[row]).first().map_or(0, |&size| self.bundle(size).y).max(self.group_lines(row))
    }
}

impl BundleColumns {
    /// Laid out for the starting rows, so that nothing jumps from move to move.
    pub fn new(mat: Rect, start: &Position, objects: Objects, binary: bool) -> (Self, Rows) {
        let seen_size = |rows: &Rows| rows.object_size.min(1.6 * rows.cell.min_element());
        // A flat bundle is the easiest to count, a sum reads best on one line, and the margins explain the columns.
        let merit = |(layout, rows): &(Self, Rows)| {
            let sums = if rows.lanes[0].count.width() > STACKED_SUM_WIDTH { 1.0 } else { 0.97 };
            let margins = if layout.header.is_some() { 1.0 } else { 0.55 };
            seen_size(rows) * 0.88_f32.powi(layout.folding.depth.ilog2() as i32) * sums * margins
        };
        let labellings = [[false, false], [false, true], [true, false], [true, true]];
        let best = ([1, 2, 3, 4, 6, 8].into_iter())
            .flat_map(|depth| labellings.map(|[stacks_sums, has_margins]| (depth, [binary, stacks_sums, has_margins])))
            .filter_map(|(depth, choices)| Self::fit(mat, start, objects, depth, choices))
            .max_by(|one, other| merit(one).total_cmp(&merit(other)))
            .expect("eight rows fit the smallest mat");
        (seen_size(&best.1) < SMALLEST_TO_COUNT).then(|| Self::tiled(mat, start)).flatten().unwrap_or(best)
    }

    fn tiled(mat: Rect, start: &Position) -> Option<(Self, Rows)> {
        let folding = Folding::new(start, 4);
        let count = start.rows().len();
        let mut area = mat.inflate(-6.0);
        let has_footer = area.height() >= FOOTER + count as f32 * (SMALLEST_TILE + 2.0 * TILE_GAP);
        let footer = has_footer.then(|| area.cut_bottom(FOOTER, 2.0));
        let strips = area.rows(count, 1.0);
        let count_width = if strips[0].height() > 2.0 * LABEL_HEIGHT { STACKED_SUM_WIDTH } else { LONG_SUM_WIDTH };
        let lanes: Vec<Lane> = strips.into_iter().map(|strip| lane(strip, count_width)).collect();

        let room = Rect { min: area.min + Vec2::X * LETTER_WIDTH, max: area.max - Vec2::X * count_width };
        let places = folding.sizes().len() + usize::from(folding.stacks() > 0);
        let places = room.at_most(places as f32 * LARGEST_TILE.x, f32::MAX).columns(places, TILE_GAP);
        let tile = Vec2::new(places[0].width(), (lanes[0].area.height() - TILE_GAP).min(LARGEST_TILE.y));
        let mut spans = places.into_iter().map(span);
        let aside = (folding.stacks() > 0).then(|| spans.next()).flatten();
        let columns = folding.sizes().into_iter().zip(spans).collect();
        let cell = Vec2::splat(6.0);
        let middles = lanes.iter().map(|lane| lane.middle.y).collect();
        let layout = Self { header: None, footer, aside, columns, tile: Some(tile), folding, cell, middles };
        let rows = Rows { lanes, cell, object_size: 5.0, ..Rows::default() };
        (tile.min_element() >= SMALLEST_TILE).then_some((layout, rows))
    }

    fn fit(
        mat: Rect,
        start: &Position,
        objects: Objects,
        depth: u32,
        [binary, stacks_sums, has_margins]: [bool; 3],
    ) -> Option<(Self, Rows)> {
        let folding = Folding::new(start, depth);
        let sizes = folding.sizes();
        let count = start.rows().len();
        let roominess = (mat.size().min_element() / 200.0 - 1.0).clamp(0.0, 1.0);
        let mut area = mat.inflate(-6.0 - 8.0 * roominess);
        let header = has_margins.then(|| area.cut_top(HEADER, 0.0));
        let footer = has_margins.then(|| area.cut_bottom(FOOTER, 2.0));

        let (lane_gap, padding) = if count > 5 { (1.0, 2.0) } else { (3.0 + 3.0 * roominess, 5.0 + 4.0 * roominess) };
        let least = if stacks_sums { 2.0 * LABEL_HEIGHT + 1.0 } else { LABEL_HEIGHT };
        let lane_height = |row: usize, cell: f32| (folding.lines(row) as f32 * cell + padding).max(least);
        let heights = |cell: f32| (0..count).map(|row| lane_height(row, cell) + lane_gap).sum::<f32>() - lane_gap;
        let tallest = largest_that_fits(|cell| heights(cell) <= area.height())?.min(1.5 * LARGEST_CELL);

        let sum_width = if start.rows().iter().any(|&size| size > 9) { LONG_SUM_WIDTH } else { SUM_WIDTH };
        let count_width = if stacks_sums { STACKED_SUM_WIDTH } else { sum_width };
        let mut room = Rect {
            min: area.min + Vec2::X * (LETTER_WIDTH + 3.0 + 12.0 * roominess),
            max: area.max - Vec2::X * count_width,
        };
        // Each column is followed by a gap, in which its binary digit stands.
        let gap = (if binary { 20.0_f32 } else { 8.0 } + 12.0 * roominess)
            .min(0.3 * room.width() / (sizes.len() + folding.stacks() as usize / 2) as f32);
        // The last digit must stay clear of the count, however narrow the gaps are.
        room.max.x -= if binary { (DIGIT_REACH - gap).max(0.0) } else { 0.0 };
        let aside_width = |cell: f32| folding.stacks() as f32 * (folding.group().x as f32 * cell + GROUP_GAP);
        let column_width =
            |size: u32, cell: f32| (folding.bundle(size).x as f32 * cell).max(if size > 9 { 20.0 } else { 12.0 });
        let aside_gap = if folding.stacks() > 0 { gap.min(10.0) } else { 0.0 };
        let widths = |cell: f32| {
            aside_width(cell) + aside_gap + sizes.iter().map(|&size| column_width(size, cell) + gap).sum::<f32>()
        };
        let widest = largest_that_fits(|cell| widths(cell) <= room.width())?.min(LARGEST_CELL);

        let (cell, object_size) = if objects.shape().is_long() {
            let height = tallest.min(2.9 * widest);
            (Vec2::new(widest.min(height), height), 0.85 * height)
        } else {
            (Vec2::splat(widest.min(tallest)), 0.82 * widest.min(tallest))
        };
        room = room.at_most(widths(cell.x), f32::MAX);
        let aside = (folding.stacks() > 0).then(|| span(room.cut_left(aside_width(cell.x), aside_gap)));
        let columns = sizes.iter().map(|&size| (size, span(room.cut_left(column_width(size, cell.x), gap)))).collect();
        let spare = (area.height() - heights(cell.y)) / count as f32;
        let strips = (0..count).map(|row| area.cut_top(lane_height(row, cell.y) + spare, lane_gap));
        let lanes: Vec<Lane> = strips.map(|strip| lane(strip, count_width)).collect();
        let layout = Self {
            header,
            footer,
            aside,
            columns,
            tile: None,
            folding,
            cell,
            middles: lanes.iter().map(|lane| lane.middle.y).collect(),
        };
        Some((layout, Rows { lanes, cell, object_size, ..Rows::default() }))
    }

    pub fn bundle(&self, row: usize, size: u32) -> Rect {
        let (_, span) = self.columns.iter().find(|(other, _)| *other == size).expect("a column for every size");
        Rect::from_center_size(
            Vec2::new(span.x.midpoint(span.y), self.middles[row]),
            self.tile.unwrap_or(self.folding.bundle(size).as_vec2() * self.cell),
        )
    }

    /// The tile that covers all the groups of a row.
    pub fn aside_tile(&self, row: usize) -> Option<Rect> {
        let span = self.aside?;
        Some(Rect::from_center_size(Vec2::new(span.x.midpoint(span.y), self.middles[row]), self.tile?))
    }

    pub fn group_size(&self) -> u32 {
        self.folding.group_size
    }

    pub fn group(&self, row: usize, nth: u32) -> Rect {
        if let Some(tile) = self.aside_tile(row) {
            return tile.grid(self.folding.stacks() as usize, self.folding.groups_a_stack() as usize, 0.0)
                [nth as usize];
        }
        let size = self.folding.group().as_vec2() * self.cell;
        let each = self.folding.groups_a_stack();
        let left = self.aside.unwrap_or_default().x + (nth / each) as f32 * (size.x + GROUP_GAP);
        let top =
            self.middles[row] - self.folding.group_lines(row) as f32 * self.cell.y / 2.0 + (nth % each) as f32 * size.y;
        Rect::new(left, top, left + size.x, top + size.y)
    }

    /// Each object's place. Those not picked up fill the bundles of `preview`; those picked up wait in
    /// places that it leaves empty. An object stays where it lay in `now` if it can.
    pub fn places(&self, now: &XRay, preview: &XRay, is_picked: impl Fn(Spot) -> bool) -> Vec<Vec<Rect>> {
        let row_places = |row: usize| {
            let homes = self.cells(row, now).0;
            let filled = self.cells(row, preview);
            let mut free = [filled.0, filled.1];
            let kind = |index: usize| usize::from(is_picked(Spot { row, index }));
            let mut stay = |index: usize| {
                let nth = free[kind(index)].iter().position(|&cell| cell == homes[index])?;
                Some(free[kind(index)].remove(nth))
            };
            let stayed: Vec<Option<Rect>> = (0..homes.len()).map(&mut stay).collect();
            let place = |(index, stayed): (usize, Option<Rect>)| stayed.unwrap_or_else(|| free[kind(index)].remove(0));
            stayed.into_iter().enumerate().map(place).collect()
        };
        (0..self.middles.len()).map(row_places).collect()
    }

    /// The places in `row` that `x_ray` fills, and those it leaves empty, each from left to right.
    fn cells(&self, row: usize, x_ray: &XRay) -> (Vec<Rect>, Vec<Rect>) {
        let split = &x_ray.rows[row];
        let groups = (0..self.folding.start.rows[row].groups)
            .map(|nth| (self.group(row, nth), self.folding.group(), self.folding.group_size, nth < split.groups));
        let bundles = (XRay::sizes_up_to(self.folding.most[row]).into_iter())
            .map(|size| (self.bundle(row, size), self.folding.bundle(size), size, split.value & size != 0));
        let mut filled = Vec::new();
        let mut empty = Vec::new();
        for (block, grid, size, is_filled) in groups.chain(bundles) {
            let cells = block.grid(grid.x as usize, grid.y as usize, 0.0).into_iter().take(size as usize);
            if is_filled { filled.extend(cells) } else { empty.extend(cells) }
        }
        (filled, empty)
    }
}

fn lane(area: Rect, count_width: f32) -> Lane {
    let mut strip = area;
    let letter = strip.cut_left(LETTER_WIDTH, 0.0);
    let count = strip.cut_right(count_width, 0.0);
    Lane { area, letter, rule: None, count, middle: area.center() }
}

fn span(strip: Rect) -> Vec2 {
    Vec2::new(strip.min.x, strip.max.x)
}
