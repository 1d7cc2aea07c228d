//! The save: one JSON document, and the care taken over it. The format is in `docs/saves.md`.

mod document;
mod folder;
mod keeper;
mod merge;

pub use document::{Document, LARGEST_SAVE, Preferences, ReadError, SingleGame};
pub use folder::Folder;
pub use keeper::{Keeper, MemoryStore, SaveNotice, Slot, Store};
