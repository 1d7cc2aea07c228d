//! Reads and writes the save so that a good copy always survives, whatever is found in the store.

use super::stored::Stored;
use super::{Document, ReadError, SaveFile, Slot, Store, Unsaved};
use crate::model::family::{Animal, Person};
use crate::model::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum SaveNotice {
    RestoredBackup,
    /// With what was lost.
    Mended(Phrase),
    DamagedWithNoBackup,
    FromNewerVersion,
    CannotSave(Phrase),
}

impl SaveNotice {
    /// Why something could not be stored, as a clause.
    pub fn cause(&self) -> Phrase {
        match self {
            Self::CannotSave(cause) => cause.clone(),
            _ => say!("error-kept-save-newer"),
        }
    }

    pub fn text(&self) -> Phrase {
        match self {
            Self::RestoredBackup => say!("save-restored"),
            Self::Mended(losses) => losses.clone(),
            Self::DamagedWithNoBackup => say!("save-damaged"),
            Self::FromNewerVersion => say!("save-newer"),
            Self::CannotSave(cause) => say!("save-failed", cause = cause.clone()),
        }
    }
}

pub struct Keeper {
    store: Box<dyn Store>,
    /// The good save that our document grew from. If the store holds another, a second window wrote it.
    base: Option<Stored>,
    /// Why the last save failed, while it still does.
    pub trouble: Option<SaveNotice>,
    notices: Vec<SaveNotice>,
    has_unstored_changes: bool,
    /// Those who may still be in a copy beside the save.
    deleted: Vec<Person>,
}

impl Keeper {
    pub fn open(store: Box<dyn Store>) -> (Self, Document) {
        let mut keeper = Self {
            store,
            base: None,
            trouble: None,
            notices: Vec::new(),
            has_unstored_changes: false,
            deleted: Vec::new(),
        };
        let mut document = Document::default();
        let outcome = {
            let _lock = keeper.store.lock();
            keeper.load(&mut document)
        };
        keeper.note(outcome);
        keeper.make_whole(&mut document);
        (keeper, document)
    }

    /// Moves what only the companion holds into the save, which people copy. If that fails, the companion still has it.
    /// It is also the last chance for a change that could not be stored.
    pub fn make_whole(&mut self, document: &mut Document) {
        if self.base.as_ref().is_some_and(Stored::is_behind) || self.has_unstored_changes {
            let _lock = self.store.lock();
            let _ = self.try_save(document);
        }
    }

    /// Stores `document`, after merging into it whatever another window has stored meanwhile.
    pub fn save(&mut self, document: &mut Document) {
        let _lock = self.store.lock();
        let outcome = self.try_save(document);
        self.note(outcome);
    }

    /// The same, writing no more than is `unsaved`. The cost of a recent change does not grow with the years.
    pub fn save_changes(&mut self, document: &mut Document, unsaved: Unsaved) {
        if unsaved == Unsaved::Nothing {
            return;
        }
        let _lock = self.store.lock();
        if unsaved == Unsaved::Anything || !self.write_companion(document) {
            let outcome = self.try_save(document);
            self.note(outcome);
        }
    }

    /// Merges into `document` whatever another window has stored, and writes nothing.
    pub fn refresh(&mut self, document: &mut Document) {
        if self.companion_is_unchanged() {
            return;
        }
        let stored = self.read_stored().ok().flatten().filter(|stored| Some(stored) != self.base.as_ref());
        if let Some((Ok(theirs), stored)) = stored.map(|stored| (stored.document(), stored)) {
            self.merge(document, theirs, stored);
        }
    }

    /// Replaces `document` by what `import` makes of it, but only if both that and a copy of the old can be stored.
    pub fn import(
        &mut self,
        document: &mut Document,
        import: impl FnOnce(&Document) -> Document,
    ) -> Result<(), SaveNotice> {
        let _lock = self.store.lock();
        self.try_save(document)?;
        let imported = import(document);
        imported.check().map_err(|cause| SaveNotice::CannotSave(cause.into()))?;
        let stored = Stored::of(&imported);
        let earlier_copy = self.read(Slot::BeforeImport)?;
        self.write_making_room(Slot::BeforeImport, &document.to_json())?;
        if let Err(cause) = self.write_making_room(Slot::Save, &stored.save) {
            let _ = self.change(Slot::BeforeImport, earlier_copy.as_deref());
            return Err(cause);
        }
        *document = imported;
        self.adopt(stored);
        self.note(Ok(()));
        Ok(())
    }

    /// What the last import replaced.
    pub fn before_import(&mut self) -> Option<Document> {
        Document::read(&self.read(Slot::BeforeImport).ok()??).ok()
    }

    /// Deletes them from `document` now, and from every copy beside the save when that is next stored.
    pub fn delete_player(&mut self, document: &mut Document, animal: Animal) -> Unsaved {
        self.deleted.push(document.family.person_or_new(animal));
        document.delete_player(animal)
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
        let stored = self.read_stored()?;
        if let Some((file, stored)) = parse(stored.as_ref())?.zip(stored.as_ref()) {
            let losses = file.losses();
            *document = file.document;
            self.base = Some(stored.clone());
            if let Some(losses) = losses {
                return self.keep_mended(document, stored, losses);
            }
            let Some(damaged) = stored.damaged_companion() else { return Ok(()) };
            self.notices.push(SaveNotice::RestoredBackup);
            return self.set_aside(Slot::Recent, damaged);
        }
        let backup = self.read(Slot::Backup)?.map(|bytes| Stored::new(bytes, None));
        // The backup is used even where the damaged copy cannot be moved out of the way.
        if let Some(good) = parse(backup.as_ref())? {
            *document = Stored::revive(good.document, self.read(Slot::Recent)?);
            self.base = Some(Stored::of(document));
            self.notices.push(SaveNotice::RestoredBackup);
        } else if stored.is_some() || backup.is_some() {
            self.notices.push(SaveNotice::DamagedWithNoBackup);
            backup.map(|backup| self.set_aside(Slot::Backup, &backup.save)).transpose()?;
        }
        stored.map(|damaged| self.set_aside(Slot::Save, &damaged.save)).transpose()?;
        let Some(good) = self.base.clone() else { return Ok(()) };
        self.write(Slot::Save, &good.save).map(|()| self.adopt(good))
    }

    /// The backup may still have what mending left out, and the file as it was found is kept too.
    fn keep_mended(&mut self, document: &mut Document, found: &Stored, losses: Phrase) -> Result<(), SaveNotice> {
        self.notices.push(SaveNotice::Mended(losses));
        if let Some(backup) = parse(self.read(Slot::Backup)?.map(|bytes| Stored::new(bytes, None)).as_ref())? {
            *document = document.plus(backup.document);
        }
        let number = self.first_free_number()?;
        self.write(Slot::Damaged(number), &found.save)?;
        self.try_save(document)
    }

    fn try_save(&mut self, document: &mut Document) -> Result<(), SaveNotice> {
        self.has_unstored_changes = true;
        let mut stored = self.read_stored()?;
        if let Some(changed) = stored.clone().filter(|_| stored != self.base) {
            match parse(Some(&changed))? {
                Some(theirs) => self.merge(document, theirs.document, changed),
                None => {
                    self.set_aside(Slot::Save, &changed.save)?;
                    stored = None;
                }
            }
        }
        // What could not be read back must not replace what can.
        document.check().map_err(|cause| SaveNotice::CannotSave(cause.into()))?;
        let new = Stored::of(document);
        match stored {
            Some(previous) if previous.save == new.save => {}
            Some(_) => self.write_making_room(Slot::Save, &new.save)?,
            None => self.write(Slot::Save, &new.save)?,
        }
        self.adopt(new);
        self.purge_deleted()?;
        self.has_unstored_changes = false;
        Ok(())
    }

    /// Takes the save that has just been written as the base. With no room for a companion or a backup, it does without.
    fn adopt(&mut self, mut base: Stored) {
        base.recent = base.fresh_companion().filter(|companion| self.write(Slot::Recent, companion).is_ok());
        if base.recent.is_none() {
            let _ = self.remove(Slot::Recent);
        }
        if self.write(Slot::Backup, &base.save).is_err() && !self.deleted.is_empty() {
            let _ = self.remove(Slot::Backup);
        }
        self.base = Some(base);
    }

    fn purge_deleted(&mut self) -> Result<(), SaveNotice> {
        while let Some(person) = self.deleted.last().cloned() {
            for slot in [Slot::BeforeImport].into_iter().chain((1..self.first_free_number()?).map(Slot::Damaged)) {
                let Some(copy) = self.read(slot)? else { continue };
                self.write(slot, &without_person(&copy, &person))?;
            }
            self.deleted.pop();
        }
        Ok(())
    }

    /// Says whether that was enough. After a failure or another window's write, it is not.
    fn write_companion(&mut self, document: &mut Document) -> bool {
        let may = self.trouble.is_none() && self.companion_is_unchanged();
        let Some(base) = self.base.as_mut().filter(|_| may) else { return false };
        let written = base.companion_for(document).filter(|it| self.store.write(Slot::Recent, Some(it)).is_ok());
        written.map(|companion| base.recent = Some(companion)).is_some()
    }

    /// Every write changes the companion, so this tells without reading the save that there has been none.
    fn companion_is_unchanged(&mut self) -> bool {
        let Some(known) = self.base.as_ref().and_then(|base| base.recent.as_ref()) else { return false };
        self.store.read(Slot::Recent).is_ok_and(|recent| recent.as_ref() == Some(known))
    }

    /// Where there is no room for both, the backup gives way.
    fn write_making_room(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), SaveNotice> {
        self.write(slot, bytes).or_else(|_| {
            let backup = self.read(Slot::Backup)?;
            self.remove(Slot::Backup)?;
            self.write(slot, bytes).inspect_err(|_| drop(self.change(Slot::Backup, backup.as_deref())))
        })
    }

    fn merge(&mut self, document: &mut Document, theirs: Document, stored: Stored) {
        let base = self.base.replace(stored).and_then(|base| base.document().ok());
        document.merge(&base.unwrap_or_default(), theirs);
    }

    fn try_erase(&mut self) -> Result<(), SaveNotice> {
        parse(self.read_stored()?.as_ref())?;
        let damaged = self.first_free_number()?;
        for slot in [Slot::Backup, Slot::BeforeImport].into_iter().chain((1..damaged).map(Slot::Damaged)) {
            self.remove(slot)?;
        }
        let empty = Stored::of(&Document::default());
        self.write(Slot::Save, &empty.save)?;
        self.adopt(empty);
        Ok(())
    }

    fn read_stored(&mut self) -> Result<Option<Stored>, SaveNotice> {
        let Some(save) = self.read(Slot::Save)? else { return Ok(None) };
        Ok(Some(Stored::new(save, self.read(Slot::Recent)?)))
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

    /// The player is told each time that saving stops working.
    fn note(&mut self, outcome: Result<(), SaveNotice>) {
        let was_fine = self.trouble.is_none();
        self.trouble = self.trouble.take().filter(|was| *was == SaveNotice::FromNewerVersion).or(outcome.err());
        self.notices.extend(self.trouble.clone().filter(|_| was_fine));
    }
}

/// `None` if it is damaged or missing. A newer version's save stops everything, so that it is never touched.
fn parse(stored: Option<&Stored>) -> Result<Option<SaveFile>, SaveNotice> {
    match stored.map(Stored::file) {
        Some(Err(ReadError::Newer)) => Err(SaveNotice::FromNewerVersion),
        read => Ok(read.and_then(Result::ok)),
    }
}

/// Of a copy that cannot be read, only their name can be taken out.
fn without_person(copy: &[u8], person: &Person) -> Vec<u8> {
    if let Ok(mut document) = Document::read(copy) {
        // An import may have given their animal to someone else.
        let name = document.family.person_or_new(person.animal).name;
        if name == person.name || name.as_str().is_empty() {
            document.delete_player(person.animal);
        }
        return document.to_json();
    }
    let quoted = serde_json::to_string(&person.name).expect("plain data serialises");
    String::from_utf8_lossy(copy).replace(&quoted, "\"\"").into_bytes()
}
