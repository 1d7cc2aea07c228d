//! The record of the game on the table. Entities, physics and the turn all follow it.

use bevy::prelude::*;
use rand::{Rng, RngExt};

use super::{Player, Setup, Spot};
use crate::coach::{Effect, Prompt, Reply, Review, Study};
use crate::dice::dice;
use crate::family::{Code, Fixture, HelpingHand, Seat, StartRule};
use crate::options::First;
use crate::rules::{Game, Move, MoveError, Position};

/// What a game night adds to a game.
#[derive(Clone, Debug)]
pub struct AtNight {
    pub id: u32,
    /// Counted from 1.
    pub number: usize,
    pub players: [Player; 2],
    /// Its `code` is as it was dealt; [`Session::fixture`] brings it up to date.
    pub fixture: Fixture,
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

#[derive(Resource, Clone, Debug)]
pub struct Session {
    /// Its `game` is the live record.
    setup: Setup,
    night: Option<AtNight>,
    study: Option<Study>,
    /// During a review or a try from one, the session that it returns to.
    reviewed: Option<Box<Session>>,
    starter: Seat,
    /// The seat that a coin picked at the deal.
    toss: Option<Seat>,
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
        Self {
            setup,
            night: None,
            study: None,
            reviewed: None,
            toss: None,
            starter: Seat::Home,
            seed,
            picks: Vec::new(),
            undone: Vec::new(),
            revision: 0,
            deals: 0,
        }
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
        match (&self.night, &self.reviewed, &self.study) {
            (Some(night), ..) => night.players[seat.index()].clone(),
            (_, Some(reviewed), _) => reviewed.player(seat),
            (.., Some(Study::Exhibit(visit))) if seat == Seat::Guest => Player::Machine(visit.machine),
            _ => self.setup.player(seat),
        }
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// The review that is on the table.
    pub fn open_review(&self) -> Option<&Review> {
        self.study()?.review()
    }

    pub fn prompt(&self) -> Option<Prompt> {
        Some(self.study()?.prompt(self.game(), self.seed))
    }

    /// A study, or a try from the review of a night's game. Neither is saved or scored.
    pub fn is_practice(&self) -> bool {
        self.study.is_some() || self.reviewed.is_some()
    }

    pub fn is_single_game(&self) -> bool {
        self.night.is_none() && !self.is_practice()
    }

    /// The night that this game, or the game under review, belongs to.
    pub fn night_id(&self) -> Option<u32> {
        Some(self.reviewed().unwrap_or(self).night()?.id)
    }

    pub(super) fn reviewed(&self) -> Option<&Self> {
        self.reviewed.as_deref()
    }

    /// Of the moves made so far.
    pub fn review(&self) -> Review {
        Review::new(self.game(), self.starter, Seat::BOTH.map(|seat| self.player(seat).short_name()))
    }

    pub fn toss(&self) -> Option<Seat> {
        self.toss
    }

    pub fn night(&self) -> Option<&AtNight> {
        self.night.as_ref()
    }

    pub fn fixture(&self) -> Option<Fixture> {
        Some(Fixture { code: Code(self.game().clone()), ..self.night()?.fixture.clone() })
    }

    /// Who has yet to choose between first and second.
    pub fn chooser(&self) -> Option<Seat> {
        self.night().filter(|night| night.fixture.starter.is_none()).map(|night| night.fixture.opening.seat)
    }

    pub fn hand(&self, seat: Seat) -> Option<&HelpingHand> {
        self.night()?.fixture.hands[seat.index()].as_ref()
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_of_move(self.picks.len())
    }

    /// Who is to choose a seat or, after that, to move.
    pub fn seat_to_act(&self) -> Seat {
        self.chooser().unwrap_or(self.seat_to_move())
    }

    pub fn winner(&self) -> Option<Seat> {
        self.starter.winner_of(self.game())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.night.is_none() && !self.undone.is_empty()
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

    /// Sets out a game. With no `seed` given, each game after the first derives one from the game before.
    pub(super) fn deal(&mut self, setup: Setup, seed: Option<u64>) {
        let next_seed = if self.deals == 0 { self.seed } else { u64::from(dice(self.seed).next_u32()) };
        self.seed = seed.unwrap_or(next_seed);
        self.starter = match setup.first {
            First::Opponent => Seat::Guest,
            First::Flip if dice(!self.seed).random() => Seat::Guest,
            First::You | First::Flip => Seat::Home,
        };
        self.toss = (setup.first == First::Flip).then_some(self.starter);
        (self.night, self.study, self.reviewed) = (None, None, None);
        self.picks = setup.game.moves().iter().map(|step| (0..step.count as usize).collect()).collect();
        self.setup = setup;
        self.undone.clear();
        self.revision += 1;
        self.deals += 1;
    }

    /// A game that is being resumed has had its coin flip already.
    pub(super) fn deal_at_night(&mut self, setup: Setup, seed: u64, night: AtNight, resumed: bool) {
        self.deal(setup, Some(seed));
        let opening = night.fixture.opening;
        self.toss = (opening.by == StartRule::CoinFlip && !resumed).then_some(opening.seat);
        self.night = Some(night);
    }

    pub(super) fn deal_for_study(&mut self, setup: Setup, study: Study) {
        self.deal(setup, None);
        self.study = Some(study);
    }

    pub(super) fn reply(&mut self, reply: Reply) -> Effect {
        match &mut self.study {
            Some(study) => study.reply(reply, &self.setup.game, self.seed),
            None if self.reviewed.is_some() && reply == Reply::Leave => Effect::Leave,
            None => Effect::Nothing,
        }
    }

    /// The review works on a copy, so a game night's result stays as it is.
    pub(super) fn begin_review(&mut self) {
        self.reviewed = Some(Box::new(self.clone()));
        (self.study, self.night) = (Some(Study::Review(self.review())), None);
        self.rewind_to(0);
    }

    pub(super) fn return_from_review(&mut self) {
        if let Some(reviewed) = self.reviewed.take() {
            *self = Self { revision: self.revision + 1, ..*reviewed };
        }
    }

    /// At a night the try is only practice, and keeps its way back.
    pub(super) fn play_on_from_review(&mut self) {
        self.study = None;
        self.reviewed.take_if(|reviewed| reviewed.night.is_none());
        self.revision += 1;
    }

    /// Goes back, or forward through undone moves, to where `played` moves had been made.
    pub(super) fn go_to(&mut self, played: usize) {
        self.rewind_to(played.min(self.picks.len()));
        while let Some((row, picks)) = self.undone.pop_if(|_| self.picks.len() < played) {
            self.record(row, picks).expect("an undone move is still legal");
        }
    }

    pub(super) fn choose_starter(&mut self, starter: Seat) {
        self.starter = starter;
        self.change_fixture(|fixture| fixture.starter = Some(starter));
        self.revision += 1;
    }

    pub(super) fn change_fixture<T>(&mut self, change: impl FnOnce(&mut Fixture) -> T) -> Option<T> {
        self.night.as_mut().map(|night| change(&mut night.fixture))
    }

    /// The same table from its first move, with `starter` to make it.
    pub(super) fn fresh_setup(&self, starter: Seat) -> Setup {
        Setup { game: Game::new(self.game().start().clone()), first: starter.as_first(), ..self.setup.clone() }
    }

    pub(super) fn take(&mut self, row: usize, picks: Vec<usize>) -> Result<(), MoveError> {
        self.record(row, picks)?;
        self.undone.clear();
        self.change_fixture(|fixture| fixture.may_undo = true);
        Ok(())
    }

    /// Goes back to just before the last move that a person made.
    pub(super) fn undo(&mut self) -> bool {
        self.undo_target().inspect(|&number| self.rewind_to(number)).is_some()
    }

    /// Goes back to the start. Outside a night, redo can bring the moves back, so a slip of the finger loses nothing.
    pub(super) fn restart(&mut self) {
        self.rewind_to(0);
    }

    /// Replays one move, and the computer's answer if it had given one.
    pub(super) fn redo(&mut self) -> bool {
        let could = self.can_redo();
        while let Some((row, picks)) = self.undone.pop_if(|_| could) {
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
        self.change_fixture(|fixture| fixture.may_undo = false);
        self.revision += 1;
    }

    fn seat_of_move(&self, number: usize) -> Seat {
        self.starter.after_moves(number)
    }

    /// The last move by a person. At a game night it is final once it is answered, or has ended the game.
    fn undo_target(&self) -> Option<usize> {
        let number = (0..self.picks.len()).rfind(|&number| self.player(self.seat_of_move(number)).level().is_none())?;
        let is_final =
            |night: &AtNight| !night.fixture.may_undo || number + 1 < self.picks.len() || self.position().is_over();
        (!self.night().is_some_and(is_final)).then_some(number)
    }
}
