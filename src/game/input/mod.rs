//! Mouse, touch, keyboard and gamepad, turned into the same intents.

mod actions;
mod double_tap;
mod drag;
mod gamepad;
mod keyboard;
mod pointer;
mod pointer_events;
mod raw;
mod rebinding;
mod trail;

use bevy::prelude::*;

pub use actions::{KeyFocus, LastDevice};
pub use double_tap::{DOUBLE_TAP_SECONDS, DoubleTap};
pub use gamepad::{FocusStep, PadFocus, PadInput};
pub use pointer_events::{Phase, PointerEvent, PointerEvents};
pub use raw::plugin as raw_input_plugin;
pub use rebinding::Rebinding;

use crate::game::frame::FrameSet;
use crate::game::plugins::AddOwnPlugins;
pub use crate::model::bindings::PadButton;

/// The parts of [`FrameSet::Input`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum InputSet {
    Gather,
    /// Before the keys, so that Enter takes what a tap in the same frame picked up.
    Pointer,
    Keys,
    /// After the table has had its taps, which must be judged by the one before.
    Taps,
}

pub fn plugin(app: &mut App) {
    use InputSet::*;
    app.configure_sets(Update, (Gather, Pointer, Keys, Taps).chain().in_set(FrameSet::Input)).add_own_plugins(&[
        pointer_events::plugin,
        pointer::plugin,
        actions::plugin,
        keyboard::plugin,
        gamepad::plugin,
        rebinding::plugin,
        double_tap::plugin,
    ]);
}
