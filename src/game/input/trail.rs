//! The way that one finger, or the mouse, has come since it was pressed.

use std::collections::VecDeque;

use bevy::prelude::*;

/// Its speed is measured over this long.
const RECENT_SECONDS: f32 = 0.08;
/// A moving pointer reports at least this often, however slow the frames are.
const EVENT_SECONDS: f32 = 1.0 / 60.0;
/// The first frame after a rest would otherwise count as the whole rest.
const LONGEST_FRAME: f32 = 0.1;

pub struct Trail {
    pub start: Vec2,
    pub at: Vec2,
    /// The farthest that it has been from its start.
    pub wander: f32,
    /// Seconds spent in frames in which it moved.
    pub moving_for: f32,
    /// The latest first.
    frames: VecDeque<FrameOfTrail>,
}

#[derive(Default)]
struct FrameOfTrail {
    seconds: f32,
    moved: Vec2,
    events: u32,
}

impl Trail {
    pub fn new(start: Vec2) -> Self {
        Self { start, at: start, wander: 0.0, moving_for: 0.0, frames: [FrameOfTrail::default()].into() }
    }

    pub fn begin_frame(&mut self, seconds: f32) {
        let seconds = seconds.min(LONGEST_FRAME);
        if self.frames[0].events > 0 {
            self.moving_for += seconds;
        }
        self.frames.push_front(FrameOfTrail { seconds, ..default() });
        self.frames.truncate(32);
    }

    /// Returns points on the way there, about `spacing` apart: a quick stroke passes much between two events.
    pub fn move_to(&mut self, at: Vec2, spacing: f32) -> impl Iterator<Item = Vec2> + use<> {
        let from = std::mem::replace(&mut self.at, at);
        self.frames[0].moved += at - from;
        self.frames[0].events += 1;
        self.wander = self.wander.max(self.start.distance(at));
        let steps = (from.distance(at) / spacing).clamp(1.0, 200.0) as u32;
        (1..=steps).map(move |step| from.lerp(at, step as f32 / steps as f32))
    }

    /// In points a second. Events carry no time, but their number shows how much of a slow frame was spent moving.
    pub fn velocity(&self) -> Vec2 {
        let mut moved = Vec2::ZERO;
        let mut seconds = 0.0;
        for (age, frame) in self.frames.iter().enumerate() {
            let to_fill = RECENT_SECONDS - seconds;
            if to_fill <= 0.0 {
                break;
            }
            moved += frame.moved;
            seconds += match frame.events {
                // The finger may have lifted just as this frame began.
                0 if age == 0 => frame.seconds.min(EVENT_SECONDS),
                0 => frame.seconds.min(to_fill),
                // Some browsers join a frame's events into one.
                1 => frame.seconds,
                events => frame.seconds.min(events as f32 * EVENT_SECONDS),
            };
        }
        moved / seconds.max(EVENT_SECONDS)
    }
}
