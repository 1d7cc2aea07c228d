//! Mouse, touch and keyboard, turned into the same intents.

mod keyboard;
mod pointer;
mod pointer_events;

use bevy::prelude::*;

pub use keyboard::KeyFocus;
pub use pointer_events::{Phase, PointerEvent, PointerEvents};

use crate::frame::FrameSet;

/// The parts of [`FrameSet::Input`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum InputSet {
    Gather,
    /// Before the keys, so that Enter takes what a tap in the same frame picked up.
    Pointer,
    Keys,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (InputSet::Gather, InputSet::Pointer, InputSet::Keys).chain().in_set(FrameSet::Input))
        .add_plugins((pointer_events::plugin, pointer::plugin, keyboard::plugin));
}
