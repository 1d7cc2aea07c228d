//! Turns cues into sounds, and keeps the music going between frames.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::mixer::Mixer;
use super::sequencer::Sequencer;
use super::songbook::slots;
use super::{Arrangement, Channel, Cue, Exclamation, Instrument, Jingle, Sound, SoundOutput, Talk};
use crate::model::dice::dice;
use crate::model::strategy::Level;

/// In seconds. A note is handed over at least half of this ahead, so that no slow frame can make it late.
const AHEAD: f64 = 0.7;
/// In seconds with no input: the music fades, and a little later the output is closed.
const PATIENCE: f64 = 120.0;
const LAST_FADE: f32 = 4.0;
const LINGERS: f64 = 8.0;
/// The factor on the music while the system's voice reads.
const DUCKED: f32 = 0.3;
/// Jingles and counting start in the octave above this MIDI number, whatever the key.
const LOWEST_KEY_NOTE: i32 = 67;
const COUNT_GAIN: f32 = 0.13;

pub struct Conductor<O> {
    pub output: O,
    is_open: bool,
    is_hidden: bool,
    /// `None` until the game has said.
    levels: Option<[f32; 3]>,
    /// As the output has them.
    levels_set: [f32; 3],
    music_until: f64,
    has_music: bool,
    ducked_until: f64,
    open_until: f64,
    sequencer: Sequencer,
    /// When the background's next sound is due, and how many it has made.
    ambience: (f64, u32),
    mixer: Mixer,
    dice: Xoshiro256PlusPlus,
}

impl<O: SoundOutput> Conductor<O> {
    pub fn new(output: O, seed: u64) -> Self {
        Self {
            output,
            is_open: false,
            is_hidden: false,
            levels: None,
            levels_set: [0.0; 3],
            music_until: 0.0,
            has_music: false,
            ducked_until: 0.0,
            open_until: 0.0,
            sequencer: Sequencer::new(Arrangement::named("kitchen"), seed),
            ambience: (0.0, 0),
            mixer: Mixer::default(),
            dice: dice(seed),
        }
    }

    /// `now` is in seconds. Call [`Self::advance`] after the last of a frame's cues.
    pub fn hear(&mut self, cue: Cue, now: f64) {
        match cue {
            Cue::Effect(clip, strength) => {
                let gain = clip.peak() * strength * self.dice.random_range(0.8..1.0);
                let rate = self.dice.random_range(0.9..1.1);
                self.play(Channel::Effects, Sound { clip, delay: 0.0, gain, rate }, now);
            }
            Cue::Count(count) => {
                // After two octaves it goes round the upper one.
                let step = count.max(1) as i32 - 1;
                let pitch = self.effects_pitch(if step > 14 { 8 + (step - 8) % 7 } else { step });
                self.play(Channel::Effects, Instrument::Marimba.sound(pitch, COUNT_GAIN), now);
            }
            Cue::Jingle(jingle) => self.play_jingle(jingle, now),
            Cue::Talk(talk) if now >= self.ducked_until => {
                self.stop(Channel::Voices, 0.03);
                talk.sounds.into_iter().for_each(|sound| self.play(Channel::Voices, sound, now));
            }
            Cue::Talk(_) => {}
            Cue::Moved => self.sequencer.answer(now),
            Cue::Music(arrangement, passage) => {
                if arrangement != self.sequencer.arrangement {
                    self.stop(Channel::Music, 0.8);
                    self.ambience.0 = now + 0.3;
                }
                self.sequencer.set(arrangement, passage, now);
            }
            Cue::Input => {
                self.music_until = now + PATIENCE;
                self.open_until = self.music_until + LINGERS;
            }
            Cue::Levels(levels) => self.set_levels(levels, now),
            Cue::Reading(seconds) => {
                self.ducked_until = now + f64::from(seconds);
                if seconds > 0.0 {
                    self.stop(Channel::Voices, 0.03);
                }
            }
            Cue::Hidden(is_hidden) => self.is_hidden = is_hidden,
        }
    }

    /// Says in how many seconds it must be called again, if no cue comes first.
    pub fn advance(&mut self, now: f64) -> Option<f64> {
        let has_music = self.can_be_heard(Channel::Music) && now < self.music_until;
        if std::mem::replace(&mut self.has_music, has_music) && !has_music {
            self.stop(Channel::Music, LAST_FADE);
        }
        if now >= self.open_until || !Channel::ALL.into_iter().any(|channel| self.can_be_heard(channel)) {
            if std::mem::take(&mut self.is_open) {
                self.output.close();
            }
            return None;
        }
        self.prepare_output(now);
        let mut times = vec![self.open_until, self.ducked_until];
        if has_music {
            for sound in self.sequencer.take(now, now + AHEAD) {
                self.output.play(Channel::Music, sound);
            }
            while self.ambience.0 < now + AHEAD {
                let (at, nth) = (self.ambience.0.max(now), self.ambience.1);
                let (sound, gap) = self.sequencer.arrangement.ambience.sound(nth, &mut self.dice);
                self.output.play(Channel::Music, Sound { delay: (at - now) as f32, ..sound });
                self.ambience = (at + f64::from(gap), nth + 1);
            }
            times.extend([self.music_until, self.sequencer.next_time().min(self.ambience.0) - AHEAD / 2.0]);
        }
        times.into_iter().map(|time| time - now).filter(|&wait| wait > 0.0).reduce(f64::min)
    }

    fn can_be_heard(&self, channel: Channel) -> bool {
        !self.is_hidden && self.levels.is_some_and(|levels| levels[channel as usize] > 0.0)
    }

    fn prepare_output(&mut self, now: f64) {
        let opens = !std::mem::replace(&mut self.is_open, true);
        if opens {
            self.output.open();
        }
        let mut levels = self.levels.unwrap_or_default();
        levels[Channel::Music as usize] *= if now < self.ducked_until { DUCKED } else { 1.0 };
        for (channel, level) in Channel::ALL.into_iter().zip(levels) {
            if std::mem::replace(&mut self.levels_set[channel as usize], level) != level || opens {
                let is_music = channel == Channel::Music && !opens;
                self.output.set_level(channel, level, if is_music { 0.3 } else { 0.01 });
            }
        }
    }

    fn play(&mut self, channel: Channel, sound: Sound, now: f64) {
        if self.can_be_heard(channel)
            && let Some(sound) = if channel == Channel::Effects { self.mixer.admit(sound, now) } else { Some(sound) }
        {
            self.prepare_output(now);
            self.open_until = self.open_until.max(now + LINGERS);
            self.output.play(channel, sound);
        }
    }

    fn stop(&mut self, channel: Channel, seconds: f32) {
        if self.is_open {
            self.output.stop(channel, seconds);
        }
    }

    fn effects_pitch(&self, step: i32) -> i32 {
        let arrangement = self.sequencer.arrangement;
        arrangement.pitch(step) - 12 * (arrangement.pitch(0) - LOWEST_KEY_NOTE).div_euclid(12)
    }

    fn play_jingle(&mut self, jingle: Jingle, now: f64) {
        let score = jingle.score();
        for (slot, steps) in slots(&score.notes).into_iter().enumerate() {
            for &step in &steps {
                let sound = score.instrument.sound(self.effects_pitch(step), 0.6 * score.strength / steps.len() as f32);
                self.play(Channel::Effects, Sound { delay: score.step * slot as f32, ..sound }, now);
            }
        }
    }

    /// A channel whose level has changed gives a sample of it.
    fn set_levels(&mut self, levels: [f32; 3], now: f64) {
        let Some(before) = self.levels.replace(levels) else { return };
        let has_changed = |channel: Channel| before[channel as usize] != levels[channel as usize];
        if has_changed(Channel::Effects) {
            self.play_jingle(Jingle::YourTurn, now);
        } else if has_changed(Channel::Voices) {
            self.hear(Cue::Talk(Talk::new(Level::Beginner).exclaim(Exclamation::Laugh)), now);
        } else if has_changed(Channel::Music) {
            self.play(Channel::Music, self.sequencer.sample(), now);
        }
    }
}
