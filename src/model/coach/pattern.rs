//! The simplest true way to say why a position is lost for whoever moves next.

use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::text::{Phrase, say};
use crate::rules::{Position, Rule, Secret};

const PAIRS_TO_NAME: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// In normal play, the last object has been taken.
    Nothing,
    /// In misère, only the last object is left.
    TheLast,
    Singles,
    /// One row under a take limit.
    Groups,
    EqualRows,
    PairedRows,
    OneTwoThree,
    Bundles,
    /// Several rows under a take limit.
    Values,
    /// The same in a misère ending.
    SingleValues,
    SafePair,
    /// The smallest Fibonacci bundle is more than may be taken.
    OutOfReach,
    TwinRuns,
    RunValues,
    /// On a mixed table.
    RowValues,
}

impl Pattern {
    /// It is true only if `lost` is lost for the player to move.
    pub fn of(lost: &Position) -> Self {
        match lost.secret() {
            _ if lost.is_over() => Self::Nothing,
            Secret::NimSum => Self::in_nim(lost),
            Secret::SafePairs(_) => Self::SafePair,
            Secret::Bundles { .. } => Self::OutOfReach,
            Secret::Runs(_) if lost.pairs_up() => Self::TwinRuns,
            Secret::Runs(_) => Self::RunValues,
            Secret::Values(_) => Self::RowValues,
        }
    }

    fn in_nim(lost: &Position) -> Self {
        let mut rows: Vec<u32> = lost.rows().iter().copied().filter(|&size| size > 0).collect();
        rows.sort_unstable();
        let is_limited = lost.take_limit().is_some_and(|limit| rows.iter().any(|&size| size > limit));
        match rows[..] {
            [1] => Self::TheLast,
            [.., 1] => Self::Singles,
            [_] => Self::Groups,
            _ if lost.is_misere_ending() => Self::SingleValues,
            // In misère, copying a move can raise or lower two values into the ending.
            _ if is_limited && lost.rule() == Rule::Misere => Self::Values,
            [one, other] if one == other => Self::EqualRows,
            _ if lost.pairs_up() => Self::PairedRows,
            _ if is_limited => Self::Values,
            [1, 2, 3] => Self::OneTwoThree,
            _ => Self::Bundles,
        }
    }

    /// The number of the lesson that teaches it.
    pub fn lesson(self, rule: Rule) -> u32 {
        match (self, rule) {
            (Self::Nothing, _) | (Self::Singles, Rule::Normal) => 1,
            (Self::Groups, Rule::Normal) => 2,
            (Self::Groups, Rule::Misere) => 3,
            (Self::EqualRows, _) => 4,
            (Self::PairedRows, _) => 5,
            (Self::OneTwoThree, _) => 7,
            (Self::Bundles, _) => 8,
            (Self::TheLast, _) | (Self::Singles, Rule::Misere) => 11,
            (Self::Values | Self::SingleValues, _) => 12,
            (Self::SafePair, _) => 14,
            (Self::OutOfReach, _) => 15,
            (Self::TwinRuns | Self::RunValues, _) => 16,
            (Self::RowValues, _) => 17,
        }
    }
}

/// Gives `message` what it needs to name the pattern of `lost`, and to say why that is good to leave.
pub fn about_pattern(message: Phrase, lost: &Position, objects: Objects) -> Phrase {
    let size = u64::from(lost.take_limit().unwrap_or(0)) + 1;
    about_secret(message, lost)
        .with("pattern", format!("{:?}", Pattern::of(lost)))
        .with("rule", lost.rule().to_string())
        .with("objects", objects.key())
        .with("left", lost.total())
        .with("groups", lost.total() / size)
        .with("size", size)
}

/// Gives `message` the numbers that decide a cousin's position.
pub fn about_secret(message: Phrase, position: &Position) -> Phrase {
    let pair = |&[low, high]: &[u32; 2]| say!("pair", low = low, high = high);
    match position.secret() {
        Secret::NimSum => message,
        Secret::SafePairs(pairs) => {
            let nearest = pairs[pairs.len().saturating_sub(PAIRS_TO_NAME).max(1)..].iter().map(pair);
            let parts = position.parts();
            message
                .with("pair", pair(&[parts[0], parts[1]]))
                .with("named", nearest.len())
                .with("pairs", Phrase::list(nearest))
        }
        Secret::Bundles { sizes, most } => {
            let sum = sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
            message
                .with("sum", sum)
                .with("bundles", sizes.len())
                .with("smallest", *sizes.last().unwrap_or(&0))
                .with("most", most)
        }
        Secret::Runs(runs) => {
            // Two of a value cancel, and a long list would not fit.
            let mut values: Vec<u32> = runs.iter().map(|run| run.value()).collect();
            values.sort_unstable();
            let odd = values.chunk_by(u32::eq).filter(|equal| equal.len() % 2 == 1).map(|equal| equal[0]);
            message.with("odd", odd.clone().count()).with("values", Phrase::list(odd))
        }
        Secret::Values(values) => {
            let in_play = || values.iter().zip(position.rows()).filter(|(_, size)| **size > 0).map(|(value, _)| *value);
            message.with("rows", in_play().count()).with("values", Phrase::list(in_play()))
        }
    }
}
