//! Something the player should know, shown for a while over any screen.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Notice {
    pub text: Option<String>,
    pub age: f32,
}

impl Notice {
    pub fn post(&mut self, text: String) {
        *self = Self { text: Some(text), age: 0.0 };
    }
}
