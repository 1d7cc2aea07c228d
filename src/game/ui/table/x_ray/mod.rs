//! What the X-ray draws round the objects. Each secret has a picture of its own.

mod board;
mod columns;
mod heap;
mod runs;
mod values;

use bevy::prelude::*;
use bevy_egui::egui::epaint::tessellator::path::rounded_rectangle;
use bevy_egui::egui::{Shape, Stroke};

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Aids, GameRecord, TurnState};
use crate::game::table::layout::{Layout, XRayLayout};
use crate::game::ui::canvas::to_egui;
use crate::game::ui::prelude::*;

const TAG: Vec2 = Canvas::TAG;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::XRay, x_ray);
}

fn x_ray(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, turn: Res<TurnState>, aids: Res<Aids>) {
    let (Some(x_ray), true) = (&layout.table.x_ray, turn.shows_rows()) else { return };
    let mut canvas = ui.canvas("x-ray");
    let table = &layout.table;
    let shown = &x_ray.position;
    match &table.x_ray_layout {
        XRayLayout::Columns(grid) => columns::draw(&mut canvas, table, grid, x_ray, aids.binary),
        XRayLayout::Heap(blocks) => heap::draw(&mut canvas, blocks, record.position(), shown),
        XRayLayout::Board(area) => board::draw(&mut canvas, *area, record.game(), shown),
        XRayLayout::Values(area) => values::draw(&mut canvas, *area, &table.rows, record.game().start(), x_ray),
        XRayLayout::Unchanged => runs::draw(&mut canvas, &table.rows, record.game().start(), shown),
    }
}

/// Dashed as well as gold, so that colour is not the only sign.
fn ring_alone(canvas: &Canvas, ring: Rect, radius: f32, width: f32) {
    let mut edge = Vec::new();
    rounded_rectangle(&mut edge, to_egui(ring), radius.into());
    edge.extend(edge.first().copied());
    canvas.plate(ring, radius, GOLD.gamma_multiply(0.02));
    canvas.painter().extend(Shape::dashed_line(&edge, Stroke::new(1.6 * width, GOLD), 3.5 * width, 2.0 * width));
}

fn ring(canvas: &Canvas, area: Rect, stands_out: bool) {
    if stands_out { ring_alone(canvas, area, 10.0, 1.5) } else { canvas.outline(area, 10.0, 1.5, MINT) }
}
