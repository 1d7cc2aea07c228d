//! The settings that few need, and a list of all that the game does to let everyone play.

use bevy::prelude::*;

use super::bindings::BINDINGS;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;

pub const ACCESSIBILITY: Screen = Screen::page("Accessibility");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ACCESSIBILITY, accessibility);
}

fn accessibility(mut ui: Ui, save: Res<Save>) {
    let features = [say!("access-hands"), say!("access-eyes"), say!("access-ears"), say!("access-pace")];
    ui.canvas("accessibility").page(say!("accessibility"), &|fit| {
        let contrast = Action::change_settings(|settings| settings.high_contrast ^= true);
        let flicks = Action::change_settings(|settings| settings.stops_flicks ^= true);
        let controls = [
            Button::new(say!("high-contrast"), contrast).switch(save.settings.high_contrast),
            Button::new(say!("flicks"), flicks).switch(!save.settings.stops_flicks),
            Button::new(say!("keys-and-buttons"), Action::open(BINDINGS)).labelled(),
        ];
        let controls = controls.map(|control| control.least_height(fit.pick([56.0, 48.0, 44.0])));
        let controls = if fit.is_wide { line(controls) } else { stack![controls].gap(fit.pick([GAP, GAP, 3.0])) };
        let features = features.clone().map(|words| text(words, fit.pick([19.0, 17.0, 16.0])).left());
        let body = stack![controls, stack![features].gap(fit.pick([12.0, GAP, 3.0]))];
        Page { body: body.gap(fit.pick([24.0, 12.0, GAP])).at_most(820.0), action: done_button() }
    });
}
