//! What each learner has done. These types are stored as they stand (`docs/saves.md`).

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::family::Animal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    /// `None` for a guest.
    pub learner: Option<Animal>,
    pub progress: Vec<Progress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub learner: Option<Animal>,
    /// The numbers of those finished.
    pub lessons: BTreeSet<u32>,
    /// How many have been solved.
    pub puzzles: u32,
    pub nimatron_token: bool,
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
