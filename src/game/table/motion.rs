//! Moves each piece towards where it belongs. Everything here is a function of time, not of frames.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::{Layout, Rows};
use super::wobble::Wobble;
use super::{Dish, Flight, Held, InDish, Jolt, Knock, Piece, PilePlace, Surface, TableSet};
use crate::game::gameplay::{GameRecord, Selection, Spot, TOSS_SECONDS, TurnState};
use crate::game::persistence::Settings;
use crate::game::render::Viewport;
use crate::model::objects::Shape;

/// How quickly, per second, a piece closes the distance to its goal.
const LIFT_RATE: f32 = 28.0;
const SLIDE_RATE: f32 = 11.0;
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
        (Entity, &Piece, &mut Pose, Option<&PilePlace>, Option<&InDish>, Option<&mut Flight>),
        Without<Held>,
    >,
    held: Query<(&Piece, &Held)>,
    record: Res<GameRecord>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    hover: Res<Hover>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut toy_dish: Local<Rect>,
    mut knocks: MessageWriter<Knock>,
    mut jolts: MessageWriter<Jolt>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    let toys_jump = std::mem::replace(&mut *toy_dish, layout.toy_dish) != layout.toy_dish;
    let part = |rate: f32, seconds: f32| {
        if settings.reduced_motion || viewport.is_changed() || toys_jump { 1.0 } else { 1.0 - (-rate * seconds).exp() }
    };
    let coin_is_up = matches!(*turn, TurnState::Toss { elapsed } if elapsed < TOSS_SECONDS - 0.3);
    // A row closes up only once what was taken is out of the way.
    let leaving = pieces.iter().filter_map(|(.., in_dish, flight)| in_dish.and(flight));
    let sliding = (seconds - leaving.map(Flight::time_to_take_off).fold(0.0, f32::max)).max(0.0);
    let passing = held.iter().find(|(_, held)| held.rank == 0 && !settings.reduced_motion);
    let mut moving = false;

    for (entity, piece, mut pose, place, in_dish, flight) in &mut pieces {
        let goal = match (in_dish, place) {
            (Some(in_dish), _) if piece.objects.shape() == Shape::Pin => {
                Pose { flip: in_dish.rolled(), ..in_dish.pose(&layout) }
            }
            (Some(in_dish), _) => in_dish.pose(&layout),
            (None, Some(place)) => {
                let hovered = hover.0 == Some(place.spot) && matches!(*turn, TurnState::Human(_));
                let lying = pose_in_row(piece, place, &layout.table.rows, selection.holds(place.spot), hovered);
                passing.map_or(lying, |(by, held)| nudged(lying, by, held.hold.at))
            }
            _ => continue,
        };

        if let Some(mut flight) = flight {
            let seconds = match () {
                () if flight.is_deal() && coin_is_up => 0.0,
                () if settings.reduced_motion => f32::INFINITY,
                () => seconds,
            };
            if flight.hits_the_felt_within(seconds) {
                knocks.write(Knock { objects: piece.objects, against: Surface::AnotherObject, strength: 0.8 });
            }
            *pose = flight.advance(seconds, &goal, &layout, &viewport).unwrap_or_else(|| {
                commands.entity(entity).remove::<Flight>();
                let (against, strength) = if in_dish.is_some() { (Surface::Dish, 0.8) } else { (Surface::Felt, 0.5) };
                knocks.write(Knock { objects: piece.objects, against, strength });
                let is_a_persons =
                    |in_dish: &InDish| !matches!(in_dish.dish, Dish::Of(seat) if record.player(seat).level().is_some());
                jolts.write_batch(
                    (in_dish.is_some_and(is_a_persons) && !flight.is_deal()).then_some(Jolt(piece.objects)),
                );
                if let Some(wobble) = Wobble::settling(piece).filter(|_| flight.is_drop()) {
                    commands.entity(entity).insert(wobble);
                }
                goal
            });
            moving = true;
        } else if pose.is_close_to(&goal) {
            pose.set_if_neq(goal);
        } else {
            let lifted = pose.towards(&goal, part(LIFT_RATE, seconds));
            let slid = pose.towards(
                &goal,
                if in_dish.is_some() { part(FOLLOW_BODY_RATE, seconds) } else { part(SLIDE_RATE, sliding) },
            );
            *pose = Pose { lift: lifted.lift, glow: lifted.glow, ..slid };
            moving = true;
        }
    }
    if moving {
        redraw.write(RequestRedraw);
    }
}

/// Pushed aside by a piece that is held at `pivot`, the more by a heavier one.
fn nudged(mut pose: Pose, by: &Piece, pivot: Vec2) -> Pose {
    let slimness = if by.objects.shape().is_long() { Vec2::new(2.0, 1.0) } else { Vec2::ONE };
    let apart = (pose.at - pivot) * slimness / (1.25 * pose.size);
    let push = (1.0 - apart.length()).max(0.0) * by.objects.nature().weight.sqrt();
    pose.at += apart.normalize_or_zero() * 0.5 * pose.size * push;
    pose.angle += 2.0 * push * apart.x * (0.5 - apart.y);
    pose
}

fn pose_in_row(piece: &Piece, place: &PilePlace, rows: &Rows, picked: bool, hovered: bool) -> Pose {
    let askew = match piece.objects.shape() {
        Shape::Stick => 0.07,
        Shape::Disc => 0.6,
        Shape::Stone => PI,
        Shape::Pin => 0.0,
    };
    let centre = place.target.center();
    let lying = Pose {
        at: centre + Vec2::new(piece.quirk(0), piece.quirk(1)) * 0.025 * rows.cell.min_element(),
        size: rows.object_size,
        angle: askew * piece.quirk(2),
        ..default()
    };
    if piece.objects.shape() == Shape::Pin {
        let standing = Pose { at: lying.at.with_y(centre.y), flip: piece.quirk(2), upright: 1.0, ..lying };
        // One that is picked teeters.
        let lean = if picked { 0.2 } else { 0.06 * f32::from(hovered) };
        return Pose { lift: 2.0 * lean, glow: picked.into(), ..standing }.tipped(lean);
    }
    match (picked, hovered) {
        (true, _) => Pose { at: centre, lift: 1.0, glow: 1.0, ..lying },
        (false, true) => Pose { lift: 0.45, angle: lying.angle + 0.1 * piece.quirk(3).signum(), ..lying },
        (false, false) => lying,
    }
}
