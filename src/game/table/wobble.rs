//! Short movements on top of a piece's pose, after which it is where it was.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Knock, Piece, PilePlace, Pose, Surface, TableSet};
use crate::game::gameplay::Announcement;
use crate::game::persistence::Settings;
use crate::model::objects::Shape;

#[derive(Component, Clone, Copy)]
pub struct Wobble {
    kind: Kind,
    progress: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Shake,
    Hop,
    /// Round and round on its rim, faster as it gets lower.
    SpinDown,
    /// The same from a light knock, which does not turn it.
    Rattle,
}

impl Wobble {
    pub(super) const HOP: Self = Self { kind: Kind::Hop, progress: 0.0 };

    /// What a piece does when it has been let go. Only discs do anything.
    pub(super) fn settling(piece: &Piece) -> Option<Self> {
        (piece.objects.shape() == Shape::Disc).then_some(Self { kind: Kind::SpinDown, progress: 0.0 })
    }

    /// What it does when its neighbour is shoved against it.
    pub(super) fn rattling(piece: &Piece) -> Option<Self> {
        Self::settling(piece).map(|wobble| Self { kind: Kind::Rattle, ..wobble })
    }

    /// How far it is to the side, as a part of its size. Its row makes way for that.
    pub(super) fn sway(self) -> f32 {
        if self.kind == Kind::Shake { 0.1 * (self.progress * 3.0 * TAU).sin() * (1.0 - self.progress) } else { 0.0 }
    }

    fn seconds(self) -> f32 {
        if self.kind == Kind::SpinDown { 0.8 } else { 0.42 }
    }

    pub fn apply(self, piece: &Piece, mut pose: Pose) -> Pose {
        let done = self.progress;
        let left = 1.0 - self.progress;
        match self.kind {
            Kind::Hop => {
                pose.lift += 16.0 * done * left;
                pose.flip += TAU * done;
            }
            Kind::Shake => pose.at.x += self.sway() * pose.size,
            Kind::SpinDown | Kind::Rattle => {
                let way = piece.quirk(30).signum();
                let spins = self.kind == Kind::SpinDown;
                let lean = if spins { 0.5 } else { 0.25 } * left * (10.0 * done).min(1.0);
                pose.tilt += Vec2::from_angle(way * TAU * (piece.quirk(31) + done + 3.0 * done * done)) * lean;
                pose.angle += if spins { way * TAU * (1.0 - left * left) } else { 0.0 };
            }
        }
        pose
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (shake_refused, advance).chain().in_set(TableSet::Reach));
}

fn shake_refused(
    mut commands: Commands,
    mut announcements: MessageReader<Announcement>,
    pieces: Query<(Entity, &PilePlace), With<Piece>>,
) {
    for news in announcements.read() {
        if let &Announcement::Refused { spot: Some(spot), .. } = news
            && let Some((entity, _)) = pieces.iter().find(|(_, place)| place.spot == spot)
        {
            commands.entity(entity).insert(Wobble { kind: Kind::Shake, progress: 0.0 });
        }
    }
}

fn advance(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Piece, &mut Wobble)>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut knocks: MessageWriter<Knock>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, piece, mut wobble) in &mut pieces {
        wobble.progress += time.delta_secs() / wobble.seconds();
        if wobble.progress >= 1.0 || settings.reduced_motion {
            commands.entity(entity).remove::<Wobble>();
            if wobble.kind == Kind::Hop {
                knocks.write(Knock { objects: piece.objects, against: Surface::Dish, strength: 0.7 });
            }
        }
    }
    redraw.write_batch((!pieces.is_empty()).then_some(RequestRedraw));
}
