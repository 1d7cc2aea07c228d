//! What the others do during a game: back a player, or advise the mover.

use serde::{Deserialize, Serialize};

use super::{Animal, GameResult, Night, Seat, Who};
use crate::model::sorting::Sort;
use crate::rules::{Game, Move, Position};

/// A side has asked the family. Each may do so once in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Consultation {
    pub seat: Seat,
    /// The game's code at that moment.
    pub at: String,
    pub votes: Vec<Vote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub by: Animal,
    pub tip: Tip,
    pub is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tip {
    Row(usize),
    /// With only one row left: how many to take.
    Count(u32),
}

impl Tip {
    /// Empty where there is nothing to choose between.
    pub fn all_for(position: &Position) -> Vec<Self> {
        let mut tips: Vec<Self> = position.moves().into_iter().map(|step| Self::of(step, position)).collect();
        tips.order_by_key(|&tip| match tip {
            Self::Row(row) => row,
            Self::Count(count) => count as usize,
        });
        tips.dedup();
        if tips.len() < 2 { Vec::new() } else { tips }
    }

    fn of(step: Move, position: &Position) -> Self {
        if position.only_row().is_some() { Self::Count(step.count) } else { Self::Row(step.row) }
    }

    fn wins(self, position: &Position) -> bool {
        position.winning_moves().into_iter().any(|step| match self {
            Self::Row(row) => step.rows().contains(&row),
            Self::Count(count) => step.count == count,
        })
    }
}

impl Night {
    /// The people who are here and not in the next game, or the one on the table.
    pub fn onlookers(&self) -> Vec<Animal> {
        let Some(pair) = self.next_pair().filter(|_| !self.is_in_teams()) else { return Vec::new() };
        self.people_present().into_iter().filter(|&animal| !pair.contains(&Who::Person(animal))).collect()
    }

    /// Until the first move of a game that counts.
    pub fn takes_bets(&self) -> bool {
        !self.game_has_moves() && !self.is_warming_up()
    }

    pub fn backed_by(&self, backer: Animal) -> Option<Who> {
        let pair = self.next_pair()?;
        self.bets.iter().find(|(one, backed)| *one == backer && pair.contains(backed)).map(|&(_, backed)| backed)
    }

    pub fn back(&mut self, backer: Animal, player: Who) {
        if self.takes_bets() {
            self.bets.retain(|&(one, _)| one != backer);
            self.bets.push((backer, player));
        }
    }

    pub fn may_consult(&self, seat: Seat, game: &Game) -> bool {
        let is_spent = self.consultations.iter().any(|asked| asked.seat == seat && asked.at != game.to_string());
        self.is_in_teams() && self.people_present().len() > 1 && !is_spent && !Tip::all_for(game.position()).is_empty()
    }

    /// Those given at this moment of the game.
    pub fn votes_at(&self, game: &Game) -> &[Vote] {
        self.consultations.iter().find(|asked| asked.at == game.to_string()).map_or(&[], |asked| &asked.votes)
    }

    pub fn vote(&mut self, seat: Seat, game: &Game, by: Animal, tip: Tip) {
        let mut votes: Vec<Vote> = self.votes_at(game).iter().copied().filter(|vote| vote.by != by).collect();
        votes.push(Vote { by, tip, is_right: tip.wins(game.position()) });
        self.consultations.retain(|asked| asked.seat != seat);
        self.consultations.push(Consultation { seat, at: game.to_string(), votes });
    }

    /// Moves the bets and the votes into the game's result.
    pub(super) fn settle(&mut self, result: &mut GameResult) {
        let bets = self.bets.drain(..).map(|(backer, backed)| (Who::Person(backer), backed));
        let bets = bets.filter(|&(backer, backed)| result.involves(backed) && !result.involves(backer));
        result.bets = bets.map(|(backer, backed)| (backer, backed == result.winner)).collect();
        let votes = self.consultations.drain(..).flat_map(|asked| asked.votes);
        result.tips = votes.map(|vote| (Who::Person(vote.by), vote.is_right)).collect();
    }

    /// Those who backed the most winners, and how many.
    pub fn best_guessers(&self) -> Option<(Vec<Who>, usize)> {
        let right =
            |who| self.results.iter().flat_map(|result| &result.bets).filter(|&&bet| bet == (who, true)).count();
        let most = self.players.iter().map(|&who| right(who)).max().filter(|&most| most > 0)?;
        Some((self.players.iter().copied().filter(|&who| right(who) == most).collect(), most))
    }
}
