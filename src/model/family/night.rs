//! One game night: who is here, how they agreed to play, and the results so far.

use serde::{Deserialize, Serialize};

use super::{
    Animal, Code, Consultation, Fixture, Format, GameResult, NightTables, Seat, StartRule, Teams, Who, WinRule,
};
use crate::rules::Game;

/// How long two players go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Length {
    BestOfOne,
    #[default]
    BestOfThree,
    BestOfFive,
    KeepGoing,
}

impl Length {
    pub const ALL: [Self; 4] = [Self::BestOfOne, Self::BestOfThree, Self::BestOfFive, Self::KeepGoing];

    pub fn games(self) -> Option<usize> {
        match self {
            Self::BestOfOne => Some(1),
            Self::BestOfThree => Some(3),
            Self::BestOfFive => Some(5),
            Self::KeepGoing => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NightRules {
    pub start: StartRule,
    pub length: Length,
    pub tables: NightTables,
    pub win: WinRule,
    /// Whether hints and the X-ray are on offer.
    pub hints: bool,
    pub format: Format,
}

/// The small game that opens a family's first night, and does not count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WarmUp {
    pub misere: bool,
    pub is_over: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Night {
    /// Also seeds its tables and coin flips.
    pub id: u32,
    /// The local day, as `2026-12-25`.
    pub date: String,
    /// The latest other day on which it was carried on.
    #[serde(default)]
    pub last_day: Option<String>,
    pub rules: NightRules,
    /// Everyone who has joined, in that order.
    pub players: Vec<Who>,
    /// Those of them who have left.
    pub away: Vec<Who>,
    /// Set once a game has been played with more than two present.
    pub tournament: bool,
    /// The two whose series a third player broke into. It goes on once they are alone again.
    #[serde(default)]
    pub series: Option<[Who; 2]>,
    /// As they were last dealt or changed. [`Family::teams_of`](super::Family::teams_of) brings them up to date.
    #[serde(default)]
    pub teams: Teams,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warm_up: Option<WarmUp>,
    pub results: Vec<GameResult>,
    /// Those who were tied for first, and chose to play it off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub play_off: Vec<Who>,
    /// Who backs whom in the game on the table, or else the next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bets: Vec<(Animal, Who)>,
    /// In the game on the table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub consultations: Vec<Consultation>,
    /// The game on the table.
    pub game: Option<Fixture>,
    pub finished: bool,
}

impl Night {
    pub const MOST_PLAYERS: usize = 8;

    pub fn present(&self) -> Vec<Who> {
        self.players.iter().copied().filter(|who| !self.away.contains(who)).collect()
    }

    /// Someone joins, comes back or leaves. A leaver's results stand, and their unfinished game waits
    /// until the next one is dealt, so that a slip of the finger loses nothing.
    pub fn set_present(&mut self, who: Who, present: bool) {
        if let Some((pair, _)) = self.series_score().filter(|_| present && !self.is_in_teams()) {
            self.series = Some(pair);
        }
        self.away.retain(|&other| other != who);
        if present {
            self.players.extend(Some(who).filter(|who| !self.players.contains(who)));
        } else if self.has_played(who) {
            self.away.push(who);
        } else {
            self.players.retain(|&other| other != who);
        }
    }

    /// Alone or in a team.
    pub fn has_a_result(&self, who: Who) -> bool {
        self.results.iter().any(|result| result.involves(who) || result.has_member(who))
    }

    /// In a game that is over, or in the one on the table.
    pub fn has_played(&self, who: Who) -> bool {
        self.has_a_result(who) || self.game.iter().any(|game| game.players.contains(&who) || game.turns.contains(&who))
    }

    /// The format stands once there is a move. A team has no seat for a computer.
    pub fn agree(&mut self, rules: NightRules) {
        self.rules = NightRules { format: if self.is_unplayed() { rules.format } else { self.rules.format }, ..rules };
        if let Some(computer) = self.present().into_iter().find(|who| who.is_computer() && self.is_in_teams()) {
            self.set_present(computer, false);
        }
    }

    /// Someone joins or leaves. A computer takes another's seat, since two would have to play each other.
    pub fn toggle_attendance(&mut self, who: Who) {
        let present = self.present();
        for &computer in present.iter().filter(|other| other.is_computer() && who.is_computer()) {
            self.set_present(computer, false);
        }
        self.set_present(who, !present.contains(&who));
    }

    pub fn latest_day(&self) -> &str {
        self.last_day.as_ref().unwrap_or(&self.date)
    }

    /// Whether ending it would leave neither a result nor a move behind.
    pub fn is_unplayed(&self) -> bool {
        self.results.is_empty() && !self.game_has_moves()
    }

    pub fn game_has_moves(&self) -> bool {
        self.game.iter().any(|game| !game.code.0.moves().is_empty())
    }

    /// Of the game on the table or the next, counted from 1. A warm-up is game 0.
    pub fn game_number(&self) -> usize {
        if self.is_warming_up() { 0 } else { self.results.len() + 1 }
    }

    pub fn is_warming_up(&self) -> bool {
        self.warm_up.is_some_and(|warm_up| !warm_up.is_over) && self.results.is_empty()
    }

    pub fn end_warm_up(&mut self) {
        if self.is_warming_up() {
            self.warm_up.iter_mut().for_each(|warm_up| warm_up.is_over = true);
            self.clear_the_table();
        }
    }

    pub(super) fn clear_the_table(&mut self) {
        self.game = None;
        self.bets.clear();
        self.consultations.clear();
    }

    /// Whether it has come to its end, and only waits to be finished.
    pub fn is_decided(&self) -> bool {
        !self.results.is_empty() && !self.game_has_moves() && self.next_pair().is_none()
    }

    /// A night with no result yet simply moves to that day.
    pub fn carry_on(&mut self, day: String) {
        if self.results.is_empty() { self.date = day } else { self.last_day = Some(day) }
    }

    /// The game on the table, if both its players are here.
    pub fn playable_game(&self) -> Option<&Fixture> {
        self.game.as_ref().filter(|game| game.players.iter().all(|who| self.contenders().contains(who)))
    }

    pub fn drop_abandoned_game(&mut self) {
        if self.game.is_some() && self.playable_game().is_none() {
            self.clear_the_table();
        }
        for who in self.away.clone() {
            self.set_present(who, false);
        }
    }

    /// Whether `live`, from a page's address, is this night's game. If storage has fallen behind it, it catches up.
    pub fn catch_up(&mut self, live: &Game, starter: Seat) -> bool {
        let Some(saved) = &mut self.game else { return live.position().is_over() };
        let leads_to =
            |early: &Game, late: &Game| early.start() == late.start() && late.moves().starts_with(early.moves());
        if leads_to(live, &saved.code.0) {
            return true;
        }
        let is_behind = leads_to(&saved.code.0, live) && !live.position().is_over();
        if is_behind {
            saved.code = Code(live.clone());
            saved.starter = Some(starter);
        }
        is_behind
    }

    pub fn finish(&mut self) {
        self.finished = true;
        self.clear_the_table();
        self.drop_abandoned_game();
    }

    pub fn games_of(&self, who: Who) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.results.iter().filter(move |result| result.involves(who))
    }

    pub fn wins_of(&self, who: Who) -> usize {
        self.results.iter().filter(|result| result.winner == who).count()
    }

    /// Different for each game of the night.
    pub fn seed(&self) -> u64 {
        u64::from(self.id) << 16 | self.results.len() as u64
    }
}
