//! The players as jointed puppets, and the room behind the one across the table.
//!
//! `casting` says who is shown and where, `directing` chooses each one's [`Act`](acts::Act), `acts` turns that into a
//! posture, and `rig` moves the parts.

mod acts;
mod casting;
mod directing;
mod friends;
mod posture;
mod rake;
mod rig;
mod talking;
mod wall;

use bevy::prelude::*;

pub use acts::Act;
pub use casting::{Puppet, host};
pub use directing::Performance;
pub use friends::friends;
pub use wall::room_shown;

use crate::game::frame::FrameSet;

pub fn plugin(app: &mut App) {
    let systems = (casting::cast, directing::direct, rig::move_parts, rake::reach, wall::show, friends::show);
    app.add_systems(Startup, (casting::spawn, rake::spawn, wall::spawn, friends::spawn))
        .add_systems(Update, systems.chain().in_set(FrameSet::Accompany));
}
