//! Pictures of the objects for the menus, drawn once by the shader that draws them on the table.

use bevy::camera::RenderTarget;
use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};

use super::WarmUp;
use super::materials::{Finish, Stock};
use super::objects::{Look, transform_of};
use crate::objects::Objects;
use crate::table::camera::flat_camera;
use crate::table::{Piece, Pose};

/// Each picture comes in several sizes, because shrinking one by much would make it shimmer.
const SIZES: [f32; 5] = [256.0, 128.0, 64.0, 32.0, 16.0];
/// Enough to show that pebbles differ. The second coin shows its other side.
const VARIANTS: usize = 3;
const EXTENT: Vec2 = Vec2::new(512.0 * VARIANTS as f32, SIZES[0] * Objects::MATERIALS.len() as f32);

/// When it is drawn, counted in frames with every shader ready.
const FIRST_FRAME: u32 = 2;
pub(super) const LAST_FRAME: u32 = 5;

#[derive(Resource)]
pub struct ObjectAtlas(pub Handle<Image>);

impl ObjectAtlas {
    /// The part of its picture that an object fills.
    pub const FILL: f32 = 0.9;
    pub const COIN_MOON_SIDE: usize = VARIANTS - 1;

    /// Texture coordinates of the picture to draw `pixels` wide.
    pub fn region(objects: Objects, variant: usize, pixels: f32) -> Rect {
        let cell = cell(objects, variant % VARIANTS, SIZES.iter().rposition(|&size| size >= pixels).unwrap_or(0));
        Rect { min: cell.min / EXTENT, max: cell.max / EXTENT }
    }
}

fn cell(objects: Objects, variant: usize, size: usize) -> Rect {
    let line = Objects::MATERIALS.iter().position(|&other| other == objects.material()).unwrap_or_default();
    let min = Vec2::new(512.0 * variant as f32 + SIZES[..size].iter().sum::<f32>(), SIZES[0] * line as f32);
    Rect { min, max: min + SIZES[size] }
}

#[derive(Component)]
pub struct Studio;

/// Waits until the game can be played: the title screen needs none of these pictures.
pub fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>, (stock, warm_up): (Res<Stock>, Res<WarmUp>)) {
    if warm_up.good_frames != FIRST_FRAME {
        return;
    }
    // With no pixels of its own, which would only be 6 MB of zeros.
    let size = Extent3d { width: EXTENT.x as u32, height: EXTENT.y as u32, depth_or_array_layers: 1 };
    let mut image = Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, default());
    image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
    let image = images.add(image);
    commands.insert_resource(ObjectAtlas(image.clone()));
    let camera = Camera { order: -1, clear_color: Color::NONE.into(), ..default() };
    commands.spawn((Studio, flat_camera(), camera, RenderTarget::Image(image.into()), RenderLayers::layer(1)));

    for objects in Objects::MATERIALS {
        for (variant, size) in (0..VARIANTS).flat_map(|variant| (0..SIZES.len()).map(move |size| (variant, size))) {
            let (piece, cell) = (Piece { objects, seed: variant as u32 }, cell(objects, variant, size));
            let flip = if objects == Objects::Coins && variant == ObjectAtlas::COIN_MOON_SIDE {
                std::f32::consts::PI
            } else {
                0.0
            };
            let pose = Pose { at: cell.center(), size: ObjectAtlas::FILL * cell.width(), flip, ..default() };
            commands
                .spawn((Studio, stock.quad(Finish::Object(objects)), RenderLayers::layer(1)))
                .insert((transform_of(&piece, &pose, 0.0), Look::default().tag(&piece)));
        }
    }
}

pub fn finish(mut commands: Commands, warm_up: Res<WarmUp>, studio: Query<Entity, With<Studio>>) {
    for entity in studio.iter().filter(|_| warm_up.good_frames >= LAST_FRAME) {
        commands.entity(entity).despawn();
    }
}
