//! What the interface draws among the objects: numbers for counting up, the exhibits' lamps, gaps, and pairs.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Aids, GameRecord, Selection, Spot, TurnState, Whereabouts};
use crate::game::table::layout::Layout;
use crate::game::table::{Flight, Held, InPlay, PilePlace, Pose};
use crate::game::ui::canvas::point;
use crate::game::ui::prelude::*;
use crate::model::coach::Machine;
use crate::model::objects::Objects;
use crate::model::sorting::Sort;

const CABINET: Color32 = Color32::from_rgb(0x1D, 0x21, 0x28);
const CABINET_LANE: Color32 = Color32::from_rgb(0x2A, 0x30, 0x3A);

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Markings, (lamps, numbers, gaps, pairs));
}

/// What has been counted stays on the cloth, in the colour of whoever counted it.
fn numbers(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    aids: Res<Aids>,
    pieces: Query<(&InPlay, &Pose, Option<&PilePlace>, Has<Flight>, Has<Held>)>,
) {
    // The X-ray shuffles them, and is about how many there are.
    if !record.is_counted() || aids.x_ray || !turn.shows_rows() {
        return;
    }
    let mut canvas = ui.canvas("numbers");
    let rows = &layout.table.rows;
    let start = record.game().start();
    for (&InPlay { dealt_at: Spot { row, index }, now }, pose, place, is_flying, is_held) in &pieces {
        let length = start.rows()[row];
        let number = index as u32 + 1;
        // Coins keep their faces, but for those that could be counted next, and the last.
        let is_in_reach = |place: &PilePlace| start.take_limit().is_none_or(|limit| (place.spot.index as u32) < limit);
        let shows_number = |place| record.objects() == Objects::Numbers || is_in_reach(place) || number == length;
        let (at, ink) = match now {
            Some(Whereabouts::Taken { by, .. }) => (rows.dealt(row, index as u32, length).center(), seat_colour(by)),
            _ if is_held => (rows.dealt(row, index as u32, length).center(), CREAM),
            _ if is_flying || !place.is_some_and(shows_number) => continue,
            _ => (pose.at, INK),
        };
        if ink == INK {
            canvas.painter().circle_filled(point(at), (0.3 * pose.size.min(rows.cell.x)).max(11.0), CREAM);
        }
        let label = Label::new(number.to_string(), (0.38 * rows.object_size.min(rows.cell.x)).max(16.0)).colour(ink);
        canvas.write(Rect::from_center_size(at, Vec2::splat(60.0)), &label);
    }
    if let Some(spot) = selection.newest().filter(|_| matches!(*turn, TurnState::Human(_))) {
        canvas.aloud((record.taken_from(spot.row) + selection.count()).into());
    }
}

/// A spot marks each place where an object stood.
fn gaps(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, turn: Res<TurnState>) {
    let now = record.position();
    let rows = &layout.table.rows;
    if !now.has_gaps() || !turn.shows_rows() {
        return;
    }
    let canvas = ui.canvas("gaps");
    for (row, &size) in record.game().start().rows().iter().enumerate().filter(|&(row, _)| now.leaves_gaps(row)) {
        let objects = record.objects_in(row);
        let foot = Vec2::Y * if objects.shape().is_long() { 0.42 * rows.size_of(objects) } else { 0.0 };
        let standing = now.places(row);
        for place in (0..size).filter(|place| !standing.contains(place)) {
            let centre = point(rows.dealt(row, place, size).center() + foot);
            canvas.painter().circle_filled(centre, (0.06 * rows.object_size).max(1.5), CREAM.gamma_multiply(0.08));
        }
    }
}

/// Picks in two rows are tied together in pairs. One that has no partner yet gets a question mark.
fn pairs(mut ui: Ui, selection: Res<Selection>, pieces: Query<(&PilePlace, &Pose), (Without<Flight>, Without<Held>)>) {
    if selection.count_in(0) == 0 || selection.count_in(1) == 0 {
        return;
    }
    let [top, bottom] = [0, 1].map(|row| {
        let mut picks: Vec<_> =
            pieces.iter().filter(|(place, _)| place.spot.row == row && selection.holds(place.spot)).collect();
        picks.order_by_key(|(place, _)| place.spot);
        picks.into_iter().map(|(_, pose)| (pose.at, 0.56 * pose.size)).collect::<Vec<_>>()
    });
    let mut canvas = ui.canvas("pairs");
    for (&(from, radius), &(to, _)) in top.iter().zip(&bottom) {
        let rim = (to - from).normalize_or_zero() * radius;
        for (width, colour) in [(5.0, INK.gamma_multiply(0.6)), (3.0, CREAM)] {
            canvas.painter().line_segment([from + rim, to - rim].map(point), (width, colour));
        }
    }
    for (alone, partners, way) in [(&top, &bottom, Vec2::Y), (&bottom, &top, Vec2::NEG_Y)] {
        for &(at, radius) in alone.iter().skip(partners.len()) {
            let mark = Rect::from_center_size(at + way * radius, Vec2::splat(radius.clamp(12.0, 22.0)));
            canvas.plate(mark, mark.width(), PROBLEM);
            canvas.tinted(mark.inflate(-1.5), icon::HELP, RED_INK);
        }
    }
}

fn lamps(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, selection: Res<Selection>) {
    if record.objects() != Objects::Lamps {
        return;
    }
    let canvas = ui.canvas("lamps");
    let mat = layout.table.mat;
    let rows = &layout.table.rows;
    canvas.plate(mat.inflate(1.0), 16.0, CABINET);
    canvas.outline(mat.inflate(1.0), 16.0, 3.0, GOLD.gamma_multiply(0.5));
    // Lamps that were just put out die down.
    let afterglow = 1.0 - canvas.progress(canvas.moments.turn_passed, 0.45);
    for (row, &lit) in record.position().rows().iter().enumerate().filter(|_| record.winner().is_none()) {
        canvas.plate(rows.lanes[row].area, 10.0, CABINET_LANE);
        let just_taken = record.game().moves().last().filter(|step| step.row == row).map_or(0, |step| step.count);
        for index in 0..Machine::LAMPS_A_ROW {
            let spot = Spot { row, index: index as usize };
            let place = Rect::from_center_size(rows.target(spot, lit).center(), Vec2::splat(rows.object_size));
            let brightness = if index < lit { 1.0 } else { afterglow * f32::from(index < lit + just_taken) };
            canvas.lamp(place, if selection.holds(spot) { 0.45 } else { brightness });
            if selection.holds(spot) {
                canvas.outline(place.inflate(3.0), place.width(), 3.0, seat_colour(record.seat_to_move()));
            }
        }
    }
}
