//! The house at night.
//!
//! `plan` says where things are, and `wandering` where the player is. From that, or from a `story`, comes a `tableau`,
//! which `scenery` turns into pictures. `screen` and `targets` are what can be pressed.

mod plan;
mod scenery;
mod screen;
mod story;
mod tableau;
mod targets;
mod wandering;

use bevy::prelude::*;

pub use story::{has_its_art, set_off};
pub use wandering::Wandering;

use crate::game::frame::FrameSet;
use crate::game::navigation::{Backdrop, Navigator, OpensLinks};
use crate::game::persistence::Save;
use crate::game::plugins::AddOwnPlugins;
use crate::game::ui::prelude::*;
use crate::model::journey::Room;
use crate::model::options::Options;

pub const HOUSE: Screen = Screen { name: "House", backdrop: Backdrop::Scenery };

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open)
        .init_resource::<tableau::Tableau>()
        .add_own_plugins(&[wandering::plugin, story::plugin, screen::plugin])
        .add_systems(Update, scenery::show.in_set(FrameSet::Accompany));
}

fn open(
    In(link): In<Options>,
    mut wandering: ResMut<Wandering>,
    mut navigator: ResMut<Navigator>,
    save: Res<Save>,
) -> bool {
    let Some(key) = link.get("journey") else { return false };
    let room = Room::named(key);
    if room.is_none() && !key.eq_ignore_ascii_case(Room::WHOLE_HOUSE) {
        return false;
    }
    *wandering = Wandering::new(room, &save.traveller());
    navigator.show(HOUSE);
    true
}

/// The whole of it, from a menu.
pub fn look_at_house() -> Action {
    story::after_any_due(Action::new(|world| {
        world.insert_resource(Wandering::new(None, &world.resource::<Save>().traveller()));
        world.resource_mut::<Navigator>().show(HOUSE);
    }))
}

/// The player steps back from the table into its room, and walks on to the next if they are done there.
pub(super) fn leave_table() -> Action {
    story::after_any_due(Action::new(|world| {
        world.insert_resource(Wandering::after_a_table(&world.resource::<Save>().traveller()));
        world.resource_mut::<Navigator>().show(HOUSE);
    }))
}
