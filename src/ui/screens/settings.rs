//! Sound and motion.

use bevy::prelude::*;

use crate::art::icon;
use crate::play::{AnimationSpeed, Screens, Settings};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Words};

pub fn settings(mut easel: Easel, layout: Res<Layout>, mut screens: ResMut<Screens>, mut commands: Commands) {
    let mut settings = easel.settings();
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
    let step = kit.stepper(sound[0], &say!("volume"), &volume.to_string(), [volume > 0, volume < Settings::LOUDEST]);
    settings.volume = volume.saturating_add_signed(step);
    let speaker = if settings.muted { icon::SOUND_OFF } else { icon::SOUND_ON };
    settings.muted ^= kit.switch(sound[1], Button::new(&say!("mute")).icon(speaker), settings.muted);

    for (speed, place) in AnimationSpeed::ALL.into_iter().zip(motion[0].columns(3, GAP)) {
        let name = say!("speed-name", speed = format!("{speed:?}").to_lowercase());
        if kit.choice(place, Button::new(&name), speed == settings.speed, |kit, face| {
            kit.write(face, Words::new(&name, 18.0))
        }) {
            settings.speed = speed;
        }
    }
    settings.reduced_motion ^= kit.switch(motion[1], Button::new(&say!("reduced-motion")), settings.reduced_motion);
    kit.done_button(page.action, &mut screens);
    // By command, because the easel is reading the settings.
    commands.insert_resource(settings);
}
