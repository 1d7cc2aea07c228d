//! A game night: who is playing, one game after another, and the record.

mod ages;
mod game;
mod helping;
mod names;
mod options;
mod players;
mod podium;
mod progress;
mod record;
mod result;
mod standings;
mod wording;

use bevy::prelude::*;

pub use game::Tonight;
pub use progress::carry_on;

use crate::family::Family;
use crate::gameplay::Host;
use crate::navigation::Screen;

const HOST: Host = Host("night");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, game::plugin, helping::plugin, result::plugin))
        .add_plugins((players::plugin, options::plugin, names::plugin, ages::plugin))
        .add_plugins((standings::plugin, podium::plugin, record::plugin));
}

/// Where Game night leads.
pub fn first_screen(family: &Family) -> Screen {
    if family.night_in_progress().is_some() { standings::STANDINGS } else { players::PLAYERS }
}
