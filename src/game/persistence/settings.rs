//! The saved preferences, as the table and the sound need them.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Save;
use crate::game::frame::FrameSet;
use crate::game::navigation::Launch;
use crate::model::preferences::Preferences;
use crate::model::sound::Channel;

/// Follows the save; change it there.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// For each channel of sound, the factor on its amplitude.
    pub levels: [f32; 3],
    /// The factor on game time.
    pub speed: f32,
    pub reduced_motion: bool,
    pub large_text: bool,
}

#[derive(Resource, Default)]
pub struct BrowserReducesMotion(pub bool);

impl Default for Settings {
    fn default() -> Self {
        Self { levels: [0.0; 3], speed: 1.0, reduced_motion: false, large_text: false }
    }
}

impl Settings {
    pub fn voices_level(&self) -> f32 {
        self.levels[Channel::Voices as usize]
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .init_resource::<BrowserReducesMotion>()
        .add_systems(Startup, follow_save)
        .add_systems(Update, follow_save.in_set(FrameSet::Report));
}

fn follow_save(
    save: Res<Save>,
    launch: Res<Launch>,
    browser: Res<BrowserReducesMotion>,
    mut settings: ResMut<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let saved = &save.settings;
    let is_muted = saved.muted || launch.options.is_silent;
    // Squared, so that the steps sound even.
    let level = |volume: u32| if is_muted { 0.0 } else { (volume as f32 / Preferences::LOUDEST as f32).powi(2) };
    let has_changed = settings.set_if_neq(Settings {
        levels: saved.volumes().map(level),
        speed: saved.speed.factor(),
        reduced_motion: saved.reduced_motion.unwrap_or(browser.0),
        large_text: saved.large_text,
    });
    redraw.write_batch(has_changed.then_some(RequestRedraw));
}
