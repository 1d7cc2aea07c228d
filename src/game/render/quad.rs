//! The one thing that the scene is made of.

use bevy::mesh::{VertexBufferLayout, VertexFormat};
use bevy::prelude::*;
use bevy::render::render_resource::VertexStepMode;
use bevy_egui::egui::TextureId;

use crate::model::objects::Objects;

/// Each has a small shader of its own, because weak and software renderers pay for every branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Material {
    Wood,
    Mat,
    Lane,
    Track,
    Dish,
    /// An object or its shadow.
    Object(Objects),
    Picture,
    /// Not of a quad, but of egui's triangles.
    Interface,
    /// Those of egui's triangles that are cut from [`Scene::ATLAS`](super::Scene::ATLAS).
    Atlas,
    /// The last picture of the screen before.
    Crossfade,
}

#[derive(Clone, Copy)]
pub struct Quad {
    pub material: Material,
    /// What its shader reads, if not the noise.
    pub texture: Option<TextureId>,
    /// The left, top, right and bottom of what it shows of that texture, in 65,535ths.
    pub cell: [u16; 4],
    /// See [`layer`](super::layer).
    pub layer: f32,
    /// In the layout's points.
    pub centre: Vec2,
    /// From the centre to its own right and top edges, with `y` upwards and `z` towards the eye.
    pub axes: [Vec3; 2],
    /// Whatever else its shader needs to know.
    pub tag: u32,
}

impl Quad {
    pub const WHOLE: [u16; 4] = [0, 0, u16::MAX, u16::MAX];

    pub fn flat(material: Material, layer: f32, area: Rect, tag: u32) -> Self {
        let half = area.half_size();
        let axes = [Vec3::X * half.x, Vec3::Y * half.y];
        Self { material, texture: None, cell: Self::WHOLE, layer, centre: area.center(), axes, tag }
    }

    /// How `quad.wgsl` reads [`Self::words`].
    pub fn layout() -> VertexBufferLayout {
        use VertexFormat::{Float32x2, Float32x3, Uint32, Unorm16x4};
        let fields = [Float32x2, Float32x3, Float32x3, Uint32, Float32x2, Unorm16x4];
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, fields)
    }

    pub fn words(&self, view: Rect) -> [u32; 13] {
        let [across, down] = (self.centre - view.min).to_array().map(f32::to_bits);
        let [x, y] = self.axes.map(|axis| axis.to_array().map(f32::to_bits));
        let [width, height] = view.size().to_array().map(f32::to_bits);
        let [left, top, right, bottom] = self.cell.map(u32::from);
        [
            across,
            down,
            x[0],
            x[1],
            x[2],
            y[0],
            y[1],
            y[2],
            self.tag,
            width,
            height,
            left | top << 16,
            right | bottom << 16,
        ]
    }
}
