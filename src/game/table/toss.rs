//! The coin that decides who starts: the star is the first seat's side, the moon the other's.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::layout::Layout;
use super::{Knock, Piece, Pose, Surface, TableSet};
use crate::game::gameplay::{GameRecord, TOSS_SECONDS, TurnState};
use crate::game::persistence::Settings;
use crate::model::family::Seat;
use crate::model::objects::Objects;

/// Seconds from the flick until the coin meets the felt.
pub const TOSS_LANDS: f32 = 1.1;
const BOUNCE_SECONDS: f32 = 0.3;
const LEAVE_SECONDS: f32 = 0.25;

#[derive(Component, Default)]
pub struct TossedCoin {
    landed: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, flip_coin.in_set(TableSet::Move));
}

fn flip_coin(
    mut commands: Commands,
    coin: Option<Single<(Entity, &mut TossedCoin, &mut Pose)>>,
    turn: Res<TurnState>,
    record: Res<GameRecord>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut knocks: MessageWriter<Knock>,
) {
    let (elapsed, mut coin, mut pose) = match (*turn, coin.map(Single::into_inner)) {
        (TurnState::Toss { elapsed }, Some((_, coin, pose))) => (elapsed, coin, pose),
        (TurnState::Toss { .. }, None) => {
            commands.spawn((TossedCoin::default(), Piece { objects: Objects::Coins, seed: 0 }));
            knocks.write(Knock { objects: Objects::Coins, against: Surface::AnotherObject, strength: 0.8 });
            return;
        }
        (_, Some((entity, ..))) => return commands.entity(entity).despawn(),
        (_, None) => return,
    };
    if elapsed >= TOSS_LANDS && !std::mem::replace(&mut coin.landed, true) {
        knocks.write(Knock { objects: Objects::Coins, against: Surface::Dish, strength: 1.0 });
    }

    let elapsed = if settings.reduced_motion { TOSS_LANDS + BOUNCE_SECONDS } else { elapsed };
    let arc = |part: f32| 4.0 * part * (1.0 - part);
    let flying = (elapsed / TOSS_LANDS).min(1.0);
    let bouncing = ((elapsed - TOSS_LANDS) / BOUNCE_SECONDS).clamp(0.0, 1.0);
    let leaving = EaseFunction::BackIn.sample_clamped((elapsed - TOSS_SECONDS + LEAVE_SECONDS) / LEAVE_SECONDS);
    let mat = layout.table.mat;
    let size = layout.table.showpiece();
    let resting_side = PI * record.toss().map_or(0, Seat::index) as f32;
    *pose = Pose {
        at: mat.center() + Vec2::Y * mat.height() * (0.3 * (1.0 - flying) - 0.3 * arc(flying) - 0.06),
        size: size * (1.0 - leaving) * EaseFunction::CubicOut.sample_clamped(flying * 6.0),
        lift: 10.0 * arc(flying) + 1.2 * arc(bouncing),
        angle: 0.5 * (1.0 - flying),
        flip: (4.0 * TAU + resting_side) * flying + 0.45 * (bouncing * 1.5 * TAU).sin() * (1.0 - bouncing),
        ..default()
    };
}
