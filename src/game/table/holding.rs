//! Pieces that come with a finger or a paw: one at its tip, and the rest gathered under that.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::Layout;
use super::wobble::Wobble;
use super::{Dish, Flight, InDish, Jolt, Paw, Piece, PilePlace, Pose, TableSet};
use crate::game::gameplay::{GameRecord, Selection};
use crate::game::persistence::Settings;
use crate::game::render::Viewport;
use crate::model::objects::Shape;
use crate::model::sorting::Sort;

/// In points a second. At this speed a piece swings as far as it can.
const BRISK: f32 = 600.0;
/// The spring that a piece swings on: radians a second, and the part of critical damping.
const SPRING: f32 = 13.0;
const DAMPING: f32 = 0.3;
const LONGEST_SPRING_STEP: f32 = 1.0 / 120.0;
const FALLEN: f32 = 1.0;
const TIGHTEN_RATE: f32 = 26.0;
/// In points: large enough to show round a fingertip.
const LEAST_SIZE: f32 = 34.0;

/// What a finger, or the mouse, has hold of.
#[derive(Resource, Default, PartialEq)]
pub struct Grip(pub Option<Hold>);

#[derive(Clone, Copy, PartialEq)]
pub struct Hold {
    pub of: Holds,
    /// Where it took hold.
    pub from: Vec2,
    pub at: Vec2,
    pub velocity: Vec2,
    /// Away from the hand or the arm, which would hide them: the way that the rest fan out.
    pub outwards: Vec2,
    /// Whether letting go would make the move.
    pub is_accepted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Picked,
    /// A piece out of a dish, which is only played with.
    Loose(Entity),
}

#[derive(Component, Clone, Copy)]
pub struct Held {
    pub is_by_paw: bool,
    /// 0 for the one at the tip.
    pub(super) rank: usize,
    pub(super) hold: Hold,
    /// As it lay when it was picked up.
    lying: Pose,
    /// From the point where it is held to its centre, before it swings.
    lever: Vec2,
    /// What it has yet to move to get to that point.
    slack: Vec2,
    swing: f32,
    swing_speed: f32,
    /// In radians, for one that stood.
    fallen: f32,
}

impl Held {
    fn new(piece: &Piece, lying: Pose, hold: Hold, rank: usize, is_by_paw: bool) -> Self {
        // Those that gather stick out of a paw, and hang from a finger so that they swing together.
        let reach = match rank {
            _ if is_by_paw => hold.outwards * 0.15 * lying.size,
            0 => lying.at - hold.from,
            _ => Vec2::Y * 0.1 * lying.size,
        };
        let lever = match piece.objects.shape() {
            Shape::Stick | Shape::Pin => {
                reach.project_onto(Vec2::from_angle(lying.angle).perp()).clamp_length_max(0.42 * lying.size)
            }
            Shape::Disc | Shape::Stone => reach.clamp_length_max(0.2 * lying.size),
        };
        Self { is_by_paw, rank, hold, lying, lever, slack: reach - lever, swing: 0.0, swing_speed: 0.0, fallen: 0.0 }
    }

    /// Its centre trails behind the point where it is held.
    fn swing_on(&mut self, piece: &Piece, seconds: f32) {
        let widest = match piece.objects.shape() {
            Shape::Stick => 0.8,
            Shape::Pin => 0.5,
            Shape::Disc => 0.35,
            Shape::Stone => 0.12,
        };
        let arm = (self.lever + Vec2::Y * 0.05 * self.lying.size).normalize_or(Vec2::Y);
        let goal = widest * (arm.perp_dot(-self.hold.velocity) / BRISK).clamp(-1.0, 1.0);
        let steps = (seconds / LONGEST_SPRING_STEP).ceil();
        for _ in 0..steps as u32 {
            let pull = SPRING * SPRING * (goal - self.swing) - 2.0 * DAMPING * SPRING * self.swing_speed;
            self.swing_speed += pull * seconds / steps;
            self.swing += self.swing_speed * seconds / steps;
        }
        if (goal - self.swing).abs() + self.swing_speed.abs() / SPRING < 0.01 {
            self.swing = goal;
            self.swing_speed = 0.0;
        }
    }

    /// The rest fan out a little, so that they can be counted. Over its dish it shrinks, and so leaves that in view.
    fn goal(&self, piece: &Piece, dish: Rect) -> Pose {
        let (Hold { at, velocity, outwards, is_accepted, .. }, rank) = (self.hold, self.rank.min(10) as f32);
        let size = self.lying.size.min(if is_accepted { 0.42 * dish.width() } else { f32::MAX }).max(LEAST_SIZE);
        let side = (rank / 2.0).ceil() * if self.rank.is_multiple_of(2) { 1.0 } else { -1.0 };
        let (turn, spread) = match piece.objects.shape() {
            Shape::Stick => (self.swing + 0.12 * side, Vec2::X * 0.2 * side),
            // It is knocked over as it is taken.
            Shape::Pin => (self.swing + self.lying.upright * self.fallen, Vec2::from_angle(self.fallen) * 0.36 * side),
            _ if self.rank == 0 => (self.swing, Vec2::ZERO),
            _ => (self.swing, Vec2::from_angle(side).rotate(outwards) * (0.55 + 0.03 * rank)),
        };
        let lean = if piece.objects.shape() == Shape::Disc { 0.26 } else { 0.0 };
        Pose {
            at: at + Vec2::from_angle(turn).rotate(self.lever) + spread * size + self.slack,
            size,
            lift: 3.4 - 1.6 * piece.objects.nature().weight - 0.25 * (self.rank as f32).sqrt().min(4.0),
            angle: self.lying.angle + turn,
            tilt: lean * (velocity / BRISK).clamp_length_max(1.0),
            ..default()
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .add_systems(Update, (take_hold, drop_loose).chain().in_set(TableSet::Hold))
        .add_systems(Update, carry.in_set(TableSet::Move));
}

/// Input decides when a drag begins and ends, and the selection what comes along.
fn take_hold(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Piece, &Pose, Option<&PilePlace>, Option<&mut Held>, Has<InDish>, Has<Flight>)>,
    grip: Res<Grip>,
    paw: Res<Paw>,
    selection: Res<Selection>,
    viewport: Res<Viewport>,
    mut jolts: MessageWriter<Jolt>,
) {
    for (entity, piece, pose, place, held, is_in_dish, is_flying) in &mut pieces {
        let by_finger = grip.0.and_then(|hold| match hold.of {
            Holds::Picked => Some((hold, selection.carried_rank(place?.spot)?)),
            Holds::Loose(loose) => (loose == entity && is_in_dish && !is_flying).then_some((hold, 0)),
        });
        let by_paw = paw.hold.and_then(|hold| Some((hold, selection.rank(place?.spot)?)));
        match (by_finger.or(by_paw), held) {
            (Some((hold, rank)), Some(mut held)) => {
                held.hold = hold;
                held.rank = rank;
            }
            (Some((hold, rank)), None) => {
                let held = Held::new(piece, *pose, hold, rank, by_finger.is_none());
                commands.entity(entity).remove::<(Flight, Wobble)>().insert(held);
                jolts.write_batch(is_in_dish.then_some(Jolt(piece.objects)));
            }
            (None, Some(_)) if is_in_dish && !is_flying => {}
            (None, Some(_)) => {
                commands.entity(entity).remove::<Held>();
                if !is_flying {
                    commands.entity(entity).insert(Flight::let_go(pose, &viewport));
                }
            }
            (None, None) => {}
        }
    }
}

/// Wherever it is let go, a piece out of a dish comes down on top of the others in that dish.
fn drop_loose(
    mut commands: Commands,
    held: Query<(Entity, &Piece, &Pose, &Held), With<InDish>>,
    mut in_dishes: Query<&mut InDish>,
    grip: Res<Grip>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    for (entity, piece, pose, held) in &held {
        let is_let_go = grip.0.is_none_or(|hold| hold.of != Holds::Loose(entity));
        let Some(mut dropped) = in_dishes.get(entity).ok().copied().filter(|_| is_let_go) else { continue };
        let mut above: Vec<_> =
            in_dishes.iter_mut().filter(|other| other.dish == dropped.dish && other.order > dropped.order).collect();
        above.order_by_key(|other| other.order);
        for other in &mut above {
            std::mem::swap(&mut other.order, &mut dropped.order);
        }
        dropped.come_down_near(pose.at + 0.1 * held.hold.velocity, pose.angle, &layout);
        dropped.skid_at(held.hold.velocity, &layout);
        commands
            .entity(entity)
            .remove::<Held>()
            .insert((dropped, Flight::dropped(piece, pose, held.hold.velocity, &viewport)));
    }
}

fn carry(
    mut pieces: Query<(&Piece, &mut Pose, &mut Held)>,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let part = |rate: f32| if settings.reduced_motion { 1.0 } else { 1.0 - (-rate * time.delta_secs()).exp() };
    let mut moving = false;
    for (piece, mut pose, mut held) in &mut pieces {
        if settings.reduced_motion {
            held.hold.velocity = Vec2::ZERO;
        }
        held.swing_on(piece, time.delta_secs());
        held.slack *= 1.0 - part(TIGHTEN_RATE);
        held.fallen = held.fallen.lerp(FALLEN, part(0.5 * TIGHTEN_RATE));
        let goal = held.goal(piece, layout.dish(Dish::Of(record.seat_to_move())));
        // The rest trail behind the first, the further the heavier they are.
        let rate = (38.0 - 14.0 * piece.objects.nature().weight) / (1.0 + 0.15 * held.rank.min(8) as f32);
        let at = if held.rank == 0 { goal.at } else { pose.at.lerp(goal.at, part(rate)) };
        let next = Pose { at, angle: goal.angle, ..pose.towards(&goal, part(TIGHTEN_RATE)) };
        let is_still = next.is_close_to(&goal)
            && held.swing_speed == 0.0
            && held.slack.length() < 0.2
            && held.lying.upright * (FALLEN - held.fallen) < 0.01;
        *pose = if is_still { goal } else { next };
        moving |= !is_still;
    }
    redraw.write_batch(moving.then_some(RequestRedraw));
}
