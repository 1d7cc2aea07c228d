//! Rigid bodies for the top layer of each dish. They move pieces about and decide nothing.

mod orders;
mod simulation;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use self::orders::{Body, Change, Hit, Movement, Orders, TOP_SPEED};
use self::simulation::Simulation;
use super::dish::TopLayer;
use super::layout::Layout;
use super::wobble::Wobble;
use super::{Dish, Flight, Held, InDish, Knock, Piece, Surface, TableSet};
use crate::game::navigation::Navigator;
use crate::game::persistence::Settings;
use crate::model::objects::Nature;

/// In dish radii a second.
const LANDING_SPEED: f32 = 2.0;
/// A tap anywhere in a dish stirs something; a drag pushes only what it meets.
const TAP_REACH: f32 = 1.0;
const DRAG_REACH: f32 = 0.2;

/// A finger or the mouse tapped, or was dragged, at this point of the window.
#[derive(Message)]
pub struct Poke {
    pub at: Vec2,
    pub dragged: bool,
}

/// The platform inserts it. Until then pieces lie where they land.
#[derive(Resource)]
pub struct Physics {
    follow: Box<dyn FnMut(Orders) -> Movement + Send + Sync>,
    /// The pieces that have bodies.
    pub bodies: Vec<Entity>,
    pub awake: usize,
    /// For the next frame's orders.
    changes: Vec<(Entity, Change)>,
}

impl Physics {
    pub fn new(follow: impl FnMut(Orders) -> Movement + Send + Sync + 'static) -> Self {
        Self { follow: Box::new(follow), bodies: Vec::new(), awake: 0, changes: Vec::new() }
    }

    pub fn built_in() -> Self {
        let mut simulation = Simulation::default();
        Self::new(move |orders| simulation.follow(orders))
    }

    pub fn is_at_rest(&self) -> bool {
        self.awake == 0 && self.changes.is_empty()
    }

    fn push(&mut self, piece: Entity, velocity: Vec2, spin: f32) {
        self.changes.push((piece, Change::Push { velocity: velocity.into(), spin }));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Poke>()
        .add_systems(Update, (poke, simulate).chain().in_set(TableSet::Place))
        .add_systems(Update, match_bodies_to_top_layer.in_set(TableSet::Embody));
}

fn match_bodies_to_top_layer(
    If(mut physics): If<ResMut<Physics>>,
    top_layer: Query<(Entity, &Piece, &InDish), With<TopLayer>>,
    mut landed: RemovedComponents<Flight>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Physics { bodies, changes, .. } = &mut *physics;
    let covered = bodies.extract_if(.., |piece| !top_layer.contains(*piece));
    changes.extend(covered.map(|piece| (piece, Change::Remove)));
    let landed: Vec<Entity> = landed.read().collect();
    for (entity, piece, in_dish) in &top_layer {
        if physics.bodies.contains(&entity) {
            continue;
        }
        let Nature { bounce, drag, weight, .. } = piece.objects.nature();
        let InDish { dish, at, angle, radius, half_length, .. } = *in_dish;
        let nth = Dish::ALL.iter().position(|&other| other == dish).unwrap_or_default() as u8;
        let body = Body { dish: nth, at: at.into(), angle, radius, half_length, bounce, drag, weight };
        physics.bodies.push(entity);
        physics.changes.push((entity, Change::Add(body)));
        if landed.contains(&entity) && !settings.reduced_motion {
            // It skids on: as it was thrown, or else away from the mat it came from.
            let heading = -dish.locate(layout.table.mat.center(), &layout).normalize_or_zero();
            let skid = in_dish.skid.unwrap_or(Vec2::from_angle(0.7 * piece.quirk(20)).rotate(heading) * LANDING_SPEED);
            let skid = skid.clamp_length_max(TOP_SPEED);
            physics.push(entity, skid, 2.0 * skid.length() * piece.quirk(21));
        }
    }
    if !physics.is_at_rest() {
        redraw.write(RequestRedraw);
    }
}

/// Pushes the pieces near a poke away from it. One that is tapped squarely also hops.
fn poke(
    If(mut physics): If<ResMut<Physics>>,
    mut commands: Commands,
    mut pokes: MessageReader<Poke>,
    pieces: Query<(Entity, &Piece, &InDish), With<TopLayer>>,
    layout: Res<Layout>,
    navigator: Res<Navigator>,
) {
    for poke in pokes.read() {
        for (entity, piece, in_dish) in &pieces {
            let point = in_dish.dish.locate(poke.at, &layout);
            let distance = in_dish.distance_to(point);
            let in_view = (in_dish.dish != Dish::Toys) == navigator.shows_table();
            let reach = if poke.dragged { DRAG_REACH } else { TAP_REACH };
            if !in_view || point.length() > 1.2 || distance > reach {
                continue;
            }
            let force = (1.0 - distance.max(0.0) / TAP_REACH).powi(2);
            let away = (in_dish.at - point).normalize_or(Vec2::from_angle(in_dish.angle));
            physics.push(entity, away * TOP_SPEED * 0.7 * force, 6.0 * force * piece.quirk(poke.at.x as u32));
            if distance < 0.0 && !poke.dragged {
                commands.entity(entity).insert_if_new(Wobble::HOP);
            }
        }
    }
}

fn simulate(
    If(mut physics): If<ResMut<Physics>>,
    mut pieces: Query<(&Piece, &mut InDish), (Without<Flight>, Without<Held>)>,
    time: Res<Time>,
    mut knocks: MessageWriter<Knock>,
) {
    if physics.is_at_rest() {
        return;
    }
    let changes = physics.changes.drain(..).map(|(piece, change)| (piece.to_bits(), change)).collect();
    let Movement { moved, hits, awake } = (physics.follow)(Orders { changes, seconds: time.delta_secs() });
    physics.awake = awake;
    for (body, at, angle) in moved {
        if let Ok((_, mut in_dish)) = pieces.get_mut(Entity::from_bits(body)) {
            in_dish.at = at.into();
            in_dish.angle = angle;
        }
    }
    for Hit { body, is_on_the_rim, speed } in hits {
        let Ok((piece, _)) = pieces.get(Entity::from_bits(body)) else { continue };
        let against = if is_on_the_rim { Surface::Dish } else { Surface::AnotherObject };
        knocks.write(Knock { objects: piece.objects, against, strength: (speed / TOP_SPEED).min(1.0) });
    }
}
