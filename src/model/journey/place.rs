//! Where a try is played, and how links name it.

use serde::{Deserialize, Serialize};

use super::{Day, Recipe, Room, Stage, Start, riddle_of, table_of};
use crate::model::options::Options;
use crate::model::text::{Phrase, excerpt, say};
use crate::rules::Position;

const RUN: &str = "endless";
const RIDDLE: &str = "riddle-";

/// Stored as one word: a table's key, `endless`, a date, or `riddle-` and a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Place {
    Stage(Stage),
    Endless,
    Day(Day),
    Riddle(Day),
}

impl Place {
    fn on_the_journey(key: &str) -> Option<Self> {
        let mut places = Stage::all().map(Self::Stage).chain([Self::Endless]);
        places.find(|&place| String::from(place).eq_ignore_ascii_case(key))
    }

    /// The place that flags or a link ask for, if they do. The error names the cause.
    pub fn linked(options: &Options, today: Day) -> Option<Result<Self, Phrase>> {
        let dated = |name, place: fn(Day) -> Self| Some(Day::read_or_today(options.get(name)?, today).map(place));
        if let Some(place) = dated("riddle", Self::Riddle).or_else(|| dated("daily", Self::Day)) {
            return Some(place.map_err(Phrase::from));
        }
        let is_a_view = |key: &str| key.eq_ignore_ascii_case(Room::WHOLE_HOUSE) || Room::named(key).is_some();
        let key = options.get("journey").filter(|key| !is_a_view(key))?;
        Some(Self::on_the_journey(key).ok_or_else(|| say!("error-no-such-stage", text = excerpt(key))))
    }

    pub fn link(self) -> (&'static str, String) {
        match self {
            Self::Day(day) => ("daily", day.into()),
            Self::Riddle(day) => ("riddle", day.into()),
            Self::Stage(_) | Self::Endless => ("journey", self.into()),
        }
    }

    pub fn day(self) -> Option<Day> {
        if let Self::Day(day) | Self::Riddle(day) = self { Some(day) } else { None }
    }

    pub fn stage(self) -> Option<Stage> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    pub fn start(self) -> Start {
        self.stage().map_or(Start::Choose, |stage| stage.recipe().start)
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Stage(stage) => stage.title(),
            Self::Endless => say!("endless-run"),
            Self::Day(day) => day.named_in(say!("day-name")),
            Self::Riddle(_) => say!("riddle"),
        }
    }

    pub(super) fn deal(self, round: u32, seed: u64) -> Position {
        match self {
            Self::Stage(stage) => stage.deal(seed),
            Self::Endless => Recipe::deal_for_run(round, seed),
            Self::Day(day) => table_of(day),
            Self::Riddle(day) => riddle_of(day),
        }
    }
}

pub fn problem_with_place(options: &Options) -> Option<Phrase> {
    let bad_book = ["book", "room"]
        .into_iter()
        .filter_map(|name| options.get(name))
        .find(|key| Room::named(key).is_none_or(|room| room.lessons.is_empty()));
    (Place::linked(options, Day::default()).and_then(Result::err))
        .or(bad_book.map(|key| say!("error-no-such-book", text = excerpt(key))))
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        match place {
            Place::Stage(stage) => stage.recipe().key.clone(),
            Place::Endless => RUN.to_owned(),
            Place::Day(day) => day.to_string(),
            Place::Riddle(day) => format!("{RIDDLE}{day}"),
        }
    }
}

impl TryFrom<String> for Place {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        match word.strip_prefix(RIDDLE) {
            Some(date) => Day::try_from(date.to_owned()).map(Self::Riddle),
            None => Self::on_the_journey(&word).map_or_else(|| Day::try_from(word).map(Self::Day), Ok),
        }
    }
}
