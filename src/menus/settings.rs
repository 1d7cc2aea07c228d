//! Sound, motion, text size, and whether help is on offer.

use bevy::prelude::*;

use crate::navigation::Launch;
use crate::options::AnimationSpeed;
use crate::persistence::{Save, Settings};
use crate::save::Preferences;
use crate::ui::prelude::*;
use crate::vibration::CanVibrate;

pub const SETTINGS: Screen = Screen::page("Settings");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SETTINGS, settings);
}

fn settings(mut ui: Ui, save: Res<Save>, current: Res<Settings>, launch: Res<Launch>, can_vibrate: Res<CanVibrate>) {
    let (saved, is_still) = (&save.settings, current.reduced_motion);
    let flips = |name, flip: fn(&mut Preferences)| Button::new(name, Action::change_settings(flip));
    ui.canvas("settings").page(say!("settings"), &|fit| {
        let volume = stepper("volume", say!("volume"), saved.volume.into(), &|step| {
            let volume = saved.volume.checked_add_signed(step).filter(|&volume| volume <= Preferences::LOUDEST)?;
            Some(Action::change_settings(move |settings| settings.volume = volume))
        });
        let speaker = if saved.muted { icon::SOUND_OFF } else { icon::SOUND_ON };
        let mute = flips(say!("mute"), |settings| settings.muted ^= true).icon(speaker).switch(saved.muted);
        let talk =
            flips(say!("opponents-talk"), |settings| settings.quiet_opponents ^= true).switch(!saved.quiet_opponents);
        let vibration =
            flips(say!("vibration"), |settings| settings.stops_vibration ^= true).switch(!saved.stops_vibration);
        let speeds = AnimationSpeed::ALL.map(|speed| {
            let key = format!("{speed:?}").to_lowercase();
            (format!("speed-{key}"), say!("speed-name", speed = key), speed)
        });
        let speeds =
            word_choices(speeds, &saved.speed, |speed| Action::change_settings(move |settings| settings.speed = speed));
        let stillness = Action::change_settings(move |settings| settings.reduced_motion = Some(!is_still));
        let stillness = Button::new(say!("reduced-motion"), stillness).switch(is_still);
        let others = [
            flips(say!("large-text"), |settings| settings.large_text ^= true).switch(saved.large_text),
            flips(say!("hints-and-x-ray"), |settings| settings.hides_hints ^= true)
                .enabled(!launch.options.hides_hints)
                .switch(!saved.hides_hints && !launch.options.hides_hints),
            Button::new(say!("saved-games"), Action::open(Screen::SAVED_GAMES)).labelled(),
        ];

        let (height, gap) =
            (fit.pick([if fit.is_wide { 70.0 } else { 56.0 }, 48.0, 44.0]), fit.pick([16.0, 10.0, 5.0]));
        let tall = |controls: Vec<Element>| {
            stack![controls.into_iter().map(|control| control.least_height(height))].gap(fit.pick([GAP, GAP, 3.0]))
        };
        let motion = [line(speeds), stillness].into_iter().chain(can_vibrate.0.then_some(vibration)).collect();
        let sections = [(say!("sound"), vec![volume, mute, talk]), (say!("animation-speed"), motion)]
            .map(|(heading, controls)| section(heading, tall(controls).at_start()));
        let body = if fit.is_wide {
            stack![row![sections.map(|section| section.grow(1.0))].gap(gap), line(others).gap(GAP).least_height(height)]
        } else if fit.is_tight() {
            let [large_text, hints, saved_games] = others;
            stack![sections, tall(vec![line([large_text, hints]), saved_games])]
        } else {
            stack![sections, tall(others.into())]
        };
        Page { body: body.gap(gap), action: done_button() }
    });
}
