//! The simplest true way to say why a position is lost for whoever moves next.

use crate::objects::Objects;
use crate::options::Choice;
use crate::rules::{Position, Rule};
use crate::strategy::rows_pair_up;
use crate::text::Phrase;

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
}

impl Pattern {
    /// `lost` must be lost for the player to move.
    pub fn of(lost: &Position) -> Self {
        let mut rows: Vec<u32> = lost.rows().iter().copied().filter(|&size| size > 0).collect();
        rows.sort_unstable();
        let is_limited = lost.take_limit().is_some_and(|limit| rows.iter().any(|&size| size > limit));
        match rows[..] {
            [] => Self::Nothing,
            [1] => Self::TheLast,
            [.., 1] => Self::Singles,
            [_] => Self::Groups,
            _ if lost.is_misere_ending() => Self::SingleValues,
            // In misère, copying a move can raise or lower two values into the ending.
            _ if is_limited && lost.rule() == Rule::Misere => Self::Values,
            [one, other] if one == other => Self::EqualRows,
            _ if rows_pair_up(lost) => Self::PairedRows,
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
        }
    }
}

/// Gives `message` what it needs to name the pattern of `lost`, and to say why that is good to leave.
pub fn about_pattern(message: Phrase, lost: &Position, objects: Objects) -> Phrase {
    let size = u64::from(lost.take_limit().unwrap_or(0)) + 1;
    message
        .with("pattern", format!("{:?}", Pattern::of(lost)))
        .with("rule", lost.rule().to_string())
        .with("objects", objects.key())
        .with("left", lost.total())
        .with("groups", lost.total() / size)
        .with("size", size)
}
