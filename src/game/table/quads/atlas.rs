//! Pictures of the objects for the menus, drawn once by the shader that draws them on the table.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::objects::Shading;
use crate::game::render::{FramesPainted, Quad, Scene};
use crate::game::table::{Piece, Pose};
use crate::model::decor::Metal;
use crate::model::objects::Objects;

/// Each picture comes in several sizes, because shrinking one by much would make it shimmer.
const SIZES: [f32; 5] = [256.0, 128.0, 64.0, 32.0, 16.0];
/// Enough to show that pebbles differ. The last coin shows its other side.
const VARIANTS: usize = 3;
/// Room for one variant in all its sizes, and where each size lies in that.
const TILE: Vec2 = Vec2::new(SIZES[0] + SIZES[1], SIZES[0]);
const CORNERS: [[f32; 2]; 5] = [[0.0, 0.0], [256.0, 0.0], [256.0, 128.0], [320.0, 128.0], [352.0, 128.0]];
/// Each material, and then each metal but gold.
const KINDS: usize = Objects::MATERIALS.len() + Metal::ALL.len() - 1;
/// As many as stay within the 2,048 pixels that every graphics card allows.
const COLUMNS: usize = 5;
const EXTENT: Vec2 = Vec2::new(TILE.x * COLUMNS as f32, TILE.y * (KINDS * VARIANTS).div_ceil(COLUMNS) as f32);

/// What [`Scene::ATLAS`] holds, once this resource is there.
#[derive(Resource)]
pub struct ObjectAtlas;

impl ObjectAtlas {
    /// The part of its picture that an object fills.
    pub const FILL: f32 = 0.9;
    pub const COIN_MOON_SIDE: usize = VARIANTS - 1;

    fn quads() -> Vec<Quad> {
        let mut quads = Vec::new();
        let other_coins = Metal::ALL[1..].iter().map(|&metal| (Objects::Coins, metal));
        for (objects, metal) in Objects::MATERIALS.iter().map(|&objects| (objects, Metal::Gold)).chain(other_coins) {
            for (variant, size) in (0..VARIANTS).flat_map(|variant| (0..SIZES.len()).map(move |size| (variant, size))) {
                let piece = Piece { objects, seed: variant as u32 };
                let cell = cell(objects, metal, variant, size);
                let flip = if objects == Objects::Coins && variant == Self::COIN_MOON_SIDE { PI } else { 0.0 };
                let pose = Pose { at: cell.center(), size: Self::FILL * cell.width(), flip, ..default() };
                quads.push(Shading::of_metal(metal).quad(&piece, &pose, 0.0));
            }
        }
        quads
    }

    /// Texture coordinates of the picture to draw `pixels` wide.
    pub fn region(objects: Objects, metal: Metal, variant: usize, pixels: f32) -> Rect {
        let cell =
            cell(objects, metal, variant % VARIANTS, SIZES.iter().rposition(|&size| size >= pixels).unwrap_or(0));
        Rect { min: cell.min / EXTENT, max: cell.max / EXTENT }
    }
}

/// It waits until the game can be played: the title screen needs none of these pictures.
pub(super) fn paint_once(
    mut commands: Commands,
    mut scene: ResMut<Scene>,
    frames: Res<FramesPainted>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if frames.0 > 1 {
        scene.paint_atlas(EXTENT.as_uvec2(), ObjectAtlas::quads());
        commands.insert_resource(ObjectAtlas);
    }
    redraw.write(RequestRedraw);
}

fn cell(objects: Objects, metal: Metal, variant: usize, size: usize) -> Rect {
    let kind = match objects {
        Objects::Coins if metal != Metal::Gold => Objects::MATERIALS.len() + metal as usize - 1,
        _ => Objects::MATERIALS.iter().position(|&other| other == objects.material()).unwrap_or_default(),
    };
    let tile = kind * VARIANTS + variant;
    let min = TILE * Vec2::new((tile % COLUMNS) as f32, (tile / COLUMNS) as f32) + Vec2::from(CORNERS[size]);
    Rect { min, max: min + SIZES[size] }
}
