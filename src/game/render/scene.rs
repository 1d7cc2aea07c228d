//! Everything that one frame shows besides the interface, as a list of quads.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, TextureId};

use super::Quad;

/// A higher layer is painted later. Scenery may take any height between these.
pub mod layer {
    /// The table hides what stands behind it.
    pub const BEHIND_TABLE: f32 = -5.0;
    pub const WOOD: f32 = 0.0;
    /// With the lanes and the dishes.
    pub const MAT: f32 = 5.0;
    pub const OBJECTS: f32 = 10.0;
    /// Above the fullest dish.
    pub const AIR: f32 = 200.0;
    /// From here up: over the interface, except what that draws after [`super::Scene::interface_gap`].
    pub const OVER_CONTROLS: f32 = 1000.0;
    /// From here up: over all of the interface.
    pub const OVER_ALL: f32 = 2000.0;
}

/// Made afresh in each frame.
#[derive(Resource, Default)]
pub struct Scene {
    /// What the camera sees, in the layout's points.
    pub view: Rect,
    pub(super) quads: Vec<Quad>,
    /// Waiting to be painted into [`Self::ATLAS`], with its size in pixels.
    pub(super) atlas: Option<(UVec2, Vec<Quad>)>,
}

impl Scene {
    pub(super) const ATLAS_ID: u64 = 0;
    /// A texture through which the interface can show quads.
    pub const ATLAS: TextureId = TextureId::User(Self::ATLAS_ID);

    pub(super) fn begin(&mut self, view: Rect) {
        self.view = view;
        self.quads.clear();
    }

    /// Within a layer, what is added later is painted later.
    pub fn add(&mut self, quad: Quad) {
        self.quads.push(quad);
    }

    pub fn paint_atlas(&mut self, size: UVec2, quads: Vec<Quad>) {
        self.atlas = Some((size, quads));
    }

    /// Marks the place among egui's shapes where [`layer::OVER_CONTROLS`] is painted.
    pub fn interface_gap(area: egui::Rect) -> egui::Shape {
        egui::Shape::Callback(egui::PaintCallback { rect: area, callback: Arc::new(()) })
    }
}
