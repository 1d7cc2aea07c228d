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

// A promised `Move` has no room for a cousin's, so these types wrap the ones that the game plays with.

use std::fmt;

use crate::rule_sets;
pub use crate::rule_sets::{CodeError, Limits, MoveError, Rule, SetupError};

/// Taking some objects from one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The row, counted from 0 for row A.
    pub row: usize,
    /// How many objects are taken.
    pub count: u32,
}

impl Move {
    fn of(step: &rule_sets::Move) -> Self {
        Self { row: step.row, count: step.count }
    }

    fn inner(self) -> rule_sets::Move {
        rule_sets::Move::new(self.row, self.count)
    }
}

impl fmt::Display for Move {
    /// Writes the move as a game code does: `B3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}

/// The rows as they stand, with the rule and take limit in force.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(rule_sets::Position);

impl Position {
    /// A starting position, if there is something to take and it is within `limits`.
    pub fn new(rows: Vec<u32>, take_limit: Option<u32>, rule: Rule, limits: Limits) -> Result<Self, SetupError> {
        rule_sets::Position::new(rows, take_limit, rule, limits).map(Self)
    }

    /// How many objects each row holds.
    pub fn rows(&self) -> &[u32] {
        self.0.rows()
    }

    /// The most that one move may take, if there is a limit.
    pub fn take_limit(&self) -> Option<u32> {
        self.0.take_limit()
    }

    /// What taking the last object means.
    pub fn rule(&self) -> Rule {
        self.0.rule()
    }

    /// Whether the last object has been taken.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The position that `step` leaves.
    pub fn after(&self, step: Move) -> Result<Self, MoveError> {
        self.0.after(step.inner()).map(Self)
    }

    /// The XOR of the rows, each taken modulo `limit + 1` where there is a take limit.
    pub fn nim_sum(&self) -> u32 {
        self.0.nim_sum()
    }

    /// Whether the player to move wins with perfect play, or `None` once the game is over.
    pub fn mover_wins(&self) -> Option<bool> {
        self.0.mover_wins()
    }

    /// Every move that keeps a win, in row order. A row has at most one.
    pub fn winning_moves(&self) -> Vec<Move> {
        self.0.winning_moves().iter().map(Move::of).collect()
    }
}

/// A starting position and the legal moves played from it. It displays as its game code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    inner: rule_sets::Game,
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game in which nobody has moved yet.
    pub fn new(start: Position) -> Self {
        Self::of(rule_sets::Game::new(start.0))
    }

    fn of(inner: rule_sets::Game) -> Self {
        let (start, position) = (Position(inner.start().clone()), Position(inner.position().clone()));
        Self { moves: inner.moves().iter().map(Move::of).collect(), inner, start, position }
    }

    /// Reads a game code of Nim itself, as the game writes it or as a person might type it.
    ///
    /// ```
    /// use nim_night::rules::{Game, Limits};
    ///
    /// let game = Game::parse("(1, 3, 5, 7) Misère d3", Limits::TABLE)?;
    /// assert_eq!(game.to_string(), "1-3-5-7 misere D3");
    /// # Ok::<(), nim_night::rules::CodeError>(())
    /// ```
    pub fn parse(code: &str, limits: Limits) -> Result<Self, CodeError> {
        rule_sets::Game::parse_with_starter(code, limits, &[]).map(|(game, _)| Self::of(game))
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), MoveError> {
        self.inner.play(step.inner())?;
        self.position = Position(self.inner.position().clone());
        self.moves.push(step);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.inner.undo()?;
        self.position = Position(self.inner.position().clone());
        self.moves.pop()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.fmt(f)
    }
}
