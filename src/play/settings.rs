//! The saved preferences, as the table and the sound need them.

use bevy::prelude::*;

use super::Household;
use crate::save::Preferences;

/// Follows the save; change it there.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// The factor on every sound's amplitude.
    pub gain: f32,
    /// The factor on game time.
    pub speed: f32,
    pub reduced_motion: bool,
}

#[derive(Resource, Default)]
pub struct BrowserReducesMotion(pub bool);

impl Default for Settings {
    fn default() -> Self {
        Self { gain: 0.0, speed: 1.0, reduced_motion: false }
    }
}

pub(super) fn follow_save(
    household: Res<Household>,
    browser: Res<BrowserReducesMotion>,
    mut settings: ResMut<Settings>,
) {
    let saved = &household.settings;
    // Squared, so that the steps sound even.
    let gain = if saved.muted { 0.0 } else { (saved.volume as f32 / Preferences::LOUDEST as f32).powi(2) };
    settings.set_if_neq(Settings {
        gain,
        speed: saved.speed.factor(),
        reduced_motion: saved.reduced_motion.unwrap_or(browser.0),
    });
}
