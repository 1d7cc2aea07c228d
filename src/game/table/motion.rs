//! Moves each piece towards where it belongs. Everything here is a function of time, not of frames.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::Layout;
use super::sliding::Footprint;
use super::wobble::Wobble;
use super::{Dish, Flight, Held, InDish, Jolt, Knock, Piece, Surface, TableSet};
use crate::game::gameplay::{GameRecord, Spot, TurnState};
use crate::game::persistence::Settings;
use crate::game::render::Viewport;
use crate::model::objects::Shape;

/// How quickly, per second, a piece in a dish closes the distance to its body.
const FOLLOW_BODY_RATE: f32 = 45.0;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    /// Its longest side when it lies flat.
    pub size: f32,
    /// Height above the table: 1 when picked up, about 5 at the top of a toss.
    pub lift: f32,
    /// Clockwise, in the plane of the table.
    pub angle: f32,
    /// End over end.
    pub flip: f32,
    /// Towards the edge that dips, and by how many radians.
    pub tilt: Vec2,
    /// The ring that marks it as picked up, from 0 to 1.
    pub glow: f32,
    /// 1 while a skittle stands, and 0 once it lies.
    pub upright: f32,
}

impl Pose {
    /// It looks larger as it rises.
    pub fn drawn_size(&self) -> f32 {
        self.size * (1.0 + 0.055 * self.lift)
    }

    pub(super) fn towards(&self, goal: &Self, part: f32) -> Self {
        let turn = |from: f32, to: f32| from + shortest_turn(from, to) * part;
        Self {
            at: self.at.lerp(goal.at, part),
            size: self.size.lerp(goal.size, part),
            lift: self.lift.lerp(goal.lift, part),
            angle: turn(self.angle, goal.angle),
            flip: turn(self.flip, goal.flip),
            tilt: self.tilt.lerp(goal.tilt, part),
            glow: self.glow.lerp(goal.glow, part),
            upright: self.upright.lerp(goal.upright, part),
        }
    }

    /// Turned by `angle` about its foot.
    pub(super) fn tipped(self, angle: f32) -> Self {
        let to_foot = |angle: f32| Vec2::from_angle(angle).perp() * 0.47 * self.size;
        Self { at: self.at + to_foot(self.angle) - to_foot(self.angle + angle), angle: self.angle + angle, ..self }
    }

    pub(super) fn is_close_to(&self, goal: &Self) -> bool {
        let turn = shortest_turn(self.angle, goal.angle).abs() + shortest_turn(self.flip, goal.flip).abs();
        let turn = turn + self.tilt.distance(goal.tilt) + (self.upright - goal.upright).abs();
        self.at.distance(goal.at) + (self.size - goal.size).abs() < 0.2 && (self.lift - goal.lift).abs() + turn < 0.01
    }
}

fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// The object under the mouse.
#[derive(Resource, Default, PartialEq)]
pub struct Hover(pub Option<Spot>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hover>().add_systems(Update, advance.in_set(TableSet::Move));
}

fn advance(
    mut commands: Commands,
    mut pieces: Query<
        (Entity, &Piece, &mut Pose, Option<&Footprint>, Option<&InDish>, Option<&mut Flight>),
        Without<Held>,
    >,
    record: Res<GameRecord>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    turn: Res<TurnState>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut toy_dish: Local<Rect>,
    mut knocks: MessageWriter<Knock>,
    mut jolts: MessageWriter<Jolt>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    let toys_jump = std::mem::replace(&mut *toy_dish, layout.toy_dish) != layout.toy_dish;
    let jumps = settings.reduced_motion || viewport.is_changed() || toys_jump;
    let mut moving = false;

    for (entity, piece, mut pose, footprint, in_dish, flight) in &mut pieces {
        let goal = match (in_dish, footprint) {
            (Some(in_dish), _) if piece.objects.shape() == Shape::Pin => {
                Pose { flip: in_dish.rolled(), ..in_dish.pose(&layout) }
            }
            (Some(in_dish), _) => in_dish.pose(&layout),
            (None, Some(footprint)) => footprint.pose,
            _ => continue,
        };

        if let Some(mut flight) = flight {
            let seconds = match () {
                () if flight.is_deal() && turn.holds_up_the_deal() => 0.0,
                () if settings.reduced_motion => f32::INFINITY,
                () if footprint.is_some_and(|footprint| footprint.is_blocked) => seconds.min(flight.time_to_descent()),
                () => seconds,
            };
            if flight.hits_the_felt_within(seconds) {
                knocks.write(Knock { objects: piece.objects, against: Surface::AnotherObject, strength: 0.8 });
            }
            *pose = flight.advance(seconds, &goal, &layout, &viewport).unwrap_or_else(|| {
                commands.entity(entity).remove::<Flight>();
                let on_felt = (Surface::Felt, if flight.is_hop() { 0.25 } else { 0.5 });
                let (against, strength) = if in_dish.is_some() { (Surface::Dish, 0.8) } else { on_felt };
                knocks.write(Knock { objects: piece.objects, against, strength });
                let is_a_persons =
                    |in_dish: &InDish| !matches!(in_dish.dish, Dish::Of(seat) if record.player(seat).level().is_some());
                jolts.write_batch(
                    (in_dish.is_some_and(is_a_persons) && !flight.is_deal()).then_some(Jolt(piece.objects)),
                );
                if let Some(wobble) = Wobble::settling(piece).filter(|_| flight.is_drop() && goal.lift == 0.0) {
                    commands.entity(entity).insert(wobble);
                }
                goal
            });
            moving = true;
        } else if in_dish.is_none() || jumps || pose.is_close_to(&goal) {
            pose.set_if_neq(goal);
        } else {
            *pose = pose.towards(&goal, 1.0 - (-FOLLOW_BODY_RATE * seconds).exp());
            moving = true;
        }
    }
    if moving {
        redraw.write(RequestRedraw);
    }
}
