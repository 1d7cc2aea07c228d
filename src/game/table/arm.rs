//! A character's arm, as entities: a hand where the [`Paw`] is, and a sleeve that curves back to the face.

use bevy::math::cubic_splines::CubicSegment;
use bevy::prelude::*;

use super::layout::Layout;
use super::{Paw, TableSet};
use crate::game::art;
use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Navigator, Screen};
use crate::game::render::{Picture, Viewport, layer};
use crate::model::family::Seat;
use crate::model::strategy::Level;

/// In radians: how far an arm bends away from the straight line.
const ELBOW: f32 = 0.3;
const SLEEVE_LINKS: u32 = 12;
/// In points. It closes the gap that a bend opens between two links.
const OVERLAP: f32 = 1.5;
const SHADOW: Srgba = Srgba::new(0.0, 0.0, 0.0, 0.37);
/// As a share of the paw's size.
const SHADOW_OFFSET: Vec2 = Vec2::new(0.05, -0.08);

/// Its children are the arm's shadow and the arm itself.
#[derive(Component)]
struct Arm;

/// Its children are the hand and the links of the sleeve.
#[derive(Component, Clone, Copy, PartialEq)]
enum Limb {
    Shadow,
    Solid,
}

#[derive(Component, Clone, Copy)]
enum LimbPart {
    Hand,
    /// Counted from the wrist.
    Link(u32),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, follow_paw.in_set(TableSet::Move));
}

fn spawn(mut commands: Commands) {
    let arm = commands.spawn((Arm, Transform::from_xyz(0.0, 0.0, layer::OVER_CONTROLS), Visibility::Hidden)).id();
    for limb in [Limb::Shadow, Limb::Solid] {
        let limb = commands.spawn((limb, Transform::default(), Visibility::Inherited, ChildOf(arm))).id();
        for part in (0..SLEEVE_LINKS).map(LimbPart::Link).chain([LimbPart::Hand]) {
            commands.spawn((part, Picture::new(art::paw(Level::Beginner, false)), ChildOf(limb)));
        }
    }
}

fn follow_paw(
    mut visibility: Single<&mut Visibility, With<Arm>>,
    mut limbs: Query<(&Limb, &Children, &mut Transform)>,
    mut parts: Query<(&LimbPart, &mut Picture, &mut Transform), Without<Limb>>,
    paw: Res<Paw>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    record: Res<GameRecord>,
    navigator: Res<Navigator>,
) {
    let shown = paw.at.zip(record.player(Seat::Guest).character()).filter(|_| navigator.current() == Screen::TABLE);
    visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some((grip, level)) = shown else { return };

    let face = layout.table.seats[Seat::Guest.index()].avatar;
    let full_size = (1.9 * layout.table.rows.object_size).clamp(84.0, 130.0).min(2.2 * face.width());
    let shape = ArmShape::new(viewport.to_world(grip), viewport.to_world(face.center()), full_size);
    let drawing = art::paw(level, paw.is_closed);
    for (&limb, children, mut transform) in &mut limbs {
        let (tint, offset, overlap) = match limb {
            Limb::Shadow => (SHADOW, (SHADOW_OFFSET * shape.size).extend(0.0), 0.0),
            Limb::Solid => (Srgba::WHITE, Vec3::Z, OVERLAP),
        };
        transform.translation = offset;
        let tint = tint.with_alpha(tint.alpha * paw.opacity);
        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut picture, mut transform)) = parts.fetch_next() {
            let (area, pivot) = match part {
                LimbPart::Hand => (art::PAW_HAND, art::PAW_GRIP),
                LimbPart::Link(_) => (art::PAW_SLEEVE, art::PAW_WRIST),
            };
            *picture = Picture { drawing, area, pivot, tint };
            *transform = shape.place(part, overlap);
        }
    }
}

/// In the world's coordinates.
struct ArmShape {
    grip: Vec2,
    /// From the grip towards the wrist.
    back: Vec2,
    size: f32,
    /// From the wrist to the shoulder.
    sleeve: CubicSegment<Vec2>,
}

impl ArmShape {
    /// The hand shrinks as it nears the shoulder.
    fn new(grip: Vec2, shoulder: Vec2, full_size: f32) -> Self {
        let distance = grip.distance(shoulder);
        let bend = -ELBOW * (distance / full_size - 1.0).clamp(0.0, 1.0);
        let back = Vec2::from_angle(bend).rotate((shoulder - grip).normalize_or(Vec2::NEG_Y));
        let size = full_size.min(distance);
        let wrist = grip + back * art::PAW_WRIST.distance(art::PAW_GRIP) * size / art::PAW_HAND.width();
        let elbow = wrist + back * 0.5 * wrist.distance(shoulder);
        let [near, far] = [wrist, shoulder].map(|end| end.lerp(elbow, 2.0 / 3.0));
        Self { grip, back, size, sleeve: CubicSegment::new_bezier([wrist, near, far, shoulder]) }
    }

    fn place(&self, part: LimbPart, overlap: f32) -> Transform {
        let scale = self.size / art::PAW_HAND.width();
        let (at, along, stretch) = match part {
            LimbPart::Hand => (self.grip.extend(0.5), self.back, scale),
            LimbPart::Link(nth) => {
                let [from, to] = [nth, nth + 1].map(|joint| self.sleeve.position(joint as f32 / SLEEVE_LINKS as f32));
                let along = (to - from).normalize_or(self.back);
                ((from - along * overlap).extend(0.0), along, (from.distance(to) + overlap) / art::PAW_SLEEVE.height())
            }
        };
        Transform {
            translation: at,
            rotation: Quat::from_rotation_z(Vec2::NEG_Y.angle_to(along)),
            scale: Vec3::new(scale, stretch, 1.0),
        }
    }
}
