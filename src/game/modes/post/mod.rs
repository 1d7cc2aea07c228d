//! A game by message: one move here, and the answer from another device.

mod arrival;
mod game;
mod list;
mod sending;
mod which_one;

use bevy::prelude::*;

pub use list::button;

use crate::game::gameplay::ModeId;
use crate::game::plugins::AddOwnPlugins;

const MODE: ModeId = ModeId("post");

pub(super) fn plugin(app: &mut App) {
    app.add_own_plugins(&[arrival::plugin, game::plugin, list::plugin, sending::plugin, which_one::plugin]);
}
