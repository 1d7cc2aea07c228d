//! The shader of each [`Finish`], compiled when it is first seen.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{
    AddressMode, BindGroup, BindGroupEntries, BindGroupLayout, BindGroupLayoutEntries, BlendState, ColorTargetState,
    Extent3d, FilterMode, PipelineLayoutDescriptor, PrimitiveState, PrimitiveTopology, RawFragmentState,
    RawRenderPipelineDescriptor, RawVertexBufferLayout, RawVertexState, RenderPipeline, Sampler, SamplerBindingType,
    SamplerDescriptor, ShaderModule, ShaderModuleDescriptor, ShaderSource, ShaderStages, TextureDescriptor,
    TextureDimension, TextureFormat, TextureSampleType, TextureUsages, TextureView, TextureViewId,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use rand::Rng;

use super::quad::{Finish, Quad};
use crate::dice::dice;

const QUAD: &str = include_str!("../../../assets/shaders/quad.wgsl");
const SURFACES: &str = include_str!("../../../assets/shaders/surfaces.wgsl");
const OBJECTS: &str = include_str!("../../../assets/shaders/objects.wgsl");
const WINDOW: &str = include_str!("../../../assets/shaders/window.wgsl");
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
        Finish::Window => (WINDOW, "window"),
        Finish::Farewell => (WINDOW, "farewell"),
    }
}

#[derive(Resource)]
pub struct Paints {
    device: RenderDevice,
    layout: BindGroupLayout,
    tiling: Sampler,
    noise: TextureView,
    /// Kept from frame to frame: one for the noise, and one for the picture last shown in the window.
    bindings: [Option<(TextureViewId, BindGroup)>; 2],
    modules: HashMap<&'static str, ShaderModule>,
    pipelines: HashMap<(Finish, TextureFormat), RenderPipeline>,
}

impl FromWorld for Paints {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>().clone();
        let entries = (texture_2d(TextureSampleType::default()), sampler(SamplerBindingType::Filtering));
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
        Self {
            layout: device.create_bind_group_layout(None, &entries),
            tiling: device.create_sampler(&SamplerDescriptor {
                address_mode_u: AddressMode::Repeat,
                address_mode_v: AddressMode::Repeat,
                mag_filter: FilterMode::Linear,
                min_filter: FilterMode::Linear,
                ..default()
            }),
            noise: noise(&device, world.resource()),
            bindings: default(),
            modules: default(),
            pipelines: default(),
            device,
        }
    }
}

impl Paints {
    /// `source` is the texture that the shaders read, if not the noise.
    pub fn bind(&mut self, source: Option<&TextureView>) -> &BindGroup {
        let (kept, source) = (&mut self.bindings[usize::from(source.is_some())], source.unwrap_or(&self.noise));
        kept.take_if(|(id, _)| *id != source.id());
        let entries = || BindGroupEntries::sequential((source, &self.tiling));
        &kept.get_or_insert_with(|| (source.id(), self.device.create_bind_group(None, &self.layout, &entries()))).1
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
            let bevy::mesh::VertexBufferLayout { array_stride, step_mode, attributes } = Quad::layout();
            let blend = (!matches!(finish, Finish::Wood | Finish::Window)).then_some(BlendState::ALPHA_BLENDING);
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
                primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() },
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
    let texture = TextureDescriptor {
        label: Some("noise"),
        size: Extent3d { width: NOISE_SIZE, height: NOISE_SIZE, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: TextureFormat::Rgba8Unorm,
        usage: TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    device.create_texture_with_data(queue, &texture, default(), &bytes).create_view(&default())
}
