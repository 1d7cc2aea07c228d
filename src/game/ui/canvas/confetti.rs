//! The winner's short celebration.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Shape, Stroke};
use rand::RngExt;

use super::{Canvas, point};
use crate::game::ui::theme::{CREAM, GOLD, seat_colour};
use crate::model::dice::dice;
use crate::model::family::Seat;

const CONFETTI_SECONDS: f32 = 2.4;

impl Canvas<'_> {
    pub fn confetti(&self, mat: Rect, age: f32) {
        let progress = self.progress(age, CONFETTI_SECONDS);
        let seconds = progress * CONFETTI_SECONDS;
        let colours =
            [GOLD, CREAM, seat_colour(Seat::Home), seat_colour(Seat::Guest), Color32::from_rgb(0xF0, 0x62, 0x7A)];
        let reach = self.viewport.size.min_element();
        let mut dice = dice(1961);
        for colour in colours.into_iter().cycle().take(if progress < 1.0 { 90 } else { 0 }) {
            let thrown = Vec2::from_angle(dice.random_range(-PI..0.0))
                * dice.random_range(0.15..0.7)
                * reach
                * Vec2::new(1.0, 0.5);
            let phase = dice.random_range(0.0..TAU);
            let twirl = dice.random_range(4.0..11.0);
            // Paper loses its speed at once, then flutters down.
            let flutter = Vec2::new((phase + 3.0 * seconds).sin() * 10.0, 0.06 * reach * seconds * (1.0 + seconds));
            let at = Vec2::new(mat.center().x, mat.min.y + 0.16 * mat.height())
                + thrown * (1.0 - (-5.0 * seconds).exp())
                + flutter;
            let along = Vec2::from_angle(phase + 0.4 * twirl * seconds) * 6.0;
            let across = along.perp() * (0.15 + 0.45 * (twirl * seconds).cos().abs());
            let corners =
                [along + across, across - along, -along - across, along - across].map(|corner| point(at + corner));
            let colour = colour.gamma_multiply(((1.0 - progress) * 4.0).min(1.0));
            self.painter().add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
        }
    }
}
