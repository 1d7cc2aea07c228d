//! The table for each game of a night.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Code, Night};
use crate::model::dice::dice;
use crate::model::objects::Objects;
use crate::rules::{Game, Limits, NamedTable, Position, Rule, Variant};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NightTables {
    /// The named tables in a shuffled order, with a small surprise after each.
    #[default]
    Mixed,
    Always(Code),
    /// The three in a shuffled order, each on sizes near its usual ones.
    Cousins,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WinRule {
    #[default]
    Misere,
    Normal,
    Mixed,
}

impl WinRule {
    pub const ALL: [Self; 3] = [Self::Misere, Self::Normal, Self::Mixed];
}

impl Night {
    pub fn next_table(&self) -> (Game, Objects) {
        let number = self.results.len();
        let mut dice_for_game = dice(self.seed());
        let rule = match self.rules.win {
            WinRule::Misere => Rule::Misere,
            WinRule::Mixed if dice_for_game.random() => Rule::Misere,
            WinRule::Normal | WinRule::Mixed => Rule::Normal,
        };
        let table = match &self.rules.tables {
            NightTables::Always(Code(table)) => Game::new(table.start().clone()),
            NightTables::Cousins => {
                let mut cousins = Variant::COUSINS;
                cousins.shuffle(&mut dice(self.id.into()));
                let second_wins = dice_for_game.random();
                Game::new(near_the_usual(cousins[number % cousins.len()], second_wins, &mut dice_for_game))
            }
            NightTables::Mixed if number % 2 == 1 => return (surprise(rule, &mut dice_for_game), Objects::Pebbles),
            NightTables::Mixed => {
                let mut named: Vec<&NamedTable> = NamedTable::NIM.iter().collect();
                named.shuffle(&mut dice(self.id.into()));
                named[number / 2 % named.len()].game()
            }
        };
        (table.with_rule(rule), Objects::usual_for(table.start()))
    }
}

/// Most random tables favour the first player, so the favoured seat is drawn first.
fn surprise(rule: Rule, dice: &mut impl Rng) -> Game {
    let second_wins: bool = dice.random();
    loop {
        let mut rows: Vec<u32> = (0..dice.random_range(2..=4)).map(|_| dice.random_range(1..=6)).collect();
        rows.sort_unstable();
        let table = Position::new(rows, None, rule, Limits::TABLE).expect("a small table");
        if (6..=13).contains(&table.total()) && table.is_lost() == second_wins && NamedTable::of(&table).is_none() {
            return Game::new(table);
        }
    }
}

/// A cousin's table, with each row from half its usual size to a little over.
fn near_the_usual(cousin: Variant, is_lost: bool, dice: &mut impl Rng) -> Position {
    loop {
        let rows = NamedTable::usual_for(cousin).rows.iter().map(|&size| dice.random_range(size / 2..=size + 1));
        let table = Position::of(cousin, rows.collect(), None, Rule::Normal, Limits::TABLE).expect("a small table");
        if table.is_lost() == is_lost && table.winning_moves().iter().all(|step| step.total() < table.total()) {
            return table;
        }
    }
}
