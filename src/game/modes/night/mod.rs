//! A game night: who is playing, one game after another, and the record.

mod ages;
mod asking;
mod audience;
mod backing;
mod choosing;
mod climb;
mod formats;
mod game;
mod helping;
mod names;
mod new_rule;
mod options;
mod photo;
mod placings;
mod play_off;
mod players;
mod podium;
mod poster;
mod progress;
mod race;
mod record;
mod reopening;
mod result;
mod standings;
mod teams;
mod turns;
mod wording;

use bevy::prelude::*;

pub use game::Tonight;
pub use progress::resume;

use crate::game::audio::Music;
use crate::game::gameplay::ModeId;
use crate::game::navigation::Screen;
use crate::game::persistence::Save;
use crate::game::plugins::AddOwnPlugins;

const MODE: ModeId = ModeId("night");
const MUSIC: &str = "game-night";

pub(super) fn plugin(app: &mut App) {
    app.add_own_plugins(&[progress::plugin, game::plugin, helping::plugin, turns::plugin, result::plugin])
        .add_own_plugins(&[choosing::plugin, audience::plugin, asking::plugin, new_rule::plugin, play_off::plugin])
        .add_own_plugins(&[players::plugin, formats::plugin, options::plugin, names::plugin, ages::plugin])
        .add_own_plugins(&[standings::plugin, podium::plugin, record::plugin, reopening::plugin]);
    for first in [players::PLAYERS, standings::STANDINGS, reopening::REOPENING, podium::PODIUM] {
        app.add_systems(OnEnter(first), |mut music: ResMut<Music>| music.0 = MUSIC);
    }
}

/// Where Game night leads.
pub fn first_screen(save: &Save) -> Screen {
    match save.family.night_in_progress() {
        Some(night) if reopening::is_due(night, save) => reopening::REOPENING,
        Some(_) => standings::STANDINGS,
        None => players::PLAYERS,
    }
}
