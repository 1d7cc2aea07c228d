//! A character's arm, over the table and under its face.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::family::Seat;
use crate::gameplay::GameRecord;
use crate::table::Paw;
use crate::table::layout::Layout;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Paw, paw.run_if(|paw: Res<Paw>| paw.at.is_some()));
}

fn paw(mut ui: Ui, paw: Res<Paw>, layout: Res<Layout>, record: Res<GameRecord>) {
    let (Some(grip), Some(level)) = (paw.at, record.player(Seat::Guest).character()) else { return };
    let face = layout.table.seats[Seat::Guest.index()].avatar;
    let size = (1.9 * layout.table.rows.object_size).clamp(84.0, 130.0).min(2.2 * face.width());
    let mut canvas = ui.canvas("paw");
    canvas.fade(paw.opacity);
    canvas.arm(art::paw(level, paw.is_closed), size, grip, face.center());
}
