//! A player's name: any script, kept whole, and only ever plain text.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::model::text::{Phrase, say};

/// In characters as people see them: an emoji family is one.
pub const LONGEST_NAME: usize = 20;
/// Room for twenty of the longest emoji, but not for endless combining marks.
const MOST_BYTES: usize = 1024;

/// Empty where a player goes by their animal's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug)]
pub struct NameTooLong;

impl std::fmt::Display for NameTooLong {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Phrase::from(Self).in_english())
    }
}

impl From<NameTooLong> for Phrase {
    fn from(_: NameTooLong) -> Self {
        say!("error-name-too-long", most = LONGEST_NAME)
    }
}

impl TryFrom<String> for Name {
    type Error = NameTooLong;

    /// Line breaks, tabs and other control characters become spaces.
    fn try_from(typed: String) -> Result<Self, NameTooLong> {
        let one_line = typed.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
        let name = one_line.trim();
        let fits = name.len() <= MOST_BYTES && name.graphemes(true).count() <= LONGEST_NAME;
        fits.then(|| Self(name.to_owned())).ok_or(NameTooLong)
    }
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
