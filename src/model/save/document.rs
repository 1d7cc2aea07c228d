//! What is stored: a section for each feature. Each section changes, merges and checks itself beside its own type.
//!
//! The functions here name every section, so a new one does not compile until each has been told what to do with it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::model::coach::{Learning, Progress, Sheet};
use crate::model::family::{Animal, Family, Night, Seat};
use crate::model::journey::{Chapter, Present, Traveller, Travels};
use crate::model::post::Mailbag;
use crate::model::preferences::Preferences;
use crate::model::rivalry::Rivalries;
use crate::model::section::{first_unsound, merge_value, unless};
use crate::model::single::{SavedSetup, SingleGame};
use crate::model::sorting::Sort;

pub(super) const VERSION: u64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Document {
    pub(super) version: u64,
    pub settings: Preferences,
    pub family: Family,
    pub learning: Learning,
    pub travels: Travels,
    pub post: Mailbag,
    /// `None` until something has been chosen.
    pub setup: Option<SavedSetup>,
    pub rivalries: Rivalries,
    pub sheet: Sheet,
    /// The latest unfinished game outside any night.
    pub game: Option<SingleGame>,
    /// A few before that one, oldest first.
    pub earlier_games: Vec<SingleGame>,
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
    /// The finished nights and the days' results are as they were.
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
            rivalries: Rivalries::default(),
            sheet: Sheet::default(),
            game: None,
            earlier_games: Vec::new(),
            last_played: LastPlayed::default(),
        }
    }
}

impl Document {
    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("plain data serialises")
    }

    /// The current player's.
    pub fn traveller(&self) -> Cow<'_, Traveller> {
        self.travels.of(self.settings.player)
    }

    /// The current player's.
    pub fn progress(&self) -> Progress {
        self.learning.of(self.settings.player)
    }

    /// Gives the current player the present of that chapter, and puts it to use. Nothing else changes.
    pub fn open_present(&mut self, chapter: &Chapter) {
        let traveller = self.travels.of_mut(self.settings.player);
        traveller.opened.insert(chapter.key.clone());
        match chapter.present {
            Present::Hat(hat) => traveller.hat = Some(hat),
            Present::Objects(objects) => self.settings.plaything = Some(objects),
            Present::Cloth(cloth) => self.settings.decor.cloth = cloth,
        }
    }

    /// Who the current player would be in a new game by message, and against whom.
    pub fn animals_by_message(&self) -> [Animal; 2] {
        let player = self.settings.player;
        self.post.animals_of(player).unwrap_or(Seat::Home.with_animal(self.settings.animals, player))
    }

    /// This, and whatever `file` has besides. Where they differ, a setting or a first try here stands.
    pub fn plus(&self, mut file: Self) -> Self {
        for traveller in &mut file.travels.travellers {
            let ours = self.travels.of(traveller.animal);
            traveller.days.retain(|day, _| !ours.days.contains_key(day));
            traveller.riddles.retain(|day, _| !ours.riddles.contains_key(day));
        }
        file.family.line_up_results_with(&self.family);
        let games: Vec<SingleGame> = file
            .earlier_games
            .drain(..)
            .chain(file.game.take_if(|_| self.unfinished_games().next().is_some()))
            .collect();
        let mut both = self.clone();
        both.merge(&Self::default(), file);
        both.add_games(games);
        if self.is_worth_keeping() || self.game.is_some() {
            both.last_played = self.last_played;
            both.settings.player = self.settings.player;
            // A night that is under way here stays the one to go on with.
            let open_here = self.family.night_in_progress().map(|night| night.id);
            both.family.nights.order_by_key(|night| (Some(night.id) == open_here, night.date.clone()));
        }
        both
    }

    /// Makes any change that leaves the nights already finished as they are.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) -> Unsaved {
        let counts = |document: &Self| {
            let days: usize = document.travels.travellers.iter().map(|traveller| traveller.first_tries()).sum();
            (document.family.nights.len(), document.finished_nights().count(), days)
        };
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
            settings,
            family,
            learning,
            travels,
            post: _,
            setup: _,
            rivalries,
            sheet: _,
            game: _,
            earlier_games: _,
            last_played: _,
        } = self;
        settings.last_rules.remove(&animal);
        family.delete_player(animal);
        learning.delete_player(animal);
        travels.delete_player(animal);
        rivalries.delete_player(animal);
        Unsaved::Anything
    }

    /// Adds whatever `theirs` changed since `base`. Where both changed one thing, ours stands.
    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self {
            version: _,
            settings,
            family,
            learning,
            travels,
            post,
            setup,
            rivalries,
            sheet,
            game,
            earlier_games,
            last_played,
        } = theirs;
        self.settings.merge(&base.settings, settings);
        self.family.merge(&base.family, family);
        self.learning.merge(&base.learning, learning);
        self.travels.merge(&base.travels, travels);
        self.post.merge(&base.post, post);
        self.rivalries.merge(&base.rivalries, rivalries);
        self.sheet.merge(&base.sheet, sheet);
        self.merge_games(base, game, earlier_games);
        // Each of these makes sense only as a whole.
        merge_value(&mut self.setup, &base.setup, setup);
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
            rivalries: _,
            sheet: _,
            game: _,
            earlier_games: _,
            last_played: _,
        } = self;
        family.is_worth_keeping()
            || learning.is_worth_keeping()
            || travels.is_worth_keeping()
            || post.is_worth_keeping()
    }

    /// The JSON pointer of the first value that the game could not have written.
    pub(super) fn unsound_value(&self) -> Option<String> {
        let Self {
            version: _,
            settings,
            family,
            learning,
            travels,
            post,
            setup,
            rivalries,
            sheet: _,
            game,
            earlier_games,
            last_played: _,
        } = self;
        let sections = [
            ("settings", settings.unsound_value()),
            ("family", family.unsound_value()),
            ("learning", learning.unsound_value()),
            ("travels", travels.unsound_value()),
            ("post", post.unsound_value()),
            ("setup", setup.as_ref().and_then(SavedSetup::unsound_value)),
            ("rivalries", rivalries.unsound_value()),
            ("game", unless(game.iter().all(SingleGame::is_sound), "")),
            ("earlier_games", first_unsound("", earlier_games, SingleGame::is_sound)),
        ];
        sections.into_iter().find_map(|(section, inner)| Some(format!("/{section}{}", inner?)))
    }
}
