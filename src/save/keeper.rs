//! Reads and writes the save so that a good copy always survives, whatever is found in the store.

use super::{Document, ReadError, Slot, Store};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum SaveNotice {
    RestoredBackup,
    DamagedWithNoBackup,
    FromNewerVersion,
    CannotSave(Phrase),
}

impl SaveNotice {
    pub fn text(&self) -> Phrase {
        match self {
            Self::RestoredBackup => say!("save-restored"),
            Self::DamagedWithNoBackup => say!("save-damaged"),
            Self::FromNewerVersion => say!("save-newer"),
            Self::CannotSave(cause) => say!("save-failed", cause = cause.clone()),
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

    /// Merges into `document` whatever another window has stored, and writes nothing.
    pub fn refresh(&mut self, document: &mut Document) {
        let stored = self.read(Slot::Save).ok().flatten().filter(|bytes| Some(bytes) != self.base.as_ref());
        if let Some((Ok(theirs), bytes)) = stored.map(|bytes| (Document::read(&bytes), bytes)) {
            self.merge(document, theirs, bytes);
        }
    }

    /// Keeps a copy of `document`, which an import is about to replace.
    pub fn keep_before_import(&mut self, document: &Document) {
        let outcome = self.write(Slot::BeforeImport, &document.to_json());
        self.note(outcome);
    }

    /// Stores an empty save and removes every copy beside it. A newer version's save is still left alone.
    pub fn erase(&mut self) -> Result<(), SaveNotice> {
        let _lock = self.store.lock();
        self.try_erase()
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
                Some(theirs) => self.merge(document, theirs, bytes),
                None => {
                    self.set_aside(Slot::Save, &bytes)?;
                    stored = None;
                }
            }
        }
        // What could not be read back must not replace what can.
        document.check().map_err(|cause| SaveNotice::CannotSave(cause.into()))?;
        let json = document.to_json();
        match stored {
            Some(previous) if previous == json => {}
            Some(previous) => self.replace(&previous, &json)?,
            None => self.write(Slot::Save, &json)?,
        }
        self.base = Some(json);
        Ok(())
    }

    /// With room for only one copy, the newer matters more.
    fn replace(&mut self, previous: &[u8], json: &[u8]) -> Result<(), SaveNotice> {
        let _ = self.write(Slot::Backup, previous);
        self.write(Slot::Save, json).or_else(|_| {
            self.remove(Slot::Backup)?;
            self.write(Slot::Save, json).inspect_err(|_| drop(self.write(Slot::Backup, previous)))
        })
    }

    fn merge(&mut self, document: &mut Document, theirs: Document, their_bytes: Vec<u8>) {
        let base = self.base.replace(their_bytes).and_then(|base| Document::read(&base).ok());
        document.merge(&base.unwrap_or_default(), theirs);
    }

    fn try_erase(&mut self) -> Result<(), SaveNotice> {
        self.read(Slot::Save)?.as_deref().map(parse).transpose()?;
        let damaged = self.first_free_number()?;
        for slot in [Slot::Backup, Slot::BeforeImport].into_iter().chain((1..damaged).map(Slot::Damaged)) {
            self.remove(slot)?;
        }
        let empty = Document::default().to_json();
        self.write(Slot::Save, &empty)?;
        self.base = Some(empty);
        Ok(())
    }

    fn set_aside(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), SaveNotice> {
        let number = self.first_free_number()?;
        self.write(Slot::Damaged(number), bytes)?;
        self.remove(slot)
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
        self.change(slot, Some(bytes))
    }

    fn remove(&mut self, slot: Slot) -> Result<(), SaveNotice> {
        self.change(slot, None)
    }

    /// Once a newer version's save or backup has been seen, nothing is changed again.
    fn change(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), SaveNotice> {
        if self.trouble == Some(SaveNotice::FromNewerVersion) {
            return Err(SaveNotice::FromNewerVersion);
        }
        self.store.write(slot, bytes).map_err(SaveNotice::CannotSave)
    }

    fn note(&mut self, outcome: Result<(), SaveNotice>) {
        self.trouble = self.trouble.take().filter(|was| *was == SaveNotice::FromNewerVersion).or(outcome.err());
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
