//! Reads a save's bytes, or says what is wrong with them.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::error::Category;

use super::Document;
use super::document::VERSION;
use super::mending::mend;
use super::migration::migrate;
use crate::model::journey::Day;
use crate::model::text::{Phrase, excerpt, say};

/// In bytes. A larger file is refused for import. A game night every day would reach it after a century.
pub const LARGEST_SAVE: usize = 64_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    TooLarge,
    NotASave,
    Newer,
    Damaged(Phrase),
}

impl From<ReadError> for Phrase {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::TooLarge => say!("error-save-too-large", most = LARGEST_SAVE / 1_000_000),
            ReadError::NotASave => say!("error-not-a-save"),
            ReadError::Newer => say!("error-save-newer"),
            ReadError::Damaged(cause) => say!("error-save-damaged", cause = cause),
        }
    }
}

/// A save as it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFile {
    pub document: Document,
    /// The fields in which an impossible value was reset or left out.
    pub mended: Vec<String>,
}

impl SaveFile {
    /// Reads a file that a player chose.
    pub fn import(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > LARGEST_SAVE {
            return Err(ReadError::TooLarge);
        }
        let file = Self::read(bytes)?;
        match file.document.family.nights.iter().find_map(|night| Day::read(&night.date).err()) {
            Some(cause) => Err(ReadError::Damaged(cause.into())),
            None => Ok(file),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        let text = decode(bytes).filter(|text| text.trim_start().starts_with('{')).ok_or(ReadError::NotASave)?;
        let version = match serde_json::from_str::<Header>(&text) {
            Ok(Header { version: version @ 1..=VERSION }) => version,
            Ok(Header { version }) if version > VERSION => return Err(ReadError::Newer),
            Err(cause) if text.contains("\"settings\"") => return Err(damaged(&cause)),
            _ => return Err(ReadError::NotASave),
        };
        let as_it_stands = (version == VERSION).then(|| serde_json::from_str::<Document>(&text).ok()).flatten();
        let (mut document, mended) = match as_it_stands.filter(|document| document.unsound_value().is_none()) {
            Some(document) => (document, Vec::new()),
            None => {
                let mut json: Value = serde_json::from_str(&text).map_err(|cause| damaged(&cause))?;
                if json.get("settings").or(json.get("family")).is_none() {
                    return Err(ReadError::NotASave);
                }
                migrate(&mut json, version);
                mend(json).ok_or_else(|| ReadError::Damaged(say!("error-save-values")))?
            }
        };
        document.version = VERSION;
        for night in &mut document.family.nights {
            for date in [&mut night.date].into_iter().chain(&mut night.last_day) {
                *date = Day::read(date).map_or(date.clone(), |day| day.to_string());
            }
        }
        Ok(Self { document, mended })
    }

    /// Says which values were lost, if any were.
    pub fn losses(&self) -> Option<Phrase> {
        let fields = Phrase::list(self.mended.iter().take(3).map(|field| excerpt(field)));
        (!self.mended.is_empty()).then(|| say!("save-mended", fields = fields))
    }
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        SaveFile::read(bytes).map(|file| file.document)
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        self.unsound_value().map_or(Ok(()), |field| Err(ReadError::Damaged(say!("error-save-field", field = field))))
    }
}

/// serde's own wording is for programmers, is only in English, and quotes input of any length.
fn damaged(cause: &serde_json::Error) -> ReadError {
    let place = |words: Phrase| words.with("line", cause.line()).with("column", cause.column());
    ReadError::Damaged(match cause.classify() {
        Category::Eof | Category::Io => say!("error-save-cut-short"),
        Category::Syntax => place(say!("error-save-syntax")),
        Category::Data => place(say!("error-save-value")),
    })
}

/// UTF-8, or what a byte-order mark says, as Windows tools write it.
#[cfg(not(target_arch = "wasm32"))]
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then_some(text)
}

/// The browser has decoded it already, which keeps a decoder's tables out of the download.
#[cfg(target_arch = "wasm32")]
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    str::from_utf8(bytes).ok().map(Cow::from)
}
