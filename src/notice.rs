//! Something the player should know, shown for a while over any screen.

use bevy::prelude::*;

use crate::text::Phrase;

#[derive(Resource, Default)]
pub struct Notice {
    pub text: Option<Phrase>,
    pub age: f32,
}

impl Notice {
    pub fn post(&mut self, text: Phrase) {
        *self = Self { text: Some(text), age: 0.0 };
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
}
