//! Rigid bodies for the top layer of each dish. They move pieces about and decide nothing.

use avian2d::prelude::*;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::collider::Collider;
use super::dish::TopLayer;
use super::layout::Layout;
use super::wobble::Wobble;
use super::{Dish, Flight, Held, InDish, Knock, Piece, Surface, TableSet};
use crate::game::navigation::Navigator;
use crate::game::persistence::Settings;
use crate::model::objects::Nature;

/// In dish radii a second.
const TOP_SPEED: f32 = 5.0;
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

/// Bodies are entities of their own, so that burying a piece is just a despawn.
#[derive(Component)]
#[relationship(relationship_target = Body)]
pub(super) struct BodyOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = BodyOf, linked_spawn)]
pub(super) struct Body(Entity);

pub(super) fn plugin(app: &mut App) {
    // Avian's usual set, less the joints, forces, casts, transforms and interpolation that would only add to the download.
    app.add_plugins((PhysicsSchedulePlugin::default(), MassPropertyPlugin::default()))
        .add_plugins((ColliderHierarchyPlugin, ColliderBackendPlugin::<Collider>::default()))
        .add_plugins((ColliderTreePlugin::<Collider>::default(), NarrowPhasePlugin::<Collider>::default()))
        .add_plugins((
            SolverBodyPlugin,
            SolverSchedulePlugin,
            IntegratorPlugin::default(),
            SolverPlugin::new_with_length_unit(0.5),
        ))
        .add_plugins((IslandPlugin, IslandSleepingPlugin, BroadPhaseCorePlugin, BvhBroadPhasePlugin::<()>::default()))
        .insert_resource(Gravity::ZERO)
        .insert_resource(SubstepCount(4))
        .insert_resource(TimeToSleep(0.2))
        .add_message::<Poke>()
        .add_systems(Startup, build_rims)
        .add_systems(Update, (follow_bodies, poke).chain().in_set(TableSet::Place))
        .add_systems(Update, match_bodies_to_top_layer.in_set(TableSet::Embody))
        .add_systems(PostUpdate, (sound_collisions, grow_drowsy, run_only_while_awake));
}

/// The dishes stand side by side in the physics world, whatever the window looks like.
fn origin(dish: Dish) -> Vec2 {
    Vec2::X * 8.0 * Dish::ALL.iter().position(|&other| other == dish).unwrap_or_default() as f32
}

fn build_rims(mut commands: Commands) {
    for dish in Dish::ALL {
        commands.spawn((
            RigidBody::Static,
            Collider::Rim,
            Transform::from_translation(origin(dish).extend(0.0)),
            (Position(origin(dish)), Rotation::IDENTITY),
            Restitution::new(0.4),
        ));
    }
}

fn match_bodies_to_top_layer(
    mut commands: Commands,
    uncovered: Query<(Entity, &Piece, &InDish), (With<TopLayer>, Without<Body>)>,
    covered: Query<&Body, Without<TopLayer>>,
    mut landed: RemovedComponents<Flight>,
    layout: Res<Layout>,
    settings: Res<Settings>,
) {
    for body in &covered {
        commands.entity(body.0).despawn();
    }
    let landed: Vec<Entity> = landed.read().collect();
    for (entity, piece, in_dish) in &uncovered {
        // A piece that has just landed skids on: as it was thrown, or else away from the mat it came from.
        let heading = -in_dish.dish.locate(layout.table.mat.center(), &layout).normalize_or_zero();
        let skid = in_dish.skid.unwrap_or(Vec2::from_angle(0.7 * piece.quirk(20)).rotate(heading) * LANDING_SPEED);
        let has_landed = landed.contains(&entity) && !settings.reduced_motion;
        let skid = if has_landed { skid.clamp_length_max(TOP_SPEED) } else { Vec2::ZERO };
        let Nature { bounce, drag, weight, .. } = piece.objects.nature();
        let collider = Collider::Capsule(Capsule2d::new(in_dish.radius, 2.0 * in_dish.half_length));
        commands.spawn((
            BodyOf(entity),
            (RigidBody::Dynamic, collider, CollisionEventsEnabled),
            Transform::from_translation((origin(in_dish.dish) + in_dish.at).extend(0.0))
                .with_rotation(Quat::from_rotation_z(in_dish.angle)),
            (Position(origin(in_dish.dish) + in_dish.at), Rotation::radians(in_dish.angle)),
            LinearVelocity(skid),
            AngularVelocity(2.0 * skid.length() * piece.quirk(21)),
            (LinearDamping(drag), AngularDamping(1.4 * drag), MaxLinearSpeed(TOP_SPEED), MaxAngularSpeed(12.0)),
            (Restitution::new(bounce), Friction::new(0.2), ColliderDensity(weight)),
        ));
    }
}

fn follow_bodies(
    bodies: Query<(&BodyOf, &Position, &Rotation), Changed<Position>>,
    mut pieces: Query<&mut InDish, (Without<Flight>, Without<Held>)>,
) {
    for (body_of, position, rotation) in &bodies {
        if let Ok(mut in_dish) = pieces.get_mut(body_of.0) {
            in_dish.at = position.0 - origin(in_dish.dish);
            in_dish.angle = rotation.as_radians();
        }
    }
}

/// Pushes the pieces near a poke away from it. One that is tapped squarely also hops.
fn poke(
    mut commands: Commands,
    mut pokes: MessageReader<Poke>,
    pieces: Query<(Entity, &Piece, &InDish, &Body)>,
    mut bodies: Query<(&mut LinearVelocity, &mut AngularVelocity)>,
    layout: Res<Layout>,
    navigator: Res<Navigator>,
) {
    for poke in pokes.read() {
        for (entity, piece, in_dish, body) in &pieces {
            let point = in_dish.dish.locate(poke.at, &layout);
            let distance = in_dish.distance_to(point);
            let in_view = (in_dish.dish != Dish::Toys) == navigator.shows_table();
            let reach = if poke.dragged { DRAG_REACH } else { TAP_REACH };
            if !in_view || point.length() > 1.2 || distance > reach {
                continue;
            }
            let Ok((mut velocity, mut spin)) = bodies.get_mut(body.0) else { continue };
            let force = (1.0 - distance.max(0.0) / TAP_REACH).powi(2);
            let away = (in_dish.at - point).normalize_or(Vec2::from_angle(in_dish.angle));
            velocity.0 = away * TOP_SPEED * 0.7 * force;
            spin.0 = 6.0 * force * piece.quirk(poke.at.x as u32);
            commands.entity(body.0).remove::<Sleeping>();
            if distance < 0.0 && !poke.dragged {
                commands.entity(entity).insert_if_new(Wobble::HOP);
            }
        }
    }
}

fn sound_collisions(
    mut collisions: MessageReader<CollisionStart>,
    bodies: Query<(&BodyOf, &LinearVelocity)>,
    pieces: Query<&Piece>,
    mut knocks: MessageWriter<Knock>,
) {
    for collision in collisions.read() {
        let involved: Vec<_> = bodies.iter_many([collision.collider1, collision.collider2]).collect();
        let speed: f32 = involved.iter().map(|(_, velocity)| velocity.length()).sum();
        let against = if involved.len() == 2 { Surface::AnotherObject } else { Surface::Dish };
        if let Some(piece) = involved.first().and_then(|(body_of, _)| pieces.get(body_of.0).ok())
            && speed > 0.2
        {
            knocks.write(Knock { objects: piece.objects, against, strength: (speed / TOP_SPEED).min(1.0) });
        }
    }
}

/// The longer since anything was disturbed, the more movement counts as rest. So wedged pieces,
/// which could creep for many seconds, fall asleep too.
fn grow_drowsy(
    mut awake: Query<&mut SleepThreshold, (With<BodyOf>, Without<Sleeping>)>,
    new_bodies: Query<(), Added<BodyOf>>,
    mut pokes: MessageReader<Poke>,
    mut undisturbed: Local<f32>,
    time: Res<Time>,
) {
    let disturbed = pokes.read().count() > 0 || !new_bodies.is_empty();
    *undisturbed = if disturbed { 0.0 } else { *undisturbed + time.delta_secs() };
    let drowsiness = 1.0 + undisturbed.powi(8);
    for mut threshold in &mut awake {
        *threshold = SleepThreshold { linear: 0.12 * drowsiness, angular: 0.25 * drowsiness };
    }
}

fn run_only_while_awake(
    awake: Query<(), (With<BodyOf>, Without<Sleeping>)>,
    mut clock: ResMut<Time<Physics>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if awake.is_empty() {
        clock.pause();
    } else {
        clock.unpause();
        redraw.write(RequestRedraw);
    }
}
