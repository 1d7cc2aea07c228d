//! The hand that shows a newcomer how to move. It only pretends: nothing is picked up.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Stroke;

use super::{DrawsAtTable, TableLayer};
use crate::frame::FrameSet;
use crate::gameplay::{Announcement, Coaching, GameRecord, TurnState};
use crate::persistence::Save;
use crate::table::Piles;
use crate::table::layout::Layout;
use crate::ui::canvas::point;
use crate::ui::moments::RULE_CARD_SECONDS;
use crate::ui::prelude::*;

const SECONDS: f32 = 4.2;
/// On an object, then on Take.
const TAPS: [f32; 2] = [1.1, 2.9];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_first_move.in_set(FrameSet::Follow)).add_to_table(TableLayer::Cues, ghost_hand);
}

fn note_first_move(mut announcements: MessageReader<Announcement>, record: Res<GameRecord>, mut save: ResMut<Save>) {
    let moved = announcements.read().filter(|news| **news == Announcement::Moved).count() > 0;
    if moved && !save.settings.has_moved && record.player(record.seat_to_move().other()).level().is_none() {
        save.change_settings(|settings| settings.has_moved = true);
    }
}

fn ghost_hand(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    coaching: Res<Coaching>,
) {
    let TurnState::Human(seat) = *turn else { return };
    let mut canvas = ui.canvas("ghost hand");
    let (age, still, take) = (canvas.moments.ghost, canvas.reduced_motion, layout.table.take);
    if age >= SECONDS || canvas.moments.dealt <= RULE_CARD_SECONDS || coaching.prompt.is_some() || record.can_undo() {
        return;
    }
    let Some(object) = piles.places().last().map(|place| place.target) else { return };
    let part = |from: f32, to: f32| match (age - from) / (to - from) {
        part if still => f32::from(part > 0.5),
        part => EaseFunction::SmoothStep.sample_clamped(part),
    };
    let tip = (object.center() + Vec2::new(-70.0, 60.0))
        .lerp(object.center(), part(0.1, 0.9))
        .lerp(take.center() + Vec2::X * take.width() * 0.3, part(1.8, 2.7));

    canvas.keep_awake();
    canvas.fade(0.92 * part(0.0, 0.3) * (1.0 - part(SECONDS - 0.4, SECONDS)));
    canvas.outline(object, object.width(), 3.0 * part(TAPS[0], TAPS[0] + 0.1), seat_colour(seat));
    canvas.outline(take.inflate(3.0), 16.0, 4.0 * part(TAPS[1], TAPS[1] + 0.1), CREAM);
    let mut press = 0.0;
    for tap in TAPS.into_iter().filter(|&tap| !still && (tap - 0.15..tap + 0.6).contains(&age)) {
        let ripple = part(tap, tap + 0.6);
        press = (part(tap - 0.15, tap + 0.15) * PI).sin();
        canvas.painter().circle_stroke(point(tip), 34.0 * ripple, Stroke::new(4.0 * (1.0 - ripple), CREAM));
    }
    canvas.pointing_hand(tip, 66.0 - 8.0 * press);
}
