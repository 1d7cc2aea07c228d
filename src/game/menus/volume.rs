//! How loud the music, the effects and the voices are.

use bevy::prelude::*;

use crate::game::navigation::Launch;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::preferences::Preferences;
use crate::model::sound::Channel;

pub const VOLUME: Screen = Screen::page("Volume");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(VOLUME, volume);
}

/// With whether it is on.
pub fn mute_button(saved: &Preferences, launch: &Launch) -> (Button, bool) {
    let is_muted = saved.muted || launch.options.is_silent;
    let button = Button::new(say!("mute"), Action::change_settings(|settings| settings.muted ^= true));
    (button.icon(if is_muted { icon::SOUND_OFF } else { icon::SOUND_ON }).enabled(!launch.options.is_silent), is_muted)
}

fn volume(mut ui: Ui, save: Res<Save>, launch: Res<Launch>) {
    let names = [("music", say!("music")), ("effects", say!("effects")), ("voices", say!("voices"))];
    ui.canvas("volume").page(say!("volume"), &|fit| {
        let steppers = Channel::ALL.into_iter().zip(&names).map(|(channel, (key, name))| {
            let volume = save.settings.volumes()[channel as usize];
            stepper(key, name.clone(), volume.into(), &|step| {
                let volume = volume.checked_add_signed(step).filter(|&volume| volume <= Preferences::LOUDEST)?;
                Some(Action::change_settings(move |settings| settings.set_volume(channel, volume)))
            })
        });
        let (mute, is_muted) = mute_button(&save.settings, &launch);
        let controls = steppers.chain([mute.switch(is_muted)]).map(|it| it.least_height(fit.pick([64.0, 52.0, 44.0])));
        Page { body: stack![controls].gap(fit.pick([12.0, GAP, 3.0])).at_most(480.0), action: done_button() }
    });
}
