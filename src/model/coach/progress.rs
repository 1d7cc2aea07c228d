//! What each learner has done. These types are stored as they stand (`docs/saves.md`).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::model::family::{Animal, Code};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    /// `None` for a guest.
    pub learner: Option<Animal>,
    pub progress: Vec<Progress>,
    /// The game of a lesson, puzzle or exhibit, up to the learner's latest move. It tells their moves from a link's.
    #[serde(default)]
    pub own_moves: Option<Code>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub learner: Option<Animal>,
    /// The numbers of those finished.
    pub lessons: BTreeSet<u32>,
    /// For each lesson that is under way, how many of its steps are done.
    #[serde(default)]
    pub steps: BTreeMap<u32, u32>,
    /// How many have been solved, in order.
    pub puzzles: u32,
    pub nimatron_token: bool,
}

impl Progress {
    /// Where that lesson goes on, counted from 1.
    pub fn next_step(&self, lesson: u32) -> u32 {
        self.steps.get(&lesson).map_or(1, |done| done.saturating_add(1))
    }
}

impl Learning {
    pub fn current(&self) -> Progress {
        let known = self.progress.iter().find(|progress| progress.learner == self.learner);
        known.cloned().unwrap_or(Progress { learner: self.learner, ..Progress::default() })
    }

    pub fn store(&mut self, progress: Progress) {
        self.reset(progress.learner);
        self.progress.push(progress);
    }

    pub fn reset(&mut self, learner: Option<Animal>) {
        self.progress.retain(|progress| progress.learner != learner);
    }
}
