//! One try at a place, and the stars that it has earned. It is stored as it stands (`docs/saves.md`).

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Marks, Place, Stage, Start};
use crate::model::dice::dice;
use crate::model::family::{Code, Seat};
use crate::rules::{Game, Position};

pub const MOST_STARS: u8 = 3;
/// A landmark has only one deal, so the search for another must end.
const REDEALS: usize = 12;

/// The player sits in [`Seat::Home`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub place: Place,
    /// Counted from 1, where several games must be won in a row.
    pub round: u32,
    pub code: Code,
    /// `None` until it has been chosen.
    pub starter: Option<Seat>,
    pub seed: u32,
    /// The most that it can still earn. With 0 it is only practice.
    pub worth: u8,
}

impl Attempt {
    /// On another table than `before`, where the place has another.
    pub fn new(place: Place, seed: u64, before: Option<&Position>) -> Self {
        Self::deal(place, 1, seed, before)
    }

    fn deal(place: Place, round: u32, seed: u64, before: Option<&Position>) -> Self {
        let mut dice = dice(place.day().map_or(seed, |day| day.number() as u64));
        let deal = |seed: u32| (seed, place.deal(round, seed.into()));
        // Where the seat is the question, the table before must not give it away.
        let redeals = if place.start() == Start::Choose { 1 } else { REDEALS };
        let deals: Vec<(u32, Position)> = (0..redeals).map(|_| deal(dice.next_u32())).collect();
        let (seed, table) = deals.iter().find(|(_, table)| Some(table) != before).unwrap_or(&deals[0]).clone();
        let starter = match place.start() {
            Start::You => Some(Seat::Home),
            Start::Host => Some(Seat::Guest),
            Start::Choose => None,
        };
        Self { place, round, code: Code(Game::new(table)), starter, seed, worth: MOST_STARS }
    }

    pub fn game(&self) -> &Game {
        &self.code.0
    }

    pub fn winner(&self) -> Option<Seat> {
        self.starter?.winner_of(self.game())
    }

    /// Takes the game as it now stands. Going back in any way is help.
    pub fn follow(&mut self, game: &Game, starter: Option<Seat>) {
        if !game.moves().starts_with(self.game().moves()) || self.starter.is_some_and(|seat| Some(seat) != starter) {
            self.note_help();
        }
        self.code = Code(game.clone());
        self.starter = starter;
    }

    pub fn note_help(&mut self) {
        if self.has_goals() {
            self.worth = self.worth.min(1);
        }
    }

    /// Whether help or a slip can cost stars here.
    pub fn has_goals(&self) -> bool {
        self.place.stage().is_none_or(Stage::has_goals)
    }

    /// The same table from its start, with nothing held against it. What earlier rounds have cost stays.
    pub fn afresh(&self) -> Self {
        let worth = if self.round == 1 && self.worth > 0 { MOST_STARS } else { self.worth };
        let starter = self.starter.filter(|_| self.place.start() != Start::Choose);
        Self { code: Code(Game::new(self.game().start().clone())), starter, worth, ..self.clone() }
    }

    /// What this game leaves of its worth, once it is won.
    pub fn stars(&self) -> u8 {
        match self.winner() {
            Some(Seat::Home) if !self.has_goals() || self.marks().is_a_win() => self.worth,
            Some(Seat::Home) => self.worth.min(2),
            _ => 0,
        }
    }

    /// Whether it is won, with more games to come.
    pub fn goes_on(&self) -> bool {
        let has_more =
            self.place == Place::Endless || self.place.stage().is_some_and(|stage| self.round < stage.rounds());
        self.winner() == Some(Seat::Home) && has_more
    }

    pub fn next_round(&self) -> Option<Self> {
        let next = || Self::deal(self.place, self.round.saturating_add(1), self.seed.into(), None);
        self.goes_on().then(|| Self { worth: self.stars(), ..next() })
    }

    /// Whether dealing afresh would lose anything that the player has done.
    pub fn is_under_way(&self) -> bool {
        let has_chosen = self.place.start() == Start::Choose && self.starter.is_some();
        let has_moved = self.game().moves().len() > self.starter.map_or(0, Seat::index);
        self.goes_on() || self.winner().is_none() && (self.round > 1 || has_chosen || has_moved)
    }

    /// Whether another window has played this try on, since `seen` was how it stood.
    pub fn has_overtaken(&self, seen: &Self) -> bool {
        self != seen && (self.is_under_way() || self.winner().is_some() && seen.is_under_way())
    }

    /// This try, if it has come further than the `saved` one at its place. Help that the save knows of still counts.
    pub fn ahead_of(self, saved: Option<&Self>) -> Option<Self> {
        let Some(saved) = saved else { return Some(self) };
        if (saved.round, saved.seed) != (self.round, self.seed) {
            let is_a_later_round = self.round > saved.round && saved.winner() != Some(Seat::Guest);
            return (is_a_later_round || self.round == 1 && !saved.is_under_way()).then_some(self);
        }
        let moves = self.game().moves();
        let goes_on = moves.len() > saved.game().moves().len() && moves.starts_with(saved.game().moves());
        let has_its_seat = saved.starter.is_none_or(|starter| Some(starter) == self.starter);
        (goes_on && has_its_seat).then(|| Self { worth: self.worth.min(saved.worth), ..self })
    }

    pub fn has_the_wrong_seat(&self) -> bool {
        self.starter.is_some_and(|starter| (starter == Seat::Home) == self.game().start().is_lost())
    }

    pub fn marks(&self) -> Marks {
        let left = self.game().positions().into_iter().skip(1 + self.starter.map_or(0, Seat::index)).step_by(2);
        let keeps: Vec<bool> = [!self.has_the_wrong_seat()].into_iter().chain(left.map(|it| it.is_lost())).collect();
        Marks { kept: keeps.iter().take_while(|&&keeps| keeps).count() as u8, moves: keeps.len() as u8 }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.round > 0 && self.worth <= MOST_STARS && (self.starter.is_some() || self.game().moves().is_empty())
    }
}
