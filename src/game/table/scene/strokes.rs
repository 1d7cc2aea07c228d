//! The draws of one picture. They stay on the graphics card, so that the picture can be painted again.

use std::ops::Range;

use bevy::mesh::{VertexBufferLayout, VertexFormat};
use bevy::prelude::*;
use bevy::render::render_resource::{
    BindGroup, BufferUsages, IndexFormat, Operations, RawBufferVec, RenderPassColorAttachment, RenderPassDescriptor,
    RenderPipeline, TextureFormat, VertexStepMode,
};
use bevy_egui::egui::epaint::{ClippedPrimitive, Primitive, Vertex, pos2};

use super::paints::Paints;
use super::quad::{Finish, Quad};
use super::textures::Textures;

pub struct Strokes {
    /// Of what they are painted on.
    pub size: UVec2,
    format: TextureFormat,
    quads: RawBufferVec<[u32; 11]>,
    corners: RawBufferVec<Vertex>,
    triangles: RawBufferVec<u32>,
    draws: Vec<Draw>,
}

struct Draw {
    finish: Finish,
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

impl Default for Strokes {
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

impl Strokes {
    pub fn begin(&mut self, size: UVec2, format: TextureFormat) {
        (self.size, self.format) = (size, format);
        self.quads.clear();
        self.corners.clear();
        self.triangles.clear();
        self.draws.clear();
    }

    /// `source` is what their shaders read, if not the noise.
    pub fn add_quads(&mut self, paints: &mut Paints, canvas: Vec2, quads: &[Quad], source: Option<&BindGroup>) {
        for alike in quads.chunk_by(|one, next| one.finish == next.finish) {
            let (finish, first) = (alike[0].finish, self.quads.len() as u32);
            self.quads.extend(alike.iter().map(|quad| quad.words(canvas)));
            self.draws.push(Draw {
                finish,
                pipeline: paints.pipeline(finish, self.format).clone(),
                source: source.unwrap_or(&paints.noise).clone(),
                clip: URect { min: UVec2::ZERO, max: self.size },
                range: first..self.quads.len() as u32,
            });
        }
    }

    pub fn add_interface(
        &mut self,
        paints: &mut Paints,
        textures: &Textures,
        meshes: Vec<ClippedPrimitive>,
        zoom: f32,
    ) {
        let pipeline = paints.pipeline(Finish::Interface, self.format);
        let [across, down] = (2.0 * zoom / self.size.as_vec2()).to_array();
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let Primitive::Mesh(mut mesh) = primitive else { continue };
            let [min, max] = [clip_rect.min, clip_rect.max].map(|at| (Vec2::new(at.x, at.y) * zoom).round().as_uvec2());
            let clip = URect { min, max: max.min(self.size) };
            let Some(source) = textures.binding(mesh.texture_id).filter(|_| !clip.is_empty()) else { continue };
            // WebGL cannot add a number to a draw's indices.
            let (first, corners_before) = (self.triangles.len() as u32, self.corners.len() as u32);
            for index in &mut mesh.indices {
                *index += corners_before;
            }
            for Vertex { pos, .. } in &mut mesh.vertices {
                *pos = pos2(pos.x * across - 1.0, 1.0 - pos.y * down);
            }
            self.triangles.values_mut().append(&mut mesh.indices);
            self.corners.values_mut().append(&mut mesh.vertices);
            let (finish, range) = (Finish::Interface, first..self.triangles.len() as u32);
            self.draws.push(Draw { finish, pipeline: pipeline.clone(), source: source.clone(), clip, range });
        }
    }

    /// In one pass, over black.
    pub fn paint(&mut self, Paints { device, queue, .. }: &Paints, view: &wgpu::TextureView) {
        // Room to spare, or a picture that grows would need new buffers in every frame.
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
        let (mut is_interface, mut clipped_to) = (None, URect { min: UVec2::ZERO, max: self.size });
        for Draw { finish, pipeline, source, clip, range } in &self.draws {
            let has_triangles = *finish == Finish::Interface;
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
