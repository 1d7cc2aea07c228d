//! Chooses the notes: one short phrase at a time, never quite as before, with silence between.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::songbook::{Motif, slots, tune};
use super::{Arrangement, Instrument, Passage, Sound};
use crate::model::dice::dice;

const LEAD_GAIN: f32 = 0.042;
const HARMONY_GAIN: f32 = 0.016;
const BASS_GAIN: f32 = 0.029;
/// The MIDI numbers from which the harmony and the bass each have an octave.
const LOWEST_HARMONY: i32 = 62;
const LOWEST_BASS: i32 = 48;
/// In seconds: the last room's music has faded, and the jingle for the result has ended.
const AFTER_A_CHANGE: f64 = 0.9;
const AFTER_THE_JINGLE: f64 = 1.7;
/// No phrase is played like any of this many before it. That is about twenty minutes' worth.
const REMEMBERED: usize = 100;

struct Note {
    slot: usize,
    instrument: Instrument,
    pitch: i32,
    gain: f32,
}

pub(super) struct Sequencer {
    pub arrangement: &'static Arrangement,
    passage: Passage,
    /// What is left of the phrase, with the time of each sound.
    queue: Vec<(f64, Sound)>,
    /// When the next phrase begins, and the soonest that a move can bring it to.
    next: f64,
    soonest: f64,
    /// How far through the tune it is.
    nth: usize,
    /// The pitches of each phrase.
    recent: Vec<Vec<i32>>,
    dice: Xoshiro256PlusPlus,
}

impl Sequencer {
    pub fn new(arrangement: &'static Arrangement, seed: u64) -> Self {
        let (queue, recent) = (Vec::new(), Vec::new());
        Self { arrangement, passage: Passage::Full, queue, next: 0.0, soonest: 0.0, nth: 0, recent, dice: dice(seed) }
    }

    pub fn set(&mut self, arrangement: &'static Arrangement, passage: Passage, now: f64) {
        if std::mem::replace(&mut self.arrangement, arrangement) != arrangement {
            self.nth = 0;
            self.break_off(now + AFTER_A_CHANGE);
        }
        match (std::mem::replace(&mut self.passage, passage), passage) {
            (before, _) if before == passage => {}
            (_, Passage::Result) => self.break_off(now + AFTER_THE_JINGLE),
            (Passage::LastOne, _) | (_, Passage::LastOne) => self.break_off(now + AFTER_A_CHANGE),
            _ => {}
        }
    }

    fn break_off(&mut self, until: f64) {
        self.queue.clear();
        (self.next, self.soonest) = (until, until);
    }

    /// Ends a rest that has lasted long enough, so that the music seems to answer the table.
    pub fn answer(&mut self, now: f64) {
        if now >= self.soonest {
            self.next = self.next.min(now + AFTER_A_CHANGE);
        }
    }

    /// One note, as loud as the melody is.
    pub fn sample(&self) -> Sound {
        self.arrangement.lead.sound(self.arrangement.pitch(4), LEAD_GAIN)
    }

    pub fn next_time(&self) -> f64 {
        self.queue.iter().fold(self.next, |first, (at, _)| first.min(*at))
    }

    /// The sounds that begin before `until`.
    pub fn take(&mut self, now: f64, until: f64) -> Vec<Sound> {
        if self.next < until {
            self.begin_phrase(self.next.max(now + 0.1));
        }
        let due = self.queue.extract_if(.., |(at, _)| *at < until);
        // After a pause they would all sound at once.
        due.filter(|(at, _)| *at >= now).map(|(at, sound)| Sound { delay: (at - now) as f32, ..sound }).collect()
    }

    fn begin_phrase(&mut self, start: f64) {
        let arrangement = self.arrangement;
        let motifs = match self.passage {
            Passage::LastOne => tune("last-one"),
            Passage::Result => tune("result"),
            Passage::Full | Passage::Thin => arrangement.tune(),
        };
        let motif = &motifs[self.nth % motifs.len()];
        let is_signal = matches!(self.passage, Passage::LastOne | Passage::Result);
        self.nth += 1;
        // The first is as written, so that there is a tune to know.
        let mut notes = self.arrange(motif, false);
        let pitches = |notes: &[Note]| notes.iter().map(|note| note.pitch).collect::<Vec<_>>();
        for _ in 0..50 {
            if is_signal || arrangement.rest.is_none() || !self.recent.contains(&pitches(&notes)) {
                break;
            }
            notes = self.arrange(motif, true);
        }

        let eighth = 30.0 / arrangement.tempo;
        for note in &notes {
            let late = arrangement.swing * (note.slot % 2) as f32 + self.dice.random_range(0.0..0.05);
            let sound = note.instrument.sound(note.pitch, note.gain * self.dice.random_range(0.75..1.0));
            self.queue.push((start + f64::from((note.slot as f32 + late) * eighth), sound));
        }
        self.recent.insert(0, pitches(&notes));
        self.recent.truncate(REMEMBERED);

        let end = start + f64::from(slots(&motif.melody).len() as f32 * eighth);
        let [least, most] = match (self.passage, arrangement.rest) {
            // It holds its breath.
            (Passage::LastOne, _) => [f32::MAX; 2],
            (_, Some(rest)) => rest,
            (_, None) => [if self.nth < motifs.len() { 0.0 } else { f32::MAX }; 2],
        };
        self.soonest = end + f64::from(least) / 2.0;
        self.next = end + f64::from(least + (most - least) * self.dice.random_range(0.0..1.0));
        if self.passage == Passage::Result {
            self.passage = Passage::Full;
        }
    }

    fn arrange(&mut self, motif: &Motif, is_varied: bool) -> Vec<Note> {
        let arrangement = self.arrangement;
        let is_thin = self.passage == Passage::Thin;
        let mut melody = slots(&motif.melody);
        let bar = melody.len() / motif.chords.len();
        let last = melody.len() - bar;
        let mut chance = |part: f32| self.dice.random_range(0.0..1.0) < part;
        for slot in (0..last).filter(|slot| slot % bar != 0) {
            let next = melody[slot + 1].first().copied();
            if is_thin && chance(0.7) || is_varied && chance(0.16) {
                melody[slot].clear();
            } else if let Some(next) = next.filter(|_| is_varied && melody[slot].is_empty() && chance(0.14)) {
                // A passing note, from the side that the tune comes from.
                let before = melody[..slot].iter().flatten().last().copied().unwrap_or(next);
                melody[slot].push(if before < next - 1 { next - 1 } else { next + 1 });
            }
        }

        let mut notes = Vec::new();
        let mut add = |slot, instrument, pitch, gain| notes.push(Note { slot, instrument, pitch, gain });
        for (slot, steps) in melody.iter().enumerate() {
            let gain = LEAD_GAIN * if slot % bar == 0 { 1.0 } else { 0.8 } / (steps.len() as f32).sqrt();
            steps.iter().for_each(|&step| add(slot, arrangement.lead, arrangement.pitch(step), gain));
        }
        let within = |lowest: i32, step| lowest + (arrangement.pitch(step) - lowest).rem_euclid(12);
        let has_harmony = self.passage == Passage::Full && !(is_varied && chance(0.4));
        for (first, root) in (0..).step_by(bar).zip(motif.chords.iter().map(|root| root - 1)) {
            if arrangement.bass != Some(false) && !(is_thin && first < last) {
                add(first, Instrument::Bass, within(LOWEST_BASS, root), BASS_GAIN);
            }
            for (slot, steps) in (first..last).zip(slots(&arrangement.figure)).filter(|_| has_harmony) {
                let ringing = melody[..=slot].iter().flatten().last().map_or(0, |&step| arrangement.pitch(step));
                let pitches = steps.into_iter().map(|step| within(LOWEST_HARMONY, root + step));
                // A semitone from the melody would grate.
                for pitch in pitches.filter(|pitch| ![1, 11].contains(&(pitch - ringing).rem_euclid(12))) {
                    add(slot, arrangement.harmony, pitch, HARMONY_GAIN);
                }
            }
        }
        notes
    }
}
