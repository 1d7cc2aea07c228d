//! The recipe for each sound.

use std::f32::consts::PI;

use rand::RngExt;

use super::Instrument;
use super::ambience::{Ambience, SWELL};
use super::instrument::interval;
use super::synth::Mixdown;
use super::talk::{Syllable, Timbre};
use crate::model::dice::dice;
use crate::model::objects::{Objects, Resonance, Surface};
use crate::model::strategy::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clip {
    PickUp(Objects),
    PutBack(Objects),
    Knock(Objects, Surface),
    /// Wrapping paper.
    Rustle,
    /// With a MIDI number.
    Note(Instrument, i32),
    Voice(Level, Syllable),
    Ambience(Ambience),
}

const WOODEN_DISH: &[Resonance] = &[(310.0, 1.0, 0.028), (540.0, 0.7, 0.020), (905.0, 0.4, 0.012)];
const FELT: &[Resonance] = &[(150.0, 1.0, 0.018), (265.0, 0.6, 0.012)];
const ESCAPEMENT: &[Resonance] = &[(640.0, 0.7, 0.014), (1_310.0, 1.0, 0.009), (2_450.0, 0.35, 0.005)];
const MIDI_A: (i32, f32) = (69, 440.0);

impl Clip {
    /// Its loudest sample is 1.
    pub fn samples(self) -> Vec<f32> {
        let mut mixdown = Mixdown::default();
        let mut attack = 0.001;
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
            Self::Rustle => {
                let mut dice = dice(1902);
                for nth in 0..40 {
                    let at = 0.011 * nth as f32 + dice.random_range(0.0..0.02);
                    mixdown.scuff(at, dice.random_range(0.1..1.0), dice.random_range(0.002..0.012));
                }
            }
            Self::Note(instrument, pitch) => {
                mixdown.strike(0.0, instrument.modes(), 1.0, MIDI_A.1 * interval((pitch - MIDI_A.0) as f32), 1.0);
                attack = instrument.attack();
            }
            Self::Voice(level, syllable) => voice(&mut mixdown, Timbre::of(level), syllable),
            Self::Ambience(ambience) => background(&mut mixdown, ambience),
        }
        mixdown.finish(attack)
    }

    /// The loudest that an effect is played.
    pub(super) fn peak(self) -> f32 {
        match self {
            Self::Knock(_, Surface::Felt) => 0.32,
            Self::Knock(..) => 0.5,
            _ => 0.24,
        }
    }
}

fn voice(mixdown: &mut Mixdown, timbre: &Timbre, syllable: Syllable) {
    // A vowel's two resonances in hertz, how shut the mouth begins, and what it adds to the glide and the breath.
    let (formants, shut, glide, breath) = match syllable {
        Syllable::Ba => ([780.0, 1_250.0], 0.5, 0.0, 0.0),
        Syllable::De => ([560.0, 1_900.0], 0.4, 0.0, 0.0),
        Syllable::Mi => ([420.0, 2_300.0], 0.25, 0.0, 0.0),
        Syllable::Bo => ([520.0, 900.0], 0.4, 0.0, 0.0),
        Syllable::Ha => ([820.0, 1_350.0], 0.0, -2.0 - timbre.glide, 0.4),
        Syllable::Gasp => ([700.0, 1_150.0], 0.2, 8.0 - timbre.glide, 1.2),
        Syllable::Hum => ([430.0, 700.0], 0.0, 2.5 - timbre.glide, -timbre.breath),
    };
    let seconds = timbre.seconds(syllable);
    let hertz = |part: f32| {
        let tremor = timbre.tremor * (2.0 * PI * 6.5 * seconds * part).sin();
        timbre.hertz * interval((timbre.glide + glide) * (part - 0.5) + tremor)
    };
    for (formant, strength) in formants.into_iter().zip([1.0, 0.45]) {
        let resonance = |part: f32| formant * timbre.throat * (1.0 - shut * (1.0 - 3.0 * part).max(0.0));
        mixdown.breathe(0.0, seconds, 0.22, timbre.breath + breath, &|part| {
            [hertz(part), resonance(part), strength * (PI * part).sin().max(0.0).powf(0.7)]
        });
    }
}

fn background(mixdown: &mut Mixdown, ambience: Ambience) {
    let swell = |part: f32| (PI * part).sin();
    match ambience {
        Ambience::Rain => {
            mixdown.breathe(0.0, SWELL, 1.2, 1.0, &|part| [0.0, 1_500.0, swell(part)]);
            let mut dice = dice(1961);
            for _ in 0..70 {
                let part = dice.random_range(0.0..0.98);
                let strength = dice.random_range(0.05..0.4) * swell(part);
                mixdown.strike(SWELL * part, &[(1.0, 1.0, 0.003)], strength, dice.random_range(1_200.0..3_600.0), 1.0);
            }
        }
        Ambience::Wind => {
            mixdown.breathe(0.0, SWELL, 0.3, 1.0, &|part| [0.0, 380.0 + 200.0 * swell(part), swell(part)])
        }
        Ambience::Clock => {
            mixdown.strike(0.0, ESCAPEMENT, 1.0, 1.0, 1.0);
            mixdown.strike(0.028, ESCAPEMENT, 0.3, 1.1, 0.7);
        }
        Ambience::Crickets => {
            for pulse in 0..3 {
                mixdown.breathe(0.045 * pulse as f32, 0.03, 0.1, 0.0, &|part| [4_200.0, 4_200.0, swell(part).powi(2)]);
            }
        }
        Ambience::Drips => mixdown.breathe(0.0, 0.09, 0.2, 0.0, &|part| {
            let hertz = 900.0 + 700.0 * part * part;
            [hertz, hertz, (1.0 - part).powi(3)]
        }),
    }
}
