//! How the player likes the game to sound and move.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
}

impl AnimationSpeed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.65,
            Self::Normal => 1.0,
            Self::Fast => 1.8,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// From 0 to [`Self::LOUDEST`].
    pub volume: u32,
    pub muted: bool,
    pub speed: AnimationSpeed,
    pub reduced_motion: bool,
}

impl Settings {
    pub const LOUDEST: u32 = 10;

    /// The factor on every sound's amplitude. Squared, so that the steps sound even.
    pub fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (self.volume as f32 / Self::LOUDEST as f32).powi(2) }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 8, muted: false, speed: AnimationSpeed::Normal, reduced_motion: false }
    }
}
