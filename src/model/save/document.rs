//! What is stored: a section for each feature. Each section changes, merges and checks itself beside its own type.
//!
//! The functions here name every section, so a new one does not compile until each has been told what to do with it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::model::coach::{Learning, Sheet};
use crate::model::family::{Animal, Family, Night};
use crate::model::journey::{Traveller, Travels};
use crate::model::post::Mailbag;
use crate::model::preferences::Preferences;
use crate::model::section::merge_value;
use crate::model::single::{SavedSetup, SingleGame};

pub(super) const VERSION: u64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub(super) version: u64,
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
    #[serde(default)]
    pub last_played: LastPlayed,
}

/// What the title's gold button goes on with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LastPlayed {
    #[default]
    Single,
    Night,
    /// Or the endless run, or a day's table.
    Journey,
}

/// How much of the stored save is out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    #[default]
    Nothing,
    /// The finished nights are as they were.
    Recent,
    Anything,
}

impl Default for Document {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Preferences::default(),
            family: Family::default(),
            learning: Learning::default(),
            travels: Travels::default(),
            post: Mailbag::default(),
            setup: None,
            sheet: Sheet::default(),
            game: None,
            last_played: LastPlayed::default(),
        }
    }
}

impl Document {
    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("plain data serialises")
    }

    /// Whoever has the animal that is chosen for playing alone.
    pub fn traveller(&self) -> Cow<'_, Traveller> {
        self.travels.of(self.settings.animals[0])
    }

    /// Makes any change that leaves the nights already finished as they are.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) -> Unsaved {
        let counts = |document: &Self| (document.family.nights.len(), document.finished_nights().count());
        let before = counts(self);
        let finished: Option<Vec<Night>> = cfg!(debug_assertions).then(|| self.finished_nights().cloned().collect());
        change(self);
        if counts(self) != before {
            return Unsaved::Anything;
        }
        debug_assert!(self.finished_nights().eq(finished.iter().flatten()), "that change would not be stored");
        Unsaved::Recent
    }

    fn finished_nights(&self) -> impl Iterator<Item = &Night> {
        self.family.nights.iter().filter(|night| night.finished)
    }

    pub fn delete_player(&mut self, animal: Animal) -> Unsaved {
        let Self {
            version: _,
            settings: _,
            family,
            learning,
            travels,
            post: _,
            setup: _,
            sheet: _,
            game: _,
            last_played: _,
        } = self;
        family.delete_player(animal);
        learning.delete_player(animal);
        travels.delete_player(animal);
        Unsaved::Anything
    }

    /// Adds whatever `theirs` changed since `base`. Where both changed one thing, ours stands.
    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self { version: _, settings, family, learning, travels, post, setup, sheet, game, last_played } = theirs;
        self.settings.merge(&base.settings, settings);
        self.family.merge(&base.family, family);
        self.learning.merge(&base.learning, learning);
        self.travels.merge(&base.travels, travels);
        self.post.merge(&base.post, post);
        self.sheet.merge(&base.sheet, sheet);
        // Each of these makes sense only as a whole.
        merge_value(&mut self.setup, &base.setup, setup);
        merge_value(&mut self.game, &base.game, game);
        merge_value(&mut self.last_played, &base.last_played, last_played);
    }

    /// Whether it holds anything that a family would miss.
    pub fn is_worth_keeping(&self) -> bool {
        let Self {
            version: _,
            settings: _,
            family,
            learning,
            travels,
            post,
            setup: _,
            sheet: _,
            game: _,
            last_played: _,
        } = self;
        family.is_worth_keeping()
            || learning.is_worth_keeping()
            || travels.is_worth_keeping()
            || post.is_worth_keeping()
    }

    /// The first field that the game could not have written.
    pub(super) fn unsound_field(&self) -> Option<&'static str> {
        let Self { version: _, settings, family, learning, travels, post, setup, sheet: _, game, last_played: _ } =
            self;
        (settings.unsound_field())
            .or_else(|| family.unsound_field())
            .or_else(|| learning.unsound_field())
            .or_else(|| travels.unsound_field())
            .or_else(|| post.unsound_field())
            .or_else(|| setup.as_ref()?.unsound_field())
            .or_else(|| game.as_ref()?.unsound_field())
    }
}
