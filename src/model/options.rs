//! The choices that start a game, as flags and link parameters spell them.

use serde::{Deserialize, Serialize};

use crate::model::objects::Objects;
use crate::model::strategy::Level;
use crate::rules::{CodeError, Game, Limits, MAX_CODE_BYTES, Variant, fold, unquoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
}

impl AnimationSpeed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.65,
            Self::Normal => 1.0,
            Self::Fast => 1.8,
        }
    }
}

/// Who sits in the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Computer(Level),
    Human,
}

/// Who makes the game's first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    You,
    Opponent,
    Flip,
}

/// One of a few values, each with a name in flags, links and the catalogue.
pub trait Choice: Copy + PartialEq {
    fn all() -> Vec<Self>;
    fn key(self) -> &'static str;
}

impl Choice for Objects {
    fn all() -> Vec<Self> {
        [Self::MATERIALS, &[Self::Numbers]].concat()
    }

    fn key(self) -> &'static str {
        self.nature().key
    }
}

impl Choice for Variant {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn key(self) -> &'static str {
        self.traits().word
    }
}

impl Choice for Rival {
    fn all() -> Vec<Self> {
        Level::ALL.map(Self::Computer).into_iter().chain([Self::Human]).collect()
    }

    fn key(self) -> &'static str {
        match self {
            Self::Computer(level) => level.key(),
            Self::Human => "human",
        }
    }
}

impl Choice for First {
    fn all() -> Vec<Self> {
        vec![Self::You, Self::Opponent, Self::Flip]
    }

    fn key(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Opponent => "opponent",
            Self::Flip => "flip",
        }
    }
}

/// For hints and for sound.
impl Choice for bool {
    fn all() -> Vec<Self> {
        vec![true, false]
    }

    fn key(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}

pub type LinkParameters = Vec<(&'static str, String)>;

/// What flags or a link ask for. `None` leaves the default.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub game: Option<Game>,
    pub opponent: Option<Rival>,
    pub first: Option<First>,
    pub objects: Option<Objects>,
    pub seed: Option<u64>,
    /// These two are for this visit alone, and are not saved.
    pub hides_hints: bool,
    pub is_silent: bool,
    /// Any other parameter, as given. Each mode reads its own, and sites add theirs to links.
    pub others: Vec<(String, String)>,
    /// Only the command line sets these two.
    pub data_dir: Option<std::path::PathBuf>,
    pub is_a_smoke_test: bool,
}

#[derive(Debug)]
pub enum OptionError {
    Code(CodeError),
    NotAChoice { option: &'static str, value: String, choices: Vec<&'static str> },
    NotASeed { value: String },
}

impl Options {
    /// Options with just one parameter that a mode reads.
    pub fn with(name: &str, value: impl ToString) -> Self {
        Self::default().and(name, value)
    }

    pub fn and(mut self, name: &str, value: impl ToString) -> Self {
        self.others.push((name.to_owned(), value.to_string()));
        self
    }

    /// One of [`Self::others`]. Where it is given twice, the last counts.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.others.iter().rfind(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, option: &str, value: &str) -> Result<(), OptionError> {
        let value = &*if value.len() <= MAX_CODE_BYTES { fold(value) } else { value.to_owned() };
        match option {
            "game" => {
                // Some apps escape a link a second time, which turns its spaces into real plus signs.
                let (game, first) =
                    read_code(&without_sentence_end(value).replace('+', " ")).map_err(OptionError::Code)?;
                self.game = Some(game);
                self.first = self.first.or(first);
            }
            "hints" => self.hides_hints = !choice::<bool>("hints", value)?,
            "sound" => self.is_silent = !choice::<bool>("sound", value)?,
            "opponent" => self.opponent = Some(choice("opponent", value)?),
            "first" => self.first = Some(choice("first", value)?),
            "objects" => self.objects = Some(choice("objects", value)?),
            "seed" => {
                let seed = without_sentence_end(value).trim().parse();
                self.seed = Some(seed.map_err(|_| OptionError::NotASeed { value: value.to_owned() })?);
            }
            _ => self.others.push((option.to_owned(), without_sentence_end(value).trim().to_owned())),
        }
        Ok(())
    }
}

/// A link that ends a sentence often takes the sentence's punctuation with it.
pub fn without_sentence_end(value: &str) -> &str {
    let closers: &[char] = if value.contains(['(', '[']) { &[',', ';', '>'] } else { &[',', ';', '>', ')', ']'] };
    let shorter = unquoted(value).trim_end_matches(closers);
    if shorter.len() < value.len() && value.len() <= MAX_CODE_BYTES { unquoted(shorter) } else { value }
}

/// A game code, and who it says started.
pub fn read_code(code: &str) -> Result<(Game, Option<First>), CodeError> {
    let (game, starter) = Game::parse_with_starter(code, Limits::TABLE)?;
    Ok((game, starter.and_then(|starter| choice("first", &starter).ok())))
}

/// The code that is shown to players. Once there are moves, a bare one would leave open whose they are.
pub fn shared_code(game: &Game, first: First) -> String {
    match first {
        First::You if game.moves().is_empty() => game.to_string(),
        First::You | First::Opponent => format!("{game} first {}", first.key()),
        First::Flip => game.to_string(),
    }
}

pub fn choice<T: Choice>(option: &'static str, value: &str) -> Result<T, OptionError> {
    let word = without_sentence_end(value).trim();
    T::all().into_iter().find(|choice| choice.key().eq_ignore_ascii_case(word)).ok_or_else(|| OptionError::NotAChoice {
        option,
        value: value.to_owned(),
        choices: T::all().into_iter().map(T::key).collect(),
    })
}
