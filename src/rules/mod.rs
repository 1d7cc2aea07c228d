//! Nim and its cousins: positions, moves, exact solutions, and the one-line code for a game.
//!
//! This is the code that Nim Night itself plays with.
//!
//! ```
//! use nim_night::rules::{Game, Limits, Move};
//!
//! let mut game = Game::parse("3-4-5 normal", Limits::TABLE)?;
//! assert_eq!(game.position().winning_moves(), [Move::new(0, 2)]);
//!
//! game.play(Move::new(0, 2))?;
//! assert_eq!(game.to_string(), "3-4-5 normal A2");
//! assert_eq!(game.position().mover_wins(), Some(false));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The same types serve every [`Variant`]:
//!
//! ```
//! use nim_night::rules::{Game, Limits};
//!
//! let game = Game::parse("10-15 wythoff", Limits::SOLVER)?;
//! let wins: Vec<String> = game.position().winning_moves().iter().map(|step| step.to_string()).collect();
//! assert_eq!(wins, ["A1", "B9", "AB2"]);
//! # Ok::<(), nim_night::rules::CodeError>(())
//! ```

// Each game is one `variant::RuleSet`. Everything else asks a `Position`, and not which game it is of.

mod code;
mod fibonacci;
mod fold;
mod game;
mod kayles;
mod mixed;
mod moves;
mod nim;
mod position;
mod row_rule;
mod tables;
mod tokens;
mod variant;
mod wythoff;

pub use code::CodeError;
pub use game::Game;
pub use kayles::Run;
pub use moves::{Move, MoveError, Reach, Spot};
pub use position::{Limits, Position, Rule, SetupError};
pub use row_rule::{Amounts, RowRule};
pub use variant::{Secret, Traits, Variant};

pub(crate) use code::{MAX_CODE_BYTES, unquoted};
pub(crate) use fold::fold;
pub(crate) use moves::row_letter;
pub(crate) use tables::NamedTable;
