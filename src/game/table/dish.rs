//! How pieces lie in a dish: a top layer that can move, over a heap that stays still.
//!
//! Lengths are in radii of the dish's floor, from its centre, so a resize changes nothing here.

use std::cmp::Reverse;
use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::Layout;
use super::{Flight, Held, Piece, Pose, TableSet};
use crate::game::gameplay::GameRecord;
use crate::model::family::Seat;
use crate::model::objects::Shape;
use crate::model::sorting::Sort;

/// The part of the drawn dish that lies inside its rim.
const FLOOR: f32 = 0.84;
/// A matchstick is too thin to hit exactly.
const FINGER_REACH: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dish {
    Of(Seat),
    /// On the title screen.
    Toys,
}

impl Dish {
    pub const ALL: [Self; 3] = [Self::Of(Seat::Home), Self::Of(Seat::Guest), Self::Toys];

    /// The more objects a game has, the smaller they are here.
    fn piece_radius(self, total: usize) -> f32 {
        match (self, total) {
            (Self::Toys, _) => 0.2,
            // Above a third, one piece in the middle would wedge the others against the rim.
            (_, ..=16) => 0.325,
            (_, ..=40) => 0.3,
            _ => 0.25,
        }
    }

    /// How many pieces lie side by side with room to slide.
    fn top_layer(self, total: usize) -> usize {
        (0.6 / self.piece_radius(total).powi(2)) as usize
    }

    /// A point of the window, in this dish's measure.
    pub(super) fn locate(self, point: Vec2, layout: &Layout) -> Vec2 {
        let area = layout.dish(self);
        (point - area.center()) / (FLOOR * area.half_size())
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct InDish {
    pub dish: Dish,
    /// Later pieces lie on earlier ones.
    pub order: usize,
    pub at: Vec2,
    pub angle: f32,
    /// Its outline is a capsule; a round piece has a `half_length` of 0.
    pub(super) radius: f32,
    pub(super) half_length: f32,
    /// How many pieces lie on it; 0 in the top layer.
    pub(super) depth: usize,
    /// The velocity with which it was let go, a second.
    pub(super) skid: Option<Vec2>,
}

/// The pieces that lie in the dishes.
#[derive(SystemParam)]
pub struct Loose<'w, 's> {
    layout: Res<'w, Layout>,
    pieces: Query<'w, 's, (Entity, &'static InDish), Without<Flight>>,
}

impl Loose<'_, '_> {
    /// The uppermost at this point of the window.
    pub fn piece_at(&self, dish: Dish, point: Vec2) -> Option<Entity> {
        let point = dish.locate(point, &self.layout);
        let touched =
            self.pieces.iter().filter(|(_, piece)| piece.dish == dish && piece.distance_to(point) < FINGER_REACH);
        touched.max_by_key(|(_, piece)| (piece.distance_to(point) < 0.0, piece.order)).map(|(entity, _)| entity)
    }
}

/// One of the newest pieces in its dish, with nothing lying across it. Only these have rigid bodies.
#[derive(Component)]
pub(super) struct TopLayer;

impl InDish {
    /// The freest of a few random places.
    pub(super) fn find_room(dish: Dish, piece: &Piece, order: usize, total: usize, others: &[Self]) -> Self {
        let scale = dish.piece_radius(total);
        let (radius, half_length) = match piece.objects.shape() {
            Shape::Stick => (0.2 * scale, 1.6 * scale),
            Shape::Pin => (0.5 * scale, 1.1 * scale),
            Shape::Disc | Shape::Stone => (scale, 0.0),
        };
        let recent: Vec<&Self> = {
            let mut same_dish: Vec<&Self> = others.iter().filter(|other| other.dish == dish).collect();
            same_dish.order_by_key(|other| Reverse(other.order));
            // What lies deeper than one full layer no longer takes up room.
            same_dish.into_iter().take(dish.top_layer(total)).collect()
        };
        let candidate = |attempt: u32| {
            let quirk = |salt| piece.quirk(100 + 8 * attempt + salt + 1000 * order as u32);
            let at = Vec2::from_angle(PI * quirk(1)) * quirk(2).abs().sqrt();
            let mut place = Self { dish, order, at, angle: PI * quirk(0), radius, half_length, depth: 0, skid: None };
            place.clear_the_rim();
            // Any free place will do; without the cap every piece would hug the rim.
            (recent.iter().map(|other| place.clearance(other)).fold(0.12, f32::min), place)
        };
        (0..24).map(candidate).max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are candidates").1
    }

    /// As near to this point of the window as the rim allows.
    pub(super) fn come_down_near(&mut self, point: Vec2, angle: f32, layout: &Layout) {
        self.at = self.dish.locate(point, layout).clamp_length_max(1.0);
        self.angle = angle;
        self.clear_the_rim();
    }

    /// `velocity` is in points.
    pub(super) fn skid_at(&mut self, velocity: Vec2, layout: &Layout) {
        self.skid = Some(velocity / (FLOOR * layout.dish(self.dish).half_size().x));
    }

    fn clear_the_rim(&mut self) {
        while self.reach() > 0.97 {
            self.at *= 0.93;
        }
    }

    /// How far from the centre its outermost point lies. The rim is at 1.
    pub fn reach(&self) -> f32 {
        self.along(-1.0).length().max(self.along(1.0).length()) + self.radius
    }

    pub(super) fn pose(&self, layout: &Layout) -> Pose {
        let area = layout.dish(self.dish);
        let floor = FLOOR * area.half_size().x;
        let size = 2.0 * (self.radius + self.half_length) * floor;
        Pose { at: area.center() + self.at * floor, size, angle: self.angle, ..default() }
    }

    /// How far a round thing has turned about its length in coming here, in radians.
    pub(super) fn rolled(&self) -> f32 {
        self.at.dot(Vec2::from_angle(self.angle)) / self.radius
    }

    pub(super) fn distance_to(&self, point: Vec2) -> f32 {
        let nearest = Segment2d::new(self.along(-1.0), self.along(1.0) + Vec2::splat(1e-4)).closest_point(point);
        nearest.distance(point) - self.radius
    }

    fn along(&self, part: f32) -> Vec2 {
        self.at + Vec2::from_angle(self.angle).perp() * self.half_length * part
    }

    /// The gap between two pieces, negative where they overlap.
    fn clearance(&self, other: &Self) -> f32 {
        let steps = if self.half_length > 0.0 { 12 } else { 0 };
        let points = (-steps..=steps).map(|step| self.along(step as f32 / 12.0));
        points.map(|point| other.distance_to(point)).fold(f32::MAX, f32::min) - self.radius
    }

    /// Whether the two overlap too much to be pushed apart. Crossed matchsticks do.
    fn is_across(&self, other: &Self) -> bool {
        let is_round = self.half_length + other.half_length == 0.0;
        self.clearance(other) < -self.radius.min(other.radius) * if is_round { 1.4 } else { 1.0 }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sort_layers.in_set(TableSet::Land));
}

/// Decides again which pieces are on top, whenever one lands or leaves.
fn sort_layers(
    mut commands: Commands,
    mut lying: Query<(Entity, &mut InDish), (Without<Flight>, Without<Held>)>,
    departed: Query<Entity, (With<TopLayer>, Or<(With<Flight>, With<Held>, Without<InDish>)>)>,
    record: Res<GameRecord>,
    mut sorted: Local<Vec<Entity>>,
) {
    for entity in &departed {
        commands.entity(entity).remove::<TopLayer>();
    }
    let mut pieces: Vec<(Entity, InDish)> = lying.iter().map(|(entity, in_dish)| (entity, *in_dish)).collect();
    pieces.order_by_key(|&(entity, in_dish)| (Reverse(in_dish.order), entity));
    if pieces.iter().map(|(entity, _)| entity).eq(sorted.iter()) {
        return;
    }
    *sorted = pieces.iter().map(|&(entity, _)| entity).collect();

    for dish in Dish::ALL {
        let mut above: Vec<InDish> = Vec::new();
        let mut room = dish.top_layer(record.game().start().total() as usize);
        for &(entity, piece) in pieces.iter().filter(|(_, piece)| piece.dish == dish) {
            let on_top = room > 0 && !above.iter().any(|later| later.is_across(&piece));
            if let Ok((_, mut in_dish)) = lying.get_mut(entity) {
                in_dish.depth = above.iter().filter(|later| !on_top && later.clearance(&piece) < 0.0).take(8).count();
            }
            above.push(piece);
            room = room.saturating_sub(1);
            if on_top {
                commands.entity(entity).insert(TopLayer);
            } else {
                commands.entity(entity).remove::<TopLayer>();
            }
        }
    }
}
