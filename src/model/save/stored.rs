//! The save as it lies in the store.
//!
//! Writing years of nights at every move would slow play down. So a large save has a small companion, which holds
//! everything but the finished nights, the days' results and the games by message that have not changed. A move
//! writes only that.

use std::mem::take;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Document, ReadError, SaveFile};
use crate::model::post::Mailbag;

/// In bytes. Up to this size a save is always written whole, and has no companion.
const LARGEST_ALONE: usize = 16_000;

#[derive(Clone)]
pub(super) struct Stored {
    pub save: Vec<u8>,
    pub recent: Option<Vec<u8>>,
    checksum: u32,
    /// The games by message in `save` itself, once they are known.
    post: OnceLock<Mailbag>,
}

impl PartialEq for Stored {
    fn eq(&self, other: &Self) -> bool {
        self.save == other.save && self.recent == other.recent
    }
}

#[derive(Serialize, Deserialize)]
struct Recent<T> {
    /// The checksum of the save that it continues. Beside any other it means nothing.
    follows: u32,
    /// `None` while the save is up to date. Even so it tells other windows that the save has changed.
    document: Option<T>,
    /// Up to version 4 it held all the days and all the games by message.
    #[serde(default)]
    only_changes: bool,
}

impl Stored {
    pub fn new(save: Vec<u8>, recent: Option<Vec<u8>>) -> Self {
        Self { checksum: checksum(&save), save, recent, post: OnceLock::new() }
    }

    /// A save that is about to be written.
    pub fn of(document: &Document) -> Self {
        Self { post: document.post.clone().into(), ..Self::new(document.to_json(), None) }
    }

    pub fn file(&self) -> Result<SaveFile, ReadError> {
        let mut file = SaveFile::read(&self.save)?;
        self.post.get_or_init(|| file.document.post.clone());
        // A save that an editor has only laid out anew, or slipped in, is still the same save.
        let is_ours = |recent: &Recent<_>| {
            recent.follows == self.checksum
                || !file.mended.is_empty()
                || recent.follows == checksum(&file.document.to_json())
        };
        if let Some(recent) = self.recent().filter(is_ours) {
            file.document = recent.continue_from(file.document)?;
        }
        Ok(file)
    }

    pub fn document(&self) -> Result<Document, ReadError> {
        self.file().map(|file| file.document)
    }

    /// For a save that is damaged or missing: its backup, with whatever the companion has seen played since.
    pub fn revive(backup: Document, recent: Option<Vec<u8>>) -> Document {
        let continued = Self::new(Vec::new(), recent).recent().and_then(|it| it.continue_from(backup.clone()).ok());
        continued.unwrap_or(backup)
    }

    pub fn damaged_companion(&self) -> Option<&[u8]> {
        let is_sound = |recent: Recent<_>| !matches!(recent.read(), Some(Err(error)) if error != ReadError::Newer);
        self.recent.as_deref().filter(|_| !self.recent().is_some_and(is_sound))
    }

    /// Whether the companion may hold what the save does not.
    pub fn is_behind(&self) -> bool {
        self.recent().is_some_and(|recent| recent.document.is_some())
    }

    fn recent(&self) -> Option<Recent<Value>> {
        serde_json::from_str(str::from_utf8(self.recent.as_deref()?).ok()?).ok()
    }

    /// The companion of a save that has just been written.
    pub fn fresh_companion(&self) -> Option<Vec<u8>> {
        (self.save.len() > LARGEST_ALONE).then(|| self.companion(None))
    }

    /// The companion that brings the save up to `document`, if one can. Both must have the same nights, the same
    /// finished ones, and the same days.
    pub fn companion_for(&self, document: &mut Document) -> Option<Vec<u8>> {
        let stored_post = self.post.get()?;
        // The game that changed last is at the end, so the others are still in their order.
        let mut older = stored_post.0.iter();
        let unchanged = document.post.0.iter().take_while(|&game| older.any(|old| old == game)).count();
        let (kept, changed) = document.post.0.split_at(unchanged);
        let replaced = changed.iter().filter(|game| stored_post.game(&game.id).is_some()).count();
        if kept.len() + replaced < stored_post.0.len() {
            return None;
        }
        let changed = Mailbag(changed.to_vec());

        // Set aside, so that copying the rest costs nothing for them.
        let nights = take(&mut document.family.nights);
        let post = std::mem::replace(&mut document.post, changed);
        let travellers = document.travels.travellers.iter_mut();
        let first_tries: Vec<_> = travellers.map(|one| [take(&mut one.days), take(&mut one.riddles)]).collect();
        let mut latest = document.clone();
        latest.family.nights = nights.iter().filter(|night| !night.finished).cloned().collect();
        document.family.nights = nights;
        document.post = post;
        for (traveller, [days, riddles]) in document.travels.travellers.iter_mut().zip(first_tries) {
            traveller.days = days;
            traveller.riddles = riddles;
        }
        latest.check().ok().map(|()| self.companion(Some(latest)))
    }

    fn companion(&self, document: Option<Document>) -> Vec<u8> {
        let recent = Recent { follows: self.checksum, document, only_changes: true };
        serde_json::to_vec(&recent).expect("plain data serialises")
    }
}

impl Recent<Value> {
    fn read(&self) -> Option<Result<Document, ReadError>> {
        self.document.as_ref().map(|document| Document::read(document.to_string().as_bytes()))
    }

    /// A damaged companion adds nothing. Only a newer version's is an error.
    fn continue_from(&self, whole: Document) -> Result<Document, ReadError> {
        let mut latest = match self.read() {
            Some(Ok(latest)) => latest,
            Some(Err(ReadError::Newer)) => return Err(ReadError::Newer),
            _ => return Ok(whole),
        };
        if self.only_changes {
            for traveller in &mut latest.travels.travellers {
                let stored = whole.travels.of(traveller.animal);
                traveller.days.clone_from(&stored.days);
                traveller.riddles.clone_from(&stored.riddles);
            }
            let unchanged = whole.post.0.iter().filter(|game| latest.post.game(&game.id).is_none());
            latest.post.0 = unchanged.chain(&latest.post.0).cloned().collect();
        }
        Ok(continued(whole, latest))
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_mul(16_777_619) ^ u32::from(byte))
}

/// `latest`, with the nights of `whole` that it leaves out. Those are over.
fn continued(whole: Document, mut latest: Document) -> Document {
    let mut unfinished = take(&mut latest.family.nights);
    for mut night in whole.family.nights.iter().cloned() {
        match unfinished.iter().position(|newer| newer.id == night.id) {
            Some(place) => night = unfinished.remove(place),
            None if !night.finished => night.finish(),
            None => {}
        }
        latest.family.nights.push(night);
    }
    latest.family.nights.append(&mut unfinished);
    if latest.check().is_ok() { latest } else { whole }
}
