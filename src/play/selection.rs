//! The objects that the player to move has picked up.

use bevy::prelude::*;

use super::referee::MoveRequest;
use super::{Announcement, Intents, PickIntent, Refusal, Screen, Screens, Session, TOSS_SECONDS, TurnState};
use crate::rules::{Move, MoveError, Position};

/// A place in a row as it stands now, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub row: usize,
    pub index: usize,
}

/// Always a legal move, or empty.
#[derive(Resource, Default, Debug)]
pub struct Selection {
    /// The object touched last. Its row is the chosen row.
    cursor: Option<Spot>,
    /// Places in the chosen row, in the order they were picked up.
    picked: Vec<usize>,
    /// The object that Space acts on.
    focus: Option<Spot>,
    /// Counts the times that keys moved the focus, so that the interface can follow.
    focus_moves: u32,
    sweep_picks_up: bool,
    /// The digit before, which the next one may extend.
    tens: Option<u32>,
    /// The move at which a lucky token asked "Sure?".
    doubted: Option<Move>,
}

impl Selection {
    pub fn row(&self) -> Option<usize> {
        self.cursor.map(|spot| spot.row)
    }

    pub fn count(&self) -> u32 {
        self.picked.len() as u32
    }

    pub fn holds(&self, spot: Spot) -> bool {
        self.row() == Some(spot.row) && self.picked.contains(&spot.index)
    }

    pub fn newest(&self) -> Option<Spot> {
        Some(Spot { row: self.row()?, index: *self.picked.last()? })
    }

    /// Whether "Sure?" is waiting for an answer. Changing the selection withdraws it.
    pub fn is_in_doubt(&self) -> bool {
        self.doubted.is_some() && self.doubted == self.as_move()
    }

    fn as_move(&self) -> Option<Move> {
        Some(Move { row: self.newest()?.row, count: self.count() })
    }

    pub fn focus(&self) -> (Option<Spot>, u32) {
        (self.focus, self.focus_moves)
    }

    pub(super) fn clear(&mut self) {
        *self = Self { focus_moves: self.focus_moves, ..default() };
    }

    pub(super) fn request(&self, session: &Session) -> Option<MoveRequest> {
        let row = self.newest()?.row;
        Some(MoveRequest { revision: session.revision(), row, picks: self.picked.clone() })
    }
}

/// Changes a selection within the rules, and notes what happened.
pub(super) struct Hand<'a> {
    selection: &'a mut Selection,
    position: &'a Position,
    pub news: Vec<Announcement>,
}

impl<'a> Hand<'a> {
    pub fn new(selection: &'a mut Selection, position: &'a Position) -> Self {
        Self { selection, position, news: Vec::new() }
    }

    pub fn pick_up(&mut self, spot: Spot) {
        if spot.index >= self.size(spot.row) || self.selection.holds(spot) {
            return;
        }
        self.enter_row(spot);
        match self.position.check(Move { row: spot.row, count: self.selection.count() + 1 }) {
            Ok(()) => {
                self.selection.picked.push(spot.index);
                self.news.push(Announcement::PickedUp);
            }
            Err(cause) => self.refuse(Refusal::Illegal(cause), Some(spot)),
        }
    }

    fn put_back(&mut self, spot: Spot) {
        if self.selection.holds(spot) {
            self.selection.picked.retain(|&index| index != spot.index);
            self.news.push(Announcement::PutBack);
        }
    }

    fn toggle(&mut self, spot: Spot) {
        self.selection.sweep_picks_up = !self.selection.holds(spot);
        self.sweep(spot);
    }

    fn sweep(&mut self, spot: Spot) {
        if self.selection.sweep_picks_up { self.pick_up(spot) } else { self.put_back(spot) }
    }

    fn enter_row(&mut self, spot: Spot) {
        if self.selection.row() != Some(spot.row) && !self.selection.picked.is_empty() {
            self.selection.picked.clear();
            self.news.push(Announcement::SwitchedRow(spot.row));
        }
        self.selection.cursor = Some(spot);
        self.selection.focus = Some(spot);
    }

    fn choose_row(&mut self, row: usize) {
        match self.position.check(Move { row, count: 1 }) {
            Ok(()) => {
                self.enter_row(Spot { row, index: 0 });
                self.selection.focus_moves += 1;
                self.news.push(Announcement::ChoseRow);
            }
            Err(cause) => {
                // Digits typed next were meant for that row, and must not land on the one before.
                self.selection.clear();
                self.refuse(Refusal::Illegal(cause), None);
            }
        }
    }

    /// Moves to the next row that has objects, going round at the ends.
    fn step_row(&mut self, forward: bool) {
        let mut rows = self.rows_in_play();
        if !forward {
            rows.reverse();
        }
        let now = rows.iter().position(|&row| Some(row) == self.selection.row());
        self.choose_row(rows[now.map_or(0, |now| (now + 1) % rows.len())]);
    }

    fn set_count(&mut self, row: usize, count: u32) {
        match self.position.check(Move { row, count }) {
            Ok(()) | Err(MoveError::TakesNothing) => {}
            Err(cause) => return self.refuse(Refusal::Illegal(cause), self.selection.newest()),
        }
        self.enter_row(Spot { row, index: 0 });
        while let Some(newest) = self.selection.newest().filter(|_| self.selection.count() > count) {
            self.put_back(newest);
        }
        for index in 0..self.size(row) {
            if self.selection.count() < count {
                self.pick_up(Spot { row, index });
            }
        }
        self.selection.focus = self.selection.newest().or(self.selection.cursor);
        self.selection.focus_moves += 1;
    }

    fn step_count(&mut self, change: i32) {
        let row = self.selection.row().unwrap_or_else(|| self.rows_in_play()[0]);
        self.set_count(row, self.selection.count().saturating_add_signed(change));
    }

    fn type_digit(&mut self, tens: Option<u32>, digit: u32) {
        let only_row = <[usize; 1]>::try_from(self.rows_in_play()).ok().map(|[row]| row);
        let Some(row) = self.selection.row().or(only_row) else {
            return self.refuse(Refusal::NoRowChosen, None);
        };
        let two_digits = tens.map(|tens| tens * 10 + digit);
        match two_digits.filter(|&count| self.position.check(Move { row, count }).is_ok()) {
            Some(count) => self.set_count(row, count),
            None => {
                self.set_count(row, digit);
                self.selection.tens = Some(digit);
            }
        }
    }

    fn refuse(&mut self, why: Refusal, spot: Option<Spot>) {
        self.news.push(Announcement::Refused { why, spot });
    }

    fn size(&self, row: usize) -> usize {
        self.position.rows().get(row).map_or(0, |&size| size as usize)
    }

    fn rows_in_play(&self) -> Vec<usize> {
        (0..self.position.rows().len()).filter(|&row| self.size(row) > 0).collect()
    }
}

pub(super) fn follow_intents(
    mut intents: ResMut<Intents>,
    mut selection: ResMut<Selection>,
    mut screens: ResMut<Screens>,
    mut turn: ResMut<TurnState>,
    session: Res<Session>,
    mut requests: MessageWriter<MoveRequest>,
    mut announcements: MessageWriter<Announcement>,
) {
    use PickIntent::*;

    if matches!(*turn, TurnState::Toss { .. }) && !intents.is_empty() && session.night().is_none() {
        // Nobody has to wait for the coin. The intent stays queued for whoever it chose.
        *turn = TurnState::Toss { elapsed: TOSS_SECONDS };
        return;
    }
    while let Some(intent) = intents.next_pick() {
        let may_pick = matches!(*turn, TurnState::Human(_));
        let tens = selection.tens.take();
        let mut hand = Hand::new(&mut selection, session.position());
        match intent {
            _ if screens.current() != Screen::Table => {}
            Escape if may_pick && hand.selection.count() > 0 => {
                hand.selection.clear();
                hand.news.push(Announcement::PutBack);
            }
            Escape => screens.open(Screen::Menu),
            Toggle(spot) if matches!(*turn, TurnState::Computer(_)) => hand.refuse(Refusal::NotYourTurn, Some(spot)),
            _ if !may_pick => {}
            Toggle(spot) => hand.toggle(spot),
            Sweep(spot) if hand.selection.row() == Some(spot.row) => hand.sweep(spot),
            Sweep(_) => {}
            Focus(spot) => hand.selection.focus = Some(spot),
            ToggleFocused => match hand.selection.focus {
                Some(spot) => hand.toggle(spot),
                None => hand.step_count(1),
            },
            ChooseRow(row) => hand.choose_row(row),
            NextRow => hand.step_row(true),
            PreviousRow => hand.step_row(false),
            OneMore => hand.step_count(1),
            OneFewer => hand.step_count(-1),
            Digit(digit) => hand.type_digit(tens, digit),
            Take if !hand.selection.is_in_doubt() && token_doubts(hand.selection, &session) => {
                hand.selection.doubted = hand.selection.as_move();
                hand.news.push(Announcement::Doubted);
            }
            Take => match hand.selection.request(&session) {
                Some(request) => {
                    requests.write(request);
                    // What is still queued belongs to the next turn.
                    return;
                }
                None => hand.refuse(Refusal::NothingPicked, None),
            },
        }
        announcements.write_batch(hand.news);
    }
}

fn token_doubts(selection: &Selection, session: &Session) -> bool {
    let tokens = session.hand(session.seat_to_move());
    tokens.zip(selection.as_move()).is_some_and(|(tokens, step)| tokens.doubts(session.position(), step))
}
