//! Flags over a host's own table.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Shape, pos2};

use super::MODE;
use crate::game::gameplay::{GameRecord, in_mode};
use crate::game::modes::guide::Trying;
use crate::game::narration::Banter;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::family::Seat;
use crate::model::journey::Stage;

const FLAG_WIDTH: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Markings, bunting.run_if(in_mode(MODE)));
}

/// They hang from the table's far edge on both sides of the host, and unfurl one by one. The cloth has a gold hem.
fn bunting(mut ui: Ui, layout: Res<Layout>, trying: Res<Trying>, record: Res<GameRecord>, banter: Res<Banter>) {
    let Some(side) = layout.table.far_side.filter(|_| trying.place.stage().is_some_and(Stage::is_last)) else { return };
    let mut canvas = ui.canvas("bunting");
    let (mat, age) = (layout.table.mat, canvas.moments.dealt);
    canvas.outline(mat.inflate(1.0), 17.0, 3.0, GOLD);
    canvas.caption(mat, "occasion", &record.player(Seat::Guest).named_in(say!("hosts-own-table")));
    let colours = [GOLD, Color32::from_rgb(0xF0, 0x62, 0x7A), CREAM, seat_colour(Seat::Guest), seat_colour(Seat::Home)];
    let host = side.place(banter.shown().is_some(), canvas.reduced_motion).area();
    let flags = (canvas.viewport.size.x / FLAG_WIDTH).ceil() as usize;
    for (nth, colour) in colours.into_iter().cycle().take(flags).enumerate() {
        let left = FLAG_WIDTH * nth as f32;
        let top = if (host.min.x - FLAG_WIDTH..host.max.x).contains(&left) { continue } else { side.figure.edge.y };
        let drop =
            20.0 * EaseFunction::BackOut.sample_clamped(canvas.progress(age - 0.6 * nth as f32 / flags as f32, 0.4));
        let corners =
            vec![pos2(left + 1.0, top), pos2(left + FLAG_WIDTH - 1.0, top), pos2(left + FLAG_WIDTH / 2.0, top + drop)];
        canvas.painter().add(Shape::convex_polygon(corners, colour, (1.0, INK.gamma_multiply(0.5))));
    }
    if record.game().moves().is_empty() {
        canvas.confetti(Rect::new(mat.min.x, 0.0, mat.max.x, mat.min.y), age);
    }
}
