//! Moves each piece towards where it belongs. Everything here is a function of time, not of frames.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::{Layout, Rows, Viewport};
use super::{Flight, InDish, Knock, Piece, Place, Surface, TableSet};
use crate::gameplay::{Announcement, Selection, Spot, TOSS_SECONDS, TurnState};
use crate::objects::Shape;
use crate::persistence::Settings;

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
    /// The ring that marks it as picked up, from 0 to 1.
    pub glow: f32,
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
            glow: self.glow.lerp(goal.glow, part),
        }
    }

    fn is_close_to(&self, goal: &Self) -> bool {
        let turn = shortest_turn(self.angle, goal.angle).abs() + shortest_turn(self.flip, goal.flip).abs();
        self.at.distance(goal.at) + (self.size - goal.size).abs() < 0.2 && (self.lift - goal.lift).abs() + turn < 0.01
    }
}

fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// The object under the mouse.
#[derive(Resource, Default, PartialEq)]
pub struct Hover(pub Option<Spot>);

/// A short movement on top of the pose, after which the piece is where it was.
#[derive(Component)]
pub struct Wobble {
    hops: bool,
    progress: f32,
}

impl Wobble {
    const SECONDS: f32 = 0.42;
    const SHAKE: Self = Self { hops: false, progress: 0.0 };
    pub(super) const HOP: Self = Self { hops: true, progress: 0.0 };

    pub(super) fn apply(&self, mut pose: Pose) -> Pose {
        if self.hops {
            pose.lift += 16.0 * self.progress * (1.0 - self.progress);
            pose.flip += TAU * self.progress;
        } else {
            let swing = (self.progress * 3.0 * TAU).sin() * (1.0 - self.progress);
            pose.at.x += 0.12 * pose.size * swing;
            pose.angle += 0.1 * swing;
        }
        pose
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hover>().add_systems(Update, (shake_refused, advance).chain().in_set(TableSet::Move));
}

fn shake_refused(
    mut commands: Commands,
    mut announcements: MessageReader<Announcement>,
    pieces: Query<(Entity, &Place), With<Piece>>,
) {
    for news in announcements.read() {
        if let &Announcement::Refused { spot: Some(spot), .. } = news
            && let Some((entity, _)) = pieces.iter().find(|(_, place)| place.spot == spot)
        {
            commands.entity(entity).insert(Wobble::SHAKE);
        }
    }
}

fn advance(
    mut commands: Commands,
    mut pieces: Query<(
        Entity,
        &Piece,
        &mut Pose,
        Option<&Place>,
        Option<&InDish>,
        Option<&mut Flight>,
        Option<&mut Wobble>,
    )>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    hover: Res<Hover>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut toy_dish: Local<Rect>,
    mut knocks: MessageWriter<Knock>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    let toys_jump = std::mem::replace(&mut *toy_dish, layout.toy_dish) != layout.toy_dish;
    let part = |rate: f32, seconds: f32| {
        if settings.reduced_motion || viewport.is_changed() || toys_jump { 1.0 } else { 1.0 - (-rate * seconds).exp() }
    };
    let coin_is_up = matches!(*turn, TurnState::Toss { elapsed } if elapsed < TOSS_SECONDS - 0.3);
    // A row closes up only once what was taken is out of the way.
    let leaving = pieces.iter().filter_map(|(.., in_dish, flight, _)| in_dish.and(flight));
    let sliding = (seconds - leaving.map(Flight::time_to_take_off).fold(0.0, f32::max)).max(0.0);
    let mut moving = false;

    for (entity, piece, mut pose, place, in_dish, flight, wobble) in &mut pieces {
        let goal = match (in_dish, place) {
            (Some(in_dish), _) => in_dish.pose(&layout),
            (None, Some(place)) => {
                let hovered = hover.0 == Some(place.spot) && matches!(*turn, TurnState::Human(_));
                pose_in_row(piece, place, &layout.table.rows, selection.holds(place.spot), hovered)
            }
            _ => continue,
        };

        if let Some(mut flight) = flight {
            let seconds = match () {
                () if flight.is_deal() && coin_is_up => 0.0,
                () if settings.reduced_motion => f32::INFINITY,
                () => seconds,
            };
            *pose = flight.advance(seconds, &goal, &layout, &viewport).unwrap_or_else(|| {
                commands.entity(entity).remove::<Flight>();
                let (against, strength) = if in_dish.is_some() { (Surface::Dish, 0.8) } else { (Surface::Felt, 0.5) };
                knocks.write(Knock { objects: piece.objects, against, strength });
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

        if let Some(mut wobble) = wobble {
            wobble.progress += seconds / Wobble::SECONDS;
            if wobble.progress >= 1.0 || settings.reduced_motion {
                commands.entity(entity).remove::<Wobble>();
                if wobble.hops {
                    knocks.write(Knock { objects: piece.objects, against: Surface::Dish, strength: 0.7 });
                }
            }
            moving = true;
        }
    }
    if moving {
        redraw.write(RequestRedraw);
    }
}

fn pose_in_row(piece: &Piece, place: &Place, rows: &Rows, picked: bool, hovered: bool) -> Pose {
    let askew = match piece.objects.shape() {
        Shape::Stick => 0.07,
        Shape::Disc => 0.6,
        Shape::Stone => PI,
    };
    let centre = place.target.center();
    let lying = Pose {
        at: centre + Vec2::new(piece.quirk(0), piece.quirk(1)) * 0.025 * rows.cell.min_element(),
        size: rows.object_size,
        angle: askew * piece.quirk(2),
        ..default()
    };
    match (picked, hovered) {
        (true, _) => Pose { at: centre, lift: 1.0, glow: 1.0, ..lying },
        (false, true) => Pose { lift: 0.45, angle: lying.angle + 0.1 * piece.quirk(3).signum(), ..lying },
        (false, false) => lying,
    }
}
