//! The Journey: a house whose lamps are lit by winning tables, and the endless run past its summit.

mod book;
mod bunting;
mod gifts;
mod goals;
mod house;
mod result;
mod spectacles;
mod tying;
mod unwrapping;

use bevy::prelude::*;

pub use house::{look_at_house, set_off};

use super::guide::{Guide, go_to};
use crate::game::gameplay::ModeId;
use crate::game::navigation::OpensLinks;
use crate::game::plugins::AddOwnPlugins;
use crate::game::ui::prelude::*;
use crate::model::journey::Place;
use crate::model::options::Options;

const MODE: ModeId = ModeId("journey");

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open)
        .add_own_plugins(&[house::plugin, book::plugin, gifts::plugin, goals::plugin, result::plugin])
        .add_own_plugins(&[bunting::plugin, spectacles::plugin, tying::plugin, unwrapping::plugin]);
}

fn open(In(options): In<Options>, mut guide: Guide) -> bool {
    let Some(Ok(place @ (Place::Stage(_) | Place::Endless))) = Place::linked(&options, guide.save.day()) else {
        return false;
    };
    guide.open(MODE, place, &options);
    guide.way_out.0 = vec![house_button()];
    true
}

fn house_button() -> Button {
    Button::new(say!("journey-house"), house::leave_table()).icon(icon::MAP)
}
