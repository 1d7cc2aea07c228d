//! What a message holds: a game code and one tag, `post fox-owl-k7m2qx` or `dare fox-4821-clever`.
//!
//! A fourth part names the objects, where they are not the table's usual ones.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::family::{Animal, Seat};
use crate::model::objects::Objects;
use crate::model::options::{Choice, LinkParameters, Options};
use crate::model::strategy::Level;
use crate::model::text::{Phrase, excerpt, say};
use crate::rules::Game;

/// Marks the page's own address, so that a reload is not taken for a message. A copy of the address loses it.
pub const KEPT: &str = "kept";
/// Comes first in a message's link, so that one that has lost its tag is not taken for a plain game.
pub(super) const SENT: &str = "sent";
pub(super) const TAGS: [&str; 2] = ["post", "dare"];

/// With no vowel it spells no word, and with no 0, 1 or l it can be read out.
const ID_ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const ID_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    /// The same in every release, so that two players who each begin the rematch find the same game.
    pub fn from_seed(seed: &str) -> Self {
        let hash = seed.bytes().fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let base = ID_ALPHABET.len() as u32;
        Self((0..ID_LENGTH as u32).map(|nth| char::from(ID_ALPHABET[(hash / base.pow(nth) % base) as usize])).collect())
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        let is_sound = word.len() == ID_LENGTH && word.bytes().all(|byte| ID_ALPHABET.contains(&byte));
        is_sound.then_some(Self(word)).ok_or("not a game's id")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A game by message. It is for whoever is to move or, once it is over, for whoever has not seen the last move.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub game: Game,
    /// Whoever moves first comes first.
    pub animals: [Animal; 2],
    pub id: GameId,
    pub objects: Objects,
}

/// A table and seat on which `by` beat the computer.
#[derive(Clone, Debug, PartialEq)]
pub struct Dare {
    pub table: Game,
    pub starter: Seat,
    pub by: Animal,
    pub level: Level,
    pub seed: u64,
    pub objects: Objects,
}

/// Either of those, ready to be written as a code and as a link.
#[derive(Clone, Debug)]
pub struct Parcel(LinkParameters);

impl Letter {
    pub fn read(options: &Options) -> Result<Option<Self>, Phrase> {
        read_tag(options, "post", |game, objects, [first, second, id]| {
            let animals = [Animal::with_key(first)?, Animal::with_key(second)?];
            Some(Self { game, objects, animals, id: id.to_owned().try_into().ok()? }).filter(|_| first != second)
        })
    }

    pub fn tag(&self) -> String {
        write_tag([self.animals[0].key(), self.animals[1].key(), self.id.to_string()], &self.game, self.objects)
    }

    pub fn sender(&self) -> Animal {
        self.animals[1 - self.game.moves().len() % 2]
    }

    pub fn parcel(&self) -> Parcel {
        Parcel(vec![("game", self.game.to_string()), ("post", self.tag())])
    }
}

impl Dare {
    pub fn read(options: &Options) -> Result<Option<Self>, Phrase> {
        read_tag(options, "dare", |table, objects, [by, seed, level]| {
            Some(Self {
                table,
                objects,
                starter: Seat::linked(options),
                by: Animal::with_key(by)?,
                level: Level::ALL.into_iter().find(|known| known.key() == level)?,
                seed: seed.parse().ok()?,
            })
        })
    }

    pub fn tag(&self) -> String {
        write_tag([self.by.key(), self.seed.to_string(), self.level.key().to_owned()], &self.table, self.objects)
    }

    pub fn parcel(&self) -> Parcel {
        let first = self.starter.as_first().key().to_owned();
        Parcel(vec![("game", self.table.to_string()), ("first", first), ("dare", self.tag())])
    }
}

impl Parcel {
    pub fn code(&self) -> String {
        let part =
            |(name, value): &(&str, String)| if *name == "game" { value.clone() } else { format!("{name} {value}") };
        self.0.iter().map(part).collect::<Vec<_>>().join(" ")
    }

    pub fn link(&self, address: &str) -> String {
        format!("{address}?{SENT}=1&{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}

/// In lower case. A link may have run on into its sentence, so anything after the third is left out.
pub(super) fn parts_of(tag: &str) -> Vec<String> {
    split_tag(tag).take(3).map(str::to_lowercase).collect()
}

pub(super) fn objects_in(tag: &str) -> Option<Objects> {
    let word = split_tag(tag).nth(3)?;
    Objects::all().into_iter().find(|objects| objects.key().eq_ignore_ascii_case(word))
}

fn write_tag(parts: [String; 3], game: &Game, objects: Objects) -> String {
    let unusual = (objects != Objects::usual_for(game.start())).then(|| objects.key().to_owned());
    parts.into_iter().chain(unusual).collect::<Vec<_>>().join("-")
}

pub(super) fn split_tag(tag: &str) -> impl Iterator<Item = &str> {
    tag.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty())
}

fn read_tag<T>(
    options: &Options,
    name: &str,
    read: impl FnOnce(Game, Objects, [&str; 3]) -> Option<T>,
) -> Result<Option<T>, Phrase> {
    let Some(tag) = options.get(name) else { return Ok(None) };
    let game = options.game.clone().ok_or_else(|| say!("error-tag-without-game"))?;
    let objects = objects_in(tag).unwrap_or(Objects::usual_for(game.start()));
    let found = if let [one, two, three] = &parts_of(tag)[..] { read(game, objects, [one, two, three]) } else { None };
    found.map(Some).ok_or_else(|| say!("error-tag", tag = excerpt(&format!("{name} {tag}"))))
}
