//! A character's arm, over the table and under its face.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::GameRecord;
use crate::game::table::Paw;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::model::family::Seat;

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
