//! Mouse, touch and keyboard, turned into the same intents.

mod keyboard;
mod pointer;
mod pointer_events;

use bevy::prelude::*;

pub use keyboard::KeyFocus;
pub use pointer_events::{Phase, PointerEvent, PointerEvents};

use crate::play::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<KeyFocus>()
        .init_resource::<PointerEvents>()
        .add_systems(Update, (pointer_events::gather, pointer::read, keyboard::read).chain().in_set(Step::Input));
}
