//! The save: one JSON document, and the care taken over it. The format is in `docs/saves.md`.

mod document;
mod folder;
mod keeper;
mod mending;
mod migration;
mod reading;
mod store;
mod stored;
mod tally;
mod unfinished;

pub use document::{Document, LastPlayed, Unsaved};
pub use folder::{Folder, replace_file};
pub use keeper::{Keeper, SaveNotice};
pub use reading::{LARGEST_SAVE, ReadError, SaveFile};
pub use store::{MemoryStore, Slot, Store};
pub use tally::Tally;
