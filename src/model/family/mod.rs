//! The people who play on this device, their game nights and their record.
//!
//! These types are stored as they stand (`docs/saves.md`), so changing a field changes the save
//! format. `tests/saves/` holds a save from each version, and fails if one no longer opens whole.

use crate::model::sorting::Sort;

mod ages;
mod checks;
mod fixture;
mod helping_hand;
mod merge;
mod name;
mod night;
mod onlookers;
mod pairings;
mod people;
mod play_off;
mod player;
mod remarks;
mod schedule;
mod seat;
mod standings;
mod stars;
mod starting;
mod tables;
mod teams;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use fixture::{Code, Fixture, GameResult};
pub use helping_hand::{Advice, HelpingHand, MOST_TOKENS, should_go_first, tokens_after};
pub use name::{LONGEST_NAME, Name, NameTooLong};
pub use night::{Length, Night, NightRules, WarmUp};
pub use onlookers::{Consultation, Tip, Vote};
pub use people::{Animal, Gone, Person, Who};
pub use player::Player;
pub use remarks::Remark;
pub use seat::Seat;
pub use standings::Standing;
pub use stars::Star;
pub use starting::{Opening, StartRule};
pub use tables::{NightTables, WinRule};
pub use teams::{Climb, Format, Team, Teams};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Family {
    /// One for each animal that someone has chosen.
    pub people: Vec<Person>,
    /// Youngest first. People of the same age share a group.
    pub ages: Vec<Vec<Animal>>,
    /// Pairs whose order in `ages` is a guess, because they have never lined up together.
    #[serde(default)]
    pub never_compared: BTreeSet<[Animal; 2]>,
    /// Oldest first.
    pub nights: Vec<Night>,
    pub stars: Vec<Star>,
}

impl Family {
    pub fn night_in_progress(&self) -> Option<&Night> {
        self.nights.iter().rfind(|night| !night.finished)
    }

    pub fn night_in_progress_mut(&mut self) -> Option<&mut Night> {
        self.nights.iter_mut().rfind(|night| !night.finished)
    }

    pub fn night(&self, id: u32) -> Option<&Night> {
        self.nights.iter().rfind(|night| night.id == id)
    }

    pub fn night_mut(&mut self, id: u32) -> Option<&mut Night> {
        self.nights.iter_mut().rfind(|night| night.id == id)
    }

    /// The night, unless another window has ended it or deleted one of the players.
    pub fn night_for(&mut self, id: u32, fixture: &Fixture) -> Option<&mut Night> {
        self.night_mut(id).filter(|night| !night.finished && fixture.is_among(&night.players))
    }

    pub fn begin_night(&mut self, id: u32, date: String, players: &[Who], rules: NightRules) {
        for animal in players.iter().filter_map(|who| who.animal()) {
            self.person_mut(animal);
        }
        self.nights.push(Night { id, date, rules, players: players.to_vec(), ..Night::default() });
    }

    /// Does nothing between nights.
    pub fn change_night(&mut self, change: impl FnOnce(&mut Night)) {
        if let Some(night) = self.night_in_progress_mut() {
            change(night);
        }
    }

    /// Someone joins or leaves the night in progress.
    pub fn toggle_attendance(&mut self, who: Who) {
        if let Some(animal) = who.animal() {
            self.person_mut(animal);
        }
        self.change_night(|night| night.toggle_attendance(who));
    }

    /// A night with no result leaves no record.
    pub fn finish_night(&mut self) {
        let empty = self.night_in_progress().filter(|night| night.results.is_empty()).map(|night| night.id);
        self.change_night(Night::finish);
        self.nights.retain(|night| Some(night.id) != empty);
    }

    /// Keeps the game that is on a night's table, which is its game `number`. A finished one becomes
    /// a result, unless that game has one already.
    pub fn store_game(&mut self, night: u32, number: usize, fixture: Fixture) {
        if self.night(night).is_none_or(|night| night.game_number() != number) {
            return;
        }
        if fixture.code.0.position().is_over() {
            self.record(night, &fixture);
        } else if let Some(night) = self.night_for(night, &fixture) {
            night.game = Some(fixture);
        }
    }

    /// Enters a finished game in its night. Played one to one, it adjusts the tokens of whoever had a helping hand.
    pub fn record(&mut self, night: u32, fixture: &Fixture) {
        let Some(mut result) = fixture.result() else { return };
        if let Some(night) = self.night(night).filter(|_| fixture.is_in_teams()) {
            result.line_ups = result.players.map(|side| self.line_up(night, fixture, side)).into();
        }
        let Some(night) = self.night_for(night, fixture) else { return };
        night.settle(&mut result);
        if night.is_warming_up() {
            return night.end_warm_up();
        }
        result.is_play_off = !night.play_off.is_empty();
        night.tournament |= night.contenders().len() > 2;
        let winner = result.winner;
        night.results.push(result);
        night.game = None;
        for (who, hand) in fixture.players.iter().zip(&fixture.hands) {
            if let (Some(animal), Some(_)) = (who.animal(), hand) {
                let person = self.person_mut(animal);
                person.tokens = tokens_after(person.tokens, *who == winner);
            }
        }
    }

    pub fn results(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.nights.iter().flat_map(|night| &night.results)
    }

    /// Each pair that has met one to one, with each one's wins, the busiest pair first.
    pub fn head_to_head(&self) -> Vec<([Who; 2], [usize; 2])> {
        let mut pairs: Vec<([Who; 2], [usize; 2])> = Vec::new();
        for result in self.results().filter(|result| !result.players.iter().any(|who| who.is_gone() || who.is_team())) {
            let known = pairs.iter().position(|(pair, _)| pair.iter().all(|&who| result.involves(who)));
            let (pair, wins) = match known {
                Some(known) => &mut pairs[known],
                None => pairs.push_mut((result.players, [0, 0])),
            };
            wins[usize::from(pair[1] == result.winner)] += 1;
        }
        pairs.order_by_key(|(_, [one, other])| std::cmp::Reverse(one + other));
        pairs
    }

    pub(in crate::model) fn is_worth_keeping(&self) -> bool {
        self.results().next().is_some() || !self.stars.is_empty()
    }
}
