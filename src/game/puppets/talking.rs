//! What the character across the table says aloud, and how its mouth moves with that.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::acts::Act;
use crate::model::sound::{Exclamation, Talk};
use crate::model::strategy::Level;
use crate::model::text::Phrase;

/// It hums over one move in so many. Every time would wear on a parent.
const HUMS_EVERY: u32 = 4;

#[derive(Default)]
pub(super) struct Talking {
    talk: Option<Talk>,
    /// In real seconds, as the sound is.
    age: f32,
    thoughts: u32,
}

pub(super) enum Words<'a> {
    Remark(&'a Phrase),
    /// It has counted up to this.
    Count(u32),
}

impl Talking {
    /// `act` and `words` are those that have just begun. The same words always sound the same.
    pub fn begin(&mut self, level: Level, act: Option<Act>, words: Option<Words>) -> Option<Talk> {
        self.thoughts += u32::from(act == Some(Act::Think));
        let talk = Talk::new(level);
        // It never laughs at a win, which would be at a child's loss.
        let talk = match act {
            Some(Act::Poked) => talk.exclaim(Exclamation::Laugh),
            Some(Act::Startle | Act::Concede) => talk.exclaim(Exclamation::Gasp),
            Some(Act::Think) if self.thoughts % HUMS_EVERY == 1 => talk.exclaim(Exclamation::Hum),
            _ => talk,
        };
        let talk = match words {
            Some(Words::Remark(remark)) => talk.babble(BuildHasherDefault::<DefaultHasher>::new().hash_one(remark)),
            Some(Words::Count(count)) => talk.count(count),
            None => talk,
        };
        (!talk.is_empty()).then(|| {
            self.age = 0.0;
            self.talk.insert(talk).clone()
        })
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn stop(&mut self) {
        self.talk = None;
    }

    /// How far it is open, while there is something to say.
    pub fn mouth(&self) -> Option<f32> {
        Some(0.35 + 0.65 * self.talk.as_ref()?.mouth(self.age)?)
    }
}
