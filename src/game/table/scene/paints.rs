//! The shader of each [`Finish`], compiled when it is first seen.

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

use super::quad::{Finish, Quad};
use super::strokes::corner_layout;
use crate::model::dice::dice;

const QUAD: &str = include_str!("../../../../assets/shaders/quad.wgsl");
const SURFACES: &str = include_str!("../../../../assets/shaders/surfaces.wgsl");
const OBJECTS: &str = include_str!("../../../../assets/shaders/objects.wgsl");
const INTERFACE: &str = include_str!("../../../../assets/shaders/interface.wgsl");
const FAREWELL: &str = include_str!("../../../../assets/shaders/farewell.wgsl");
/// `quad.wgsl` assumes this size.
const NOISE_SIZE: u32 = 128;

/// Its shader, and the name of its entry point after `paint_`.
fn recipe(finish: Finish) -> (&'static str, &'static str) {
    match finish {
        Finish::Wood => (SURFACES, "wood"),
        Finish::Mat => (SURFACES, "mat"),
        Finish::Lane => (SURFACES, "lane"),
        Finish::Dish => (SURFACES, "dish"),
        Finish::Object(objects) => (OBJECTS, objects.nature().key),
        Finish::Interface => (INTERFACE, "interface"),
        Finish::Farewell => (FAREWELL, "farewell"),
    }
}

#[derive(Resource)]
pub struct Paints {
    pub card: RenderResources,
    pub device: RenderDevice,
    pub queue: RenderQueue,
    pub noise: BindGroup,
    layout: BindGroupLayout,
    clamping: Sampler,
    modules: HashMap<&'static str, ShaderModule>,
    pipelines: HashMap<(Finish, TextureFormat), RenderPipeline>,
}

/// A texture that can be painted on, and read by a shader.
pub struct Sheet {
    pub texture: Texture,
    pub view: TextureView,
    pub binding: BindGroup,
}

impl Paints {
    pub fn new(card: RenderResources) -> Self {
        let (device, queue) = (card.0.clone(), card.1.clone());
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

    pub fn sheet(&self, size: UVec2, format: TextureFormat) -> Sheet {
        let texture = self.device.create_texture(&texture(size, format));
        let view = texture.create_view(&default());
        let entries = BindGroupEntries::sequential((&view, &self.clamping));
        Sheet { binding: self.device.create_bind_group(None, &self.layout, &entries), texture, view }
    }

    pub fn pipeline(&mut self, finish: Finish, format: TextureFormat) -> &RenderPipeline {
        let Self { device, layout, modules, pipelines, .. } = self;
        pipelines.entry((finish, format)).or_insert_with(|| {
            let (shader, name) = recipe(finish);
            let module = modules.entry(shader).or_insert_with(|| {
                let source = ShaderSource::Wgsl([QUAD, shader].concat().into());
                device.create_and_validate_shader_module(ShaderModuleDescriptor { label: Some(name), source })
            });
            let layout = PipelineLayoutDescriptor { bind_group_layouts: &[Some(layout)], ..default() };
            let (vertices, topology, blend) = match finish {
                Finish::Interface => {
                    (corner_layout(), PrimitiveTopology::TriangleList, Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING))
                }
                Finish::Wood => (Quad::layout(), PrimitiveTopology::TriangleStrip, None),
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
    let texture = texture(UVec2::splat(NOISE_SIZE), TextureFormat::Rgba8Unorm);
    device.create_texture_with_data(queue, &texture, default(), &bytes).create_view(&default())
}

fn texture(size: UVec2, format: TextureFormat) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST | TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    }
}
