//! Everything a player reads. State keeps a [`Phrase`], and a [`Catalogue`] words it when it is shown.

mod catalogue;
mod errors;
mod phrase;

pub use catalogue::Catalogue;
#[cfg(feature = "game")]
pub use catalogue::STRESS;
pub use phrase::Phrase;
pub(crate) use phrase::say;

use crate::rules::{Move, row_letter};

/// Someone's input, made safe to repeat in a message: short, and without control characters.
pub(crate) fn excerpt(input: &str) -> String {
    const MOST: usize = 24;
    let shown =
        input.chars().take(MOST).map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() });
    shown.chain(input.chars().nth(MOST).map(|_| "…".to_owned())).collect()
}

pub(crate) fn letter(row: usize) -> String {
    row_letter(row).to_string()
}

/// "2 from row A, or 1 from row C", or `None` for no moves.
pub(crate) fn any_of(moves: &[Move]) -> Option<Phrase> {
    let moves = moves.iter().map(|step| say!("solve-move", count = step.count, row = letter(step.row)));
    moves.reduce(|first, second| say!("solve-either", first = first, second = second))
}
