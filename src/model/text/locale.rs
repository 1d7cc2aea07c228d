//! The languages that the game has: one for each folder of `assets/text`.

use std::fmt::{self, Debug, Formatter};

use fluent_langneg::negotiate::{NegotiationStrategy, filter_matches};
use unic_langid::LanguageIdentifier;

use super::Catalogue;
use crate::model::options::{OptionError, without_sentence_end};

/// `build/languages.rs` writes the list, English first.
static ALL: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

pub struct Locale {
    /// Its folder's name, such as `pt-BR`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// Its messages and its own font, which may be empty. In a browser only English has them.
    pub built_in: Option<(&'static str, &'static [u8])>,
}

impl Locale {
    pub fn all() -> &'static [Self] {
        ALL
    }

    pub fn english() -> &'static Self {
        &ALL[0]
    }

    /// For a tag as any system writes it: `de`, `de-AT`, `pt_BR.UTF-8`. Another region's form will do.
    pub fn closest_to(tag: &str) -> Option<&'static Self> {
        let ours: Vec<LanguageIdentifier> = ALL.iter().filter_map(|locale| identifier(locale.tag)).collect();
        let closest = *filter_matches(&[identifier(tag)?], &ours, NegotiationStrategy::Lookup).first()?;
        ALL.iter().find(|locale| *closest == locale.tag)
    }

    /// Whether `tag` names this language, in whatever region.
    pub fn is_akin_to(&self, tag: &str) -> bool {
        let [ours, theirs] = [self.tag, tag].map(|tag| Some(identifier(tag)?.language));
        ours == theirs
    }

    /// The value of `--lang` or `?lang=`.
    pub fn asked_for(value: &str) -> Result<&'static Self, OptionError> {
        Self::closest_to(without_sentence_end(value).trim()).ok_or_else(|| OptionError::NotAChoice {
            option: "lang",
            value: value.to_owned(),
            choices: ALL.iter().map(|locale| locale.tag).collect(),
        })
    }

    /// English, where its words are not built in.
    pub fn catalogue(&self) -> Catalogue {
        let words = self.built_in.filter(|_| self != Self::english()).map(|(words, _)| words);
        words.and_then(|words| Catalogue::read(self.tag, words)).unwrap_or_else(|| Catalogue::english().clone())
    }
}

/// POSIX adds an encoding or a modifier, and a browser may add extensions: `de-DE-u-co-phonebk`.
fn identifier(tag: &str) -> Option<LanguageIdentifier> {
    let tag = tag.split(['.', '@']).next()?;
    let identifier = unic_langid::parser::parse_language_identifier_from_iter(
        &mut tag.as_bytes().split(|byte| b"-_".contains(byte)).peekable(),
        true,
    );
    identifier.ok().filter(|identifier| !identifier.language.is_empty())
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Debug for Locale {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag)
    }
}
