//! The save: one JSON document, and the care taken over it. The format is in `docs/saves.md`.

mod change;
mod document;
mod folder;
mod keeper;
mod merge;
mod store;

pub use change::Change;
pub use document::{Document, LARGEST_SAVE, Preferences, ReadError, SingleGame};
pub use folder::Folder;
pub use keeper::{Keeper, SaveNotice};
pub use store::{MemoryStore, Slot, Store};
