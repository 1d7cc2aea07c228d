//! How a puppet holds itself. Lengths are the units of its drawing, with `y` downwards, and angles turn clockwise.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use crate::game::art::Mood;

/// The middle of the table's edge, and the point that the body leans about.
pub const EDGE: Vec2 = Vec2::new(50.0, 112.0);
pub const HIPS: Vec2 = Vec2::new(50.0, 125.0);
const UPPER_ARM: f32 = 20.0;
const FOREARM: f32 = 18.0;
const WRIST_TO_FIST: f32 = 9.0;
/// The viewer's left and right.
pub const SIDES: [f32; 2] = [-1.0, 1.0];
/// What is left of a movement when it is taken as finished.
const CLOSE_ENOUGH: f32 = 0.01;

/// The default sits upright, with its arms hanging.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture {
    pub shift: Vec2,
    pub lean: f32,
    /// How much larger it looks for leaning in.
    pub near: f32,
    pub nod: Vec2,
    pub tilt: f32,
    /// Each from -1 to 1.
    pub gaze: Vec2,
    /// Added to the height of its eyes: below 0 they narrow.
    pub stare: f32,
    /// How far they rise.
    pub brows: f32,
    /// Above 0 they knit, and below 0 they plead.
    pub frown: f32,
    /// Above 0 they droop.
    pub ears: f32,
    pub tail: f32,
    /// How far it rises.
    pub hat: f32,
    /// How far a drop has run, from 0 to 1.
    pub sweat: f32,
    /// For each side, the angles of the upper arm and the forearm from hanging.
    pub arms: [[f32; 2]; 2],
    pub fists: [bool; 2],
    pub mood: Mood,
    pub eyes_shut: bool,
    /// How far its mouth is open while it talks.
    pub talking: Option<f32>,
}

impl Posture {
    pub fn shoulder(&self, side: usize) -> Vec2 {
        let upright = Vec2::new(EDGE.x + 22.0 * SIDES[side], 88.0) - HIPS;
        HIPS + self.shift + Vec2::from_angle(self.lean).rotate(upright) * (1.0 + self.near)
    }

    /// Shoulder, elbow, wrist and the middle of the fist.
    pub fn arm(&self, side: usize) -> [Vec2; 4] {
        let [upper, fore] = self.arms[side].map(|angle| Vec2::from_angle(angle).perp());
        let elbow = self.shoulder(side) + upper * UPPER_ARM;
        [self.shoulder(side), elbow, elbow + fore * FOREARM, elbow + fore * (FOREARM + WRIST_TO_FIST)]
    }

    /// Brings the wrist as near `to` as the arm's length allows, with the elbow out and down. Place the body first.
    pub fn reach(&mut self, side: usize, to: Vec2) {
        let way = (to - self.shoulder(side)).clamp_length(6.0, UPPER_ARM + FOREARM - 0.1);
        let cosine = (UPPER_ARM.powi(2) + way.length_squared() - FOREARM.powi(2)) / (2.0 * UPPER_ARM * way.length());
        let [one, other] = SIDES.map(|turn| Vec2::from_angle(way.to_angle() + turn * cosine.clamp(-1.0, 1.0).acos()));
        let comfort = |upper: Vec2| upper.dot(Vec2::new(0.6 * SIDES[side], 1.0));
        let upper = if comfort(one) > comfort(other) { one } else { other };
        self.arms[side] = [upper, way - upper * UPPER_ARM].map(|bone| bone.to_angle() - FRAC_PI_2);
    }

    /// Both wrists, mirrored: this far out from the middle, and this far above the table.
    pub fn reach_both(&mut self, out: f32, up: f32) {
        for (side, outwards) in SIDES.into_iter().enumerate() {
            self.reach(side, EDGE + Vec2::new(outwards * out, -up));
        }
    }

    /// Goes this `part` of the way to `goal`. Says whether there is more to go.
    pub fn approach(&mut self, mut goal: Self, part: f32) -> bool {
        // An arm turns the short way round.
        for (angle, wanted) in self.arms.as_flattened_mut().iter_mut().zip(goal.arms.as_flattened()) {
            *angle = wanted + (*angle - wanted + PI).rem_euclid(TAU) - PI;
        }
        let mut is_moving = false;
        for (now, wanted) in self.numbers().into_iter().zip(goal.numbers()) {
            if (*wanted - *now).abs() * (1.0 - part) > CLOSE_ENOUGH {
                *wanted = now.lerp(*wanted, part);
                is_moving = true;
            }
        }
        *self = goal;
        is_moving
    }

    fn numbers(&mut self) -> [&mut f32; 20] {
        let Self { shift, lean, near, nod, tilt, gaze, stare, brows, frown, ears, tail, hat, sweat, arms, .. } = self;
        let [[shift_x, shift_y], [nod_x, nod_y], [gaze_x, gaze_y]]: [&mut [f32; 2]; 3] =
            [shift.as_mut(), nod.as_mut(), gaze.as_mut()];
        let [[a, b], [c, d]] = arms;
        [
            shift_x, shift_y, nod_x, nod_y, gaze_x, gaze_y, lean, near, tilt, stare, brows, frown, ears, tail, hat,
            sweat, a, b, c, d,
        ]
    }
}
