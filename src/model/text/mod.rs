//! Everything a player reads. State keeps a [`Phrase`], and a [`Catalogue`] words it when it is shown.

mod catalogue;
mod errors;
mod locale;
mod phrase;

pub use catalogue::{Catalogue, STRESS};
pub use locale::Locale;
pub use phrase::Phrase;
pub(crate) use phrase::say;

use crate::rules::{Amounts, Move, Position, Reach, RowRule, row_letter};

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

/// Gives `message` what it needs to name a move. A table with one row never speaks of rows.
pub(crate) fn about_move(message: Phrase, step: Move, table: &Position) -> Phrase {
    about_move_in(message, step, table.rows().len() == 1)
}

fn about_move_in(message: Phrase, step: Move, has_one_row: bool) -> Phrase {
    let (reach, place) = match step.reach {
        Reach::Row => (if has_one_row { "only" } else { "row" }, 0),
        Reach::BothRows => ("both", 0),
        Reach::Place(place) => (if has_one_row { "only-place" } else { "place" }, place),
    };
    message.with("count", step.count).with("row", letter(step.row)).with("reach", reach).with("place", place)
}

/// Gives `message` what it needs to say "1, 3 or 4".
fn about_amounts(message: Phrase, amounts: Amounts) -> Phrase {
    let mut lower = amounts.all();
    let highest = lower.next_back().unwrap_or(1);
    message.with("lower", Phrase::list(lower)).with("highest", highest)
}

/// Gives `message` what it needs to state the rule of one row of a mixed table.
pub(crate) fn about_row_rule(message: Phrase, table: &Position, row: usize) -> Phrase {
    let message = message.with("row", letter(row));
    match table.row_rule(row) {
        RowRule::Any => message.with("kind", "any"),
        RowRule::Only(amounts) => about_amounts(message.with("kind", "amounts"), amounts),
        RowRule::Kayles => message.with("kind", "kayles"),
    }
}

/// A sentence for each row of a mixed table, and nothing for any other.
pub(crate) fn row_rules(table: &Position) -> Phrase {
    Phrase::Sentences((0..table.row_rules().len()).map(|row| about_row_rule(say!("rule-of-row"), table, row)).collect())
}

/// "2 from row A, or 1 from row C", as codes name them, or `None` for no moves.
/// It nests by halves, since Kayles can have thousands.
pub(crate) fn any_of(moves: &[Move]) -> Option<Phrase> {
    match moves {
        [] => None,
        &[step] => Some(about_move_in(say!("solve-move"), step, false)),
        _ => {
            let (first, second) = moves.split_at(moves.len() / 2);
            Some(say!("solve-either", first = any_of(first)?, second = any_of(second)?))
        }
    }
}
