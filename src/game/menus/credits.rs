//! Whose work the game is built on.

use bevy::prelude::*;

use crate::game::ui::prelude::*;

pub const CREDITS: Screen = Screen::page("Credits");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(CREDITS, credits);
}

fn credits(mut ui: Ui) {
    let libraries = say!("credits-libraries", file = "licences.txt");
    let lines = [say!("credits-nim"), say!("credits-game"), say!("credits-font"), libraries];
    ui.canvas("credits").page(say!("credits"), &|fit| {
        let body = stack![lines.clone().map(|line| text(line, 19.0).left())].gap(fit.pick([18.0, 10.0, 4.0]));
        Page { body: body.at_most(640.0), action: done_button() }
    });
}
