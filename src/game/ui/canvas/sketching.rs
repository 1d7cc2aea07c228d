//! An idea drawn round objects, on the table or in a small picture of one.

use bevy::prelude::*;
use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{Color32, Shadow};

use super::miniatures::places;
use super::{Canvas, Label, point, to_egui};
use crate::game::art;
use crate::game::table::layout::RectExt;
use crate::game::ui::theme::{CREAM, GOLD, INK, MINT};
use crate::model::coach::Sketch;
use crate::model::objects::Objects;
use crate::model::strategy::Idea;
use crate::rules::{Move, Position, Rule};

const RIBBON: Color32 = Color32::from_rgb(0xFF, 0x8F, 0xA8);
/// Round an object, as a part of its length.
const MARGIN: f32 = 0.1;
/// In a replay: when the move is made, and how long it and then the sketch take.
const MOVES_AT: f32 = 1.0;
const STEP_SECONDS: f32 = 0.6;

impl Canvas<'_> {
    pub const TAG: Vec2 = Vec2::new(24.0, 20.0);

    /// `objects` has the outline of each that is left, row by row. A pattern that is good to leave shines.
    pub fn sketch(&mut self, sketch: &Sketch, objects: &[Vec<Rect>], shines: bool) {
        let Some(size) = objects.iter().flatten().next().map(Rect::height) else { return };
        let (margin, width) = (MARGIN * size.min(60.0), (0.06 * size).clamp(1.5, 3.5));
        let thread = if shines { GOLD } else { MINT };
        let mut hoops = Vec::new();
        for (nth, bunch) in sketch.bunches.iter().enumerate() {
            let lines = objects[bunch.row][bunch.objects.clone()].chunk_by(|one, next| one.min.y == next.min.y);
            let mut lines: Vec<Rect> = lines.map(|line| line[0].union(line[line.len() - 1]).inflate(margin)).collect();
            for &hoop in &lines {
                let radius = 0.5 * hoop.size().min_element().min(0.4 * size + 44.0);
                if shines || sketch.is_tied(nth) {
                    self.glow(hoop, radius, 2.0 * margin);
                }
                self.outline(hoop, radius, width, thread);
            }
            hoops.push(lines.swap_remove(0));
        }
        for (hoop, &value) in hoops.iter().zip(&sketch.values) {
            self.tag(hoop.center().with_y(hoop.max.y), value, shines);
        }
        for &[one, other] in &sketch.ribbons {
            let [upper, lower] = [one, other].map(|nth| &sketch.bunches[nth]);
            let passes_a_row = (upper.row + 1..lower.row).any(|row| !objects[row].is_empty());
            let goes_round = passes_a_row && upper.objects.start == 0 && lower.objects.start == 0;
            // One that would lie across other objects is left to the glow.
            if goes_round || !passes_a_row {
                self.ribbon([hoops[one], hoops[other]], goes_round, size.min(60.0), width);
            }
        }
        if let Some(steps) = sketch.stairs {
            let steps = steps.map(|row| objects[row][0].union(objects[row][objects[row].len() - 1]).inflate(margin));
            self.stairs(steps, 1.5 * width, thread);
        }
        if let Some(last) = sketch.odd_one.and_then(|row| objects[row].last()) {
            let badge =
                Rect::from_center_size(last.min.with_x(last.max.x), Vec2::splat((0.5 * size).clamp(14.0, 30.0)));
            self.drawing(badge, art::last_object_mark(Rule::Misere));
        }
    }

    /// A number on the cloth, such as what a row is worth.
    pub fn tag(&mut self, centre: Vec2, number: u32, stands_out: bool) {
        let (fill, ink) = self.tag_colours(stands_out);
        let area = Rect::from_center_size(centre, Self::TAG);
        self.plate(area, 8.0, fill);
        self.outline(area, 8.0, f32::from(!stands_out), MINT);
        self.write(area.inflate(2.0), &Label::new(number, 16.0).colour(ink));
    }

    /// The fill and the ink of what stands out, or of what does not.
    pub fn tag_colours(&self, stands_out: bool) -> (Color32, Color32) {
        if stands_out { (GOLD, INK) } else { (self.deep_felt(), CREAM) }
    }

    /// Faint, because it lies over the objects.
    fn glow(&self, area: Rect, radius: f32, blur: f32) {
        let light = Shadow { offset: [0, 0], blur: (2.0 * blur) as u8, spread: 1, color: GOLD.gamma_multiply(0.07) };
        self.painter().add(light.as_shape(to_egui(area), radius));
    }

    /// It can go round the heads of the rows that lie between.
    fn ribbon(&mut self, [one, other]: [Rect; 2], goes_round: bool, size: f32, width: f32) {
        let (from, to, out) = match () {
            () if goes_round => (one.center().with_x(one.min.x), other.center().with_x(other.min.x), -Vec2::X),
            () if one.min.y == other.min.y => {
                (one.center().with_y(one.min.y), other.center().with_y(one.min.y), -Vec2::Y)
            }
            () => (one.center().with_y(one.max.y), other.center().with_y(other.min.y), Vec2::ZERO),
        };
        let out = 0.2 * size * out;
        for (width, colour) in [(2.0 * width + 2.0, INK.gamma_multiply(0.7)), (2.0 * width, RIBBON)] {
            let curve = [from, from + out, to + out, to].map(point);
            self.painter().add(CubicBezierShape::from_points_stroke(
                curve,
                false,
                Color32::TRANSPARENT,
                (width, colour),
            ));
        }
        let knot = Rect::from_center_size(from.midpoint(to) + 0.75 * out, Vec2::splat(0.75 * size));
        self.tinted(knot.moved(Vec2::X * (-knot.min.x).max(0.0)), art::PROPS.part("bow"), RIBBON);
    }

    /// The outline of three steps, with a tread along each.
    fn stairs(&self, steps: [Rect; 3], width: f32, thread: Color32) {
        let levels = [0, 1].map(|nth| steps[nth].max.y.midpoint(steps[nth + 1].min.y));
        let levels = [steps[0].min.y, levels[0], levels[1], steps[2].max.y];
        let mut edge = vec![Vec2::new(steps[0].min.x, levels[0])];
        for (nth, step) in steps.iter().enumerate() {
            let block = Rect::new(step.min.x, levels[nth], step.max.x, levels[nth + 1]);
            self.glow(block, 2.0, 2.0 * width);
            self.outline(block, 0.0, 0.4 * width, thread.gamma_multiply(0.5));
            edge.extend([block.max.with_y(block.min.y), block.max]);
        }
        edge.push(Vec2::new(steps[2].min.x, levels[3]));
        self.painter().add(bevy_egui::egui::Shape::closed_line(edge.into_iter().map(point).collect(), (width, thread)));
    }

    /// Round an object that is one too many.
    pub fn dashed_ring(&self, object: Rect) {
        let ring = object.inflate(MARGIN * object.height().min(60.0));
        let around = |step: u8| ring.center() + Vec2::from_angle(f32::from(step) * 0.2618) * ring.half_size();
        self.stitch(&(0..=24).map(around).collect::<Vec<_>>(), (0.04 * object.height()).clamp(1.2, 2.4), CREAM);
    }

    /// A small table on which `step`, if there is one, is played as `age` grows. Then the pattern that is left appears.
    pub fn replay(&mut self, area: Rect, table: &Position, step: Option<Move>, idea: Idea, objects: Objects, age: f32) {
        let standing: Vec<Vec<u32>> = (0..table.rows().len()).map(|row| table.places(row)).collect();
        let lengths: Vec<u32> = standing.iter().map(|row| row.last().map_or(0, |last| last + 1)).collect();
        // Empty rows take no room.
        let filled: Vec<u32> = lengths.iter().copied().filter(|&length| length > 0).collect();
        let rows = places(area.inflate(-5.0), &filled, objects);
        let left_edge = rows.iter().map(|row| row[0].min.x).fold(f32::MAX, f32::min);
        let mut rows = rows.into_iter();
        let taken = step.map(|step| table.spots_of(step)).unwrap_or_default();
        let gone = EaseFunction::CubicIn.sample_clamped(self.progress(age - MOVES_AT, STEP_SECONDS));
        let mut kept = vec![Vec::new(); standing.len()];
        for (row, standing) in standing.iter().enumerate().filter(|(_, standing)| !standing.is_empty()) {
            let line = rows.next().unwrap_or_default();
            let objects = objects.in_row(table, row);
            for (index, &place) in standing.iter().enumerate() {
                let cell = line[place as usize].moved(Vec2::X * (left_edge - line[0].min.x));
                let cell = cell.inflate(-0.05 * cell.height());
                let outline = cell.at_most(cell.width() * objects.shape().slimness(), f32::MAX);
                // Where rows close up, it makes no difference which go, so it is those at the end.
                let index = if table.leaves_gaps(row) { index } else { standing.len() - 1 - index };
                if taken.iter().any(|spot| (spot.row, spot.index) == (row, index)) {
                    self.dashed_ring(outline);
                    let lifted = cell.moved(Vec2::NEG_Y * gone * cell.height());
                    self.object(Rect::from_center_size(lifted.center(), cell.size() * (1.0 - gone)), objects, 0);
                } else {
                    self.object(cell, objects, place as usize % 2);
                    kept[row].push(outline);
                }
            }
        }
        let left = step.and_then(|step| table.after(step).ok()).unwrap_or_else(|| table.clone());
        let opacity = self.ui.opacity();
        self.fade(opacity * self.progress(age - MOVES_AT - STEP_SECONDS, STEP_SECONDS));
        self.sketch(&Sketch::of(&left, idea), &kept, left.is_lost());
        self.fade(opacity);
    }
}
