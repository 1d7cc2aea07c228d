//! A piece's way through the air. Only its start is fixed, so it finds its goal after any resize.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::holder::{Holder, POURING_BEGINS};
use super::layout::Layout;
use super::{Piece, Pose, TableSet};
use crate::game::gameplay::TurnState;
use crate::game::render::Viewport;
use crate::model::objects::Shape;

const SECONDS: f32 = 0.5;
const DEAL_SECONDS: f32 = 0.42;
const HOP_SECONDS: f32 = 0.32;
/// Until this part of its time, a flight to a row stays well above the cloth.
const DESCENT: f32 = 0.7;
/// A skittle falls for this part of its time, and tumbles for the rest.
const TOPPLE_SECONDS: f32 = 0.95;
const FALLING: f32 = 0.27;
const FINALE_SECONDS: f32 = 1.2;
/// From a drop just over the dish to a flick across the table.
const DROP_SECONDS: [f32; 2] = [0.18, 0.42];
/// In points a second. Let go any faster, it is thrown and turns over.
const THROW_SPEED: f32 = 500.0;
const STAGGER: f32 = 0.06;
/// With [`SECONDS`], this ends any move within 1.2 s.
const LONGEST_STAGGER: f32 = 0.65;
/// This ends a deal within a second, whether it is poured or comes back from the dishes.
const LONGEST_DEALING: f32 = 0.36;

#[derive(Component, Clone, Copy, Debug)]
pub struct Flight {
    /// Its `at` is a fraction of the window.
    from: Pose,
    /// Negative while it waits for its turn to leave.
    clock: f32,
    path: Path,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Path {
    /// Out of its holder, or in from beyond the top of the window.
    Deal,
    /// Up, over whatever is in the way, and straight down.
    Hop { is_let_go: bool },
    /// An arc, turning end over end and spinning flat.
    Toss { turns: f32, spin: f32 },
    /// On from where it was let go, with the speed it had.
    Drop { velocity: Vec2, turns: f32, height: f32 },
    /// Over on to its side, and tumbling through the air from there.
    Topple { rolls: f32 },
    /// The last object is held up over the mat on its way.
    Finale,
}

impl Flight {
    pub(super) fn dealt(piece: &Piece, holder: Option<Holder>, layout: &Layout, viewport: &Viewport) -> Self {
        let size = layout.table.rows.object_size;
        let from = match holder {
            Some(_) => Pose { angle: 0.2 * piece.quirk(11), ..Holder::mouth(&layout.table) },
            None => {
                let at = Vec2::new(viewport.size.x * (0.5 + 0.08 * piece.quirk(10)), -2.0 * size);
                Pose { at, size, lift: 3.0, angle: 2.0 * piece.quirk(11), ..default() }
            }
        };
        Self { clock: holder.map_or(0.0, |_| -POURING_BEGINS), ..Self::new(&from, viewport, Path::Deal) }
    }

    pub(super) fn hop(from: &Pose, viewport: &Viewport) -> Self {
        Self::new(from, viewport, Path::Hop { is_let_go: false })
    }

    /// Back to its row.
    pub(super) fn let_go(from: &Pose, viewport: &Viewport) -> Self {
        Self::new(from, viewport, Path::Hop { is_let_go: true })
    }

    pub(super) fn tossed(piece: &Piece, from: &Pose, viewport: &Viewport) -> Self {
        if from.upright > 0.5 {
            return Self::new(from, viewport, Path::Topple { rolls: piece.objects.nature().flips });
        }
        let spin = if piece.objects.shape() == Shape::Stick { piece.quirk(12).signum() } else { 0.0 };
        Self::new(from, viewport, Path::Toss { turns: piece.objects.nature().flips, spin })
    }

    pub(super) fn dropped(piece: &Piece, from: &Pose, velocity: Vec2, viewport: &Viewport) -> Self {
        let nature = piece.objects.nature();
        let (turns, height) =
            if velocity.length() > THROW_SPEED { (nature.flips - 1.0, 4.0 - 2.5 * nature.weight) } else { (0.0, 0.0) };
        Self::new(from, viewport, Path::Drop { velocity, turns, height })
    }

    pub(super) fn finale(from: &Pose, viewport: &Viewport) -> Self {
        Self::new(from, viewport, Path::Finale)
    }

    fn new(from: &Pose, viewport: &Viewport, path: Path) -> Self {
        Self { from: Pose { at: from.at / viewport.size, ..*from }, clock: 0.0, path }
    }

    /// Makes this the `nth` of `count` pieces to leave.
    pub(super) fn staggered(self, nth: usize, count: usize, is_taken: bool) -> Self {
        let longest = match self.path {
            Path::Finale | Path::Hop { .. } => 0.0,
            Path::Drop { .. } | Path::Topple { .. } => 0.2 * LONGEST_STAGGER,
            Path::Toss { .. } if is_taken => LONGEST_STAGGER,
            Path::Deal | Path::Toss { .. } => LONGEST_DEALING,
        };
        Self { clock: self.clock - nth as f32 * STAGGER.min(longest / count as f32), ..self }
    }

    fn is_finale(&self) -> bool {
        self.path == Path::Finale
    }

    /// Whether it is clear of the place that it is leaving.
    pub(super) fn has_taken_off(&self) -> bool {
        self.clock >= 0.25 * SECONDS
    }

    /// How long it can fly on towards a row before it needs room to land.
    pub(super) fn time_to_descent(&self) -> f32 {
        (DESCENT * self.seconds(0.0) - self.clock).max(0.0)
    }

    pub(super) fn is_landing(&self) -> bool {
        self.clock > DESCENT * self.seconds(0.0) + 1e-3
    }

    pub(super) fn hits_the_felt_within(&self, seconds: f32) -> bool {
        matches!(self.path, Path::Topple { .. }) && (0.0..seconds).contains(&(FALLING * TOPPLE_SECONDS - self.clock))
    }

    pub(super) fn is_drop(&self) -> bool {
        matches!(self.path, Path::Drop { .. } | Path::Hop { is_let_go: true })
    }

    pub(super) fn is_hop(&self) -> bool {
        matches!(self.path, Path::Hop { .. })
    }

    pub(super) fn is_deal(&self) -> bool {
        self.path == Path::Deal
    }

    fn seconds(&self, distance: f32) -> f32 {
        match self.path {
            Path::Finale => FINALE_SECONDS,
            Path::Topple { .. } => TOPPLE_SECONDS,
            Path::Drop { velocity, height, .. } => {
                (distance / velocity.length().max(THROW_SPEED) + 0.05 * height).clamp(DROP_SECONDS[0], DROP_SECONDS[1])
            }
            Path::Deal => DEAL_SECONDS,
            Path::Hop { .. } => HOP_SECONDS,
            Path::Toss { .. } => SECONDS,
        }
    }

    /// The pose after `seconds` more, or `None` once it has landed at `goal`.
    pub(super) fn advance(&mut self, seconds: f32, goal: &Pose, layout: &Layout, viewport: &Viewport) -> Option<Pose> {
        self.clock += seconds;
        let from = Pose { at: self.from.at * viewport.size, ..self.from };
        let distance = from.at.distance(goal.at);
        let length = self.seconds(distance);
        let progress = (self.clock / length).max(0.0);
        let eased = |start: f32, end: f32| EaseFunction::SineInOut.sample_clamped((progress - start) / (end - start));
        (progress < 1.0).then(|| match self.path {
            Path::Deal => {
                let mut pose = from.towards(goal, EaseFunction::CubicOut.sample_clamped(progress));
                pose.lift = from.lift.lerp(goal.lift, progress * progress);
                // It is hidden until its turn.
                pose.size *= f32::from(progress > 0.0);
                pose
            }
            Path::Hop { .. } => {
                let mut pose = from.towards(goal, eased(if from.lift < 1.0 { 0.1 } else { -0.2 }, 0.8));
                pose.lift = from.lift.lerp(from.lift.max(1.6), eased(0.0, 0.16)).lerp(goal.lift, eased(DESCENT, 1.0));
                pose
            }
            Path::Toss { turns, spin } => {
                // It rises and lands almost straight, clear of its neighbours.
                let across = eased(0.03, 0.97);
                let mut pose = from.towards(goal, across);
                let height = 4.0 * progress * (1.0 - progress);
                pose.lift += 5.0 * height;
                pose.at.y -= 0.8 * pose.size * height;
                pose.flip += TAU * turns * progress;
                pose.angle += TAU * spin * across;
                pose.glow *= 1.0 - eased(0.0, 0.2);
                pose
            }
            Path::Drop { velocity, turns, height } => {
                let mut pose = from.towards(goal, progress);
                let onwards = (velocity * length).clamp_length_max(1.5 * distance + pose.size);
                pose.at += (onwards - (goal.at - from.at)) * progress * (1.0 - progress).powi(2);
                pose.lift = from.lift * (1.0 - progress * progress) + height * 4.0 * progress * (1.0 - progress);
                pose.flip += TAU * turns * progress;
                pose
            }
            Path::Topple { rolls } => {
                let fallen = (progress / FALLING).min(1.0).powi(2);
                let rolled = eased(FALLING, 1.0);
                let standing = 1.0 - fallen;
                let down = Pose { glow: from.glow * standing, upright: standing, ..from };
                let bounce = 0.16 * (eased(FALLING, 0.5) * PI).sin();
                let mut pose = down.tipped((PI / 2.0 - from.angle) * fallen - bounce).towards(goal, rolled);
                pose.flip += TAU * rolls * rolled;
                // The knock sends it over the others, and over the rim.
                pose.lift = from.lift * (1.0 - eased(0.85, 1.0)) + 2.4 * (progress * PI).sin();
                pose
            }
            Path::Finale => {
                let at = layout.table.mat.center();
                let size = layout.table.showpiece();
                let held = Pose { at, size, lift: 4.0, angle: 0.2, ..default() };
                let mut pose = from.towards(&held, eased(0.0, 0.3)).towards(goal, eased(0.68, 1.0));
                pose.flip += TAU * (eased(0.0, 0.34) + eased(0.68, 1.0)) + 0.3 * (eased(0.34, 0.68) * PI).sin();
                pose
            }
        })
    }
}

#[derive(Resource, Default, PartialEq)]
pub struct Ending {
    /// The game is over and the last object has had its moment, so the result may be shown.
    pub shown: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>().add_systems(Update, watch_finale.in_set(TableSet::Land));
}

fn watch_finale(turn: Res<TurnState>, flights: Query<&Flight>, mut ending: ResMut<Ending>) {
    let is_held_up = flights.iter().any(|flight| flight.is_finale() && flight.clock < 0.8 * FINALE_SECONDS);
    ending.set_if_neq(Ending { shown: matches!(*turn, TurnState::Over { .. }) && !is_held_up });
}
