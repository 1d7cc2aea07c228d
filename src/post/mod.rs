//! Games that travel as text: a move by message, a dare, and whatever people paste.

mod letter;
mod mailbag;
mod paste;
mod prose;

pub use letter::{Dare, GameId, KEPT, Letter, Parcel};
pub use mailbag::{Arrival, Errand, Mailbag, PostedGame};
pub use paste::read_pasted;

use crate::coach::problem_with_study;
use crate::journey::problem_with_place;
use crate::options::Options;
use crate::text::Phrase;

/// What is wrong with the parameters that modes read.
pub fn problem_with_link(options: &Options) -> Option<Phrase> {
    (problem_with_study(options).or_else(|| problem_with_place(options)))
        .or_else(|| Letter::read(options).err().or(Dare::read(options).err()))
}
