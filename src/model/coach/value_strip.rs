//! The strip in which a learner finds what a row is worth at each size, from 0 up.

use crate::model::text::{Phrase, say};
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq)]
pub struct ValueStrip {
    /// By size, for those that are filled in.
    pub values: Vec<Option<u32>>,
    /// The size that is being asked about, if one is.
    pub asked: Option<u32>,
    /// The sizes that a move from it leaves.
    pub reached: Vec<u32>,
}

impl ValueStrip {
    /// For the first row of `table`. It is filled in below the size of `asking`, and with none it is full.
    pub(super) fn new(table: &Position, asking: Option<&Position>) -> Self {
        let asked = asking.map(|row| row.rows()[0]);
        let value = |size| asked.is_none_or(|asked| size < asked).then(|| table.row_rule(0).value(size));
        let reached = asking.iter().flat_map(|row| row.moves().into_iter().map(|step| row.rows()[0] - step.count));
        Self { values: (0..=table.rows()[0]).map(value).collect(), asked, reached: reached.collect() }
    }

    /// The largest value that it will hold.
    pub(super) fn highest(table: &Position) -> u32 {
        (0..=table.rows()[0]).map(|size| table.row_rule(0).value(size)).max().unwrap_or(0)
    }

    fn value(&self, size: u32) -> u32 {
        self.values[size as usize].expect("a move leaves a smaller size")
    }

    pub(super) fn question(&self) -> Phrase {
        let values = Phrase::list(self.reached.iter().map(|&size| self.value(size)));
        say!("values-ask", size = self.asked.unwrap_or(0), values = values)
    }

    /// Why a wrong answer is wrong.
    pub(super) fn correction(&self, answer: u32) -> Phrase {
        match self.reached.iter().find(|&&size| self.value(size) == answer) {
            Some(&left) => say!("values-reached", count = self.asked.unwrap_or(0) - left, left = left, value = answer),
            None => say!("values-not-smallest", value = answer),
        }
    }
}
