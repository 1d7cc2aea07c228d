//! The instruments. Each has one clip for an octave, and its other notes are that played faster or slower.

use serde::Deserialize;

use super::{Clip, Sound};
use crate::model::objects::Resonance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Instrument {
    MusicBox,
    Kalimba,
    Piano,
    Bass,
    Marimba,
}

impl Instrument {
    /// `pitch` is a MIDI number.
    pub fn sound(self, pitch: i32, gain: f32) -> Sound {
        let c = (pitch + 6) / 12 * 12;
        Sound { clip: Clip::Note(self, c), delay: 0.0, gain, rate: interval((pitch - c) as f32) }
    }

    /// Of a note of 1 Hz.
    pub(super) fn modes(self) -> &'static [Resonance] {
        match self {
            Self::MusicBox => &[(1.0, 1.0, 0.6), (2.0, 0.07, 0.3), (6.27, 0.1, 0.09)],
            Self::Kalimba => &[(1.0, 1.0, 0.42), (2.0, 0.1, 0.16), (5.9, 0.14, 0.03)],
            Self::Piano => {
                &[(1.0, 1.0, 0.7), (2.0, 0.42, 0.48), (3.002, 0.16, 0.33), (4.006, 0.08, 0.22), (5.01, 0.03, 0.15)]
            }
            // Its overtones are what a phone's speaker plays of it.
            Self::Bass => &[(1.0, 0.55, 0.5), (2.0, 0.8, 0.45), (3.0, 0.75, 0.36), (4.0, 0.42, 0.25), (5.0, 0.2, 0.16)],
            Self::Marimba => &[(1.0, 1.0, 0.15), (3.98, 0.16, 0.05), (9.2, 0.03, 0.015)],
        }
    }

    /// In seconds. A felt hammer and a finger are softer than a pin.
    pub(super) fn attack(self) -> f32 {
        if matches!(self, Self::Piano | Self::Bass) { 0.008 } else { 0.002 }
    }
}

/// As a ratio of frequencies.
pub(super) fn interval(semitones: f32) -> f32 {
    2.0_f32.powf(semitones / 12.0)
}
