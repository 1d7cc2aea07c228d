//! The whole game on one screen: its plugins, and when it draws. The order of a frame is in `frame.rs`.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::gameplay::{Coaching, Intents};
use crate::game::navigation::{Launch, Navigator};
use crate::game::persistence::{Autosave, Save, Settings};
use crate::game::plugins::AddOwnPlugins;
use crate::game::{
    audio, frame, gameplay, input, menus, modes, narration, navigation, notice, persistence, puppets, render, speech,
    table, ui, vibration, window_controls,
};

/// One frame at 60 Hz.
const FIRST_STEP_AFTER_REST: Duration = Duration::from_millis(17);
const SLOW_MOTION: f32 = 0.25;
const FOR_EVER: Duration = Duration::from_secs(3600);
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// Whether the last frame left nothing moving or waiting.
#[derive(Resource, Default)]
pub struct AtRest(pub bool);

/// Everything that also runs without a window, graphics or sound.
pub fn add_game(app: &mut App, launch: Launch, save: Save) {
    app.insert_resource(launch)
        .insert_resource(save)
        .add_own_plugins(&[frame::plugin, notice::plugin, navigation::plugin, persistence::plugin])
        .add_own_plugins(&[render::plugin, gameplay::plugin, window_controls::plugin])
        .add_own_plugins(&[
            table::plugin,
            input::plugin,
            narration::plugin,
            audio::plugin,
            speech::plugin,
            vibration::plugin,
        ])
        .add_own_plugins(&[puppets::plugin, ui::plugin, modes::plugin, menus::plugin])
        .init_resource::<AtRest>()
        // Storing asks for a frame, so it must be known first.
        .add_systems(Last, pace_time.after(Autosave));
}

/// Frames are drawn only on input, or while some system asks for another.
pub fn add_presentation(app: &mut App) {
    app.insert_resource(on_demand(FOR_EVER))
        .add_own_plugins(&[render::window::plugin])
        .add_systems(Last, choose_wait.after(pace_time));
}

fn on_demand(longest_wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(longest_wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn choose_wait(moments: Res<ui::Moments>, at_rest: Res<AtRest>, mut winit: ResMut<WinitSettings>) {
    *winit = match (moments.has_alarm(), at_rest.0) {
        (true, _) => on_demand(ui::PATIENCE),
        (false, true) => on_demand(FOR_EVER),
        // A wait would have a browser set and cancel a timer several times in each frame.
        (false, false) => WinitSettings::continuous(),
    };
}

pub fn pace_time(
    mut redraws: MessageReader<RequestRedraw>,
    settings: Res<Settings>,
    coaching: Res<Coaching>,
    navigator: Res<Navigator>,
    intents: Res<Intents>,
    presses: Res<ui::Presses>,
    mut at_rest: ResMut<AtRest>,
    mut time: ResMut<Time<Virtual>>,
) {
    at_rest.0 = redraws.read().count() == 0 && intents.is_empty() && presses.is_empty();
    // The time spent at rest must not be charged to the animation that ends it.
    time.set_max_delta(if at_rest.0 { FIRST_STEP_AFTER_REST } else { LONGEST_STEP });
    time.set_relative_speed(
        settings.speed * if coaching.is_in_slow_motion && navigator.shows_table() { SLOW_MOTION } else { 1.0 },
    );
}
