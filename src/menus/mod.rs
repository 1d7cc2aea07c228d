//! The screens that lead to the modes, and those that belong to none.

mod enter_code;
mod game_code;
mod how_to_play;
mod learn;
mod learner;
mod saved_games;
mod settings;
mod sheets;
mod table_menu;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, table_menu::plugin, game_code::plugin, how_to_play::plugin)).add_plugins((
        settings::plugin,
        saved_games::plugin,
        learn::plugin,
        learner::plugin,
        sheets::plugin,
        enter_code::plugin,
    ));
}
