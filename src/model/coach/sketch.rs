//! An idea as a picture: which objects of a position belong together.

use std::ops::Range;

use serde::Deserialize;

use super::XRay;
use crate::model::strategy::Idea;
use crate::rules::{Position, Rule, Secret};

/// How much of an idea is drawn on the cloth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    None,
    /// The pattern, once it is on the table or would be left by what is picked up.
    Part,
    /// Also the pattern that a winning move would leave, and the objects that are too many.
    Full,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub bunches: Vec<Bunch>,
    /// The bunches that are tied to each other.
    pub ribbons: Vec<[usize; 2]>,
    /// What each bunch is worth, where that is the idea.
    pub values: Vec<u32>,
    /// Rows of 1, 2 and 3, from the top down.
    pub stairs: Option<[usize; 3]>,
    /// The row whose last object is left over for the loser.
    pub odd_one: Option<usize>,
}

/// Neighbours in a row, counted among the objects that are left.
#[derive(Clone, Debug, PartialEq)]
pub struct Bunch {
    pub row: usize,
    pub objects: Range<usize>,
}

impl Sketch {
    /// As someone sees it who knows `idea`, so that it never gives a later one away.
    pub fn of(position: &Position, idea: Idea) -> Self {
        let rows = position.rows();
        let mut sketch = Self::default();
        match (position.secret(), position.take_limit()) {
            (Secret::SafePairs(_), _) if position.is_lost() && !position.is_over() => {
                (0..2).for_each(|row| sketch.bunch(row, rows[row]));
                sketch.ribbons.push([0, 1]);
            }
            (Secret::SafePairs(_), _) => {}
            (Secret::Bundles { sizes, .. }, _) => sizes.iter().for_each(|&size| sketch.bunch(0, size)),
            (Secret::Runs(runs), _) => {
                runs.iter().for_each(|run| sketch.bunch(run.row, run.length));
                sketch.tie_equals();
            }
            (Secret::Values(values), _) => {
                for row in (0..rows.len()).filter(|&row| rows[row] > 0) {
                    sketch.bunch(row, rows[row]);
                    sketch.values.push(values[row]);
                }
            }
            (Secret::NimSum, Some(limit)) => {
                let dud = u32::from(position.rule() == Rule::Misere && rows[0] > 0);
                (0..(rows[0] - dud) / (limit + 1)).for_each(|_| sketch.bunch(0, limit + 1));
                sketch.odd_one = (dud > 0).then_some(0);
            }
            (Secret::NimSum, None) => sketch.fill_in_nim(position, idea),
        }
        sketch
    }

    fn fill_in_nim(&mut self, position: &Position, idea: Idea) {
        let is_paired = position.is_misere_ending() || Idea::Pairs.calls_lost(position);
        if idea == Idea::Bundles || idea > Idea::Bundles && !is_paired && position.is_lost() {
            for (row, split) in XRay::of(position).rows.iter().enumerate() {
                split.bundles.iter().for_each(|bundle| self.bunch(row, bundle.size));
            }
            return self.tie_equals();
        }
        // Twins are not good to leave where that would hand over the last object.
        if position.is_misere_ending() && !position.is_lost() {
            return;
        }
        let rows = position.rows();
        let has_a_twin = |row: usize| {
            let equal = |others: &[u32]| others.iter().filter(|&&size| size == rows[row]).count();
            equal(&rows[..row]) % 2 == 1 || equal(&rows[row + 1..]) > 0
        };
        let sees = |&row: &usize| rows[row] > 0 && (idea >= Idea::Pairs || idea.calls_lost(position));
        let (twins, alone): (Vec<usize>, Vec<usize>) = (0..rows.len()).filter(sees).partition(|&row| has_a_twin(row));
        twins.into_iter().for_each(|row| self.bunch(row, rows[row]));
        self.tie_equals();
        let is_stairs = |steps: &[usize; 3]| (1..=3).all(|size| steps.iter().any(|&row| rows[row] == size));
        self.stairs = alone[..].try_into().ok().filter(|steps| idea >= Idea::OneTwoThree && is_stairs(steps));
        self.odd_one = alone.first().copied().filter(|_| position.is_misere_ending());
    }

    /// After those that the row already has.
    fn bunch(&mut self, row: usize, size: u32) {
        let start = self.bunches.iter().rfind(|bunch| bunch.row == row).map_or(0, |bunch| bunch.objects.end);
        self.bunches.push(Bunch { row, objects: start..start + size as usize });
    }

    fn tie_equals(&mut self) {
        for one in 0..self.bunches.len() {
            let is_free_twin = |&other: &usize| {
                !self.is_tied(one) && self.bunches[other].objects.len() == self.bunches[one].objects.len()
            };
            let twin = (one + 1..self.bunches.len()).find(is_free_twin);
            self.ribbons.extend(twin.map(|other| [one, other]));
        }
    }

    pub fn is_tied(&self, bunch: usize) -> bool {
        self.ribbons.as_flattened().contains(&bunch)
    }
}
