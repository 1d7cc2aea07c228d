//! Something the player should know, shown for a while over any screen.

use bevy::prelude::*;

use crate::model::text::Phrase;

#[derive(Resource, Default)]
pub struct Notice {
    pub text: Option<Phrase>,
    pub kind: NoticeKind,
    pub age: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum NoticeKind {
    #[default]
    Done,
    Problem,
    /// How to win something that is still locked.
    Locked,
}

impl Notice {
    pub fn show(&mut self, kind: NoticeKind, text: Phrase) {
        *self = Self { text: Some(text), kind, age: 0.0 };
    }

    pub fn tell(&mut self, text: Phrase) {
        self.show(NoticeKind::Done, text);
    }

    pub fn warn(&mut self, text: Phrase) {
        self.show(NoticeKind::Problem, text);
    }

    pub fn report(&mut self, outcome: Result<Phrase, Phrase>) {
        match outcome {
            Ok(text) => self.tell(text),
            Err(text) => self.warn(text),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
}
