//! The table for each game of a night.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Code, Format, Night};
use crate::model::dice::dice;
use crate::model::objects::Objects;
use crate::rules::{Game, Limits, NamedTable, Position, Rule, Variant};

/// A night begins with the first three.
const ORDER: [&str; 4] = ["classic", "marienbad", "21 game", "thirteen"];
/// A mixed table is for those who know the secret, so a family meets one only by choosing it.
const COUSINS: [Variant; 3] = [Variant::Wythoff, Variant::Fibonacci, Variant::Kayles];
const CLASSICS: usize = 3;
/// About this many at the end of a game leave no choice.
const FORCED_MOVES: f32 = 1.5;
/// Players who aim to win finish a little sooner than random ones.
const MARGIN: f32 = 1.1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NightTables {
    /// The three classic tables, and then a surprise before each further named one. For teams they are larger.
    #[default]
    #[serde(rename = "mixed")]
    Varied,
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
        if let Some(rule) = self.warm_up_rule().filter(|_| self.is_warming_up()) {
            let small = Position::new(vec![2, 3, 4], None, rule, Limits::TABLE).expect("a small table");
            return (Game::new(grown(small, self.round_of_turns())), Objects::Coins);
        }
        let named = |name| NamedTable::named(name).game().with_rule(rule).start().clone();
        let table = match &self.rules.tables {
            NightTables::Always(Code(table)) => {
                return (Game::new(table.start().clone()).with_rule(rule), Objects::usual_for(table.start()));
            }
            NightTables::Cousins => {
                let mut cousins = COUSINS;
                cousins.shuffle(&mut dice(self.id.into()));
                let second_wins = dice_for_game.random();
                let table = near_the_usual(cousins[number % cousins.len()], second_wins, &mut dice_for_game);
                return (Game::new(table.clone()), Objects::usual_for(&table));
            }
            NightTables::Varied if !self.play_off.is_empty() => named(ORDER[0]),
            NightTables::Varied if number < CLASSICS => named(ORDER[number]),
            NightTables::Varied if number.is_multiple_of(2) => named(ORDER[(number / 2 + 1) % ORDER.len()]),
            NightTables::Varied => surprise(rule, &mut dice_for_game),
        };
        let objects = NamedTable::of(&table).map_or(Objects::Pebbles, |_| Objects::usual_for(&table));
        (Game::new(grown(table, 2.0 * self.round_of_turns() * MARGIN + FORCED_MOVES)), objects)
    }

    /// That of the game before the next one, if there has been one.
    pub fn latest_rule(&self) -> Option<Rule> {
        let warm_up = self.warm_up_rule().filter(|_| !self.is_warming_up());
        self.results.last().map(|result| result.table.0.start().rule()).or(warm_up)
    }

    fn warm_up_rule(&self) -> Option<Rule> {
        self.warm_up.map(|warm_up| if warm_up.misere { Rule::Misere } else { Rule::Normal })
    }

    /// How many moves it takes until each person on the larger side has had a turn.
    fn round_of_turns(&self) -> f32 {
        let here = self.people_present();
        let teams = self.teams.iter().map(|team| team.iter().filter(|one| here.contains(one)).count());
        let side = match self.rules.format {
            Format::OneToOne => 1,
            Format::Teams => teams.fold(here.len().div_ceil(2), usize::max),
            Format::AllOfUs => here.len(),
        };
        (2 * side) as f32
    }
}

/// How long a game lasts on average, if every move takes a random amount.
fn usual_length(table: &Position) -> f32 {
    let mut by_size = vec![0.0];
    for size in 1..=table.rows().iter().copied().max().unwrap_or(0) {
        let choices = size.min(table.take_limit().unwrap_or(size)) as usize;
        by_size.push(1.0 + by_size.iter().rev().take(choices).sum::<f32>() / choices as f32);
    }
    table.rows().iter().map(|&size| by_size[size as usize]).sum()
}

/// The first table of the same shape that lasts this many moves. A take limit stops one player clearing it alone.
fn grown(table: Position, moves: f32) -> Position {
    let shapes: Vec<(Vec<u32>, Option<u32>)> = match (table.rows(), table.take_limit()) {
        // Longer by whole groups, and then twice over.
        (&[length], Some(limit)) => {
            let lengths = (length..=Limits::TABLE.per_row).step_by(limit as usize + 1);
            (1..=2).flat_map(|lines| lengths.clone().map(move |length| (vec![length; lines], Some(limit)))).collect()
        }
        (rows, _) => {
            let [.., before, last] = *rows else { return table };
            let more_rows = (1..).map(|nth| last + nth * last.saturating_sub(before).clamp(1, 2));
            let all: Vec<u32> = rows.iter().copied().chain(more_rows).take(Limits::TABLE.rows).collect();
            let all = &all;
            (rows.len()..=all.len())
                .flat_map(|count| [None, Some(3), Some(2)].map(|limit| (all[..count].to_vec(), limit)))
                .chain((1..=3).map(|more| (all.iter().map(|size| size + more).collect(), Some(2))))
                .collect()
        }
    };
    let mut largest = table.clone();
    for (rows, limit) in shapes {
        largest = Position::new(rows, limit, table.rule(), Limits::TABLE).unwrap_or(largest);
        if usual_length(&largest) >= moves {
            break;
        }
    }
    largest
}

/// Most random tables favour the first player, so the favoured seat is drawn first.
fn surprise(rule: Rule, dice: &mut impl Rng) -> Position {
    let second_wins: bool = dice.random();
    loop {
        let mut rows: Vec<u32> = (0..dice.random_range(3..=4)).map(|_| dice.random_range(2..=6)).collect();
        rows.sort_unstable();
        let table = Position::new(rows, None, rule, Limits::TABLE).expect("a small table");
        if (12..=16).contains(&table.total()) && table.is_lost() == second_wins && NamedTable::of(&table).is_none() {
            return table;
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
