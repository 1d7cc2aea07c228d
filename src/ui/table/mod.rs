//! The table screen. Its parts are drawn in reading order, which is also the order of Tab.

pub mod confetti;
mod controls;
mod cues;
mod helping;
mod players;
mod result;
mod rows;

pub use controls::controls;
pub use cues::cues;
pub use helping::helping;
pub use players::players;
pub use result::result;
pub use rows::{object_id, rows};
