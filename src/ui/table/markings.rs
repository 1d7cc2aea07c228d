//! What the interface draws for two kinds of object: the numbers for counting up, and the exhibits' lamps.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::coach::Machine;
use crate::objects::Objects;
use crate::play::{Aids, Selection, Session, Spot, Whereabouts};
use crate::table::layout::Layout;
use crate::table::{Flight, InPlay, Pose};
use crate::ui::kit::{Easel, Words, point};
use crate::ui::theme::{CREAM, GOLD, INK, seat_colour};

const CABINET: Color32 = Color32::from_rgb(0x1D, 0x21, 0x28);
const CABINET_LANE: Color32 = Color32::from_rgb(0x2A, 0x30, 0x3A);

pub fn numbers(
    mut easel: Easel,
    (session, aids): (Res<Session>, Res<Aids>),
    pieces: Query<(&InPlay, &Pose), Without<Flight>>,
) {
    // The X-ray shuffles them, and is about how many there are.
    if session.setup().objects != Objects::Numbers || aids.x_ray {
        return;
    }
    let mut kit = easel.kit("numbers");
    for (piece, pose) in pieces.iter().filter(|(piece, _)| matches!(piece.now, Some(Whereabouts::Row(_)))) {
        kit.painter().circle_filled(point(pose.at), (0.33 * pose.size).max(10.0), CREAM);
        let number = (piece.dealt_at.index + 1).to_string();
        kit.write(
            Rect::from_center_size(pose.at, Vec2::splat(60.0)),
            Words::new(&number, (0.38 * pose.size).max(16.0)).colour(INK),
        );
    }
}

pub fn lamps(mut easel: Easel, (layout, session, selection): (Res<Layout>, Res<Session>, Res<Selection>)) {
    if session.setup().objects != Objects::Lamps {
        return;
    }
    let kit = easel.kit("lamps");
    let (mat, rows) = (layout.table.mat, &layout.table.rows);
    kit.plate(mat.inflate(1.0), 16.0, CABINET);
    kit.outline(mat.inflate(1.0), 16.0, 3.0, GOLD.gamma_multiply(0.7));
    // Lamps that were just put out die down.
    let afterglow = 1.0 - kit.progress(kit.moments.turn_passed, 0.45);
    for (row, &lit) in session.position().rows().iter().enumerate().filter(|_| session.winner().is_none()) {
        kit.plate(rows.lanes[row].area, 10.0, CABINET_LANE);
        let just_taken = session.game().moves().last().filter(|step| step.row == row).map_or(0, |step| step.count);
        for index in 0..Machine::LAMPS_A_ROW {
            let spot = Spot { row, index: index as usize };
            let place = Rect::from_center_size(rows.target(spot, lit).center(), Vec2::splat(rows.object_size));
            let brightness = if index < lit { 1.0 } else { afterglow * f32::from(index < lit + just_taken) };
            kit.lamp(place, if selection.holds(spot) { 0.45 } else { brightness });
            if selection.holds(spot) {
                kit.outline(place.inflate(3.0), place.width(), 3.0, seat_colour(session.seat_to_move()));
            }
        }
    }
}
