//! What happened at the table, as phrases for the status line and for screen readers.

mod commentary;
mod phrases;

pub use commentary::{Commentary, plugin};
pub use phrases::{about_rule, counted_numbers, last_move, result};
