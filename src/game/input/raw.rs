//! The part of Bevy's `InputPlugin` that is used: the window's messages, and which keys are down.
//!
//! The rest keeps the state of gamepads, touches and mouse buttons, which the game reads in its own way.

use bevy::input::InputSystems;
use bevy::input::gestures::{DoubleTapGesture, PanGesture, PinchGesture, RotationGesture};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput, keyboard_input_system};
use bevy::input::mouse::{MouseButtonInput, MouseMotion, MouseWheel};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<KeyboardInput>()
        .add_message::<KeyboardFocusLost>()
        .add_message::<MouseButtonInput>()
        .add_message::<MouseMotion>()
        .add_message::<MouseWheel>()
        .add_message::<TouchInput>()
        .add_message::<PinchGesture>()
        .init_resource::<ButtonInput<KeyCode>>()
        .init_resource::<ButtonInput<Key>>()
        .add_systems(PreUpdate, keyboard_input_system.in_set(InputSystems));
    // A desktop's trackpad sends these, and Bevy logs an error for a message that has no queue.
    if cfg!(not(target_arch = "wasm32")) {
        app.add_message::<RotationGesture>().add_message::<DoubleTapGesture>().add_message::<PanGesture>();
    }
}
