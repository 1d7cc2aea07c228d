//! Sound, speech, motion, text size, and whether help is on offer.

use bevy::prelude::*;

use super::accessibility::ACCESSIBILITY;
use super::credits::CREDITS;
use super::languages;
use super::volume::{VOLUME, mute_button};
use crate::game::navigation::Launch;
use crate::game::persistence::{Save, Settings};
use crate::game::ui::prelude::*;
use crate::game::vibration::CanVibrate;
use crate::model::options::AnimationSpeed;
use crate::model::preferences::Preferences;

pub const SETTINGS: Screen = Screen::page("Settings");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SETTINGS, settings);
}

fn settings(mut ui: Ui, save: Res<Save>, current: Res<Settings>, launch: Res<Launch>, can_vibrate: Res<CanVibrate>) {
    let saved = &save.settings;
    let is_still = current.reduced_motion;
    let flips = |name, flip: fn(&mut Preferences)| Button::new(name, Action::change_settings(flip));
    let mut canvas = ui.canvas("settings");
    let has_voice = canvas.has_voice;
    let may_be_silenced = launch.page.as_ref().is_some_and(|page| page.has_silent_switch);
    canvas.page(say!("settings"), &|fit| {
        let volume = Button::new(say!("volume"), Action::open(VOLUME)).icon(icon::SOUND_ON).labelled();
        let (mute, is_muted) = mute_button(saved, &launch);
        let loudness = match fit.is_roomy() {
            true => vec![volume, mute.switch(is_muted)],
            false => vec![row![volume.grow(1.0), mute.icon(icon::SOUND_OFF).bare_switch(is_muted)].wraps().gap(3.0)],
        };
        let talk =
            flips(say!("opponents-talk"), |settings| settings.quiet_opponents ^= true).switch(!saved.quiet_opponents);
        let aloud = if has_voice {
            flips(say!("always-read-aloud"), |settings| settings.reads_aloud ^= true).switch(saved.reads_aloud)
        } else {
            stack![text(say!("no-voice"), 16.0).colour(MINT)]
        };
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
        let accessibility = Button::new(say!("accessibility"), Action::open(ACCESSIBILITY)).icon(icon::PERSON);
        let stillness = row![stillness.grow(1.0), accessibility.icon_only()].gap(3.0);
        let others = [
            flips(say!("large-text"), |settings| settings.large_text ^= true).switch(saved.large_text),
            flips(say!("hints-and-x-ray"), |settings| settings.hides_hints ^= true)
                .enabled(!launch.options.hides_hints)
                .switch(!saved.hides_hints && !launch.options.hides_hints),
        ];
        let elsewhere = [
            languages::button().icon_only(),
            Button::new(say!("saved-games"), Action::open(Screen::SAVED_GAMES)).labelled(),
            Button::new(say!("credits"), Action::open(CREDITS)).labelled(),
        ];

        let height = fit.pick([56.0, 48.0, 44.0]);
        let gap = fit.pick([16.0, 10.0, 5.0]);
        let tall = |controls: Vec<Element>| {
            stack![controls.into_iter().map(|control| control.least_height(height))].gap(fit.pick([GAP, GAP, 3.0]))
        };
        let sound = tall(loudness.into_iter().chain([talk, aloud]).collect());
        let silenced = may_be_silenced.then(|| text(say!("silent-switch"), 16.0).colour(MINT));
        let motion = [line(speeds), stillness].into_iter().chain(can_vibrate.0.then_some(vibration));
        let sound = section(say!("sound"), stack![sound, silenced].gap(2.0).at_start());
        let body = if fit.is_wide {
            let motion = section(say!("animation-speed"), tall(motion.collect()).at_start());
            let [globe, saved_games, credits] = elsewhere;
            let others =
                row![others.map(|switch| switch.grow(2.0)), globe, saved_games.grow(1.3), credits.grow(1.0)].wraps();
            stack![row![sound.grow(1.0), motion.grow(1.0)].gap(gap), others.gap(GAP).least_height(height)]
        } else {
            let others = if fit.is_tight() { vec![line(others)] } else { others.into() };
            let motion = section(say!("animation-speed"), tall(motion.collect()));
            stack![sound, motion, tall(others.into_iter().chain([line(elsewhere)]).collect())]
        };
        Page { body: body.gap(gap), action: done_button() }
    });
}
