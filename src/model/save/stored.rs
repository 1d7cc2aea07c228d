//! The save as it lies in the store.
//!
//! Writing years of nights at every move would slow play down. So a large save has a small companion, which holds
//! everything but the finished nights, and a move writes only that.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Document, ReadError};

/// In bytes. Up to this size a save is always written whole, and has no companion.
const LARGEST_ALONE: usize = 16_000;

#[derive(Clone, PartialEq)]
pub(super) struct Stored {
    pub save: Vec<u8>,
    pub recent: Option<Vec<u8>>,
    checksum: u32,
}

#[derive(Serialize, Deserialize)]
struct Recent<T> {
    /// The checksum of the save that it continues. Beside any other it means nothing.
    follows: u32,
    /// `None` while the save is up to date. Even so it tells other windows that the save has changed.
    document: Option<T>,
}

impl Stored {
    pub fn new(save: Vec<u8>, recent: Option<Vec<u8>>) -> Self {
        Self { checksum: checksum(&save), save, recent }
    }

    pub fn document(&self) -> Result<Document, ReadError> {
        let whole = Document::read(&self.save)?;
        // A save that an editor has only laid out anew is still the same save.
        let is_ours =
            |recent: &Recent<_>| recent.follows == self.checksum || recent.follows == checksum(&whole.to_json());
        match self.recent().filter(is_ours).and_then(Recent::read) {
            Some(Ok(latest)) => Ok(continued(whole, latest)),
            Some(Err(ReadError::Newer)) => Err(ReadError::Newer),
            _ => Ok(whole),
        }
    }

    /// For a save that is damaged or missing: its backup, with whatever the companion has seen played since.
    pub fn revive(backup: Document, recent: Option<Vec<u8>>) -> Document {
        match Self::new(Vec::new(), recent).recent().and_then(Recent::read) {
            Some(Ok(latest)) => continued(backup, latest),
            _ => backup,
        }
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
        serde_json::from_slice(self.recent.as_deref()?).ok()
    }

    /// The companion of a save that has just been written.
    pub fn fresh_companion(&self) -> Option<Vec<u8>> {
        (self.save.len() > LARGEST_ALONE).then(|| self.companion(None))
    }

    /// The companion that brings the save up to `document`. Both must have the same nights, and the same finished ones.
    pub fn companion_for(&self, document: &mut Document) -> Result<Vec<u8>, ReadError> {
        let nights = std::mem::take(&mut document.family.nights);
        let mut latest = document.clone();
        latest.family.nights = nights.iter().filter(|night| !night.finished).cloned().collect();
        document.family.nights = nights;
        latest.check().map(|()| self.companion(Some(latest)))
    }

    fn companion(&self, document: Option<Document>) -> Vec<u8> {
        serde_json::to_vec(&Recent { follows: self.checksum, document }).expect("plain data serialises")
    }
}

impl Recent<Value> {
    fn read(self) -> Option<Result<Document, ReadError>> {
        self.document.map(|document| Document::read(document.to_string().as_bytes()))
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_mul(16_777_619) ^ u32::from(byte))
}

/// `latest`, with the nights of `whole` that it leaves out. Those are over.
fn continued(whole: Document, mut latest: Document) -> Document {
    let mut unfinished = std::mem::take(&mut latest.family.nights);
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
