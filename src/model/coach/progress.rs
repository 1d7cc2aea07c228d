//! What each learner has done. These types are stored as they stand (`docs/saves.md`).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::model::family::{Animal, Code};
use crate::model::section::{first_repeat, merge_list, merge_value};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    pub progress: Vec<Progress>,
    /// The game of a lesson, puzzle or exhibit, up to the learner's latest move. It tells their moves from a link's.
    #[serde(default)]
    pub own_moves: Option<Code>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// `None` for the guest of an earlier version.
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

    /// Whatever was done in either window stays done.
    fn add(&mut self, theirs: Self) {
        let Self { learner: _, lessons, steps, puzzles, nimatron_token } = theirs;
        self.lessons.extend(lessons);
        for (lesson, done) in steps {
            let our_done = self.steps.entry(lesson).or_default();
            *our_done = done.max(*our_done);
        }
        self.puzzles = self.puzzles.max(puzzles);
        self.nimatron_token |= nimatron_token;
    }
}

impl Learning {
    pub fn of(&self, learner: Animal) -> Progress {
        let known = self.progress.iter().find(|progress| progress.learner == Some(learner));
        known.cloned().unwrap_or(Progress { learner: Some(learner), ..Progress::default() })
    }

    /// What an earlier version credited to a guest.
    pub fn unclaimed(&self) -> Option<&Progress> {
        self.progress.iter().find(|progress| progress.learner.is_none() && **progress != Progress::default())
    }

    pub fn claim(&mut self, learner: Animal) {
        let mut progress = self.of(learner);
        progress.add(self.unclaimed().cloned().unwrap_or_default());
        self.reset(None);
        self.store(progress);
    }

    pub fn store(&mut self, progress: Progress) {
        self.reset(progress.learner);
        self.progress.push(progress);
    }

    pub fn reset(&mut self, learner: Option<Animal>) {
        self.progress.retain(|progress| progress.learner != learner);
    }

    pub(in crate::model) fn delete_player(&mut self, animal: Animal) {
        self.reset(Some(animal));
    }

    pub(in crate::model) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self { progress, own_moves } = theirs;
        merge_list(&mut self.progress, &base.progress, progress, |one| one.learner, |ours, _, theirs| ours.add(theirs));
        merge_value(&mut self.own_moves, &base.own_moves, own_moves);
    }

    pub(in crate::model) fn is_worth_keeping(&self) -> bool {
        self.progress.iter().any(|progress| !progress.lessons.is_empty() || progress.puzzles > 0)
    }

    pub(in crate::model) fn unsound_value(&self) -> Option<String> {
        first_repeat("/progress", self.progress.iter().map(|progress| progress.learner))
    }
}
