//! The whole game on one screen: its plugins, and the order of a frame.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::coach::Study;
use crate::options::Options;
use crate::play::{GameIntent, Household, Intents, Session, Settings, Setup, Step};
use crate::{audio, input, play, table, ui};

/// One frame at 60 Hz, and just over one physics step.
const FIRST_STEP_AFTER_REST: Duration = Duration::from_millis(17);
const FOR_EVER: Duration = Duration::from_secs(3600);
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// Whether the last frame left nothing moving or waiting.
#[derive(Resource, Default)]
pub struct AtRest(pub bool);

/// Everything that also runs without a window, graphics or sound.
pub fn add_game(app: &mut App, options: &Options, fresh_seed: u64, household: Household) {
    let setup = Setup::from_options(options, household.settings.animals);
    app.insert_resource(Session::new(setup.clone(), options.seed.unwrap_or(fresh_seed)))
        .insert_resource(ui::Draft::new(options, setup.animals))
        .insert_resource(household)
        .configure_sets(Update, (Step::Input, Step::Decide, Step::Apply, Step::Present).chain())
        .add_plugins((play::plugin, table::plugin, input::plugin, audio::cues, ui::plugin))
        .init_resource::<AtRest>()
        .add_systems(Last, pace_time.after(play::autosave));
    let mut intents = app.world_mut().resource_mut::<Intents>();
    if let Ok(Some(study)) = Study::from_options(options) {
        intents.push(GameIntent::Study(Box::new(study), options.game.clone()));
    } else if options.game.is_some() {
        intents.push(GameIntent::Start(setup));
    }
}

/// Drawing and sound. Frames are drawn only on input, or while some system asks for another.
pub fn add_presentation(app: &mut App) {
    app.insert_resource(on_demand(FOR_EVER))
        .add_plugins((table::scene::plugin, ui::uploads::plugin, audio::playback))
        .add_systems(Last, set_alarm);
}

fn on_demand(longest_wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(longest_wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn set_alarm(moments: Res<ui::Moments>, mut winit: ResMut<WinitSettings>) {
    *winit = on_demand(if moments.has_alarm() { ui::PATIENCE } else { FOR_EVER });
}

pub fn pace_time(
    mut redraws: MessageReader<RequestRedraw>,
    (settings, intents): (Res<Settings>, Res<Intents>),
    mut at_rest: ResMut<AtRest>,
    mut time: ResMut<Time<Virtual>>,
) {
    at_rest.0 = redraws.read().count() == 0 && intents.is_empty();
    // The time spent at rest must not be charged to the animation that ends it.
    time.set_max_delta(if at_rest.0 { FIRST_STEP_AFTER_REST } else { LONGEST_STEP });
    time.set_relative_speed(settings.speed);
}
