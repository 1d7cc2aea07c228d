//! A sound output that keeps what it is given, and can mix it as a device would.

use std::collections::HashMap;

use crate::model::sound::{Channel, Clip, Conductor, Cue, SAMPLE_RATE, Sound, SoundOutput};

#[derive(Clone, Copy, Debug)]
pub struct RecordedSound {
    pub channel: Channel,
    pub sound: Sound,
    /// In seconds.
    pub start: f64,
    /// When it began to fade out, and for how long.
    pub stop: Option<(f64, f32)>,
}

#[derive(Default)]
pub struct Recording {
    pub sounds: Vec<RecordedSound>,
    /// When each was set, and over how long.
    pub levels: Vec<(Channel, f32, f64, f32)>,
    /// When it was opened or closed.
    pub openings: Vec<(f64, bool)>,
    /// The times at which the conductor asked to be called.
    pub alarms: Vec<f64>,
    now: f64,
}

impl RecordedSound {
    /// Its MIDI number, if it is a note.
    pub fn pitch(&self) -> Option<i32> {
        let Clip::Note(_, c) = self.sound.clip else { return None };
        Some(c + (12.0 * self.sound.rate.log2()).round() as i32)
    }
}

impl Recording {
    /// Of `cues`, each at its time, for so many seconds. Each of the conductor's alarms comes `late`.
    pub fn of(cues: impl IntoIterator<Item = (f64, Cue)>, seconds: f64, late: f64) -> Self {
        let mut conductor = Conductor::new(Self::default(), 1);
        let mut alarm = None;
        for (at, cue) in cues.into_iter().map(|(at, cue)| (at, Some(cue))).chain([(seconds, None)]) {
            while let Some(now) = alarm.filter(|&alarm| alarm < at) {
                conductor.output.now = now;
                conductor.output.alarms.push(now);
                alarm = conductor.advance(now).map(|wait| now + wait + late + 1e-6);
            }
            conductor.output.now = at;
            cue.into_iter().for_each(|cue| conductor.hear(cue, at));
            alarm = conductor.advance(at).map(|wait| at + wait + late + 1e-6);
        }
        conductor.output
    }

    pub fn on(&self, channel: Channel) -> impl Iterator<Item = &RecordedSound> {
        self.sounds.iter().filter(move |sound| sound.channel == channel)
    }

    /// In dBFS, of the loudest tenth of a second.
    pub fn loudness(samples: &[f32]) -> f32 {
        let tenth = SAMPLE_RATE as usize / 10;
        let power = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>() / tenth as f32;
        10.0 * samples.windows(tenth).step_by(tenth / 4).map(power).fold(0.0, f32::max).log10()
    }

    pub fn mix(&self, channels: &[Channel]) -> Vec<f32> {
        let rate = f64::from(SAMPLE_RATE);
        let mut clips = HashMap::new();
        let mut mix = vec![0.0; (self.now * rate) as usize];
        for &channel in channels {
            let mut own = vec![0.0; mix.len()];
            for &RecordedSound { sound, start, stop, .. } in self.on(channel) {
                let samples = clips.entry(sound.clip).or_insert_with(|| sound.clip.samples());
                for (nth, sum) in own.iter_mut().skip((start * rate) as usize).enumerate() {
                    let place = nth as f64 * f64::from(sound.rate);
                    let Some(&[one, next]) = samples.get(place as usize..place as usize + 2) else { break };
                    let faded = stop.map_or(0.0, |(at, seconds)| (start + nth as f64 / rate - at) as f32 / seconds);
                    *sum += (one + (next - one) * place.fract() as f32) * sound.gain * (1.0 - faded.clamp(0.0, 1.0));
                }
            }
            let mut changes = self.levels.iter().filter(|change| change.0 == channel).peekable();
            let [mut level, mut goal, mut step] = [0.0_f32; 3];
            for (nth, (sum, sample)) in mix.iter_mut().zip(own).enumerate() {
                while let Some(&(_, wanted, _, seconds)) = changes.next_if(|change| change.2 * rate <= nth as f64) {
                    (goal, step) = (wanted, (wanted - level).abs() / seconds / rate as f32);
                }
                level += (goal - level).clamp(-step, step);
                *sum += level * sample;
            }
        }
        mix
    }
}

impl SoundOutput for Recording {
    fn open(&mut self) {
        self.openings.push((self.now, true));
    }

    fn close(&mut self) {
        Channel::ALL.into_iter().for_each(|channel| self.stop(channel, 0.03));
        self.openings.push((self.now, false));
    }

    fn play(&mut self, channel: Channel, sound: Sound) {
        self.sounds.push(RecordedSound { channel, sound, start: self.now + f64::from(sound.delay), stop: None });
    }

    fn set_level(&mut self, channel: Channel, level: f32, seconds: f32) {
        self.levels.push((channel, level, self.now, seconds));
    }

    fn stop(&mut self, channel: Channel, seconds: f32) {
        for sound in self.sounds.iter_mut().filter(|sound| sound.channel == channel) {
            sound.stop.get_or_insert((self.now, seconds));
        }
    }
}
