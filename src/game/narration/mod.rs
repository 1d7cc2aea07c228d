//! What happened at the table, as phrases for the status line and for screen readers.

mod banter;
mod commentary;
mod phrases;

use bevy::prelude::*;

pub use banter::{Banter, Poked};
pub use commentary::Commentary;
pub use phrases::{about_rule, counted_numbers, last_move, result, turn_limit, what_to_take};

use crate::game::frame::FrameSet;

pub fn plugin(app: &mut App) {
    // A remark comes first, because the status line reads it out.
    let systems = (banter::react, commentary::commentate).chain().in_set(FrameSet::Report);
    app.add_message::<Poked>().init_resource::<Banter>().init_resource::<Commentary>().add_systems(Update, systems);
}
