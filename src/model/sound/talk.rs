//! The characters' voices, which have no words. The data is `assets/voices.json`.

use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::sync::LazyLock;

use rand::RngExt;
use serde::Deserialize;

use super::instrument::interval;
use super::{Clip, Sound};
use crate::model::dice::dice;
use crate::model::strategy::Level;

const GAIN: f32 = 0.17;
/// In seconds. A babble is shorter than its bubble takes to read.
const BABBLE: [f32; 2] = [0.8, 1.3];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Timbre {
    pub hertz: f32,
    /// The factor on a vowel's resonances. It is higher for a smaller animal.
    pub throat: f32,
    /// In seconds.
    syllable: f32,
    /// How many syllables' time each takes, in turn.
    rhythm: Vec<f32>,
    /// In semitones, as are the next two.
    steps: Vec<f32>,
    pub glide: f32,
    pub tremor: f32,
    /// The share of noise.
    pub breath: f32,
}

static TIMBRES: LazyLock<BTreeMap<String, Timbre>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../assets/voices.json")).expect("the voices parse"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syllable {
    Ba,
    De,
    Mi,
    Bo,
    Ha,
    Gasp,
    Hum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclamation {
    Laugh,
    Gasp,
    Hum,
}

/// Both the sound and the mouth follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct Talk {
    pub level: Level,
    pub(super) sounds: Vec<Sound>,
    /// When one more syllable would begin.
    seconds: f32,
}

impl Timbre {
    pub fn of(level: Level) -> &'static Self {
        &TIMBRES[level.key()]
    }

    pub fn seconds(&self, syllable: Syllable) -> f32 {
        match syllable {
            Syllable::Gasp => 0.2 + 0.5 * self.syllable,
            Syllable::Hum => 0.3 + self.syllable,
            Syllable::Ha => 0.06 + 0.4 * self.syllable,
            _ => self.syllable,
        }
    }
}

impl Talk {
    pub fn new(level: Level) -> Self {
        Self { level, sounds: Vec::new(), seconds: 0.0 }
    }

    pub fn exclaim(mut self, exclamation: Exclamation) -> Self {
        match exclamation {
            Exclamation::Laugh => [5.0, 4.0, 2.0, 0.0].into_iter().for_each(|step| self.add(Syllable::Ha, step, 1.3)),
            Exclamation::Gasp => self.add(Syllable::Gasp, 2.0, 1.2),
            Exclamation::Hum => self.add(Syllable::Hum, 0.0, 1.1),
        }
        self
    }

    /// One syllable, which is higher for each object counted.
    pub fn count(mut self, count: u32) -> Self {
        self.add(Syllable::Ba, (count % 8) as f32, 1.0);
        self
    }

    pub fn babble(mut self, seed: u64) -> Self {
        let timbre = Timbre::of(self.level);
        let mut dice = dice(seed);
        let end = self.seconds + dice.random_range(BABBLE[0]..BABBLE[1]);
        for &length in timbre.rhythm.iter().cycle() {
            let syllable = [Syllable::Ba, Syllable::De, Syllable::Mi, Syllable::Bo][dice.random_range(0..4)];
            self.add(syllable, timbre.steps[dice.random_range(0..timbre.steps.len())], length);
            if self.seconds >= end {
                break;
            }
        }
        self
    }

    fn add(&mut self, syllable: Syllable, semitones: f32, length: f32) {
        let gain = if syllable == Syllable::Hum { 0.5 * GAIN } else { GAIN };
        let rate = interval(semitones);
        self.sounds.push(Sound { clip: Clip::Voice(self.level, syllable), delay: self.seconds, gain, rate });
        self.seconds += Timbre::of(self.level).seconds(syllable) * length.max(1.0 / rate);
    }

    pub fn is_empty(&self) -> bool {
        self.sounds.is_empty()
    }

    /// How far the mouth is open after so many seconds, from 0 to 1. `None` once it has finished.
    pub fn mouth(&self, age: f32) -> Option<f32> {
        let sound = self.sounds.iter().rfind(|sound| sound.delay <= age).filter(|_| age < self.seconds)?;
        let Clip::Voice(_, syllable) = sound.clip else { return None };
        let part = (age - sound.delay) * sound.rate / Timbre::of(self.level).seconds(syllable);
        Some(if syllable == Syllable::Hum { 0.0 } else { (PI * part.min(1.0)).sin() })
    }
}
