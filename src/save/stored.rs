//! The save as it lies in the store.
//!
//! Writing years of nights at every move would slow play down. So a large save has a small companion, which holds
//! everything but the finished nights, and a move writes only that.

use serde::{Deserialize, Serialize};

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
struct Recent {
    /// The checksum of the save that it continues. Beside any other it means nothing.
    follows: u32,
    /// `None` while the save is up to date. Even so it tells other windows that the save has changed.
    document: Option<Document>,
}

impl Stored {
    pub fn new(save: Vec<u8>, recent: Option<Vec<u8>>) -> Self {
        let checksum = save.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(16_777_619) ^ u32::from(byte));
        Self { save, recent, checksum }
    }

    pub fn document(&self) -> Result<Document, ReadError> {
        let whole = Document::read(&self.save)?;
        let recent = self.recent.as_deref().and_then(|bytes| serde_json::from_slice::<Recent>(bytes).ok());
        let Some(mut latest) = recent.filter(|recent| recent.follows == self.checksum).and_then(|it| it.document)
        else {
            return Ok(whole);
        };
        let unfinished = std::mem::take(&mut latest.family.nights);
        let newest = |night| unfinished.iter().find(|other| other.id == night).cloned();
        latest.family.nights =
            whole.family.nights.iter().map(|night| newest(night.id).unwrap_or_else(|| night.clone())).collect();
        Ok(if latest.check().is_ok() { latest } else { whole })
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
