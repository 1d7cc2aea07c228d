//! A position as its secret shows it. In Nim that is as bundles of 1, 2, 4, 8…, and which of them have a partner.

use super::pattern::about_secret;
use crate::model::text::{Phrase, letter, say};
use crate::rules::{Position, Run, Secret, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct XRay {
    /// Empty for a game whose secret is not bundles.
    pub rows: Vec<SplitRow>,
    /// In a misère ending partners no longer decide it: the number of single objects does.
    pub counts_singles: bool,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SplitRow {
    /// Under a take limit, how many groups of limit + 1 are set aside.
    pub groups: u32,
    /// What remains, and is split into bundles.
    pub value: u32,
    /// Largest first.
    pub bundles: Vec<Bundle>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bundle {
    pub size: u32,
    /// The row that holds its partner.
    pub partner: Option<usize>,
}

impl XRay {
    pub fn of(position: &Position) -> Self {
        let values: Vec<u32> = position.values().filter(|_| position.has_bundles()).collect();
        let bundle = |row: usize, size: u32| {
            let holders: Vec<usize> = (0..values.len()).filter(|&other| values[other] & size != 0).collect();
            // Neighbours pair up, so that no link crosses a bundle. An odd one out is the topmost.
            let pair = holders.rchunks_exact(2).find(|pair| pair.contains(&row));
            Bundle { size, partner: pair.map(|pair| pair[0] + pair[1] - row) }
        };
        let split = |(row, &value): (usize, &u32)| SplitRow {
            groups: position.take_limit().map_or(0, |limit| position.rows()[row] / (limit + 1)),
            value,
            bundles: bundle_sizes(value).filter(|size| value & size != 0).map(|size| bundle(row, size)).collect(),
        };
        let rows = values.iter().enumerate().map(split).collect();
        Self { rows, counts_singles: position.is_misere_ending(), position: position.clone() }
    }

    pub fn bundles(&self) -> impl Iterator<Item = &Bundle> {
        self.rows.iter().flat_map(|row| &row.bundles)
    }

    pub fn nim_sum(&self) -> u32 {
        self.position.nim_sum()
    }

    /// Whether the goal is to give every bundle a partner, or else in a misère ending to count the singles.
    /// It is neither for one row under a take limit, nor on the move that begins that ending.
    pub fn columns_decide(&self) -> bool {
        self.left_over().is_none() && !self.position.is_at_misere_turn()
    }

    /// For one row under a take limit: the size of its groups, and how many are in none.
    fn left_over(&self) -> Option<(u32, u32)> {
        Some((self.position.take_limit()? + 1, self.rows[self.position.only_row()?].value))
    }

    /// What it shows and what that means. A preview is of the position that a selection would leave.
    pub fn verdict(&self, is_preview: bool) -> Phrase {
        if self.position.is_over() {
            return self.meaning(is_preview);
        }
        let position = &self.position;
        let is_lost = self.position.is_lost();
        let finding = match position.secret() {
            Secret::NimSum => self.finding_in_nim(),
            Secret::SafePairs(_) => say!("x-ray-pair", lost = is_lost),
            Secret::Bundles { .. } => say!("x-ray-heap", lost = is_lost),
            Secret::Runs(_) if position.pairs_up() => say!("x-ray-twin-runs"),
            Secret::Runs(_) => say!("x-ray-run-values", lost = is_lost),
            Secret::Values(_) => say!("x-ray-values", count = self.unpaired()),
        };
        Phrase::Sentences(vec![about_secret(finding, position), self.meaning(is_preview)])
    }

    fn unpaired(&self) -> usize {
        self.bundles().filter(|bundle| bundle.partner.is_none()).count()
    }

    fn finding_in_nim(&self) -> Phrase {
        if let Some((size, count)) = self.left_over() {
            say!("x-ray-left-over", size = size, count = count, rule = self.position.rule().to_string())
        } else if self.position.is_at_misere_turn() {
            say!("x-ray-misere-turn")
        } else if self.counts_singles && self.bundles().next().is_none() {
            say!("x-ray-no-singles")
        } else if self.counts_singles {
            let count = self.bundles().count();
            say!("x-ray-singles", count = count, odd = count % 2)
        } else if self.bundles().next().is_none() {
            say!("x-ray-all-aside")
        } else {
            say!("x-ray-unpaired", count = self.unpaired())
        }
    }

    /// The verdict's last sentence: who wins.
    pub fn meaning(&self, is_preview: bool) -> Phrase {
        match (is_preview, self.position.is_lost()) {
            _ if self.position.is_over() => say!("x-ray-last", rule = self.position.rule().to_string()),
            (true, true) => say!("x-ray-good-take"),
            (true, false) => say!("x-ray-poor-take"),
            (false, true) => say!("x-ray-mover-loses"),
            (false, false) => say!("x-ray-mover-wins"),
        }
    }

    /// One row, for a screen reader.
    pub fn describe_row(&self, row: usize) -> Phrase {
        let describe = |run: &Run| say!("x-ray-run", length = run.length, place = run.first + 1, value = run.value());
        let runs = self.position.runs_in(row).map(describe);
        let Some(SplitRow { groups, value, bundles }) = self.rows.get(row) else {
            return Phrase::Sentences(runs.collect());
        };
        let worth = (self.position.variant() == Variant::Mixed).then(|| say!("x-ray-row-worth", value = *value));
        let aside = (self.position.take_limit())
            .map(|limit| say!("x-ray-row-aside", groups = *groups, size = limit + 1, value = *value));
        let describe = |bundle: &Bundle| match bundle.partner {
            _ if self.counts_singles => say!("x-ray-row-single"),
            Some(partner) => say!("x-ray-row-paired", size = bundle.size, row = letter(partner)),
            None => say!("x-ray-row-alone", size = bundle.size),
        };
        Phrase::Sentences(runs.chain(worth).chain(aside).chain(bundles.iter().map(describe)).collect())
    }

    /// The sizes of bundle that a row worth at most `value` can have, largest first.
    pub fn sizes_up_to(value: u32) -> Vec<u32> {
        bundle_sizes(value).collect()
    }
}

fn bundle_sizes(value: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS - value.leading_zeros()).rev().map(|power| 1 << power)
}
