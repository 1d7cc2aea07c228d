//! The code of the game on the table, to read out or copy.

use bevy::prelude::*;

use crate::game::gameplay::GameRecord;
use crate::game::persistence::CopyRequest;
use crate::game::ui::prelude::*;

pub const GAME_CODE: Screen = Screen::page("GameCode");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(GAME_CODE, game_code);
}

fn game_code(mut ui: Ui, record: Res<GameRecord>) {
    let code = record.shared_code();
    ui.canvas("game code").page(say!("game-code"), &|fit| {
        let field = Field::read_only("game-code", say!("game-code"), code.clone());
        let copy = Button::new(say!("copy"), Action::send(CopyRequest { text: code.clone(), done: say!("copied") }));
        let body = stack![
            text(say!("game-code-about"), 19.0).colour(MINT),
            Element::from(field),
            copy.labelled().least_height(54.0).at_most(220.0),
        ];
        Page { body: body.gap(fit.pick([20.0, 12.0, GAP])).at_most(640.0), action: done_button() }
    });
}
