//! Takes the save from Safari to the home screen. The two share no storage, so it goes by the clipboard.

use bevy::prelude::*;

use crate::game::persistence::{CarryRequest, CopyRequest, Save};
use crate::game::ui::prelude::*;

pub(super) const HOME_SCREEN: Screen = Screen::page("HomeScreen");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(HOME_SCREEN, steps);
}

pub(super) fn paste_button() -> Button {
    Button::new(say!("paste-games"), Action::send(CarryRequest::FromClipboard))
}

fn copy(mut save: ResMut<Save>, mut requests: MessageWriter<CopyRequest>) {
    let text = String::from_utf8_lossy(&save.export()).into_owned();
    requests.write(CopyRequest { text, done: say!("games-copied") });
}

fn steps(mut ui: Ui) {
    let steps = [say!("home-screen-copy"), say!("home-screen-add"), say!("home-screen-paste")];
    let mut canvas = ui.canvas("home screen");
    canvas.aloud(Phrase::Sentences(steps.to_vec()));
    canvas.page(say!("home-screen"), &|fit| {
        let steps = [icon::PAGE, icon::SHARE, icon::HOME].into_iter().zip(steps.clone()).map(|(icon, words)| {
            row![glyph(icon, 32.0).colour(GOLD), text(words, fit.pick([20.0, 18.0, 17.0])).left().grow(1.0)]
                .gap(2.0 * GAP)
        });
        let body = stack![steps].gap(fit.pick([24.0, 12.0, GAP])).at_most(480.0);
        Page { body, action: main_button(Button::new(say!("copy-games"), Action::run(copy))) }
    });
}
