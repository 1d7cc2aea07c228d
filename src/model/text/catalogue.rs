//! One language's Fluent messages, from a folder of `assets/text`.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Locale, Phrase, say};

/// Stands on both sides of what a message writes as `**stressed**`. It is a control character, which no name holds.
pub const STRESS: char = '\u{1}';

/// Clones share their messages.
#[derive(Clone)]
pub struct Catalogue(Arc<FluentBundle<FluentResource>>);

impl Catalogue {
    pub fn english() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english_as("en", None));
        &CATALOGUE
    }

    /// English with `transform` applied to its own words, and not to the values set into them.
    pub fn pseudo(transform: fn(&str) -> Cow<str>) -> Self {
        Self::english_as("en-XA", Some(transform))
    }

    /// `None` if `source` is not Fluent, as when a network answers with a page of its own.
    pub fn read(language: &str, source: &str) -> Option<Self> {
        Self::new(language, source, None).filter(|catalogue| catalogue.0.has_message("language-name"))
    }

    fn english_as(language: &str, transform: Option<fn(&str) -> Cow<str>>) -> Self {
        let catalogue = Locale::english().built_in.and_then(|(words, _)| Self::new(language, words, transform));
        catalogue.expect("the English catalogue parses")
    }

    fn new(language: &str, source: &str, transform: Option<fn(&str) -> Cow<str>>) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().ok()?]);
        // egui draws Unicode isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        bundle.add_resource_overriding(FluentResource::try_new(source.replace("**", &STRESS.to_string())).ok()?);
        Some(Self(Arc::new(bundle)))
    }

    /// Its language's tag, such as `en`.
    pub fn language(&self) -> String {
        self.0.locales[0].to_string()
    }

    pub fn word(&self, phrase: &Phrase) -> String {
        self.word_with_stress(phrase).replace(STRESS, "")
    }

    /// Keeps the [`STRESS`] marks.
    pub fn word_with_stress(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message { id, values } => self.format(id, values),
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) | Phrase::Name(text, _) => text.clone(),
            Phrase::Sentences(parts) => self.join(parts, &say!("sentences")),
            Phrase::List(parts) => self.join(parts, &say!("list")),
        }
    }

    /// Even the space between two sentences is the language's own.
    fn join(&self, parts: &[Phrase], pair: &Phrase) -> String {
        let worded = parts.iter().map(|part| self.word_with_stress(part)).filter(|part| !part.is_empty());
        let joined = |first, second| self.word_with_stress(&pair.clone().with("first", first).with("second", second));
        worded.reduce(joined).unwrap_or_default()
    }

    fn format(&self, id: &str, values: &[(&'static str, Phrase)]) -> String {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.0.get_message(id).and_then(|it| Some(it.get_attribute(attribute)?.value())),
            None => self.0.get_message(id).and_then(|message| message.value()),
        };
        let value = |phrase: &Phrase| match phrase {
            Phrase::Number(number) => FluentValue::from(*number),
            other => self.word_with_stress(other).into(),
        };
        // Most languages conjugate "you" apart, so every message that names someone can tell.
        let name = values.iter().find(|(key, _)| *key == "name");
        let who = name.map(|(_, name)| ("who", if name.id() == Some("you") { "you" } else { "named" }.into()));
        let values: FluentArgs = values.iter().map(|(name, phrase)| (*name, value(phrase))).chain(who).collect();
        let mut problems = Vec::new();
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut problems).into_owned());
        debug_assert!(text.is_some() && problems.is_empty(), "message {id}: {problems:?}");
        text.unwrap_or_else(|| id.to_owned())
    }
}
