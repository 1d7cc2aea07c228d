//! What the interface draws for two kinds of object: the numbers for counting up, and the exhibits' lamps.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{DrawsAtTable, TableLayer};
use crate::coach::Machine;
use crate::gameplay::{Aids, GameRecord, Selection, Spot};
use crate::objects::Objects;
use crate::table::layout::Layout;
use crate::table::{Flight, Held, InPile, InPlay, Pose};
use crate::ui::canvas::point;
use crate::ui::prelude::*;

const CABINET: Color32 = Color32::from_rgb(0x1D, 0x21, 0x28);
const CABINET_LANE: Color32 = Color32::from_rgb(0x2A, 0x30, 0x3A);

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Markings, (lamps, numbers));
}

fn numbers(
    mut ui: Ui,
    record: Res<GameRecord>,
    aids: Res<Aids>,
    pieces: Query<(&InPlay, &Pose), (With<InPile>, Without<Flight>, Without<Held>)>,
) {
    // The X-ray shuffles them, and is about how many there are.
    if record.objects() != Objects::Numbers || aids.x_ray {
        return;
    }
    let mut canvas = ui.canvas("numbers");
    for (piece, pose) in &pieces {
        canvas.painter().circle_filled(point(pose.at), (0.33 * pose.size).max(10.0), CREAM);
        let number = (piece.dealt_at.index + 1).to_string();
        canvas.write(
            Rect::from_center_size(pose.at, Vec2::splat(60.0)),
            &Label::new(number, (0.38 * pose.size).max(16.0)).colour(INK),
        );
    }
}

fn lamps(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, selection: Res<Selection>) {
    if record.objects() != Objects::Lamps {
        return;
    }
    let canvas = ui.canvas("lamps");
    let (mat, rows) = (layout.table.mat, &layout.table.rows);
    canvas.plate(mat.inflate(1.0), 16.0, CABINET);
    canvas.outline(mat.inflate(1.0), 16.0, 3.0, GOLD.gamma_multiply(0.7));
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
