//! Mouse, touch and keyboard, turned into the same intents.

mod keyboard;
mod pointer;

use bevy::prelude::*;

pub use keyboard::KeyFocus;

use crate::play::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<KeyFocus>().add_systems(Update, (pointer::read, keyboard::read).chain().in_set(Step::Input));
}
