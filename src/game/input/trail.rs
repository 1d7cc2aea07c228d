//! The way that one finger, or the mouse, has come since it was pressed.

use std::collections::VecDeque;

use bevy::prelude::*;

/// Its speed is measured over this long, and over no fewer frames: events carry no time of their own.
const RECENT_SECONDS: f32 = 0.08;
const RECENT_FRAMES: usize = 3;
const SHORTEST_FRAME: f32 = 1.0 / 60.0;
/// The first frame after a rest would otherwise count as the whole rest.
const LONGEST_FRAME: f32 = 0.1;

pub struct Trail {
    pub start: Vec2,
    pub at: Vec2,
    /// The farthest that it has been from its start.
    pub wander: f32,
    /// Seconds spent in frames in which it moved.
    pub moving_for: f32,
    clock: f32,
    /// When each recent frame was, and where it left the pointer.
    recent: VecDeque<(f32, Vec2)>,
}

impl Trail {
    pub fn new(start: Vec2) -> Self {
        Self { start, at: start, wander: 0.0, moving_for: 0.0, clock: 0.0, recent: [(0.0, start)].into() }
    }

    pub fn begin_frame(&mut self, seconds: f32) {
        let seconds = seconds.min(LONGEST_FRAME);
        if self.recent.back().is_some_and(|&(_, before)| before != self.at) {
            self.moving_for += seconds;
        }
        self.recent.push_back((self.clock, self.at));
        self.clock += seconds;
        while self.recent.len() > RECENT_FRAMES && self.clock - self.recent[1].0 >= RECENT_SECONDS {
            self.recent.pop_front();
        }
    }

    /// Returns points on the way there, about `spacing` apart: a quick stroke passes much between two events.
    pub fn move_to(&mut self, at: Vec2, spacing: f32) -> impl Iterator<Item = Vec2> + use<> {
        let from = std::mem::replace(&mut self.at, at);
        self.wander = self.wander.max(self.start.distance(at));
        let steps = (from.distance(at) / spacing).clamp(1.0, 200.0) as u32;
        (1..=steps).map(move |step| from.lerp(at, step as f32 / steps as f32))
    }

    /// In points a second.
    pub fn velocity(&self) -> Vec2 {
        let (then, there) = self.recent[0];
        (self.at - there) / (self.clock - then).max(SHORTEST_FRAME)
    }
}
