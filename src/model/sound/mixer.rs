//! Shares out the effects' headroom, so that no pile-up can clip.

use super::{Clip, SAMPLE_RATE, Sound};

/// All the effects together stay below this amplitude. The rest is the music's and the voices'.
const CEILING: f32 = 0.66;
/// A new sound leaves some of the headroom for the next one.
const SHARE: f32 = 0.65;
/// Sounds start on the device's next buffer, so each counts as this much younger than it is.
const LATENCY: f32 = 0.03;
/// Closer than this, two of the same knock sound like one.
const SAME_MOMENT: f64 = 0.02;
const QUIETEST: f32 = 0.012;
const STEPS_A_SECOND: usize = 100;

#[derive(Default)]
pub(super) struct Mixer {
    /// With the time at which each starts.
    sounding: Vec<(f64, Sound)>,
    /// For each step of a clip, the loudest sample from there on.
    still_to_come: Vec<(Clip, Vec<f32>)>,
}

impl Mixer {
    /// `sound` as loud as there is room for, or `None` if it would not be heard.
    pub fn admit(&mut self, sound: Sound, now: f64) -> Option<Sound> {
        if !self.still_to_come.iter().any(|(clip, _)| *clip == sound.clip) {
            self.still_to_come.push((sound.clip, loudest_from_each_step(sound.clip)));
        }
        let level = |(start, sound): &(f64, Sound), at: f64| {
            let step = ((at - start) as f32 - LATENCY).max(0.0) * sound.rate * STEPS_A_SECOND as f32;
            let (_, steps) = self.still_to_come.iter().find(|(clip, _)| *clip == sound.clip)?;
            Some(steps.get(step as usize)? * sound.gain)
        };
        self.sounding.retain(|other| level(other, now).is_some());
        let start = now + f64::from(sound.delay);
        let is_twin = |(at, other): &(f64, Sound)| {
            let is_same_note = !matches!(sound.clip, Clip::Note(..)) || other.rate == sound.rate;
            other.clip == sound.clip && is_same_note && (start - at).abs() < SAME_MOMENT
        };
        let headroom = CEILING - self.sounding.iter().filter_map(|other| level(other, start)).sum::<f32>();
        let sound = Sound { gain: sound.gain.min(SHARE * headroom), ..sound };
        (sound.gain > QUIETEST && !self.sounding.iter().any(is_twin)).then(|| self.sounding.push_mut((start, sound)).1)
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
