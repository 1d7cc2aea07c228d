//! Sound, motion, text size, and whether help is on offer.

use bevy::prelude::*;

use crate::art::icon;
use crate::options::AnimationSpeed;
use crate::play::{Household, Screen, Screens, Settings};
use crate::save::Preferences;
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Words};

const HEADING: f32 = 28.0;

pub fn settings(
    mut easel: Easel,
    layout: Res<Layout>,
    mut screens: ResMut<Screens>,
    (current, mut household): (Res<Settings>, ResMut<Household>),
) {
    let mut settings = household.settings.clone();
    let mut kit = easel.kit("settings");
    let page = kit.page(layout.page, &say!("settings"), &mut screens);
    let wide = kit.viewport.is_wide();
    let mut body = page.body.at_most(f32::MAX, if wide { 290.0 } else { 540.0 });
    let gap = if wide { 2.0 * GAP } else { body.height() * 0.1 - 36.0 };
    let (others, sections) = if wide {
        let others = body.cut_bottom((body.height() - HEADING) / 3.0 - GAP, 2.0 * GAP);
        (kit.viewport.clear_of_corner(others).columns(3, GAP), body.columns(2, gap))
    } else {
        let others = body.cut_bottom((body.height() * 0.35).max(146.0), gap);
        (others.rows(3, GAP), body.rows(2, gap))
    };
    let mut controls = |nth: usize, heading: &str| {
        let mut area = sections[nth];
        kit.label(area.cut_top(HEADING - 2.0, 2.0), Words::new(heading, 19.0).left());
        area.rows(2, GAP)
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
    settings.large_text ^= kit.switch(others[0], Button::new(&say!("large-text")), settings.large_text);
    settings.hides_hints ^= kit.switch(others[1], Button::new(&say!("hints-and-x-ray")), !settings.hides_hints);
    if kit.button(others[2], Button::new(&say!("saved-games"))) {
        screens.open(Screen::SavedGames);
    }
    kit.done_button(page.action, &mut screens);
    if settings != household.settings {
        household.settings = settings;
    }
}
