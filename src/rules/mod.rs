//! The rules of Nim, its exact solution, and the one-line code for a game.
//!
//! ```
//! use nim_night::rules::{Game, Limits, Move};
//!
//! let mut game = Game::parse("3-4-5 normal", Limits::TABLE)?;
//! assert_eq!(game.position().winning_moves(), [Move { row: 0, count: 2 }]);
//!
//! game.play(Move { row: 0, count: 2 })?;
//! assert_eq!(game.to_string(), "3-4-5 normal A2");
//! assert_eq!(game.position().mover_wins(), Some(false));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod game;
mod position;
mod solver;
mod tables;
mod tokens;

pub use code::CodeError;
pub use game::Game;
pub use position::{Limits, Move, MoveError, Position, Rule, SetupError};

pub(crate) use code::{MAX_CODE_BYTES, unquoted};
pub(crate) use position::row_letter;
pub(crate) use tables::NamedTable;
