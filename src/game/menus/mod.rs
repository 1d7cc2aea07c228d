//! The screens that lead to the modes, and those that belong to none.

mod accessibility;
mod bindings;
mod credits;
mod enter_code;
mod game_code;
mod home_screen;
mod how_to_play;
mod import;
mod languages;
mod learn;
mod learner;
mod more;
mod saved_games;
mod settings;
mod sheets;
mod storage_risk;
mod table_menu;
mod title;
mod volume;

use bevy::prelude::*;

use crate::game::plugins::AddOwnPlugins;

pub fn plugin(app: &mut App) {
    app.add_own_plugins(&[title::plugin, more::plugin, table_menu::plugin, game_code::plugin, how_to_play::plugin])
        .add_own_plugins(&[accessibility::plugin, bindings::plugin])
        .add_own_plugins(&[
            settings::plugin,
            volume::plugin,
            languages::plugin,
            credits::plugin,
            storage_risk::plugin,
            home_screen::plugin,
            saved_games::plugin,
            import::plugin,
            learn::plugin,
            learner::plugin,
            sheets::plugin,
            enter_code::plugin,
        ]);
}
