//! Reads and writes the save so that a good copy always survives, whatever is found in the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{Document, ReadError};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Save,
    /// The save before the last change.
    Backup,
    BeforeImport,
    Damaged(u32),
}

impl Slot {
    /// What follows the save's own name.
    pub fn suffix(self) -> String {
        match self {
            Self::Save => String::new(),
            Self::Backup => ".backup".to_owned(),
            Self::BeforeImport => ".before-import".to_owned(),
            Self::Damaged(number) => format!(".damaged-{number}"),
        }
    }
}

/// A folder, or a browser's storage. Errors are causes, for the player to read.
pub trait Store: Send + Sync {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the slot whole, or not at all. `None` removes it.
    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), String>;
    /// Keeps other windows out until the value is dropped, where the store can.
    fn lock(&mut self) -> Option<std::fs::File> {
        None
    }
}

/// Clones share their contents, as two windows share a folder.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<HashMap<Slot, Vec<u8>>>>);

impl Store for MemoryStore {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.lock().map_err(|poisoned| poisoned.to_string())?.get(&slot).cloned())
    }

    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), String> {
        let mut slots = self.0.lock().map_err(|poisoned| poisoned.to_string())?;
        slots.remove(&slot);
        slots.extend(bytes.map(|bytes| (slot, bytes.to_vec())));
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveNotice {
    RestoredBackup,
    DamagedWithNoBackup,
    FromNewerVersion,
    CannotSave(String),
}

impl SaveNotice {
    pub fn text(&self) -> String {
        match self {
            Self::RestoredBackup => say!("save-restored"),
            Self::DamagedWithNoBackup => say!("save-damaged"),
            Self::FromNewerVersion => say!("save-newer"),
            Self::CannotSave(cause) => say!("save-failed", cause = cause.as_str()),
        }
    }
}

pub struct Keeper {
    store: Box<dyn Store>,
    /// The good save that our document grew from. If the store holds another, a second window wrote it.
    base: Option<Vec<u8>>,
    /// Why the last save failed, while it still does.
    pub trouble: Option<SaveNotice>,
    has_told_of_trouble: bool,
    notices: Vec<SaveNotice>,
}

impl Keeper {
    pub fn open(store: Box<dyn Store>) -> (Self, Document) {
        let mut keeper = Self { store, base: None, trouble: None, has_told_of_trouble: false, notices: Vec::new() };
        let _lock = keeper.store.lock();
        let mut document = Document::default();
        let outcome = keeper.load(&mut document);
        keeper.note(outcome);
        (keeper, document)
    }

    /// Stores `document`, after merging into it whatever another window has stored meanwhile.
    pub fn save(&mut self, document: &mut Document) {
        let _lock = self.store.lock();
        let outcome = self.try_save(document);
        self.note(outcome);
    }

    /// Keeps a copy of `document`, which an import is about to replace.
    pub fn keep_before_import(&mut self, document: &Document) {
        let outcome = self.write(Slot::BeforeImport, &document.to_json());
        self.note(outcome);
    }

    /// Stores an empty save and removes every copy beside it. A newer version's save is still left alone.
    pub fn erase(&mut self) -> Document {
        let _lock = self.store.lock();
        let outcome = self.try_erase();
        self.note(outcome);
        Document::default()
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<SaveNotice> {
        std::mem::take(&mut self.notices)
    }

    fn load(&mut self, document: &mut Document) -> Result<(), SaveNotice> {
        let saved = self.read(Slot::Save)?;
        let damaged = match saved.map(|bytes| Ok::<_, SaveNotice>((parse(&bytes)?, bytes))).transpose()? {
            Some((Some(good), bytes)) => {
                (*document, self.base) = (good, Some(bytes));
                return Ok(());
            }
            other => other.map(|(_, bytes)| bytes),
        };
        let backup = self.read(Slot::Backup)?;
        // The backup is used even where the damaged copy cannot be moved out of the way.
        if let Some(good) = backup.as_deref().map(parse).transpose()?.flatten() {
            (*document, self.base) = (good, backup.clone());
            self.notices.push(SaveNotice::RestoredBackup);
        } else if damaged.is_some() || backup.is_some() {
            self.notices.push(SaveNotice::DamagedWithNoBackup);
            backup.map(|bytes| self.set_aside(Slot::Backup, &bytes)).transpose()?;
        }
        damaged.map(|bytes| self.set_aside(Slot::Save, &bytes)).transpose()?;
        self.base.clone().map_or(Ok(()), |good| self.write(Slot::Save, &good))
    }

    fn try_save(&mut self, document: &mut Document) -> Result<(), SaveNotice> {
        let mut stored = self.read(Slot::Save)?;
        if let Some(bytes) = stored.clone().filter(|_| stored != self.base) {
            match parse(&bytes)? {
                Some(theirs) => {
                    let base = self.base.replace(bytes).and_then(|base| Document::read(&base).ok());
                    document.merge(&base.unwrap_or_default(), theirs);
                }
                None => {
                    self.set_aside(Slot::Save, &bytes)?;
                    stored = None;
                }
            }
        }
        let json = document.to_json();
        if stored.as_ref() != Some(&json) {
            if let Some(previous) = stored {
                // With room for only one copy, the newer matters more.
                let _ = self.write(Slot::Backup, &previous);
            }
            self.write(Slot::Save, &json)?;
        }
        self.base = Some(json);
        Ok(())
    }

    fn try_erase(&mut self) -> Result<(), SaveNotice> {
        self.read(Slot::Save)?.as_deref().map(parse).transpose()?;
        let damaged = self.first_free_number()?;
        for slot in [Slot::Backup, Slot::BeforeImport].into_iter().chain((1..damaged).map(Slot::Damaged)) {
            self.store.write(slot, None).map_err(SaveNotice::CannotSave)?;
        }
        let empty = Document::default().to_json();
        self.write(Slot::Save, &empty)?;
        self.base = Some(empty);
        Ok(())
    }

    fn set_aside(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), SaveNotice> {
        let number = self.first_free_number()?;
        self.write(Slot::Damaged(number), bytes)?;
        self.store.write(slot, None).map_err(SaveNotice::CannotSave)
    }

    fn first_free_number(&mut self) -> Result<u32, SaveNotice> {
        let mut number = 1;
        while self.read(Slot::Damaged(number))?.is_some() {
            number += 1;
        }
        Ok(number)
    }

    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, SaveNotice> {
        self.store.read(slot).map_err(SaveNotice::CannotSave)
    }

    fn write(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), SaveNotice> {
        self.store.write(slot, Some(bytes)).map_err(SaveNotice::CannotSave)
    }

    fn note(&mut self, outcome: Result<(), SaveNotice>) {
        self.trouble = outcome.err();
        if self.trouble.is_some() && !std::mem::replace(&mut self.has_told_of_trouble, true) {
            self.notices.extend(self.trouble.clone());
        }
    }
}

/// `None` if it is damaged. A newer version's save stops everything, so that it is never touched.
fn parse(bytes: &[u8]) -> Result<Option<Document>, SaveNotice> {
    match Document::read(bytes) {
        Err(ReadError::Newer) => Err(SaveNotice::FromNewerVersion),
        read => Ok(read.ok()),
    }
}
