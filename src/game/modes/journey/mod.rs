//! The Journey, and the endless run past its summit.

mod chapter_strip;
mod gifts;
mod goals;
mod map;
mod result;
mod trail;

use bevy::prelude::*;

pub use super::guide::go_to;
pub use map::MAP;

use super::guide::Guide;
use crate::game::gameplay::ModeId;
use crate::game::navigation::OpensLinks;
use crate::game::ui::prelude::*;
use crate::model::journey::Place;
use crate::model::options::Options;

const MODE: ModeId = ModeId("journey");

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open).add_plugins((map::plugin, gifts::plugin, goals::plugin, result::plugin));
}

fn open(In(options): In<Options>, mut guide: Guide) -> bool {
    let Some(Ok(place @ (Place::Stage(_) | Place::Endless))) = Place::linked(&options, guide.save.day()) else {
        return false;
    };
    guide.open(MODE, place, &options);
    guide.way_out.0 = vec![map_button()];
    true
}

fn map_button() -> Button {
    Button::new(say!("journey-map"), Action::show(MAP)).icon(icon::MAP)
}
