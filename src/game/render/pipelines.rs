//! The shader of each [`Material`], compiled when it is first seen.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{
    AddressMode, BindGroup, BindGroupEntries, BindGroupLayout, BindGroupLayoutEntries, BlendState, ColorTargetState,
    Extent3d, FilterMode, PipelineLayoutDescriptor, PrimitiveState, PrimitiveTopology, RawFragmentState,
    RawRenderPipelineDescriptor, RawVertexBufferLayout, RawVertexState, RenderPipeline, Sampler, SamplerBindingType,
    SamplerDescriptor, ShaderModule, ShaderModuleDescriptor, ShaderSource, ShaderStages, Texture, TextureDescriptor,
    TextureDimension, TextureFormat, TextureSampleType, TextureUsages, TextureView,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::settings::RenderResources;
use rand::Rng;

use super::draw_list::corner_layout;
use super::quad::{Material, Quad};
use crate::model::dice::dice;

const QUAD: &str = include_str!("../../../assets/shaders/quad.wgsl");
const SURFACES: &str = include_str!("../../../assets/shaders/surfaces.wgsl");
const OBJECTS: &str = include_str!("../../../assets/shaders/objects.wgsl");
const INTERFACE: &str = include_str!("../../../assets/shaders/interface.wgsl");
const PICTURE: &str = include_str!("../../../assets/shaders/picture.wgsl");
const CROSSFADE: &str = include_str!("../../../assets/shaders/crossfade.wgsl");
/// `quad.wgsl` assumes this size.
const NOISE_SIZE: u32 = 128;

/// Its shader, and the name of its entry point after `paint_`.
fn shader_of(material: Material) -> (&'static str, &'static str) {
    match material {
        Material::Wood => (SURFACES, "wood"),
        Material::Mat => (SURFACES, "mat"),
        Material::Lane => (SURFACES, "lane"),
        Material::Track => (SURFACES, "track"),
        Material::Dish => (SURFACES, "dish"),
        Material::Object(objects) => (OBJECTS, objects.nature().key),
        Material::Interface => (INTERFACE, "interface"),
        Material::Atlas => (INTERFACE, "atlas"),
        Material::Picture => (PICTURE, "picture"),
        Material::Crossfade => (CROSSFADE, "crossfade"),
    }
}

#[derive(Resource)]
pub struct Pipelines {
    pub card: RenderResources,
    pub device: RenderDevice,
    pub queue: RenderQueue,
    pub noise: BindGroup,
    layout: BindGroupLayout,
    clamping: Sampler,
    modules: HashMap<&'static str, ShaderModule>,
    pipelines: HashMap<(Material, TextureFormat), RenderPipeline>,
}

/// A texture that can be painted on, and read by a shader.
pub struct GpuTexture {
    pub texture: Texture,
    pub view: TextureView,
    pub binding: BindGroup,
}

impl Pipelines {
    pub fn new(card: RenderResources) -> Self {
        let RenderResources(device, queue, ..) = card.clone();
        let entries = (texture_2d(TextureSampleType::default()), sampler(SamplerBindingType::Filtering));
        let layout =
            device.create_bind_group_layout(None, &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries));
        let [tiling, clamping] = [AddressMode::Repeat, AddressMode::ClampToEdge].map(|past_the_edge| {
            device.create_sampler(&SamplerDescriptor {
                address_mode_u: past_the_edge,
                address_mode_v: past_the_edge,
                mag_filter: FilterMode::Linear,
                min_filter: FilterMode::Linear,
                ..default()
            })
        });
        let noise =
            device.create_bind_group(None, &layout, &BindGroupEntries::sequential((&noise(&device, &queue), &tiling)));
        Self { card, device, queue, noise, layout, clamping, modules: default(), pipelines: default() }
    }

    pub fn texture(&self, size: UVec2, format: TextureFormat) -> GpuTexture {
        let texture = self.device.create_texture(&describe_texture(size, format));
        let view = texture.create_view(&default());
        let entries = BindGroupEntries::sequential((&view, &self.clamping));
        GpuTexture { binding: self.device.create_bind_group(None, &self.layout, &entries), texture, view }
    }

    pub fn pipeline(&mut self, material: Material, format: TextureFormat) -> &RenderPipeline {
        let Self { device, layout, modules, pipelines, .. } = self;
        pipelines.entry((material, format)).or_insert_with(|| {
            let (shader, name) = shader_of(material);
            let module = modules.entry(shader).or_insert_with(|| {
                let source = ShaderSource::Wgsl([QUAD, shader].concat().into());
                device.create_and_validate_shader_module(ShaderModuleDescriptor { label: Some(name), source })
            });
            let layout = PipelineLayoutDescriptor { bind_group_layouts: &[Some(layout)], ..default() };
            let (vertices, topology, blend) = match material {
                Material::Interface | Material::Atlas => {
                    (corner_layout(), PrimitiveTopology::TriangleList, Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING))
                }
                Material::Picture => {
                    (Quad::layout(), PrimitiveTopology::TriangleStrip, Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING))
                }
                _ => (Quad::layout(), PrimitiveTopology::TriangleStrip, Some(BlendState::ALPHA_BLENDING)),
            };
            let bevy::mesh::VertexBufferLayout { array_stride, step_mode, attributes } = vertices;
            device.create_render_pipeline(&RawRenderPipelineDescriptor {
                label: Some(name),
                layout: Some(&device.create_pipeline_layout(&layout)),
                vertex: RawVertexState {
                    module,
                    entry_point: Some("vertex"),
                    buffers: &[RawVertexBufferLayout { array_stride, step_mode, attributes: &attributes }],
                    compilation_options: default(),
                },
                fragment: Some(RawFragmentState {
                    module,
                    entry_point: Some(&format!("paint_{name}")),
                    targets: &[Some(ColorTargetState { blend, ..format.into() })],
                    compilation_options: default(),
                }),
                primitive: PrimitiveState { topology, ..default() },
                depth_stencil: None,
                multisample: default(),
                multiview_mask: None,
                cache: None,
            })
        })
    }
}

/// Four channels of tiling noise. One texture read is far cheaper than hashing on an old phone.
fn noise(device: &RenderDevice, queue: &RenderQueue) -> TextureView {
    let mut bytes = vec![0; (NOISE_SIZE * NOISE_SIZE * 4) as usize];
    dice(1901).fill_bytes(&mut bytes);
    let texture = describe_texture(UVec2::splat(NOISE_SIZE), TextureFormat::Rgba8Unorm);
    device.create_texture_with_data(queue, &texture, default(), &bytes).create_view(&default())
}

fn describe_texture(size: UVec2, format: TextureFormat) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC
            | TextureUsages::COPY_DST
            | TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    }
}
