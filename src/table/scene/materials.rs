//! The one material. Each [`Finish`] compiles to a small shader of its own, because weak and
//! software renderers pay for every branch. All else travels in the transform and the mesh tag.

use std::collections::HashMap;

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureDimension, TextureFormat,
};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use rand::Rng;

use crate::dice::dice;
use crate::objects::Objects;
use crate::options::Choice;

const SURFACE_SHADER: Handle<Shader> = uuid_handle!("6f0f3b52-1c0e-4a57-9a51-8d1f6a0c7e01");
const OBJECT_SHADER: Handle<Shader> = uuid_handle!("6f0f3b52-1c0e-4a57-9a51-8d1f6a0c7e02");
/// Both shaders assume this size.
const NOISE_SIZE: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Wood,
    Mat,
    Lane,
    Dish,
    Shadow,
    Object(Objects),
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Finish)]
pub struct Paint {
    #[texture(0)]
    #[sampler(1)]
    noise: Handle<Image>,
    finish: Finish,
}

impl From<&Paint> for Finish {
    fn from(paint: &Paint) -> Self {
        paint.finish
    }
}

impl Material2d for Paint {
    fn alpha_mode(&self) -> AlphaMode2d {
        if self.finish == Finish::Wood { AlphaMode2d::Opaque } else { AlphaMode2d::Blend }
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let (shader, entry_point) = match key.bind_group_data {
            Finish::Object(objects) => (OBJECT_SHADER, objects.key()),
            Finish::Shadow => (OBJECT_SHADER, "shadow"),
            Finish::Wood => (SURFACE_SHADER, "wood"),
            Finish::Mat => (SURFACE_SHADER, "mat"),
            Finish::Lane => (SURFACE_SHADER, "lane"),
            Finish::Dish => (SURFACE_SHADER, "dish"),
        };
        pipeline.vertex.shader = shader.clone();
        if let Some(fragment) = &mut pipeline.fragment {
            (fragment.shader, fragment.entry_point) = (shader, Some(format!("paint_{entry_point}").into()));
        }
        Ok(())
    }
}

#[derive(Resource)]
pub struct Stock {
    quad: Handle<Mesh>,
    paints: HashMap<Finish, Handle<Paint>>,
}

impl Stock {
    /// The shaders choose their own size for the quad, so its bounds are no guide for culling.
    pub fn quad(&self, finish: Finish) -> impl Bundle {
        (Mesh2d(self.quad.clone()), MeshMaterial2d(self.paints[&finish].clone()), MeshTag(0), NoFrustumCulling)
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Paint>::default());
    let world = app.world_mut();
    for (handle, source, name) in [
        (SURFACE_SHADER, include_str!("../../../assets/shaders/surfaces.wgsl"), "surfaces.wgsl"),
        (OBJECT_SHADER, include_str!("../../../assets/shaders/objects.wgsl"), "objects.wgsl"),
    ] {
        let shader = Shader::from_wgsl(source, name);
        world.resource_mut::<Assets<Shader>>().insert(&handle, shader).expect("a fixed handle is always valid");
    }
    let noise = world.add_asset(noise());
    let paints = [Finish::Wood, Finish::Mat, Finish::Lane, Finish::Dish, Finish::Shadow]
        .into_iter()
        .chain(Objects::MATERIALS.into_iter().map(Finish::Object))
        .map(|finish| (finish, world.add_asset(Paint { noise: noise.clone(), finish })))
        .collect();
    let quad = world.add_asset(Rectangle::from_length(2.0));
    world.insert_resource(Stock { quad, paints });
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
