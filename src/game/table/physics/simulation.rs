//! The dishes as a Box2D world. It needs no Bevy, because a browser gets it as a module of its own (`src/bin/physics.rs`).

use std::f32::consts::TAU;

use box2d_rust::body::*;
use box2d_rust::collision::{Capsule, Circle};
use box2d_rust::math_functions::{make_rot, rot_get_angle};
use box2d_rust::shape::{create_capsule_shape, create_chain, create_circle_shape, shape_get_body};
use box2d_rust::types::*;
use box2d_rust::world::*;
use box2d_rust::{BodyId, Vec2};

use super::orders::{Body, BodyKey, Change, Hit, Movement, Orders, TOP_SPEED};

const LONGEST_STEP: f32 = 1.0 / 58.0;
const SUBSTEPS: i32 = 4;
const RIM_SIDES: u8 = 48;
/// The dishes stand side by side in the world, whatever the window looks like.
const BETWEEN_DISHES: f32 = 8.0;

pub struct Simulation {
    world: World,
    rims: u8,
    bodies: Vec<(BodyKey, BodyId, u8)>,
    /// Seconds since a body was added or pushed.
    undisturbed: f32,
}

impl Default for Simulation {
    fn default() -> Self {
        let world = World::new(&WorldDef {
            gravity: vector([0.0; 2]),
            restitution_threshold: 0.5,
            hit_event_threshold: 0.2,
            contact_speed: 2.0,
            maximum_linear_speed: TOP_SPEED,
            restitution_callback: Some(|one, _, other, _| 0.5 * (one + other)),
            ..default_world_def()
        });
        Self { world, rims: 0, bodies: Vec::new(), undisturbed: 0.0 }
    }
}

impl Simulation {
    pub fn follow(&mut self, Orders { changes, seconds }: Orders) -> Movement {
        changes.into_iter().for_each(|(key, change)| self.change(key, change));
        let mut movement = Movement::default();
        let steps = (seconds / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            self.grow_drowsy(seconds / steps);
            world_step(&mut self.world, seconds / steps, SUBSTEPS);
            self.report_step(&mut movement);
        }
        Movement { awake: world_get_awake_body_count(&self.world) as usize, ..movement }
    }

    fn change(&mut self, key: BodyKey, change: Change) {
        match (change, self.bodies.iter().position(|(other, ..)| *other == key)) {
            (Change::Add(body), _) => self.add(key, body),
            (Change::Push { velocity, spin }, Some(nth)) => {
                body_set_linear_velocity(&mut self.world, self.bodies[nth].1, vector(velocity));
                body_set_angular_velocity(&mut self.world, self.bodies[nth].1, spin);
                self.undisturbed = 0.0;
            }
            (Change::Remove, Some(nth)) => destroy_body(&mut self.world, self.bodies.swap_remove(nth).1),
            (_, None) => {}
        }
    }

    fn add(&mut self, key: BodyKey, Body { dish, at: [x, y], angle, radius, half_length, bounce, drag, weight }: Body) {
        while self.rims <= dish {
            self.add_rim();
        }
        let world = &mut self.world;
        let body = BodyDef {
            type_: BodyType::Dynamic,
            position: vector([origin(dish) + x, y]),
            rotation: make_rot(angle),
            linear_damping: drag,
            angular_damping: 1.4 * drag,
            ..default_body_def()
        };
        let body = create_body(world, &body);
        let material = SurfaceMaterial { friction: 0.2, restitution: bounce, ..default_surface_material() };
        let shape = ShapeDef { material, density: weight, enable_hit_events: true, ..default_shape_def() };
        let [center1, center2] = [-half_length, half_length].map(|y| vector([0.0, y]));
        if half_length > 0.0 {
            create_capsule_shape(world, body, &shape, &Capsule { center1, center2, radius });
        } else {
            create_circle_shape(world, body, &shape, &Circle { center: center1, radius });
        }
        self.bodies.push((key, body, dish));
        self.undisturbed = 0.0;
    }

    fn add_rim(&mut self) {
        let rim = BodyDef { position: vector([origin(self.rims), 0.0]), ..default_body_def() };
        let rim = create_body(&mut self.world, &rim);
        // Clockwise, so that it keeps things in and not out.
        let corner = |nth| vector((TAU * f32::from(nth) / f32::from(RIM_SIDES)).sin_cos().into());
        let materials = vec![SurfaceMaterial { restitution: 0.4, ..default_surface_material() }];
        let points = (0..RIM_SIDES).map(corner).collect();
        create_chain(&mut self.world, rim, &ChainDef { points, materials, is_loop: true, ..default_chain_def() });
        self.rims += 1;
    }

    /// The longer since anything was disturbed, the more movement counts as rest. So wedged pieces,
    /// which could creep for many seconds, fall asleep too.
    fn grow_drowsy(&mut self, seconds: f32) {
        self.undisturbed += seconds;
        for &(_, body, _) in &self.bodies {
            body_set_sleep_threshold(&mut self.world, body, 0.06 * (1.0 + self.undisturbed.powi(8)));
        }
    }

    fn report_step(&self, movement: &mut Movement) {
        let find = |id| self.bodies.iter().find(|(_, body, _)| *body == id).map(|&(key, _, dish)| (key, dish));
        movement.moved.extend(world_get_body_events(&self.world).iter().filter_map(|event| {
            let (key, dish) = find(event.body_id)?;
            Some((key, [event.transform.p.x - origin(dish), event.transform.p.y], rot_get_angle(event.transform.q)))
        }));
        movement.hits.extend(world_get_contact_events(&self.world).hit_events.iter().filter_map(|hit| {
            let [one, other] = [hit.shape_id_a, hit.shape_id_b].map(|shape| find(shape_get_body(&self.world, shape)));
            Some(Hit { body: one.or(other)?.0, is_on_the_rim: one.and(other).is_none(), speed: hit.approach_speed })
        }));
    }
}

fn vector([x, y]: [f32; 2]) -> Vec2 {
    Vec2 { x, y }
}

fn origin(dish: u8) -> f32 {
    BETWEEN_DISHES * f32::from(dish)
}
