//! A game is its starting position and the moves played since.

use super::{Move, MoveError, Position};

/// A starting position and the legal moves played from it. It displays as its game code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game in which nobody has moved yet.
    pub fn new(start: Position) -> Self {
        Self { position: start.clone(), start, moves: Vec::new() }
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
        self.position = self.position.after(step)?;
        self.moves.push(step);
        Ok(())
    }

    /// The position before each move, and then the one after the last.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.start.clone()];
        for (number, &step) in self.moves.iter().enumerate() {
            positions.push(positions[number].after_legal(step));
        }
        positions
    }

    /// The same rows and moves under another rule, where the game has one.
    pub(crate) fn with_rule(&self, rule: super::Rule) -> Self {
        Self { start: self.start.with_rule(rule), moves: self.moves.clone(), position: self.position.with_rule(rule) }
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        self.position = self.moves.iter().fold(self.start.clone(), |position, &step| position.after_legal(step));
        Some(undone)
    }
}
