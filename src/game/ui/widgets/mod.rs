//! Elements that many screens share.

mod button;
mod groups;
mod page;
mod pictures;
mod unsaved;

pub use button::{Button, Tone};
pub use groups::{CARD_GAP, grid, line, pager, section, stepper, tabs, word_choices};
pub use page::{Page, done_button, main_button};
pub use pictures::{CAPTION, avatar, glyph, speech, star, stars, with_caption};

pub use super::canvas::Field;
