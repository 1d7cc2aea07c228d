//! The small buttons by Take. On the Journey each is handed over when it becomes useful.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Undo,
    Hint,
    XRay,
    Redo,
}

impl Tool {
    /// From left to right.
    pub const ALL: [Self; 4] = [Self::Undo, Self::Hint, Self::XRay, Self::Redo];
}
