//! The lessons, read from `assets/text/en/lessons.ftl`, which describes their format.

use crate::objects::Objects;
use crate::options::choice;
use crate::rules::{Game, Limits, Position};
use crate::text::{attribute, entry};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub number: u32,
    pub title: String,
    pub steps: Vec<Step>,
}

/// One table, and something to do at it. A puzzle is a step too.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub table: Position,
    pub objects: Objects,
    pub task: Task,
    pub x_ray: bool,
    pub says: String,
    /// For the learner's later turns.
    pub tip: Option<String>,
    /// Said once the game is won. Without it, the first right move or choice is enough.
    pub won: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    GoFirst,
    GoSecond,
    /// Between first and second.
    Choose,
    /// Says who wins from each size of the table's one row, from 1 upward.
    Chart,
}

impl Lesson {
    pub fn count() -> u32 {
        (1..).take_while(|&number| Self::title(number).is_some()).count() as u32
    }

    pub fn title(number: u32) -> Option<String> {
        entry(&format!("lesson-{number}"))
    }

    pub fn get(number: u32) -> Option<Self> {
        let objects = attribute(&format!("lesson-{number}"), "objects")
            .map(|name| choice("objects", &name).expect("a lesson names real objects"));
        let steps = (1..).map_while(|step| read_step(&format!("lesson-{number}-{step}"), objects)).collect();
        Some(Self { number, title: Self::title(number)?, steps })
    }
}

fn read_step(id: &str, objects: Option<Objects>) -> Option<Step> {
    let says = entry(id)?;
    let tasks =
        [("first", Task::GoFirst), ("second", Task::GoSecond), ("choose", Task::Choose), ("chart", Task::Chart)];
    let (task, code) =
        tasks.into_iter().find_map(|(name, task)| Some((task, attribute(id, name)?))).expect("a step has a task");
    let table = Game::parse(&code, Limits::TABLE).expect("a step has a legal table").start().clone();
    let (x_ray, tip, won) = (attribute(id, "x-ray").is_some(), attribute(id, "tip"), attribute(id, "won"));
    Some(Step { table, objects: objects.unwrap_or(Objects::Coins), task, x_ray, says, tip, won })
}
