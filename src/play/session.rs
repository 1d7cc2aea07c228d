//! The record of the game on the table. Entities, physics and the turn all follow it.

use bevy::prelude::*;
use rand::{Rng, RngExt};

use super::{Animal, Player, Seat, Spot};
use crate::options::{Choice, First, Objects, Options, Rival};
use crate::rules::{Game, Move, MoveError, NamedTable, Position, Rule};
use crate::strategy::{Level, dice};
use crate::text::{letter, say};

/// Everything that is chosen before a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub game: Game,
    pub rival: Rival,
    pub first: First,
    pub objects: Objects,
    pub animals: [Animal; 2],
}

impl Setup {
    /// With no options, this is a game that a newcomer can win.
    pub fn from_options(options: &Options) -> Self {
        let game = options.game.clone().unwrap_or_else(|| NamedTable::ALL[0].game());
        Self {
            rival: options.opponent.unwrap_or(Rival::Computer(Level::Beginner)),
            first: options.first.unwrap_or(First::You),
            objects: options.objects.unwrap_or_else(|| Self::usual_objects(game.start())),
            animals: [Animal::Fox, Animal::Owl],
            game,
        }
    }

    pub fn usual_objects(start: &Position) -> Objects {
        match NamedTable::of(start).map(|table| table.name) {
            Some("marienbad") => Objects::Matchsticks,
            Some("thirteen") => Objects::Counters,
            _ => Objects::Coins,
        }
    }

    pub fn player(&self, seat: Seat) -> Player {
        match (self.rival, seat) {
            (Rival::Human, _) => Player::Friend(self.animals[seat.index()]),
            (Rival::Computer(_), Seat::Home) => Player::You(self.animals[0]),
            (Rival::Computer(level), Seat::Guest) => Player::Computer(level),
        }
    }

    pub fn rule_text(&self) -> String {
        say!("rule", rule = self.game.start().rule().to_string(), objects = self.objects.key())
    }
}

/// Where one object is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Row(Spot),
    /// `order` counts all the objects taken before this one.
    Taken {
        by: Seat,
        order: usize,
    },
}

#[derive(Resource, Debug)]
pub struct Session {
    /// Its `game` is the live record.
    setup: Setup,
    starter: Seat,
    seed: u64,
    /// For each move, which objects of the row it took. Only the look of the table depends on it.
    picks: Vec<Vec<usize>>,
    undone: Vec<(usize, Vec<usize>)>,
    revision: u64,
    deals: u64,
}

impl Session {
    /// An empty table, from which [`Self::deal`] starts the first game with `seed`.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self { setup, starter: Seat::Home, seed, picks: Vec::new(), undone: Vec::new(), revision: 0, deals: 0 }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.setup.game
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Rises with every change, so that a request made for an older table can be told apart.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// How many games have been set out.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    pub fn starter(&self) -> Seat {
        self.starter
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.setup.player(seat)
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_of_move(self.picks.len())
    }

    pub fn winner(&self) -> Option<Seat> {
        self.position().is_over().then(|| match self.position().rule() {
            Rule::Normal => self.seat_to_move().other(),
            Rule::Misere => self.seat_to_move(),
        })
    }

    pub fn can_undo(&self) -> bool {
        self.last_move_by_a_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Where each object is, by its row and its place in that row at the deal.
    pub fn whereabouts(&self) -> Vec<Vec<Whereabouts>> {
        let mut rows: Vec<Vec<usize>> = self.game().start().rows().iter().map(|&n| (0..n as usize).collect()).collect();
        let unplaced = Whereabouts::Row(Spot { row: 0, index: 0 });
        let mut places: Vec<Vec<Whereabouts>> = rows.iter().map(|row| vec![unplaced; row.len()]).collect();
        let mut order = 0;
        for (number, (step, picks)) in self.game().moves().iter().zip(&self.picks).enumerate() {
            let taken: Vec<usize> = picks.iter().map(|&index| rows[step.row][index]).collect();
            rows[step.row].retain(|object| !taken.contains(object));
            for object in taken {
                places[step.row][object] = Whereabouts::Taken { by: self.seat_of_move(number), order };
                order += 1;
            }
        }
        for (row, objects) in rows.iter().enumerate() {
            for (index, &object) in objects.iter().enumerate() {
                places[row][object] = Whereabouts::Row(Spot { row, index });
            }
        }
        places
    }

    /// The options that open this game again, at this move and with the same computer moves to come.
    pub fn link(&self) -> Vec<(&'static str, String)> {
        vec![
            ("game", self.game().to_string()),
            ("opponent", self.setup.rival.key().to_owned()),
            ("first", self.starter.as_first().key().to_owned()),
            ("objects", self.setup.objects.key().to_owned()),
            ("seed", self.seed.to_string()),
        ]
    }

    pub fn last_move_text(&self) -> Option<String> {
        let step = self.game().moves().last()?;
        let taker = self.player(self.seat_to_move().other());
        Some(say!("last-move", name = taker.name(), count = step.count, row = letter(step.row)))
    }

    /// Who won, and why.
    pub fn result_text(&self) -> Option<(String, String)> {
        let winner = self.player(self.winner()?);
        let taker = self.player(self.seat_to_move().other());
        let (rule, objects) = (self.position().rule().to_string(), self.setup.objects.key());
        Some((
            say!("result-winner", who = winner.grammar(), name = winner.name()),
            say!("result-reason", name = taker.name(), rule = rule, objects = objects),
        ))
    }

    /// Sets out a game. Each one after the first gets a new seed, derived from the one before.
    pub(super) fn deal(&mut self, setup: Setup) {
        if self.deals > 0 {
            self.seed = u64::from(dice(self.seed).next_u32());
        }
        self.starter = match setup.first {
            First::Opponent => Seat::Guest,
            First::Flip if dice(!self.seed).random() => Seat::Guest,
            First::You | First::Flip => Seat::Home,
        };
        self.picks = setup.game.moves().iter().map(|step| (0..step.count as usize).collect()).collect();
        self.setup = setup;
        self.undone.clear();
        self.revision += 1;
        self.deals += 1;
    }

    /// The same table from its first move, with `starter` to make it.
    pub(super) fn fresh_setup(&self, starter: Seat) -> Setup {
        Setup { game: Game::new(self.game().start().clone()), first: starter.as_first(), ..self.setup.clone() }
    }

    pub(super) fn take(&mut self, row: usize, picks: Vec<usize>) -> Result<(), MoveError> {
        self.record(row, picks)?;
        self.undone.clear();
        Ok(())
    }

    /// Goes back to just before the last move that a person made.
    pub(super) fn undo(&mut self) -> bool {
        self.last_move_by_a_person().inspect(|&number| self.rewind_to(number)).is_some()
    }

    /// Goes back to the start. Redo can bring the moves back, so a slip of the finger loses nothing.
    pub(super) fn restart(&mut self) {
        self.rewind_to(0);
    }

    /// Replays one move, and the computer's answer if it had given one.
    pub(super) fn redo(&mut self) -> bool {
        let could = self.can_redo();
        while let Some((row, picks)) = self.undone.pop() {
            self.record(row, picks).expect("an undone move is still legal");
            if self.player(self.seat_to_move()).level().is_none() {
                break;
            }
        }
        could
    }

    fn record(&mut self, row: usize, picks: Vec<usize>) -> Result<(), MoveError> {
        self.setup.game.play(Move { row, count: picks.len() as u32 })?;
        self.picks.push(picks);
        self.revision += 1;
        Ok(())
    }

    fn rewind_to(&mut self, moves: usize) {
        for picks in self.picks.drain(moves..).rev() {
            self.undone.extend(self.setup.game.undo().map(|step| (step.row, picks)));
        }
        self.revision += 1;
    }

    fn seat_of_move(&self, number: usize) -> Seat {
        if number.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    fn last_move_by_a_person(&self) -> Option<usize> {
        (0..self.picks.len()).rfind(|&number| self.player(self.seat_of_move(number)).level().is_none())
    }
}
