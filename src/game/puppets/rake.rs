//! What a character reaches across the table with, since an arm keeps its length.
//!
//! Its shaft runs from the fist to the [`Paw`]. Seen from above, a pole grows longer as it is lowered.

use bevy::prelude::*;

use super::acts::RIGHT;
use super::casting::Puppet;
use super::posture::EDGE;
use crate::game::art;
use crate::game::navigation::Screen;
use crate::game::render::{Picture, Viewport, layer};
use crate::game::table::Paw;
use crate::game::table::layout::Layout;
use crate::model::strategy::Level;

/// These are in the drawing's units.
const TIP: Vec2 = Vec2::new(50.0, 17.0);
const NECK: Vec2 = Vec2::new(50.0, 84.0);
const HEAD: Rect = Rect { min: Vec2::ZERO, max: Vec2::new(100.0, 86.0) };
const SHAFT: Rect = Rect { min: Vec2::new(40.0, NECK.y), max: Vec2::new(60.0, 90.0) };
const SHADOW: Srgba = Srgba::new(0.0, 0.0, 0.0, 0.37);
/// As a share of its size.
const SHADOW_OFFSET: Vec2 = Vec2::new(0.05, -0.08);

#[derive(Component, Clone, Copy)]
pub(super) struct RakePart {
    is_shadow: bool,
    is_shaft: bool,
}

pub(super) fn spawn(mut commands: Commands) {
    for (is_shadow, is_shaft) in [(true, true), (true, false), (false, true), (false, false)] {
        commands.spawn((
            RakePart { is_shadow, is_shaft },
            Picture::new(art::rake(Level::Beginner)),
            Visibility::Hidden,
        ));
    }
}

pub(super) fn reach(
    mut parts: Query<(&RakePart, &mut Picture, &mut Transform, &mut Visibility)>,
    puppets: Query<&Puppet>,
    paw: Res<Paw>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    screen: Res<State<Screen>>,
) {
    let holder = puppets.iter().find_map(|puppet| Some((puppet, puppet.level.filter(|_| puppet.is_in_the_room)?)));
    let shown = holder.zip(paw.at).filter(|_| **screen == Screen::TABLE);
    for (&RakePart { is_shadow, is_shaft }, mut picture, mut transform, mut visibility) in &mut parts {
        visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(((puppet, level), tip)) = shown else { continue };
        let fist = puppet.figure.edge + (puppet.posture.arm(RIGHT)[3] - EDGE) * puppet.figure.scale;
        let [fist, tip] = [fist, tip].map(|at| viewport.to_world(at));
        let back = (fist - tip).normalize_or(Vec2::Y);
        let full_size = (1.7 * layout.table.rows.object_size).clamp(76.0, 110.0).min(110.0 * puppet.figure.scale);
        // It shrinks as it is drawn in, and is put away.
        let size = full_size.min(0.9 * fist.distance(tip));
        let scale = size / HEAD.width();
        let neck = tip + back * TIP.distance(NECK) * scale;
        let length = neck.distance(fist);
        let (area, pivot, at, stretch) =
            if is_shaft { (SHAFT, NECK, neck, length / SHAFT.height()) } else { (HEAD, TIP, tip, scale) };
        let (tint, offset, height) =
            if is_shadow { (SHADOW, SHADOW_OFFSET * size, 0.0) } else { (Srgba::WHITE, Vec2::ZERO, 1.0) };
        let tint = tint.with_alpha(tint.alpha * paw.opacity);
        *picture = Picture { drawing: art::rake(level), area, pivot, tint, detail: Some(full_size / HEAD.width()) };
        *transform = Transform {
            translation: (at + offset).extend(layer::OVER_CONTROLS + height),
            rotation: Quat::from_rotation_z(Vec2::NEG_Y.angle_to(back)),
            scale: Vec3::new(scale, stretch, 1.0),
        };
    }
}
