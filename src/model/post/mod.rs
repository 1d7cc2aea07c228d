//! Games that travel as text: a move by message, a dare, and whatever people paste.

mod letter;
mod mailbag;
mod paste;
mod prose;

pub use letter::{Dare, GameId, KEPT, Letter, Parcel};
pub use mailbag::{Arrival, Mailbag, NextAction, PostedGame};
pub use paste::read_pasted;

use self::letter::{SENT, TAGS};
use crate::model::coach::problem_with_study;
use crate::model::journey::problem_with_place;
use crate::model::options::Options;
use crate::model::text::{Phrase, say};

/// What is wrong with the parameters that modes read.
pub fn problem_with_link(options: &Options) -> Option<Phrase> {
    let has_lost_its_tag = options.get(SENT).is_some() && TAGS.iter().all(|tag| options.get(tag).is_none());
    (problem_with_study(options).or_else(|| problem_with_place(options)))
        .or_else(|| Letter::read(options).err().or(Dare::read(options).err()))
        .or_else(|| has_lost_its_tag.then(|| say!("error-link-cut-short")))
}
