//! The rooms of the house. The data is `assets/house.json`, and each room's art is named by its key.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Chapter, Stage, Start};
use crate::model::coach::{Exercise, Task};
use crate::model::text::{Phrase, say};

const PUZZLES_A_BOOK: u64 = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub key: String,
    /// Its key.
    chapter: Option<String>,
    /// Its top left corner, in the units of the picture of the outside.
    pub at: [f32; 2],
    /// How far across the stairs or the ladder to it stand.
    pub stairs: f32,
    /// Those in its book.
    #[serde(default)]
    pub lessons: Vec<u32>,
    /// The parts of its picture that lead to a game.
    #[serde(default)]
    pub sights: BTreeMap<String, Sight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sight {
    Endless,
    Nimatron,
    Nimrod,
}

static ROOMS: LazyLock<Vec<Room>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../assets/house.json")).expect("the house parses"));

impl PartialEq for Room {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Room {
    /// The word by which a link asks for all of them.
    pub const WHOLE_HOUSE: &str = "house";

    pub fn all() -> &'static [Self] {
        &ROOMS
    }

    pub fn named(key: &str) -> Option<&'static Self> {
        ROOMS.iter().find(|room| room.key.eq_ignore_ascii_case(key))
    }

    pub fn of(stage: Stage) -> &'static Self {
        ROOMS.iter().find(|room| room.chapter() == Some(stage.chapter)).expect("each chapter has a room")
    }

    /// Its place among the chapters.
    pub fn chapter(&self) -> Option<usize> {
        Chapter::all().iter().position(|chapter| Some(&chapter.key) == self.chapter.as_ref())
    }

    /// One for each of its lamps.
    pub fn stages(&self) -> Vec<Stage> {
        self.chapter().into_iter().flat_map(Stage::of_chapter).collect()
    }

    pub fn name(&self) -> Phrase {
        Phrase::message(format!("room-{}", self.key))
    }

    /// Those of its book, dealt as its own tables are.
    pub fn puzzles(&self, seed: u64) -> Vec<Exercise> {
        let puzzle = |(nth, stage): (u64, Stage)| {
            let table = stage.deal(seed.wrapping_mul(PUZZLES_A_BOOK).wrapping_add(nth));
            let (task, says) = match stage.recipe().start {
                Start::You => (Task::GoFirst, say!("puzzle-find")),
                Start::Host | Start::Choose => (Task::Choose, say!("puzzle-choose")),
            };
            Exercise { table, objects: stage.chapter().objects, task, x_ray: false, says, tip: None, won: None }
        };
        (0..PUZZLES_A_BOOK).zip(self.stages().into_iter().cycle()).map(puzzle).collect()
    }
}
