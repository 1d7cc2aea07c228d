//! The save: one JSON document, and the care taken over it. The format is in `docs/saves.md`.

mod change;
mod document;
mod folder;
mod keeper;
mod merge;
mod single;
mod store;
mod stored;

pub use change::Change;
pub use document::{Document, LARGEST_SAVE, Preferences, ReadError};
pub use folder::{Folder, replace_file};
pub use keeper::{Keeper, SaveNotice};
pub use single::{SavedSetup, SingleGame};
pub use store::{MemoryStore, Slot, Store};
