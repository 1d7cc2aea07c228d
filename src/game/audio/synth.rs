//! Every sound, made from its physics: a struck thing rings at a few frequencies that die away.

use std::f32::consts::TAU;

use rand::RngExt;

use crate::game::table::Surface;
use crate::model::dice::dice;
use crate::model::objects::{Objects, Resonance};

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clip {
    PickUp(Objects),
    PutBack(Objects),
    Knock(Objects, Surface),
    Refusal,
    YourTurn,
    Win,
    /// The computer won. Warm, never mocking.
    GoodGame,
}

const WOODEN_DISH: &[Resonance] = &[(310.0, 1.0, 0.028), (540.0, 0.7, 0.020), (905.0, 0.4, 0.012)];
const FELT: &[Resonance] = &[(150.0, 1.0, 0.018), (265.0, 0.6, 0.012)];
/// A marimba bar sounding 1 Hz.
const BAR: &[Resonance] = &[(1.0, 1.0, 0.15), (3.98, 0.16, 0.05), (9.2, 0.03, 0.015)];

impl Clip {
    pub fn all() -> Vec<Self> {
        let of = |objects| {
            let knocks =
                [Surface::Felt, Surface::Dish, Surface::AnotherObject].map(|surface| Self::Knock(objects, surface));
            [Self::PickUp(objects), Self::PutBack(objects)].into_iter().chain(knocks)
        };
        Objects::MATERIALS
            .iter()
            .copied()
            .flat_map(of)
            .chain([Self::Refusal, Self::YourTurn, Self::Win, Self::GoodGame])
            .collect()
    }

    /// Tunes keep their pitch; knocks vary.
    pub fn is_tune(self) -> bool {
        matches!(self, Self::YourTurn | Self::Win | Self::GoodGame)
    }

    pub fn samples(self) -> Vec<f32> {
        let mut mixdown = Mixdown::default();
        match self {
            Self::PickUp(objects) => {
                mixdown.scuff(0.0, 0.25, 0.012);
                mixdown.strike(0.008, objects.nature().modes, 0.5, 1.15, 0.45);
            }
            Self::PutBack(objects) => {
                mixdown.strike(0.0, FELT, 0.8, 1.3, 1.0);
                mixdown.strike(0.0, objects.nature().modes, 0.55, 0.9, 0.3);
            }
            Self::Knock(objects, Surface::Felt) => {
                mixdown.strike(0.0, FELT, objects.nature().weight, 1.0, 1.0);
                mixdown.strike(0.0, objects.nature().modes, 0.35, 1.0, 0.3);
            }
            Self::Knock(objects, Surface::Dish) => {
                // It bounces twice, sooner and softer each time.
                for (at, strength) in [(0.0, 1.0), (0.058, 0.42), (0.094, 0.18)] {
                    mixdown.scuff(at, 0.4 * strength, 0.002);
                    mixdown.strike(at, WOODEN_DISH, strength * objects.nature().weight, 1.0, 1.0);
                    mixdown.strike(at, objects.nature().modes, 0.6 * strength, 1.0, 0.8);
                }
            }
            Self::Knock(objects, Surface::AnotherObject) => {
                mixdown.scuff(0.0, 0.7, 0.0015);
                mixdown.strike(0.0, objects.nature().modes, 1.0, 1.0, 1.0);
                mixdown.strike(0.001, objects.nature().modes, 0.7, 1.13, 0.9);
            }
            Self::Refusal => mixdown.tune(&[(0.0, 440.0), (0.11, 349.2)], 0.35),
            Self::YourTurn => mixdown.tune(&[(0.0, 587.3), (0.09, 784.0)], 0.6),
            Self::Win => {
                let notes = [
                    (0.0, 523.3),
                    (0.11, 659.3),
                    (0.22, 784.0),
                    (0.33, 1_046.5),
                    (0.55, 784.0),
                    (0.66, 1_046.5),
                    (0.66, 1_318.5),
                    (0.66, 523.3),
                ];
                mixdown.tune(&notes, 1.2);
            }
            Self::GoodGame => mixdown.tune(&[(0.0, 659.3), (0.15, 587.3), (0.3, 523.3), (0.3, 392.0)], 1.2),
        }
        mixdown.finish(self.peak())
    }

    fn peak(self) -> f32 {
        match self {
            Self::YourTurn => 0.17,
            Self::PickUp(_) | Self::PutBack(_) => 0.26,
            Self::Refusal | Self::GoodGame | Self::Knock(_, Surface::Felt) => 0.32,
            Self::Win | Self::Knock(..) => 0.5,
        }
    }
}

#[derive(Default)]
struct Mixdown(Vec<f32>);

impl Mixdown {
    /// The samples from `at`, for as long as something with this decay can be heard.
    fn span(&mut self, at: f32, decay: f32) -> &mut [f32] {
        let start = (at * RATE) as usize;
        let end = ((at + 6.5 * decay) * RATE) as usize;
        self.0.resize(self.0.len().max(end), 0.0);
        &mut self.0[start..end]
    }

    fn strike(&mut self, at: f32, modes: &[Resonance], strength: f32, pitch: f32, sustain: f32) {
        for &(hertz, level, decay) in modes {
            // A shrinking, turning vector costs four multiplications a sample, where `sin` would stall a frame.
            let shrink = (-1.0 / (decay * sustain * RATE)).exp();
            let (sin, cos) = (TAU * hertz * pitch / RATE).sin_cos();
            let mut x = strength * level;
            let mut y = 0.0;
            for sample in self.span(at, decay * sustain) {
                *sample += y;
                (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
            }
        }
    }

    /// The breath of noise as two surfaces meet.
    fn scuff(&mut self, at: f32, strength: f32, decay: f32) {
        let mut noise = dice(1940);
        let mut softened = 0.0;
        for (nth, sample) in self.span(at, decay).iter_mut().enumerate() {
            softened += 0.35 * (noise.random_range(-1.0..1.0) - softened);
            *sample += strength * softened * (-(nth as f32) / (decay * RATE)).exp();
        }
    }

    /// Plays `(seconds, hertz)` notes.
    fn tune(&mut self, notes: &[(f32, f32)], sustain: f32) {
        for &(at, hertz) in notes {
            self.strike(at, BAR, 1.0, hertz, sustain);
        }
    }

    /// Fades both ends, so that neither clicks, and sets the level.
    fn finish(mut self, peak: f32) -> Vec<f32> {
        let last = self.0.len() - 1;
        for (nth, sample) in self.0.iter_mut().enumerate() {
            *sample *= (nth as f32 / (0.001 * RATE)).powi(2).min((last - nth) as f32 / (0.01 * RATE)).min(1.0);
        }
        let scale = peak / self.0.iter().fold(0.0, |most: f32, sample| most.max(sample.abs()));
        self.0.into_iter().map(|sample| sample * scale).collect()
    }
}
