//! The languages that the game has: one for each folder of `assets/text`.

use std::fmt::{self, Debug, Formatter};

use super::Catalogue;
use crate::model::options::{OptionError, without_sentence_end};

/// `build.rs` writes the list, English first.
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
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let same = ALL.iter().find(|locale| locale.tag.eq_ignore_ascii_case(&tag));
        same.or_else(|| ALL.iter().find(|locale| locale.is_akin_to(&tag)))
    }

    /// Whether `tag` names this language, in whatever region.
    pub fn is_akin_to(&self, tag: &str) -> bool {
        let [ours, theirs] = [self.tag, tag].map(|tag| tag.split(['-', '_']).next().unwrap_or_default());
        ours.eq_ignore_ascii_case(theirs)
    }

    /// The value of `--lang` or `?lang=`.
    pub fn asked_for(value: &str) -> Result<&'static Self, OptionError> {
        Self::closest_to(without_sentence_end(value).trim()).ok_or_else(|| OptionError::NotAChoice {
            option: "lang",
            value: value.to_owned(),
            choices: ALL.iter().map(|locale| locale.tag).collect(),
        })
    }

    /// The first of the system's languages that the game has.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_system() -> &'static Self {
        // On Linux, C and POSIX ask for no translation, whatever a weaker variable says.
        let is_a_language = |tag: &String| !matches!(tag.as_str(), "C" | "POSIX");
        let mut wanted = sys_locale::get_locales().take_while(is_a_language);
        wanted.find_map(|tag| Self::closest_to(&tag)).unwrap_or(Self::english())
    }

    /// English, where its words are not built in.
    pub fn catalogue(&self) -> Catalogue {
        let words = self.built_in.filter(|_| self != Self::english()).map(|(words, _)| words);
        words.and_then(|words| Catalogue::read(self.tag, words)).unwrap_or_else(|| Catalogue::english().clone())
    }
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
