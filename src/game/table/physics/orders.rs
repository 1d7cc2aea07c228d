//! What the game and the simulation tell each other. Lengths are in radii of a dish, from its centre.

use serde::{Deserialize, Serialize};

/// In dish radii a second.
pub const TOP_SPEED: f32 = 5.0;

pub type BodyKey = u64;

/// The changes are made first, and then the time passes.
#[derive(Serialize, Deserialize)]
pub struct Orders {
    pub changes: Vec<(BodyKey, Change)>,
    pub seconds: f32,
}

#[derive(Serialize, Deserialize)]
pub enum Change {
    Add(Body),
    Push { velocity: [f32; 2], spin: f32 },
    Remove,
}

/// A capsule, upright before it is turned. A disc has no length.
#[derive(Serialize, Deserialize)]
pub struct Body {
    pub dish: u8,
    pub at: [f32; 2],
    pub angle: f32,
    pub radius: f32,
    pub half_length: f32,
    pub bounce: f32,
    pub drag: f32,
    pub weight: f32,
}

#[derive(Serialize, Deserialize, Default)]
pub struct Movement {
    /// Each one's place and angle.
    pub moved: Vec<(BodyKey, [f32; 2], f32)>,
    pub hits: Vec<Hit>,
    pub awake: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Hit {
    pub body: BodyKey,
    pub is_on_the_rim: bool,
    pub speed: f32,
}
