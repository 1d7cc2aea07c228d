//! What a puppet can do, and each character's own way of doing it.
//!
//! Pip hops, Biscuit sways and wags, Rocco slinks, Moss takes her time, and Sage moves little but her head and wings.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::posture::{EDGE, Posture};
use crate::game::art::Mood;
use crate::model::strategy::Level::{self, Beginner, Casual, Clever, Expert, Perfect};

/// An act's movements die away over this many seconds.
const FADE: f32 = 0.4;
const LEFT: usize = 0;
/// It holds the rake.
pub const RIGHT: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Act {
    /// It blinks and drums for a while, and then keeps still.
    #[default]
    Wait,
    Greet,
    /// A person's turn has come.
    Ready,
    /// The other player has something picked up.
    Watch,
    Think,
    Worry,
    Gloat,
    Startle,
    Reach,
    Poked,
    Cheer,
    /// It takes a loss.
    Concede,
}

/// How far into an act a puppet is.
#[derive(Clone, Copy)]
struct Clock {
    age: f32,
    /// Falls from 1 to 0 as the act ends.
    life: f32,
}

impl Clock {
    fn wave(self, per_second: f32) -> f32 {
        (TAU * per_second * self.age).sin() * self.life
    }

    fn hops(self, per_second: f32) -> f32 {
        self.wave(per_second / 2.0).abs()
    }

    /// Rises to 1 and falls again between these times.
    fn swell(self, from: f32, to: f32) -> f32 {
        (PI * ((self.age - from) / (to - from)).clamp(0.0, 1.0)).sin().max(0.0).sqrt() * self.life
    }
}

/// How briskly its parts follow a posture, for each second.
pub fn briskness(level: Option<Level>) -> f32 {
    match level {
        Some(Beginner) => 26.0,
        Some(Expert) => 9.0,
        Some(Perfect) => 13.0,
        Some(Casual | Clever) | None => 18.0,
    }
}

impl Act {
    /// After this it holds one posture.
    pub fn seconds(self) -> f32 {
        match self {
            Self::Watch | Self::Reach => 0.0,
            Self::Ready => 0.5,
            Self::Startle => 0.9,
            Self::Poked => 1.1,
            Self::Greet | Self::Gloat => 1.6,
            Self::Wait | Self::Think | Self::Worry | Self::Cheer | Self::Concede => 2.8,
        }
    }

    /// `level` is `None` for a player's animal. At an `energy` of 0 the posture is the one that it ends in.
    pub fn posture(self, level: Option<Level>, age: f32, energy: f32) -> Posture {
        let clock = Clock { age, life: ((self.seconds() - age) / FADE).clamp(0.0, energy) };
        let mut posture = match self {
            Self::Wait => wait(level, clock),
            Self::Greet => greet(level, clock),
            Self::Ready => resting(Posture { shift: Vec2::NEG_Y * 7.0 * clock.hops(2.5), brows: 1.5, ..default() }),
            Self::Watch | Self::Reach => watch(level),
            Self::Think => think(level, clock),
            Self::Worry => worry(level, clock),
            Self::Gloat => gloat(clock),
            Self::Startle => startle(level, clock),
            Self::Poked => poked(level, clock),
            Self::Cheer => cheer(level, clock),
            Self::Concede => concede(level, clock),
        };
        let blink = if level == Some(Expert) { 0.3 } else { 0.13 };
        posture.eyes_shut |= clock.life > 0.0 && [0.7, 2.2].iter().any(|at| (0.0..blink).contains(&(age - at)));
        posture
    }
}

fn resting(mut posture: Posture) -> Posture {
    posture.reach_both(27.0, 5.0);
    posture
}

fn above_the_table(across: f32, up: f32) -> Vec2 {
    EDGE + Vec2::new(across, -up)
}

fn wait(level: Option<Level>, clock: Clock) -> Posture {
    let fidget = Clock { life: clock.swell(1.0, 2.8), ..clock };
    let (mut posture, beats) = match level {
        Some(Beginner) => {
            (Posture { shift: Vec2::NEG_Y * 3.0 * fidget.hops(4.0), hat: fidget.hops(4.0), ..default() }, 4.0)
        }
        Some(Casual) => (Posture { lean: 0.06 * fidget.wave(1.2), tail: 0.3 * clock.wave(3.0), ..default() }, 2.0),
        Some(Clever) => (Posture { lean: -0.07 * fidget.life, stare: -0.2 * fidget.life, ..default() }, 3.0),
        Some(Expert) => (Posture { nod: Vec2::Y * 4.0 * fidget.life, stare: -0.4 * fidget.life, ..default() }, 0.8),
        Some(Perfect) => (Posture { tilt: 0.3 * fidget.life, ..default() }, 1.5),
        None => (Posture::default(), 0.0),
    };
    posture = resting(posture);
    posture.reach(RIGHT, above_the_table(27.0, 5.0 + 7.0 * fidget.wave(beats).max(0.0)));
    if level != Some(Clever) && level != Some(Perfect) {
        posture.reach(LEFT, above_the_table(-27.0, 5.0 - 7.0 * fidget.wave(beats).min(0.0)));
    }
    posture
}

fn greet(level: Option<Level>, clock: Clock) -> Posture {
    let pace = if level == Some(Expert) { 1.0 } else { 2.6 };
    let mut posture = resting(match level {
        Some(Beginner) => {
            Posture { shift: Vec2::NEG_Y * 9.0 * clock.hops(3.0), hat: 3.0 * clock.hops(3.0), ..default() }
        }
        Some(Casual) => Posture { lean: 0.08 * clock.wave(2.0), tail: 0.4 * clock.wave(4.0), ..default() },
        Some(Perfect) => Posture { nod: Vec2::Y * 6.0 * clock.swell(0.2, 1.2), ..default() },
        _ => Posture { tilt: 0.12 * clock.life, ..default() },
    });
    posture.brows = 2.5 * clock.life;
    if clock.life > 0.5 {
        posture.reach(LEFT, above_the_table(-47.0 + 7.0 * clock.wave(pace), 44.0));
    }
    posture
}

fn watch(level: Option<Level>) -> Posture {
    let near = Posture { shift: Vec2::Y * 5.0, near: 0.08, nod: Vec2::Y * 2.5, brows: 1.5, ..default() };
    resting(match level {
        Some(Beginner) => Posture { shift: Vec2::NEG_Y * 2.0, stare: 0.15, ears: -0.15, ..near },
        Some(Casual) => Posture { tilt: 0.18, ears: -0.2, ..near },
        Some(Clever) => Posture { shift: Vec2::Y * 10.0, stare: -0.25, frown: 0.25, brows: 0.0, ..near },
        Some(Expert) => Posture { nod: Vec2::NEG_Y * 4.0, near: 0.04, ..near },
        Some(Perfect) | None => near,
    })
}

fn think(level: Option<Level>, clock: Clock) -> Posture {
    let pondering = Posture { mood: Mood::Thinking, gaze: Vec2::new(0.7, -0.8), frown: 0.15, ..default() };
    let (posture, paw) = match level {
        Some(Beginner) => {
            (Posture { tilt: 0.15, hat: 2.0 * clock.hops(6.0), ..pondering }, (-30.0, 50.0 + 5.0 * clock.wave(5.0)))
        }
        Some(Casual) => (Posture { tilt: -0.3, ears: 0.2, ..pondering }, (-27.0, 5.0)),
        Some(Clever) => (Posture { lean: -0.08, stare: -0.3, ..pondering }, (-9.0 + 2.0 * clock.wave(2.0), 26.0)),
        Some(Expert) => (Posture { nod: Vec2::Y * 7.0, stare: -0.45, ..pondering }, (-12.0, 14.0)),
        Some(Perfect) | None => (Posture { tilt: 0.36, ..pondering }, (-10.0, 24.0)),
    };
    let mut posture = resting(posture);
    posture.reach(LEFT, above_the_table(paw.0, paw.1));
    posture.fists[LEFT] = level == Some(Clever);
    posture
}

fn worry(level: Option<Level>, clock: Clock) -> Posture {
    let mut posture = Posture {
        mood: Mood::Worried,
        shift: Vec2::new(if level == Some(Beginner) { clock.wave(8.0) } else { 0.0 }, 5.0),
        nod: Vec2::Y * if level == Some(Expert) { 10.0 } else { 2.0 },
        gaze: Vec2::new(clock.wave(0.8), 0.6),
        frown: -0.35,
        brows: 1.5,
        ears: 0.3,
        tail: 0.35,
        sweat: 1.0 - 0.9 * clock.life * (1.0 - clock.age / 1.5).max(0.0),
        fists: [true; 2],
        ..default()
    };
    posture.reach_both(13.0 + 2.0 * clock.wave(3.0), 12.0);
    posture
}

fn gloat(clock: Clock) -> Posture {
    let mut posture = Posture { mood: Mood::Happy, stare: -0.2, brows: 2.0, tail: 0.3 * clock.wave(3.0), ..default() };
    posture.reach(LEFT, above_the_table(-13.0, 12.0 + 3.0 * clock.wave(3.0)));
    posture.reach(RIGHT, above_the_table(13.0, 12.0 - 3.0 * clock.wave(3.0)));
    posture
}

fn startle(level: Option<Level>, clock: Clock) -> Posture {
    let jump = clock.swell(0.0, 0.6);
    let mut posture =
        Posture { mood: Mood::Surprised, stare: 0.2, brows: 4.0, ears: -0.25, hat: 14.0 * jump, ..default() };
    if level == Some(Expert) {
        posture.nod.y = 12.0 * jump;
    } else {
        posture.shift.y = -12.0 * jump;
    }
    posture.reach_both(42.0, 42.0);
    posture
}

fn poked(level: Option<Level>, clock: Clock) -> Posture {
    let giggling = Posture { mood: Mood::Happy, eyes_shut: true, brows: 2.0, ..default() };
    let mut posture = match level {
        Some(Beginner) => return startle(level, clock),
        Some(Clever) => Posture { shift: Vec2::X * -14.0 * clock.life, lean: -0.2 * clock.life, tilt: 0.2, ..giggling },
        Some(Expert) => Posture { shift: Vec2::Y * 8.0 * clock.life, nod: Vec2::Y * 16.0 * clock.life, ..giggling },
        Some(Perfect) => Posture { tilt: 0.5 * clock.wave(1.4), hat: 4.0 * clock.life, stare: 0.2, ..default() },
        Some(Casual) | None => Posture {
            lean: 0.12 * clock.wave(4.0),
            ears: 0.3 * clock.wave(4.0),
            tail: 0.5 * clock.wave(5.0),
            ..giggling
        },
    };
    posture.reach_both(14.0, 14.0);
    posture
}

fn cheer(level: Option<Level>, clock: Clock) -> Posture {
    let glad = Posture {
        mood: Mood::Happy,
        eyes_shut: clock.life > 0.0,
        brows: 3.0,
        tail: 0.4 * clock.wave(4.0),
        ..default()
    };
    let (mut posture, out, up) = match level {
        Some(Casual) => (Posture { lean: 0.16 * clock.wave(2.0), ears: 0.35 * clock.wave(2.0), ..glad }, 44.0, 46.0),
        Some(Clever) => {
            (Posture { lean: 0.1, tilt: -0.15, fists: [true; 2], ..glad }, 44.0, 50.0 + 8.0 * clock.wave(2.5))
        }
        Some(Expert) => (Posture { nod: Vec2::NEG_Y * 5.0, lean: 0.07 * clock.wave(0.7), ..glad }, 50.0, 38.0),
        Some(Perfect) => {
            (Posture { shift: Vec2::NEG_Y * 8.0 * clock.life, ..glad }, 60.0, 38.0 + 16.0 * clock.wave(1.3))
        }
        Some(Beginner) | None => {
            (Posture { shift: Vec2::NEG_Y * 16.0 * clock.hops(3.2), hat: 6.0 * clock.hops(3.2), ..glad }, 46.0, 62.0)
        }
    };
    posture.reach_both(out, up);
    if level == Some(Clever) {
        posture.reach(RIGHT, above_the_table(26.0, 6.0));
    }
    posture
}

/// A moment's dismay, and then applause for the winner. Sage gives up her crown and bows.
fn concede(level: Option<Level>, clock: Clock) -> Posture {
    if level == Some(Perfect) {
        let bow = clock.swell(0.5, 2.8);
        let mut posture =
            Posture { shift: Vec2::Y * 14.0 * bow, nod: Vec2::Y * 10.0 * bow, near: 0.1 * bow, ..default() };
        posture.eyes_shut = bow > 0.0;
        posture.hat = 260.0 * (1.0 - clock.life * (1.0 - (clock.age / 1.2).min(1.0).powi(3)));
        posture.reach(LEFT, above_the_table(-58.0, 20.0));
        posture.reach(RIGHT, above_the_table(4.0, 14.0));
        return posture;
    }
    if clock.age < 0.7 && clock.life > 0.0 {
        let mut posture =
            Posture { mood: Mood::Worried, shift: Vec2::Y * 6.0, tilt: 0.14, ears: 0.35, frown: -0.3, ..default() };
        posture.reach_both(
            if level == Some(Clever) { 50.0 } else { 27.0 },
            if level == Some(Clever) { 28.0 } else { 5.0 },
        );
        return posture;
    }
    let claps = match level {
        Some(Beginner) => 5.0,
        Some(Expert) => 1.5,
        _ => 3.0,
    };
    let mut posture = Posture { tilt: -0.08, brows: 1.5, tail: 0.25 * clock.wave(2.0), ..default() };
    posture.reach_both(11.0 + 10.0 * clock.hops(claps), 18.0);
    posture
}
