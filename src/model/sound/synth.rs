//! The synthesiser. It can strike, scuff and breathe.

use std::f32::consts::{PI, TAU};

use rand::RngExt;

use crate::model::dice::dice;
use crate::model::objects::Resonance;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// In hertz. A higher tone, played faster, would fold back as a false one.
const HIGHEST: f32 = 15_000.0;
/// After this many times its decay, a sound is 56 dB down.
const AUDIBLE: f32 = 6.5;
/// In samples: how often a breath's pitch and level are worked out.
const BLOCK: usize = 32;

#[derive(Default)]
pub(super) struct Mixdown(Vec<f32>);

impl Mixdown {
    /// The samples from `at`, for so many seconds.
    fn span(&mut self, at: f32, seconds: f32) -> &mut [f32] {
        let start = (at * RATE) as usize;
        let end = ((at + seconds) * RATE) as usize;
        self.0.resize(self.0.len().max(end), 0.0);
        &mut self.0[start..end]
    }

    /// A struck thing rings at a few frequencies that die away.
    pub fn strike(&mut self, at: f32, modes: &[Resonance], strength: f32, pitch: f32, sustain: f32) {
        for &(hertz, level, decay) in modes.iter().filter(|mode| mode.0 * pitch < HIGHEST) {
            // A shrinking, turning vector costs four multiplications a sample, where `sin` would stall a frame.
            let shrink = (-1.0 / (decay * sustain * RATE)).exp();
            let (sin, cos) = (TAU * hertz * pitch / RATE).sin_cos();
            let mut x = strength * level;
            let mut y = 0.0;
            for sample in self.span(at, AUDIBLE * decay * sustain) {
                *sample += y;
                (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
            }
        }
    }

    /// The breath of noise as two surfaces meet.
    pub fn scuff(&mut self, at: f32, strength: f32, decay: f32) {
        let mut noise = dice(1940 + (at * RATE) as u64);
        let mut softened = 0.0;
        for (nth, sample) in self.span(at, AUDIBLE * decay).iter_mut().enumerate() {
            softened += 0.35 * (noise.random_range(-1.0..1.0) - softened);
            *sample += strength * softened * (-(nth as f32) / (decay * RATE)).exp();
        }
    }

    /// A buzz and some `noise`, through one resonance whose `width` is a part of its frequency.
    ///
    /// From the part of its time that has passed, `shape` gives the buzz's hertz, the resonance's, and the level.
    pub fn breathe(&mut self, at: f32, seconds: f32, width: f32, noise: f32, shape: &dyn Fn(f32) -> [f32; 3]) {
        let mut dice = dice(1940);
        let samples = self.span(at, seconds);
        let blocks = samples.len().div_ceil(BLOCK) as f32;
        let [mut phase, mut low, mut band, mut softened, mut level] = [0.0_f32; 5];
        for (nth, block) in samples.chunks_mut(BLOCK).enumerate() {
            let [hertz, resonance, goal] = shape((nth + 1) as f32 / blocks);
            let (turn, rise) = (2.0 * (PI * resonance / RATE).sin(), (goal - level) / BLOCK as f32);
            for sample in block {
                phase = (phase + hertz / RATE).fract();
                // A lopsided triangle has every overtone, and no edge to alias.
                let buzz = if hertz > 0.0 { (phase / 0.12).min((1.0 - phase) / 0.88) - 0.5 } else { 0.0 };
                softened += 0.35 * (dice.random_range(-1.0..1.0) - softened);
                low += turn * band;
                band += turn * (buzz + noise * softened - low - width * band);
                level += rise;
                *sample += level * band;
            }
        }
    }

    /// Fades both ends, so that neither clicks, and makes the loudest sample 1.
    pub fn finish(mut self, attack: f32) -> Vec<f32> {
        let last = self.0.len() - 1;
        let mut peak = 0.0_f32;
        for (nth, sample) in self.0.iter_mut().enumerate() {
            *sample *= (nth as f32 / (attack * RATE)).powi(2).min((last - nth) as f32 / (0.01 * RATE)).min(1.0);
            peak = peak.max(sample.abs());
        }
        self.0.iter_mut().for_each(|sample| *sample /= peak);
        self.0
    }
}
