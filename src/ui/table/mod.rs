//! The table screen. Its parts are drawn in reading order, which is also the order of Tab.

mod advice;
mod controls;
mod cues;
mod helping;
mod markings;
mod messages;
mod panel;
mod players;
mod result;
mod rows;
mod rule;
mod strip;
mod tools;
mod x_ray;

pub use controls::controls;
pub use cues::cues;
pub use helping::helping;
pub use markings::{lamps, numbers};
pub use panel::panel;
pub use players::players;
pub use result::result;
pub use rows::{object_id, rows};
pub use strip::strip;
pub use x_ray::x_ray;
