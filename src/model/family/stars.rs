//! Who has beaten which computer level on which table. On the three classic tables the stars fill a shelf.

use serde::{Deserialize, Serialize};

use super::{Animal, Code, Family};
use crate::model::strategy::Level;
use crate::rules::{Game, NamedTable, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Star {
    pub table: Code,
    pub level: Level,
    #[serde(default)]
    pub by: Animal,
}

impl Family {
    /// A star holds for the table under either rule.
    pub fn has_star(&self, player: Animal, table: &Position, level: Level) -> bool {
        let same_table = |other: &Position| other.with_rule(table.rule()) == *table;
        self.stars.iter().any(|star| star.by == player && star.level == level && same_table(star.table.0.start()))
    }

    pub fn award_star(&mut self, player: Animal, table: &Position, level: Level) {
        if !self.has_star(player, table, level) {
            self.stars.push(Star { table: Code(Game::new(table.clone())), level, by: player });
        }
    }

    /// Whether each level has been beaten there, from the easiest.
    pub fn stars_on(&self, player: Animal, table: &Position) -> [bool; Level::ALL.len()] {
        Level::ALL.map(|level| self.has_star(player, table, level))
    }

    /// What to try after beating `level`: a harder level there, or else the next gap on the shelf.
    pub fn next_challenge(&self, player: Animal, table: &Position, level: Level) -> Option<(Position, Level)> {
        let harder = std::iter::successors(level.next(), |level| level.next()).map(|level| (table.clone(), level));
        let classics = NamedTable::classics();
        let here = classics.iter().position(|&classic| Some(classic) == NamedTable::of(table));
        let shelves =
            here.into_iter().flat_map(|here| classics.into_iter().cycle().skip(here + 1).take(classics.len()));
        let gaps = shelves
            .flat_map(|shelf| Level::ALL.map(|level| (shelf.game().with_rule(table.rule()).start().clone(), level)));
        let is_open =
            |next: &(Position, Level)| !self.has_star(player, &next.0, next.1) && (&next.0, next.1) != (table, level);
        harder.clone().chain(gaps).find(is_open).or(harder.into_iter().next())
    }
}
