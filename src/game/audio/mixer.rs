//! Varies each sound a little, and shares out the headroom so that no pile-up can clip.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::synth::{Clip, SAMPLE_RATE};
use crate::model::dice::dice;

/// All the voices together stay below this amplitude.
const CEILING: f32 = 0.9;
/// A new voice leaves some of the headroom for the next one.
const SHARE: f32 = 0.6;
/// Voices start on the device's next buffer, so each counts as this much younger than it is.
const LATENCY: f64 = 0.03;
/// Closer than this, two of the same knock sound like one.
const SAME_MOMENT: f64 = 0.02;
const STEPS_A_SECOND: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct PlayingSound {
    pub clip: Clip,
    pub start: f64,
    pub gain: f32,
    pub rate: f32,
}

pub struct Mixer {
    voices: Vec<PlayingSound>,
    /// For each step of a clip, the loudest sample from there on.
    still_to_come: HashMap<Clip, Vec<f32>>,
    dice: Xoshiro256PlusPlus,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { voices: Vec::new(), still_to_come: HashMap::new(), dice: dice(1951) }
    }
}

impl Mixer {
    /// How to play `clip` at `now`, or `None` if it would not be heard.
    pub fn admit(&mut self, clip: Clip, strength: f32, now: f64) -> Option<PlayingSound> {
        let peak = self.still_to_come.entry(clip).or_insert_with(|| loudest_from_each_step(clip))[0];
        let level = |voice: &PlayingSound| {
            let step = (now - voice.start - LATENCY).max(0.0) * f64::from(voice.rate) * STEPS_A_SECOND as f64;
            self.still_to_come[&voice.clip].get(step as usize).map(|level| level * voice.gain)
        };
        self.voices.retain(|voice| level(voice).is_some());
        if self.voices.iter().any(|voice| voice.clip == clip && now - voice.start < SAME_MOMENT) {
            return None;
        }
        let headroom = CEILING - self.voices.iter().filter_map(level).sum::<f32>();
        let wanted = strength * self.dice.random_range(0.8..=1.0);
        let rate = if clip.is_tune() { 1.0 } else { self.dice.random_range(0.9..1.1) };
        let voice = PlayingSound { clip, start: now, gain: wanted.min(SHARE * headroom / peak), rate };
        (voice.gain > 0.03).then(|| *self.voices.push_mut(voice))
    }
}

fn loudest_from_each_step(clip: Clip) -> Vec<f32> {
    let samples = clip.samples();
    let mut loudest = 0.0;
    let mut steps: Vec<f32> = (samples.chunks(SAMPLE_RATE as usize / STEPS_A_SECOND).rev())
        .map(|step| {
            loudest = step.iter().fold(loudest, |most: f32, sample| most.max(sample.abs()));
            loudest
        })
        .collect();
    steps.reverse();
    steps
}
