//! Nim and its cousins: positions, moves, exact solutions, and the one-line code for a game.
//!
//! Each game is one [`RuleSet`](variant::RuleSet). Everything else asks a [`Position`], and not which game it is of.

mod code;
mod fibonacci;
mod game;
mod kayles;
mod moves;
mod nim;
mod position;
mod tables;
mod tokens;
mod variant;
mod wythoff;

pub use code::CodeError;
pub use game::Game;
pub use kayles::Run;
pub use moves::{Move, MoveError, Reach, Spot};
pub use position::{Limits, Position, Rule, SetupError};
pub use variant::{Secret, Variant};

pub(crate) use code::{MAX_CODE_BYTES, unquoted};
pub(crate) use moves::row_letter;
pub(crate) use tables::NamedTable;
