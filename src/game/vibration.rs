//! A short vibration when a person picks something up and when it lands. The platform passes it to the device.

use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, GameRecord, Selection, TurnState};
use crate::game::persistence::Save;
use crate::game::table::Jolt;

/// Any closer, and a handful of objects would make one long buzz.
const LEAST_GAP_SECONDS: f64 = 0.06;

/// In milliseconds.
#[derive(Message, Clone, Copy)]
pub struct Vibration(pub u32);

/// Whether the device is likely to have a motor, and so whether the setting is offered.
#[derive(Resource, Default)]
pub struct CanVibrate(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<CanVibrate>()
        .add_message::<Vibration>()
        .add_systems(Update, vibrate.in_set(FrameSet::Accompany));
}

fn vibrate(
    mut announcements: MessageReader<Announcement>,
    mut jolts: MessageReader<Jolt>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    save: Res<Save>,
    time: Res<Time<Real>>,
    mut quiet_until: Local<f64>,
    mut vibrations: MessageWriter<Vibration>,
) {
    let is_picked_up = announcements.read().filter(|news| **news == Announcement::PickedUp).count() > 0;
    let pick =
        (is_picked_up && matches!(*turn, TurnState::Human(_))).then(|| (record.objects_in(selection.row()), 8.0));
    let Some((objects, length)) = jolts.read().last().map(|jolt| (jolt.0, 16.0)).or(pick) else { return };
    if !save.settings.stops_vibration && time.elapsed_secs_f64() >= *quiet_until {
        *quiet_until = time.elapsed_secs_f64() + LEAST_GAP_SECONDS;
        vibrations.write(Vibration((6.0 + length * objects.nature().weight) as u32));
    }
}
