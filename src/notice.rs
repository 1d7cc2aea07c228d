//! Something the player should know, shown for a while over any screen.

use bevy::prelude::*;

use crate::text::Phrase;

#[derive(Resource, Default)]
pub struct Notice {
    pub text: Option<Phrase>,
    pub is_a_problem: bool,
    pub age: f32,
}

impl Notice {
    pub fn tell(&mut self, text: Phrase) {
        self.report(Ok(text));
    }

    pub fn warn(&mut self, text: Phrase) {
        self.report(Err(text));
    }

    pub fn report(&mut self, outcome: Result<Phrase, Phrase>) {
        let (Ok(text) | Err(text)) = outcome.clone();
        *self = Self { text: Some(text), is_a_problem: outcome.is_err(), age: 0.0 };
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
}
