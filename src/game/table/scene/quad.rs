//! The one thing that the scene is made of.

use bevy::mesh::{VertexBufferLayout, VertexFormat};
use bevy::prelude::*;
use bevy::render::render_resource::VertexStepMode;

use crate::model::objects::Objects;

/// Each has a small shader of its own, because weak and software renderers pay for every branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Wood,
    Mat,
    Lane,
    Dish,
    /// An object or its shadow.
    Object(Objects),
    /// Not of a quad, but of egui's triangles.
    Interface,
    /// The last picture of the screen before.
    Farewell,
}

#[derive(Clone, Copy)]
pub struct Quad {
    pub finish: Finish,
    /// Higher layers are painted later.
    pub layer: f32,
    pub centre: Vec2,
    /// From the centre to its own right and top edges, with `y` upwards and `z` towards the eye.
    pub axes: [Vec3; 2],
    /// Whatever else its shader needs to know.
    pub tag: u32,
}

impl Quad {
    /// In the lowest layer.
    pub fn flat(finish: Finish, area: Rect, tag: u32) -> Self {
        let half = area.half_size();
        Self { finish, layer: 0.0, centre: area.center(), axes: [Vec3::X * half.x, Vec3::Y * half.y], tag }
    }

    /// How `quad.wgsl` reads [`Self::words`].
    pub fn layout() -> VertexBufferLayout {
        use VertexFormat::{Float32x2, Float32x3, Uint32};
        let fields = [Float32x2, Float32x3, Float32x3, Uint32, Float32x2];
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, fields)
    }

    pub fn words(&self, canvas: Vec2) -> [u32; 11] {
        let (Self { centre, axes: [x, y], tag, .. }, bits) = (*self, f32::to_bits);
        let [across, down] = [bits(centre.x), bits(centre.y)];
        let [width, height] = [bits(canvas.x), bits(canvas.y)];
        [across, down, bits(x.x), bits(x.y), bits(x.z), bits(y.x), bits(y.y), bits(y.z), tag, width, height]
    }
}

/// Quads in the order of painting, on a canvas measured in points.
#[derive(Clone, Default)]
pub struct Picture {
    pub canvas: Vec2,
    pub quads: Vec<Quad>,
}
