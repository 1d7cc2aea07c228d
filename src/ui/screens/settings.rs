//! Sound and motion.

use bevy::prelude::*;

use crate::art::icon;
use crate::options::AnimationSpeed;
use crate::play::{Household, Screen, Screens, Settings};
use crate::save::Preferences;
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Words};

pub fn settings(
    mut easel: Easel,
    layout: Res<Layout>,
    mut screens: ResMut<Screens>,
    (current, mut household): (Res<Settings>, ResMut<Household>),
) {
    let mut settings = household.settings.clone();
    let mut kit = easel.kit("settings");
    let mut page = kit.page(layout.page, &say!("settings"), &mut screens);
    let sections = if kit.viewport.is_wide() {
        page.body.cut_top(170.0, 0.0).columns(2, 3.0 * GAP)
    } else {
        page.body.cut_top(350.0, 0.0).rows(2, 5.0 * GAP)
    };
    let mut controls = |nth: usize, heading: &str| {
        let mut area = sections[nth];
        kit.label(area.cut_top(28.0, 4.0), Words::new(heading, 19.0).left());
        area.rows(2, GAP + 4.0)
    };
    let (sound, motion) = (controls(0, &say!("sound")), controls(1, &say!("animation-speed")));

    let volume = settings.volume;
    let step = kit.stepper(sound[0], &say!("volume"), &volume.to_string(), [volume > 0, volume < Preferences::LOUDEST]);
    settings.volume = volume.saturating_add_signed(step);
    let speaker = if settings.muted { icon::SOUND_OFF } else { icon::SOUND_ON };
    settings.muted ^= kit.switch(sound[1], Button::new(&say!("mute")).icon(speaker), settings.muted);

    let speeds =
        AnimationSpeed::ALL.map(|speed| (speed, say!("speed-name", speed = format!("{speed:?}").to_lowercase())));
    settings.speed =
        kit.word_choices(&motion[0].columns(3, GAP), speeds.into(), &settings.speed).unwrap_or(settings.speed);
    if kit.switch(motion[1], Button::new(&say!("reduced-motion")), current.reduced_motion) {
        settings.reduced_motion = Some(!current.reduced_motion);
    }
    let below = page.body.cut_top(page.body.height().min(96.0), 0.0).at_most(300.0, 52.0);
    if kit.button(below, Button::new(&say!("saved-games"))) {
        screens.open(Screen::SavedGames);
    }
    kit.done_button(page.action, &mut screens);
    if settings != household.settings {
        household.settings = settings;
    }
}
