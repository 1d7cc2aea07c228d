//! The window, in points.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::persistence::Settings;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// Logical pixels to a point.
    pub zoom: f32,
    wide: bool,
}

impl Viewport {
    pub fn new(window: Vec2) -> Self {
        Self::magnified(window, 1.0)
    }

    /// Everything is larger by `factor`, or by as much of it as still fits.
    fn magnified(window: Vec2, factor: f32) -> Self {
        let window = window.max(Vec2::ONE);
        // A nearly square window is laid out tall, if it is high enough for that.
        let wide = window.x > window.y * if window.y < 568.0 { 1.0 } else { 1.1 };
        // Beyond this size the layouts are magnified.
        let roomy = if wide { Vec2::new(940.0, 560.0) } else { Vec2::new(480.0, 800.0) };
        let zoom =
            (factor * (window / roomy).min_element().max(1.0)).min((window / smallest_window(wide)).min_element());
        Self { size: window / zoom, zoom, wide }
    }

    pub fn is_wide(&self) -> bool {
        self.wide
    }

    /// A phone on its side.
    pub fn is_low(&self) -> bool {
        self.size.y < 420.0
    }

    pub fn rect(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }

    /// The least size that the layouts fit, the way round that the window is.
    pub fn smallest(&self) -> Vec2 {
        smallest_window(self.wide)
    }

    /// The layout counts from the top left corner, downwards. The world counts from the middle, upwards.
    pub fn to_world(self, in_layout: Vec2) -> Vec2 {
        (in_layout - self.size / 2.0) * Vec2::new(1.0, -1.0)
    }

    pub fn to_layout(self, in_world: Vec2) -> Vec2 {
        in_world * Vec2::new(1.0, -1.0) + self.size / 2.0
    }
}

fn smallest_window(wide: bool) -> Vec2 {
    if wide { Vec2::new(568.0, 320.0) } else { Vec2::new(320.0, 568.0) }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(Vec2::new(1280.0, 720.0))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_systems(First, measure_window);
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut viewport: ResMut<Viewport>,
) {
    viewport.set_if_neq(if settings.large_text {
        Viewport::magnified(window.size(), 2.0)
    } else {
        Viewport::new(window.size())
    });
}
