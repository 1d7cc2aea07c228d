//! The lessons. Their tables and tasks are in `assets/lessons.json`, and their words in each language's `lessons.ftl`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::family::Code;
use crate::model::objects::Objects;
use crate::model::text::Phrase;
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub number: u32,
    pub title: Phrase,
    pub steps: Vec<Exercise>,
}

/// One table, and something to do at it: a step of a lesson, or a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub table: Position,
    pub objects: Objects,
    pub task: Task,
    pub x_ray: bool,
    pub says: Phrase,
    /// For the learner's later turns.
    pub tip: Option<Phrase>,
    /// Said once the game is won. Without it, the first right move or choice is enough.
    pub won: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    GoFirst,
    GoSecond,
    /// Between first and second.
    Choose,
    /// Says who wins from each size of the table's one row, from 1 upward.
    Chart,
    /// Says what each size of it is worth.
    Values,
}

impl Task {
    /// Whether it goes through the sizes of one row, with a question for each.
    pub fn is_by_size(self) -> bool {
        matches!(self, Self::Chart | Self::Values)
    }
}

#[derive(Deserialize)]
struct LessonData {
    objects: Objects,
    steps: Vec<StepData>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepData {
    task: Task,
    table: Code,
    #[serde(default)]
    tip: bool,
    #[serde(default)]
    x_ray: bool,
}

static LESSONS: LazyLock<Vec<LessonData>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../assets/lessons.json")).expect("the lessons parse"));

impl Lesson {
    pub const OFFERED_AFTER_LOSSES: u32 = 2;

    pub fn count() -> u32 {
        LESSONS.len() as u32
    }

    pub fn title(number: u32) -> Phrase {
        Phrase::message(format!("lesson-{number}"))
    }

    /// Counted from 1.
    pub fn get(number: u32) -> Option<Self> {
        let lesson = LESSONS.get(number.checked_sub(1)? as usize)?;
        let exercise = |(step, data): (u32, &StepData)| {
            let words = |attribute: &str| Phrase::message(format!("lesson-{number}-{step}{attribute}"));
            Exercise {
                table: data.table.0.start().clone(),
                objects: lesson.objects,
                task: data.task,
                x_ray: data.x_ray,
                says: words(""),
                tip: data.tip.then(|| words(".tip")),
                won: Some(words(".won")),
            }
        };
        Some(Self { number, title: Self::title(number), steps: (1..).zip(&lesson.steps).map(exercise).collect() })
    }
}
