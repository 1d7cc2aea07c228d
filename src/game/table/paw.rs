//! Where a character is reaching to. It follows the opponent's plan, each in a manner of its own.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::Layout;
use super::{Hold, Holds, Piles, TableSet};
use crate::game::gameplay::{GameRecord, Leg, Opponent, Stop};
use crate::game::persistence::Settings;
use crate::model::family::Seat;
use crate::model::strategy::Level;

const RETREAT_SECONDS: f32 = 0.4;

#[derive(Resource, Default)]
pub struct Paw {
    /// Its tip, while it is out.
    pub at: Option<Vec2>,
    /// Under reduced motion it fades in and out where it picks up, and carries nothing.
    pub opacity: f32,
    /// While it is carrying.
    pub(super) hold: Option<Hold>,
    /// Where it let go, and how long ago.
    retreat: (Vec2, f32),
}

/// How it speeds up and slows down on its way out, and how far it curves, as a part of the way.
fn manner(level: Level) -> (EaseFunction, f32) {
    match level {
        Level::Beginner => (EaseFunction::BackOut, 0.0),
        Level::Casual => (EaseFunction::BounceOut, 0.1),
        Level::Clever => (EaseFunction::QuarticIn, -0.1),
        Level::Expert => (EaseFunction::SineInOut, 0.0),
        Level::Perfect => (EaseFunction::CubicInOut, 0.22),
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Paw>().add_systems(Update, reach.in_set(TableSet::Reach));
}

fn reach(
    mut paw: ResMut<Paw>,
    opponent: Res<Opponent>,
    record: Res<GameRecord>,
    layout: Res<Layout>,
    piles: Piles,
    settings: Res<Settings>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seat = &layout.table.seats[Seat::Guest.index()];
    let seconds = time.delta_secs();
    let home = layout.table.far_side.map_or(seat.dish.center(), |side| side.figure.edge);
    let place = |stop| match stop {
        Stop::Face => home,
        Stop::Object(spot) | Stop::Over(spot) => piles.rows()[spot.row].places[spot.index].target.center(),
        Stop::Dish => seat.dish.center(),
    };
    let Some(level) = record.player(Seat::Guest).character() else { return *paw = Paw::default() };
    match (opponent.leg(&record), paw.at) {
        (Some(Leg { from, to, part }), before) => {
            let is_reaching = matches!(from, Stop::Face | Stop::Over(_));
            let (ease, curve) = manner(level);
            let eased = if is_reaching { ease } else { EaseFunction::SineInOut }.sample_clamped(part);
            let way = place(to) - place(from);
            let moving = place(from) + way * eased + way.perp() * curve * (PI * eased).sin();
            let at =
                if settings.reduced_motion { before.filter(|_| !is_reaching).unwrap_or(place(to)) } else { moving };
            *paw = Paw {
                at: Some(at),
                opacity: if settings.reduced_motion && is_reaching { part } else { 1.0 },
                hold: (!settings.reduced_motion).then(|| Hold {
                    of: Holds::Picked,
                    from: at,
                    at,
                    velocity: before.filter(|_| seconds > 0.0).map_or(Vec2::ZERO, |before| (at - before) / seconds),
                    outwards: (at - place(Stop::Face)).normalize_or_zero(),
                    is_accepted: to == Stop::Dish && part > 0.6,
                }),
                retreat: (at, 0.0),
            };
        }
        (None, Some(_)) => {
            let from = paw.retreat.0;
            let age = paw.retreat.1 + seconds;
            let part = EaseFunction::QuadraticIn.sample_clamped(age / RETREAT_SECONDS);
            let (at, opacity) =
                if settings.reduced_motion { (from, 1.0 - part) } else { (from.lerp(place(Stop::Face), part), 1.0) };
            *paw = Paw { at: (part < 1.0).then_some(at), opacity, retreat: (from, age), ..default() };
            redraw.write(RequestRedraw);
        }
        (None, None) => {}
    }
}
