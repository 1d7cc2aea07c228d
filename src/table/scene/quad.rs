//! The one thing that the scene is made of.

use bevy::mesh::{VertexBufferLayout, VertexFormat};
use bevy::prelude::*;
use bevy::render::render_resource::VertexStepMode;

use crate::objects::Objects;

/// Each has a small shader of its own, because weak and software renderers pay for every branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Wood,
    Mat,
    Lane,
    Dish,
    /// An object or its shadow.
    Object(Objects),
    /// The finished picture, interface and all.
    Window,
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

    pub fn words(&self, canvas: Vec2) -> impl Iterator<Item = u32> {
        let [x, y] = self.axes;
        let place = [self.centre.x, self.centre.y, x.x, x.y, x.z, y.x, y.y, y.z];
        place.map(f32::to_bits).into_iter().chain([self.tag, canvas.x.to_bits(), canvas.y.to_bits()])
    }
}

/// Quads in the order of painting, on a canvas measured in points.
#[derive(Clone, Default)]
pub struct Picture {
    pub canvas: Vec2,
    pub quads: Vec<Quad>,
}
