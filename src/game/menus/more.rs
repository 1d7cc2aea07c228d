//! What the title has no button for.

use bevy::prelude::*;

use super::settings::SETTINGS;
use crate::game::modes::{journey, post};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::window_controls::{ToggleFullScreen, WindowAbilities};

pub(super) const MORE: Screen = Screen::page("More");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(MORE, more);
}

fn more(mut ui: Ui, save: Res<Save>, window: Res<WindowAbilities>) {
    let doors = [
        (Button::new(say!("learn"), Action::open(Screen::LEARN)), icon::BULB),
        (Button::new(say!("journey"), journey::look_at_house()), icon::MAP),
        (post::button(&save), icon::LETTER),
        (Button::new(say!("settings"), Action::open(SETTINGS)), icon::SETTINGS),
    ];
    ui.canvas("more").page(say!("more"), &|fit| {
        let cards = doors.clone().map(|(door, icon)| {
            let about = door.description.clone().map(|words| text(words, 17.0).colour(GOLD).left());
            let words = stack![text(door.name.clone(), 24.0).left(), about];
            let face = row![glyph(icon, fit.pick([44.0, 36.0, 28.0])), words.grow(1.0)].gap(3.0 * GAP);
            // As a menu does, it closes behind the choice.
            Button { action: Action::back().then(door.action.clone()), ..door }.card(face.pad(2.0 * GAP, GAP))
        });
        let full_screen = Button::new(say!("full-screen"), Action::send(ToggleFullScreen)).icon(icon::FULL_SCREEN);
        let quit = Button::new(say!("quit"), Action::send(AppExit::Success)).icon(icon::QUIT).tone(Tone::Quiet);
        let window = window
            .is_full_screen
            .map(|is_on| full_screen.switch(is_on))
            .into_iter()
            .chain(window.can_quit.then(|| quit.labelled()));
        let doors =
            grid(1 + usize::from(fit.is_wide), 8.0, cards.into()).up_to(if fit.is_wide { 260.0 } else { 420.0 });
        // Quit must not lie on the bottom edge, where palms rest.
        Page { body: stack![line(window).gap(8.0).at_most(520.0), doors].gap(8.0).grow(1.0), action: done_button() }
    });
}
