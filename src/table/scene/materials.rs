//! The two materials. What varies between entities travels in their transform and mesh tag,
//! so that each material is one batch.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};
use rand::Rng;

use crate::strategy::dice;

const SURFACE_SHADER: Handle<Shader> = uuid_handle!("6f0f3b52-1c0e-4a57-9a51-8d1f6a0c7e01");
const OBJECT_SHADER: Handle<Shader> = uuid_handle!("6f0f3b52-1c0e-4a57-9a51-8d1f6a0c7e02");
/// Both shaders assume this size.
const NOISE_SIZE: u32 = 128;

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Paint<const OBJECTS: bool> {
    #[texture(0)]
    #[sampler(1)]
    noise: Handle<Image>,
}

impl<const OBJECTS: bool> Material2d for Paint<OBJECTS> {
    fn vertex_shader() -> ShaderRef {
        if OBJECTS { OBJECT_SHADER } else { SURFACE_SHADER }.into()
    }

    fn fragment_shader() -> ShaderRef {
        Self::vertex_shader()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Resource)]
pub struct Stock {
    pub quad: Handle<Mesh>,
    pub surfaces: MeshMaterial2d<Paint<false>>,
    pub objects: MeshMaterial2d<Paint<true>>,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((Material2dPlugin::<Paint<false>>::default(), Material2dPlugin::<Paint<true>>::default()));
    let world = app.world_mut();
    for (handle, source, name) in [
        (SURFACE_SHADER, include_str!("../../../assets/shaders/surfaces.wgsl"), "surfaces.wgsl"),
        (OBJECT_SHADER, include_str!("../../../assets/shaders/objects.wgsl"), "objects.wgsl"),
    ] {
        let shader = Shader::from_wgsl(source, name);
        world.resource_mut::<Assets<Shader>>().insert(&handle, shader).expect("a fixed handle is always valid");
    }
    let noise = world.add_asset(noise());
    let stock = Stock {
        quad: world.add_asset(Rectangle::from_length(2.0)),
        surfaces: MeshMaterial2d(world.add_asset(Paint { noise: noise.clone() })),
        objects: MeshMaterial2d(world.add_asset(Paint { noise })),
    };
    world.insert_resource(stock);
}

/// Four channels of tiling noise. One texture read is far cheaper than hashing on an old phone.
fn noise() -> Image {
    let mut bytes = vec![0; (NOISE_SIZE * NOISE_SIZE * 4) as usize];
    dice(1901).fill_bytes(&mut bytes);
    let size = Extent3d { width: NOISE_SIZE, height: NOISE_SIZE, depth_or_array_layers: 1 };
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    Image {
        sampler: ImageSampler::Descriptor(sampler),
        ..Image::new(size, TextureDimension::D2, bytes, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD)
    }
}
