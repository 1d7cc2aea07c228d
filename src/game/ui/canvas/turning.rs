//! Drawing upside down, for the player at the far edge.

use std::f32::consts::PI;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{Pos2, Shape};

use super::{Canvas, from_egui, point, to_egui};
use crate::game::table::layout::RectExt;

impl Canvas<'_> {
    /// Where the canvas is upside down, turns all that `draw` makes about the middle of `area`.
    ///
    /// Layouts, words and drawings do this by themselves.
    pub fn facing(&mut self, area: Rect, draw: &mut dyn FnMut(&mut Self)) {
        if !self.is_upside_down || self.pivot.is_some() {
            return draw(self);
        }
        let pivot = area.center();
        let window = self.ui.clip_rect();
        let first = self.next_shape();
        self.pivot = Some(pivot);
        draw(self);
        self.pivot = None;
        let end = self.next_shape();
        self.ui.ctx().graphics_mut(|layers| {
            for nth in first.0..end.0 {
                layers.entry(self.ui.layer_id()).mutate_shape(ShapeIdx(nth), |clipped| {
                    turn(&mut clipped.shape, pivot);
                    if clipped.clip_rect != window {
                        clipped.clip_rect = to_egui(from_egui(clipped.clip_rect).turned_about(pivot));
                    }
                });
            }
        });
    }

    /// Where something that is drawn in `area` ends up.
    pub(in crate::game::ui) fn on_screen(&self, area: Rect) -> Rect {
        self.pivot.map_or(area, |pivot| area.turned_about(pivot))
    }

    pub(super) fn next_shape(&self) -> ShapeIdx {
        self.ui.ctx().graphics_mut(|layers| layers.entry(self.ui.layer_id()).next_idx())
    }
}

/// egui's own transforms cannot rotate.
fn turn(shape: &mut Shape, pivot: Vec2) {
    let turn_point = |at: &mut Pos2| *at = point(2.0 * pivot) - at.to_vec2();
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| turn(shape, pivot)),
        Shape::Circle(circle) => turn_point(&mut circle.center),
        Shape::LineSegment { points, .. } => points.iter_mut().for_each(turn_point),
        Shape::Path(path) => path.points.iter_mut().for_each(turn_point),
        Shape::Rect(plate) => plate.rect = to_egui(from_egui(plate.rect).turned_about(pivot)),
        Shape::Mesh(mesh) => Arc::make_mut(mesh).vertices.iter_mut().for_each(|vertex| turn_point(&mut vertex.pos)),
        Shape::Text(text) => {
            turn_point(&mut text.pos);
            text.angle += PI;
        }
        // The canvas draws none of the others.
        _ => {}
    }
}
