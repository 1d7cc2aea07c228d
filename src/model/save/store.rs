//! Where the save and its copies can be kept.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::model::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Save,
    /// Beside a large save: what has been played since that was written.
    Recent,
    /// A second copy of the save, in case the first is damaged.
    Backup,
    BeforeImport,
    Damaged(u32),
}

impl Slot {
    /// What follows the save's own name.
    pub fn suffix(self) -> String {
        match self {
            Self::Save => String::new(),
            Self::Recent => ".recent".to_owned(),
            Self::Backup => ".backup".to_owned(),
            Self::BeforeImport => ".before-import".to_owned(),
            Self::Damaged(number) => format!(".damaged-{number}"),
        }
    }
}

/// A folder, or a browser's storage. Errors are causes, for the player to read.
pub trait Store: Send + Sync {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Phrase>;
    /// Replaces the slot whole, or not at all. `None` removes it.
    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), Phrase>;
    /// Keeps other windows out until the value is dropped, where the store can.
    fn lock(&mut self) -> Option<std::fs::File> {
        None
    }
}

/// Clones share their contents, as two windows share a folder.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<HashMap<Slot, Vec<u8>>>>);

impl Store for MemoryStore {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Phrase> {
        Ok(self.0.lock().expect("nothing panics with it").get(&slot).cloned())
    }

    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), Phrase> {
        let mut slots = self.0.lock().expect("nothing panics with it");
        slots.remove(&slot);
        slots.extend(bytes.map(|bytes| (slot, bytes.to_vec())));
        Ok(())
    }
}
