//! Whole tables, in small.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Canvas, point};
use crate::game::table::layout::{RectExt, Rows};
use crate::game::ui::theme::{CREAM, seat_colour};
use crate::model::family::Seat;
use crate::model::objects::{Objects, Shape};
use crate::rules::{Game, Limits, Move, Position, Variant};

const THREAD: Color32 = Color32::from_rgb(0xA8, 0x7B, 0x2A);

impl Canvas<'_> {
    pub fn table_picture(&self, area: Rect, rows: &[u32], objects: Objects) {
        let rows = places(area, rows, objects);
        self.tracks(&rows, objects);
        self.objects_at(&rows, &|_| objects);
    }

    /// With any gaps. Returns each object's place, row by row.
    pub fn position_picture(&self, area: Rect, position: &Position, objects: Objects) -> Vec<Vec<Rect>> {
        let objects = objects.suited_to(position);
        let standing: Vec<Vec<u32>> = (0..position.rows().len()).map(|row| position.places(row)).collect();
        let lengths: Vec<u32> = standing.iter().map(|row| row.last().map_or(0, |last| last + 1)).collect();
        let mut rows = places(area, &lengths, objects);
        self.tracks(&rows, objects);
        for (row, standing) in rows.iter_mut().zip(&standing) {
            let mut place = 0..;
            row.retain(|gap| {
                let stands = place.next().is_some_and(|place| standing.contains(&place));
                if !stands {
                    self.plate(gap.at_most(3.0, 3.0), 1.5, CREAM.gamma_multiply(0.15));
                }
                stands
            });
        }
        self.objects_at(&rows, &|row| objects.in_row(position, row));
        rows
    }

    /// The table, dimmed but for what `step` takes.
    pub fn move_picture(&self, area: Rect, table: &Position, step: Move, objects: Objects) {
        let rows = self.position_picture(area.inflate(-4.0), table, objects);
        self.plate(area, 10.0, Color32::from_black_alpha(75));
        let objects = objects.in_row(table, step.row);
        for place in table.spots_of(step).iter().map(|spot| rows[spot.row][spot.index]) {
            self.object(place, objects, 0);
            self.ring_object(place, objects, Color32::WHITE);
        }
    }

    /// A small table of that game, with a move picked out on it.
    pub fn sample_move(&mut self, area: Rect, variant: Variant, objects: Objects) {
        let mut game = Game::parse(variant.traits().sample, Limits::TABLE).expect("a legal sample");
        let step = game.undo().expect("a sample has a move");
        let rows = self.position_picture(area, game.position(), objects);
        let picked: Vec<Rect> = game.position().spots_of(step).iter().map(|spot| rows[spot.row][spot.index]).collect();
        let objects = objects.in_row(game.position(), step.row);
        picked.iter().for_each(|&place| self.ring_object(place, objects, seat_colour(Seat::Home)));
        self.pointing_hand(picked[picked.len() - 1].center(), 0.42 * area.size().min_element());
    }

    pub fn ring_object(&self, place: Rect, objects: Objects, colour: Color32) {
        let ring = place.at_most(place.width() * objects.shape().slimness(), f32::MAX).inflate(2.5);
        self.outline(ring, ring.width(), 2.0, colour);
    }

    /// A thread through each row that winds.
    fn tracks(&self, rows: &[Vec<Rect>], objects: Objects) {
        for row in rows.iter().filter(|row| row.iter().any(|place| place.min.y != row[0].min.y)) {
            let width = 0.36 * row[0].width() * objects.shape().slimness();
            self.painter().line(row.iter().map(|place| point(place.center())).collect(), (width, THREAD));
        }
    }

    fn objects_at(&self, rows: &[Vec<Rect>], objects_in: &dyn Fn(usize) -> Objects) {
        let in_row = |row: usize| rows[row].iter().copied().zip(std::iter::repeat(objects_in(row)));
        for (nth, (place, objects)) in (0..rows.len()).flat_map(in_row).enumerate() {
            self.object(place, objects, if objects.shape() == Shape::Stone { nth } else { 0 });
        }
    }
}

pub(super) fn places(area: Rect, rows: &[u32], objects: Objects) -> Vec<Vec<Rect>> {
    let slimness = if objects.shape().is_long() { 0.5 } else { 1.0 };
    let longest = rows.iter().copied().max().unwrap_or(1).max(1);
    let lines = |columns: u32| rows.iter().map(|&size| size.div_ceil(columns).max(1)).sum::<u32>() as f32;
    // The lines of a winding row lie apart, or it would look like a grid.
    let spacing = |columns: u32| if columns < longest { 1.35 } else { 1.0 };
    let height = |columns: u32| lines(columns) * spacing(columns);
    let cell_for = |columns: u32| (area.width() / (columns as f32 * slimness)).min(area.height() / height(columns));
    let wraps = (7..longest).filter(|_| longest > 12).chain([longest]);
    let columns = wraps.max_by(|&a, &b| cell_for(a).total_cmp(&cell_for(b))).unwrap_or(longest);
    let cell = Vec2::new(slimness, 1.0) * cell_for(columns).min(64.0);

    let step = cell * Vec2::new(1.0, spacing(columns));
    let mut top = area.center().y - cell.y * height(columns) / 2.0;
    let mut row_places = |&size: &u32| {
        let first = Vec2::new(area.center().x - cell.x * (size.min(columns) as f32 - 1.0) / 2.0, top + step.y / 2.0);
        top += step.y * size.div_ceil(columns).max(1) as f32;
        let centre = |index| first + step * Rows::winding_cell(index, columns as usize);
        (0..size).map(|index| Rect::from_center_size(centre(index), Vec2::splat(0.86 * cell.y))).collect()
    };
    rows.iter().map(&mut row_places).collect()
}
