//! What is stored, and the checks it must pass to be read back.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::error::Category;

use super::{SavedSetup, SingleGame};
use crate::model::coach::{Learning, Sheet};
use crate::model::decor::Decor;
use crate::model::family::{Animal, Code, Family, MOST_TOKENS, Name, Night, Seat};
use crate::model::journey::{Traveller, Travels};
use crate::model::objects::Objects;
use crate::model::options::AnimationSpeed;
use crate::model::post::Mailbag;
use crate::model::text::{Phrase, say};

const VERSION: u64 = 4;
/// In bytes. A larger file is refused for import.
pub const LARGEST_SAVE: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    version: u64,
    pub settings: Preferences,
    pub family: Family,
    #[serde(default)]
    pub learning: Learning,
    #[serde(default)]
    pub travels: Travels,
    #[serde(default)]
    pub post: Mailbag,
    /// `None` until something has been chosen.
    #[serde(default)]
    pub setup: Option<SavedSetup>,
    #[serde(default)]
    pub sheet: Sheet,
    /// An unfinished game outside any night.
    pub game: Option<SingleGame>,
    /// Which of that game and the night Continue returns to.
    pub night_is_latest: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub volume: u32,
    pub muted: bool,
    pub speed: AnimationSpeed,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    /// For games outside a night.
    pub animals: [Animal; 2],
    /// Once true, the ghost hand stays away.
    pub has_moved: bool,
    #[serde(default)]
    pub large_text: bool,
    /// Hides hints and the X-ray, for a classroom.
    #[serde(default)]
    pub hides_hints: bool,
    #[serde(default)]
    pub stops_vibration: bool,
    /// The characters make no remarks.
    #[serde(default)]
    pub quiet_opponents: bool,
    #[serde(default)]
    pub decor: Decor,
    /// For two people, with the device lying flat between them.
    #[serde(default)]
    pub face_to_face: bool,
    /// A language's tag. `None` follows the system.
    #[serde(default)]
    pub language: Option<String>,
    /// Without a press on the speaker button.
    #[serde(default)]
    pub reads_aloud: bool,
    /// Once true, nobody is told again that this browser may forget the save.
    #[serde(default)]
    pub knows_storage_risk: bool,
}

impl Preferences {
    pub const LOUDEST: u32 = 10;

    /// Choosing the other player's animal swaps the two, so that their names always differ.
    pub fn choose_animal(&mut self, seat: Seat, animal: Animal) {
        if self.animals[seat.other().index()] == animal {
            self.animals.reverse();
        }
        self.animals[seat.index()] = animal;
    }
}

impl Default for Document {
    fn default() -> Self {
        let (speed, animals) = (AnimationSpeed::Normal, [Animal::Fox, Animal::Owl]);
        let settings = Preferences {
            volume: 8,
            muted: false,
            speed,
            reduced_motion: None,
            animals,
            has_moved: false,
            large_text: false,
            hides_hints: false,
            stops_vibration: false,
            quiet_opponents: false,
            decor: Decor::default(),
            face_to_face: false,
            language: None,
            reads_aloud: false,
            knows_storage_risk: false,
        };
        Self {
            version: VERSION,
            settings,
            family: Family::default(),
            learning: Learning::default(),
            travels: Travels::default(),
            post: Mailbag::default(),
            setup: None,
            sheet: Sheet::default(),
            game: None,
            night_is_latest: false,
        }
    }
}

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
    /// Whether it holds anything that a family would miss.
    pub fn is_worth_keeping(&self) -> bool {
        let has_won = |traveller: &Traveller| !traveller.stars.is_empty() || !traveller.days.is_empty();
        self.family.nights.iter().any(|night| !night.results.is_empty())
            || !self.family.stars.is_empty()
            || self.travels.travellers.iter().any(has_won)
            || self.learning.progress.iter().any(|progress| !progress.lessons.is_empty() || progress.puzzles > 0)
            || self.post.0.iter().any(|game| game.is_sent)
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("plain data serialises")
    }

    /// Whoever has the animal that is chosen for playing alone.
    pub fn traveller(&self) -> Cow<'_, Traveller> {
        self.travels.of(self.settings.animals[0])
    }

    pub fn delete_player(&mut self, animal: Animal) {
        self.family.delete(animal);
        self.learning.reset(Some(animal));
        self.travels.travellers.retain(|traveller| traveller.animal != animal);
        self.learning.learner.take_if(|learner| *learner == animal);
    }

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
        match serde_json::from_str::<Header>(&text) {
            Ok(Header { version: 1..=VERSION }) => {}
            Ok(Header { version }) if version > VERSION => return Err(ReadError::Newer),
            Err(cause) if text.contains("\"settings\"") => return Err(damaged(&cause, &text)),
            _ => return Err(ReadError::NotASave),
        }
        // Later versions only added fields, which have defaults.
        let document =
            Self { version: VERSION, ..serde_json::from_str(&text).map_err(|cause| damaged(&cause, &text))? };
        document.check().map(|()| document)
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        self.fault().map_or(Ok(()), |field| Err(ReadError::Damaged(say!("error-save-field", field = field))))
    }

    /// The first field that the game could not have written.
    fn fault(&self) -> Option<&'static str> {
        let (settings, family) = (&self.settings, &self.family);
        let animals: Vec<Animal> = family.people.iter().map(|person| person.animal).collect();
        let night_ids: Vec<u32> = family.nights.iter().map(|night| night.id).collect();
        let travellers = &self.travels.travellers;
        let travelling: Vec<Animal> = travellers.iter().map(|traveller| traveller.animal).collect();
        [
            ("volume", settings.volume <= Preferences::LOUDEST),
            ("animals", all_differ(&settings.animals)),
            ("people", all_differ(&animals)),
            (
                "progress",
                all_differ(&self.learning.progress.iter().map(|progress| progress.learner).collect::<Vec<_>>()),
            ),
            ("travellers", all_differ(&travelling) && travellers.iter().all(Traveller::is_sound)),
            ("tokens", family.people.iter().all(|person| person.tokens <= MOST_TOKENS)),
            ("ages", all_differ(&family.ages.concat()) && family.ages.iter().all(|group| !group.is_empty())),
            ("nights", all_differ(&night_ids) && family.nights.iter().all(night_is_sound)),
            ("post", all_differ(&self.post.0.iter().map(|game| &game.id).collect::<Vec<_>>())),
            ("post", self.post.0.iter().all(|game| all_differ(&game.animals) && game.objects != Objects::Lamps)),
            ("setup", self.setup.iter().all(|setup| setup.objects != Objects::Lamps)),
            (
                "game",
                self.game.iter().all(|game| game.seed.parse::<u64>().is_ok() && !game.code.0.position().is_over()),
            ),
        ]
        .into_iter()
        .find_map(|(field, is_sound)| (!is_sound).then_some(field))
    }
}

/// serde's own wording is for programmers, is only in English, and quotes input of any length.
fn damaged(cause: &serde_json::Error, text: &str) -> ReadError {
    let (line, column) = (cause.line(), cause.column());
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

fn night_is_sound(night: &Night) -> bool {
    let computers = night.present().iter().filter(|who| who.animal().is_none()).count();
    let game_is_sound = night.game.iter().all(|game| {
        let played = &game.code.0;
        all_differ(&game.players)
            && (game.players[0].animal().is_some() || game.is_in_teams() && !game.players[1].is_gone())
            && game.is_among(&night.players)
            && !played.position().is_over()
            && (game.starter.is_some()
                || played.moves().is_empty() && !game.players[game.opening.seat.index()].is_computer())
            && game.hands.iter().flatten().all(|hand| hand.tokens <= MOST_TOKENS)
            && game.own_hands.iter().all(|(_, hand)| hand.tokens <= MOST_TOKENS)
    });
    all_differ(&night.players)
        && !night.players.iter().any(|who| who.is_gone() || who.is_team())
        && all_differ(&night.teams.concat())
        && computers <= 1
        && night.results.iter().all(|result| result.involves(result.winner))
        && game_is_sound
}

fn all_differ<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(nth, item)| !items[..nth].contains(item))
}
