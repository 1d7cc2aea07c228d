//! The menu over a paused table.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::game_code::GAME_CODE;
use super::settings::SETTINGS;
use crate::game::gameplay::{GameIntent, GameRecord};
use crate::game::modes::seating;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::WayOut;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::MENU, menu);
}

fn menu(mut ui: Ui, record: Res<GameRecord>, way_out: Res<WayOut>, save: Res<Save>) {
    let mut canvas = ui.canvas("menu");
    let window = canvas.viewport.rect();
    canvas.plate(window, 0.0, Color32::from_black_alpha(195));
    canvas.status(&say!("menu"));
    canvas.aloud(say!("gold-button-says", button = say!("keep-playing")));

    let mut restart = Action::intend(GameIntent::Restart);
    if record.has_final_moves() {
        restart = Question { text: say!("ask-restart"), yes: say!("yes-restart"), action: restart }.ask();
    }
    let mut buttons = vec![Button::new(say!("restart"), restart).icon(icon::RESTART).enabled(record.can_restart())];
    buttons.extend(way_out.0.clone());
    buttons.extend(record.is_between_people_here().then(|| seating::change_button(&save)));
    buttons.extend([
        Button::new(say!("game-code"), Action::open(GAME_CODE)).icon(icon::PENCIL),
        Button::new(say!("how-to-play"), Action::open(Screen::HOW_TO_PLAY)).icon(icon::HELP),
        Button::new(say!("settings"), Action::open(SETTINGS)).icon(icon::SETTINGS),
        Button::new(say!("main-menu"), Action::show(Screen::TITLE)).icon(icon::HOME),
    ]);
    let unsaved = canvas.unsaved_mark();
    canvas.place(window.inflate(-GAP), &|fit| {
        let height = fit.pick([if fit.is_wide { 56.0 } else { 49.0 }, 46.0, 44.0]);
        let gap = fit.pick([8.0, 8.0, 5.0]);
        let others = buttons.iter().map(|button| button.clone().labelled_at(20.0).least_height(height)).collect();
        let card = stack![
            row![text(say!("menu"), 26.0).heading().key("heading").grow(1.0), unsaved()],
            main_button(Button::new(say!("keep-playing"), Action::back()).icon(icon::PLAY)).least_height(height),
            grid(1 + usize::from(fit.is_wide), gap, others),
        ];
        card.gap(gap).pad(18.0, fit.pick([18.0, 16.0, 10.0])).on_card().at_most(if fit.is_wide { 470.0 } else { 296.0 })
    });
}
