//! A table as a recipe, dealt afresh from a seed.

use std::iter::repeat;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::Deserialize;

use crate::model::coach::Aid;
use crate::model::dice::dice;
use crate::model::strategy::Idea;
use crate::rules::{Limits, NamedTable, Position, RowRule, Rule, Variant};

/// One entry of `assets/journey.json`. `docs/journey.md` explains the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    pub key: String,
    rows: Vec<[u32; 2]>,
    rules: Vec<RowRule>,
    limit: Option<u32>,
    pub landmark: Option<String>,
    pub start: Start,
    any: bool,
    pub x_ray: bool,
    pub by_hand: bool,
    pub(super) aid: Option<Aid>,
    pub(super) rounds: Option<u32>,
    pub(super) host_reach: u64,
    pub(super) lesson: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    #[default]
    You,
    Host,
    Choose,
}

impl Recipe {
    /// A table that `idea` wins, from the seat that the player has or can choose.
    pub(super) fn deal(&self, idea: Idea, game: Variant, rule: Rule, seed: u64) -> Position {
        if let Some(name) = &self.landmark {
            return NamedTable::named(name).game().with_rule(rule).start().clone();
        }
        let mut dice = dice(seed);
        let goes_second = self.start == Start::Host || self.start == Start::Choose && dice.random();
        loop {
            let table = self.any_table(game, rule, &mut dice);
            if table.is_lost() == goes_second && (self.any || self.calls_for(idea, &table)) && is_in_step(&table, idea)
            {
                return table;
            }
        }
    }

    fn any_table(&self, game: Variant, rule: Rule, dice: &mut impl Rng) -> Position {
        let sizes = self.rows.iter().map(|&[least, most]| dice.random_range(least..=most));
        let mut rows: Vec<(u32, RowRule)> = sizes.zip(self.rules.iter().copied().chain(repeat(RowRule::Any))).collect();
        rows.retain(|&(size, _)| size > 0);
        rows.shuffle(dice);
        let (rows, rules): (Vec<u32>, Vec<RowRule>) = rows.into_iter().unzip();
        Position::with_row_rules(game, rows, &rules, self.limit, rule, Limits::TABLE).expect("a recipe fits the table")
    }

    /// Whether `idea` shows the way, and no earlier one does. Choosing a seat is a task on any shape.
    fn calls_for(&self, idea: Idea, table: &Position) -> bool {
        let shows_the_way = |idea: Idea| if table.is_lost() { idea.calls_lost(table) } else { idea.finds_a_win(table) };
        shows_the_way(idea) && (self.start == Start::Choose || !idea.earlier().is_some_and(shows_the_way))
    }

    /// The endless run's table, counted from 1. It grows until it fills a phone.
    pub(super) fn deal_for_run(round: u32, seed: u64) -> Position {
        let round = round.min(20);
        let least = 1 + round / 5;
        let most = (3 + round / 2).min(10);
        // Two rows may be short. Without them, an odd number of rows might never favour the second seat.
        let rows = (0..(2 + round / 3).min(5)).map(|row| [if row < 2 { 1 } else { least }, most]).collect();
        let rule = if round >= 4 && dice(!seed).random() { Rule::Misere } else { Rule::Normal };
        Self { rows, start: Start::Choose, ..Self::default() }.deal(Idea::Twist, Variant::Nim, rule, seed)
    }
}

/// Stairs only look like stairs when they go steadily up or down.
fn is_in_step(table: &Position, idea: Idea) -> bool {
    let left = table.advised_win().map_or(table.clone(), |step| table.after_legal(step));
    let steps = || left.rows().iter().filter(|&&size| size > 0);
    idea != Idea::OneTwoThree || steps().is_sorted() || steps().rev().is_sorted()
}
