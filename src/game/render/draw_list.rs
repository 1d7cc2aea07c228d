//! The draws of one frame. They stay on the graphics card, so that the frame can be painted again.

use std::ops::Range;

use bevy::mesh::{VertexBufferLayout, VertexFormat};
use bevy::prelude::*;
use bevy::render::render_resource::{
    BindGroup, BufferUsages, IndexFormat, Operations, RawBufferVec, RenderPassColorAttachment, RenderPassDescriptor,
    RenderPipeline, TextureFormat, VertexStepMode,
};
use bevy_egui::egui::epaint::{self, Mesh, Vertex, pos2};

use super::quad::{Material, Quad};
use super::textures::Textures;
use super::{Pipelines, Scene};

pub struct DrawList {
    /// Of what they are painted on.
    pub size: UVec2,
    format: TextureFormat,
    quads: RawBufferVec<[u32; 13]>,
    corners: RawBufferVec<Vertex>,
    triangles: RawBufferVec<u32>,
    draws: Vec<Draw>,
}

struct Draw {
    material: Material,
    pipeline: RenderPipeline,
    source: BindGroup,
    clip: URect,
    /// Of quads, or of the triangles' corners.
    range: Range<u32>,
}

/// That of egui's [`Vertex`].
pub fn corner_layout() -> VertexBufferLayout {
    use VertexFormat::{Float32x2, Unorm8x4};
    VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, [Float32x2, Float32x2, Unorm8x4])
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            size: UVec2::ZERO,
            format: TextureFormat::Rgba8UnormSrgb,
            quads: RawBufferVec::new(BufferUsages::VERTEX),
            corners: RawBufferVec::new(BufferUsages::VERTEX),
            triangles: RawBufferVec::new(BufferUsages::INDEX),
            draws: Vec::new(),
        }
    }
}

impl DrawList {
    pub fn begin(&mut self, size: UVec2, format: TextureFormat) {
        self.size = size;
        self.format = format;
        self.quads.clear();
        self.corners.clear();
        self.triangles.clear();
        self.draws.clear();
    }

    /// `view` is what fills the target.
    pub fn add_quads(&mut self, pipelines: &mut Pipelines, textures: &Textures, view: Rect, quads: &[Quad]) {
        for batch in quads.chunk_by(|one, next| one.material == next.material && one.texture == next.texture) {
            let source = batch[0].texture.and_then(|id| textures.binding(id)).unwrap_or(&pipelines.noise).clone();
            self.add_batch(pipelines, &source, view, batch);
        }
    }

    /// Quads of one material, whose shader reads `source`.
    pub fn add_batch(&mut self, pipelines: &mut Pipelines, source: &BindGroup, view: Rect, quads: &[Quad]) {
        let material = quads[0].material;
        let first = self.quads.len() as u32;
        self.quads.extend(quads.iter().map(|quad| quad.words(view)));
        self.draws.push(Draw {
            material,
            pipeline: pipelines.pipeline(material, self.format).clone(),
            source: source.clone(),
            clip: URect { min: UVec2::ZERO, max: self.size },
            range: first..self.quads.len() as u32,
        });
    }

    /// Some of egui's triangles.
    pub fn add_mesh(
        &mut self,
        pipelines: &mut Pipelines,
        textures: &Textures,
        mut mesh: Mesh,
        clip: epaint::Rect,
        pixels_per_point: f32,
    ) {
        let [min, max] = [clip.min, clip.max].map(|at| (Vec2::new(at.x, at.y) * pixels_per_point).round().as_uvec2());
        let clip = URect { min, max: max.min(self.size) };
        let Some(source) = textures.binding(mesh.texture_id).filter(|_| !clip.is_empty()) else { return };
        // WebGL cannot add a number to a draw's indices.
        for index in &mut mesh.indices {
            *index += self.corners.len() as u32;
        }
        let [across, down] = (2.0 * pixels_per_point / self.size.as_vec2()).to_array();
        for Vertex { pos, .. } in &mut mesh.vertices {
            *pos = pos2(pos.x * across - 1.0, 1.0 - pos.y * down);
        }
        let first = self.triangles.len() as u32;
        self.triangles.values_mut().append(&mut mesh.indices);
        self.corners.values_mut().append(&mut mesh.vertices);
        let material = if mesh.texture_id == Scene::ATLAS { Material::Atlas } else { Material::Interface };
        self.draws.push(Draw {
            material,
            pipeline: pipelines.pipeline(material, self.format).clone(),
            source: source.clone(),
            clip,
            range: first..self.triangles.len() as u32,
        });
    }

    /// In one pass, over black.
    pub fn paint(&mut self, Pipelines { device, queue, .. }: &Pipelines, view: &wgpu::TextureView) {
        // Room to spare, or a frame that grows would need new buffers in every frame.
        self.quads.reserve(self.quads.len().next_power_of_two(), device);
        self.corners.reserve(self.corners.len().next_power_of_two(), device);
        self.triangles.reserve(self.triangles.len().next_power_of_two(), device);
        self.quads.write_buffer(device, queue);
        self.corners.write_buffer(device, queue);
        self.triangles.write_buffer(device, queue);
        let [Some(quads), Some(corners), Some(triangles)] =
            [self.quads.buffer(), self.corners.buffer(), self.triangles.buffer()]
        else {
            return;
        };

        let mut encoder = device.create_command_encoder(&default());
        let target =
            RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: Operations::default() };
        let mut pass =
            encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[Some(target)], ..default() });
        pass.set_index_buffer(*triangles.slice(..), IndexFormat::Uint32);
        // WebGL is slow to change what it has bound, even to the same.
        let mut is_interface = None;
        let mut clipped_to = URect { min: UVec2::ZERO, max: self.size };
        for Draw { material, pipeline, source, clip, range } in &self.draws {
            let has_triangles = matches!(material, Material::Interface | Material::Atlas);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, source, &[]);
            if is_interface.replace(has_triangles) != Some(has_triangles) {
                pass.set_vertex_buffer(0, *if has_triangles { corners } else { quads }.slice(..));
            }
            if std::mem::replace(&mut clipped_to, *clip) != *clip {
                pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
            }
            if has_triangles { pass.draw_indexed(range.clone(), 0, 0..1) } else { pass.draw(0..4, range.clone()) }
        }
        drop(pass);
        queue.submit([encoder.finish()]);
    }
}
