//! Reads a save's bytes, or says what is wrong with them.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::error::Category;

use super::Document;
use super::document::VERSION;
use super::migration::migrate;
use crate::model::family::{Code, Name};
use crate::model::text::{Phrase, say};

/// In bytes. A larger file is refused for import.
pub const LARGEST_SAVE: usize = 5_000_000;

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

impl Document {
    /// Reads a file that a player chose.
    pub fn import(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > LARGEST_SAVE { Err(ReadError::TooLarge) } else { Self::read(bytes) }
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
            Err(cause) if text.contains("\"settings\"") => return Err(damaged(&cause, &text)),
            _ => return Err(ReadError::NotASave),
        };
        let mut document: Self = serde_json::from_str(&text).map_err(|cause| damaged(&cause, &text))?;
        migrate(&mut document, version, &text).map_err(|cause| damaged(&cause, &text))?;
        document.version = VERSION;
        document.check().map(|()| document)
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        self.unsound_field().map_or(Ok(()), |field| Err(ReadError::Damaged(say!("error-save-field", field = field))))
    }
}

/// serde's own wording is for programmers, is only in English, and quotes input of any length.
fn damaged(cause: &serde_json::Error, text: &str) -> ReadError {
    let line = cause.line();
    let column = cause.column();
    ReadError::Damaged(match cause.classify() {
        Category::Eof | Category::Io => say!("error-save-cut-short"),
        Category::Syntax => say!("error-save-syntax", line = line, column = column),
        Category::Data => (serde_json::from_str(text).ok())
            .and_then(|json| refused_code_or_name("", &json))
            .unwrap_or_else(|| say!("error-save-value", line = line, column = column)),
    })
}

fn refused_code_or_name(field: &str, value: &Value) -> Option<Phrase> {
    match (field, value) {
        ("code" | "table" | "always" | "own_table" | "own_moves", Value::String(code)) => {
            Code::try_from(code.clone()).err().map(Phrase::from)
        }
        ("name", Value::String(name)) => Name::try_from(name.clone()).err().map(Phrase::from),
        (_, Value::Array(items)) => items.iter().find_map(|item| refused_code_or_name(field, item)),
        (_, Value::Object(fields)) => fields.iter().find_map(|(field, value)| refused_code_or_name(field, value)),
        _ => None,
    }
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
