//! How a player has lately done against one opponent, in games outside a night.

use serde::{Deserialize, Serialize};

use crate::model::family::{Animal, Code, Seat, Who};
use crate::model::objects::Objects;
use crate::model::section::{first_repeat, first_unsound, merge_list, merge_value};

/// The latest to be played comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rivalries(Vec<Rivalry>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    /// In the seat `Home`.
    pub player: Animal,
    /// A friend or a computer level.
    pub rival: Who,
    /// By seat: two friends' score in this sitting. A computer's are those since it was last beaten.
    pub wins: [u32; 2],
    pub latest: LatestGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LatestGame {
    pub table: Code,
    pub objects: Objects,
    pub winner: Seat,
    pub date: String,
}

impl Rivalry {
    /// The same two, whoever sits where.
    fn pair(&self) -> (Animal, Who) {
        match self.rival {
            Who::Person(friend) if friend < self.player => (friend, Who::Person(self.player)),
            _ => (self.player, self.rival),
        }
    }

    fn seen_by(mut self, player: Animal) -> Self {
        if self.rival == Who::Person(player) {
            self.rival = Who::Person(std::mem::replace(&mut self.player, player));
            self.wins.reverse();
            self.latest.winner = self.latest.winner.other();
        }
        self
    }

    fn involves(&self, animal: Animal) -> bool {
        self.player == animal || self.rival == Who::Person(animal)
    }

    fn is_between(&self, player: Animal, rival: Who) -> bool {
        self.involves(player) && self.clone().seen_by(player).rival == rival
    }
}

impl Rivalries {
    /// With `player` in the seat `Home`.
    pub fn between(&self, player: Animal, rival: Who) -> Option<Rivalry> {
        Some(self.0.iter().find(|rivalry| rivalry.is_between(player, rival))?.clone().seen_by(player))
    }

    pub fn wins(&self, player: Animal, rival: Who) -> [u32; 2] {
        self.between(player, rival).map(|rivalry| rivalry.wins).unwrap_or_default()
    }

    /// How many pairs of friends have a score.
    pub fn between_friends(&self) -> usize {
        self.0.iter().filter(|rivalry| !rivalry.rival.is_computer()).count()
    }

    /// Seated as it was played.
    pub fn latest_of(&self, player: Animal) -> Option<&Rivalry> {
        self.0.iter().rfind(|rivalry| rivalry.involves(player))
    }

    /// `withdrawn` is who had won this same game, before an undo.
    pub fn enter(&mut self, player: Animal, rival: Who, latest: LatestGame, withdrawn: Option<Seat>) {
        let mut wins = self.wins(player, rival);
        if let Some(seat) = withdrawn {
            wins[seat.index()] = wins[seat.index()].saturating_sub(1);
        }
        wins[latest.winner.index()] = wins[latest.winner.index()].saturating_add(1);
        if rival.is_computer() && latest.winner == Seat::Home {
            wins = [0, 0];
        }
        self.0.retain(|rivalry| !rivalry.is_between(player, rival));
        self.0.push(Rivalry { player, rival, wins, latest });
    }

    /// Friends who sit down on a new day begin at nil.
    pub fn sit_down(&mut self, [player, friend]: [Animal; 2], today: &str) {
        let theirs = self.0.iter_mut().filter(|rivalry| rivalry.is_between(player, Who::Person(friend)));
        theirs.filter(|rivalry| rivalry.latest.date != today).for_each(|rivalry| rivalry.wins = [0, 0]);
    }

    pub(super) fn delete_player(&mut self, animal: Animal) {
        self.0.retain(|rivalry| !rivalry.involves(animal));
    }

    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        merge_list(&mut self.0, &base.0, theirs.0, Rivalry::pair, |ours, base, theirs| {
            let Rivalry { player: _, rival: _, wins, latest } = theirs.seen_by(ours.player);
            // With nothing in common, as in an import, theirs may be these very games.
            let Some(base) = base.cloned().map(|base| base.seen_by(ours.player)) else { return };
            for ((ours, before), theirs) in ours.wins.iter_mut().zip(base.wins).zip(wins) {
                *ours = ours.saturating_add(theirs).saturating_sub(before);
            }
            merge_value(&mut ours.latest, &base.latest, latest);
        });
    }

    pub(super) fn unsound_value(&self) -> Option<String> {
        let is_sound = |Rivalry { player, rival, latest, .. }: &Rivalry| {
            let is_a_rival = rival.is_computer() || rival.animal().is_some_and(|friend| friend != *player);
            is_a_rival && latest.table.0.moves().is_empty()
        };
        first_unsound("", &self.0, is_sound).or_else(|| first_repeat("", self.0.iter().map(Rivalry::pair)))
    }
}
