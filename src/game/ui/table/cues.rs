//! What is drawn over the table to explain it. None of it takes input.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{GameRecord, Selection, TOSS_SECONDS, TurnState, Whereabouts};
use crate::game::table::ObjectAtlas;
use crate::game::table::layout::Layout;
use crate::game::table::{InPlay, PilePlace, Pose, TOSS_LANDS};
use crate::game::ui::prelude::*;
use crate::model::family::Seat;
use crate::model::objects::Objects;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Cues, cues);
}

fn cues(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    pieces: Query<(&InPlay, Option<&PilePlace>, &Pose)>,
) {
    let mut canvas = ui.canvas("cues");
    if let Some((.., pose)) = pieces.iter().find(|(piece, place, _)| is_last(piece, *place, &record, &selection)) {
        let side = (pose.size * 0.5).clamp(20.0, 54.0);
        let corner = pose.at + Vec2::new(0.3, -0.34) * pose.size.min(110.0);
        canvas.drawing(
            Rect::from_center_size(corner, Vec2::splat(side)),
            art::last_object_mark(record.position().rule()),
        );
    }
    if let TurnState::Toss { elapsed } = *turn {
        toss_sides(&mut canvas, layout.table.mat, &record, elapsed);
    }
}

/// The only object left, the end of a count, the one that the selection would take last, or the one that ended the game.
fn is_last(piece: &InPlay, place: Option<&PilePlace>, record: &GameRecord, selection: &Selection) -> bool {
    let left = record.position().total();
    match (piece.now, place) {
        (Some(Whereabouts::Taken { order, .. }), _) => order as u64 + 1 == record.game().start().total(),
        (_, Some(place)) => {
            let ends_the_count = record.is_counted() && place.spot.index as u64 + 1 == left && place.is_in_line();
            left == 1
                || ends_the_count
                || (u64::from(selection.count()) == left && selection.newest() == Some(place.spot))
        }
        _ => false,
    }
}

/// Whose side is whose, then who it chose.
fn toss_sides(canvas: &mut Canvas, mat: Rect, record: &GameRecord, elapsed: f32) {
    let Some(picked) = record.toss() else { return };
    let mut area = mat.inflate(-14.0).at_most(380.0, 400.0);
    let verdict = area.cut_bottom(36.0, 0.0);
    let landed = elapsed >= TOSS_LANDS || canvas.reduced_motion;
    let side_width = (area.width() * 0.22).min(72.0);
    for (seat, side) in Seat::BOTH.into_iter().zip([area.cut_left(side_width, 0.0), area.cut_right(side_width, 0.0)]) {
        canvas.fade(if landed && seat != picked { 0.35 } else { 1.0 });
        let mut side = side.at_most(f32::MAX, side_width + 40.0);
        canvas.avatar(side.cut_top(side_width, 4.0), record.player(seat), Mood::Calm, seat_colour(seat));
        canvas.object(side, Objects::Coins, seat.index() * ObjectAtlas::COIN_MOON_SIDE);
    }
    if landed {
        canvas.fade(((TOSS_SECONDS - elapsed) / 0.2).clamp(0.0, 1.0));
        let words =
            record.player(picked).named_in(if record.chooser().is_some() { say!("chooses") } else { say!("starts") });
        canvas.place(verdict, &|_| Element::from(Label::short(words.clone(), 28.0)).colour(GOLD).key("toss"));
    }
}
