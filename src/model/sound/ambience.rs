//! A room's quiet background. It is made of single sounds at chance times, so it has no loop to join.

use rand::{Rng, RngExt};
use serde::Deserialize;

use super::{Clip, Sound};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ambience {
    Rain,
    Wind,
    Clock,
    Crickets,
    Drips,
}

/// In seconds. Rain and wind come in swells that overlap by half, which keeps their power even.
pub(super) const SWELL: f32 = 4.0;

impl Ambience {
    /// Its `nth` sound, and the seconds until the one after.
    pub(super) fn sound(self, nth: u32, dice: &mut impl Rng) -> (Sound, f32) {
        let mut between = |least: f32, most: f32| dice.random_range(least..most);
        let (gain, rate, gap) = match self {
            Self::Rain => (0.008, between(0.94, 1.06), SWELL / 2.0),
            Self::Wind => (between(0.003, 0.008), between(0.8, 1.2), SWELL / 2.0),
            Self::Clock => (0.009, if nth.is_multiple_of(2) { 1.0 } else { 0.82 }, 1.1),
            Self::Crickets if nth % 5 == 4 => (0.002, between(0.9, 0.93), between(1.5, 5.0)),
            Self::Crickets => (between(0.002, 0.004), 1.0, between(0.5, 0.62)),
            Self::Drips => (between(0.006, 0.014), between(0.8, 1.3), between(1.2, 5.0)),
        };
        (Sound { clip: Clip::Ambience(self), delay: 0.0, gain, rate }, gap)
    }
}
