//! Something to say, in no language yet.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::Catalogue;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phrase {
    /// A message of the catalogue, or `message.attribute`. Its values are data, names or whole sentences.
    Message {
        id: Cow<'static, str>,
        values: Vec<(&'static str, Phrase)>,
    },
    Number(u64),
    /// The same in every language: a player's own text, a code, or a key that a message selects on.
    Verbatim(String),
    /// A name that a player typed, inside a sentence. It is cut short only where the sentence has no room for it.
    /// With it comes what they would be called without it.
    Name(String, Box<Phrase>),
    /// Whole sentences, one after another.
    Sentences(Vec<Phrase>),
    List(Vec<Phrase>),
}

/// A message from the catalogue: `say!("take", count = 3_u32, objects = "coins")`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::model::text::Phrase::message($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

impl Phrase {
    pub fn message(id: impl Into<Cow<'static, str>>) -> Self {
        Self::Message { id: id.into(), values: Vec::new() }
    }

    /// Gives a message one more value.
    pub fn with(self, name: &'static str, value: impl Into<Self>) -> Self {
        self.with_phrase(name, value.into())
    }

    // Apart from `with`, so that the download holds one copy and not one for each call.
    #[inline(never)]
    fn with_phrase(mut self, name: &'static str, value: Self) -> Self {
        if let Self::Message { values, .. } = &mut self {
            values.push((name, value));
        }
        self
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// Cuts every name in it to at most this many characters. Says whether one was longer.
    pub fn shorten_names(&mut self, most: usize) -> bool {
        let any = |parts: &mut dyn Iterator<Item = &mut Self>| {
            parts.filter_map(|part| part.shorten_names(most).then_some(())).count() > 0
        };
        match self {
            Self::Name(name, _) if name.graphemes(true).nth(most).is_some() => {
                // The font's ellipsis is as wide as two letters.
                *name = format!("{}…", name.graphemes(true).take(most - 2).collect::<String>().trim_end());
                true
            }
            Self::Message { values, .. } => any(&mut values.iter_mut().map(|(_, value)| value)),
            Self::Sentences(parts) | Self::List(parts) => any(&mut parts.iter_mut()),
            Self::Name(..) | Self::Number(_) | Self::Verbatim(_) => false,
        }
    }

    /// Leaves no typed name in it.
    pub fn hide_names(&mut self) {
        match self {
            Self::Name(_, otherwise) => *self = *otherwise.clone(),
            Self::Message { values, .. } => values.iter_mut().for_each(|(_, value)| value.hide_names()),
            Self::Sentences(parts) | Self::List(parts) => parts.iter_mut().for_each(Self::hide_names),
            Self::Number(_) | Self::Verbatim(_) => {}
        }
    }

    pub fn id(&self) -> Option<&str> {
        if let Self::Message { id, .. } = self { Some(id) } else { None }
    }

    /// For errors that the library displays.
    pub fn in_english(&self) -> String {
        Catalogue::english().word(self)
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize, bool);
