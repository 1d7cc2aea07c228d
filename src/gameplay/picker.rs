//! Picking up and putting back.

use super::{Announcement, GameRecord, Refusal, Selection, Spot};
use crate::objects::Objects;
use crate::rules::{Move, MoveError, Position};

/// Changes a selection within the rules, and notes what happened.
pub(super) struct Picker<'a> {
    pub selection: &'a mut Selection,
    position: &'a Position,
    /// Numbers go in order from the start of their row, and lamps from its end.
    objects: Objects,
    /// Numbers that the X-ray has shuffled: any tap is one more, or one fewer.
    pub is_shuffled: bool,
    pub news: Vec<Announcement>,
}

impl<'a> Picker<'a> {
    pub fn new(selection: &'a mut Selection, record: &'a GameRecord) -> Self {
        Self { selection, position: record.position(), objects: record.objects(), is_shuffled: false, news: Vec::new() }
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

    pub fn toggle(&mut self, spot: Spot) {
        self.selection.sweep_picks_up = !self.selection.holds(spot);
        if self.is_shuffled { self.count_tap(spot) } else { self.touch(spot) }
    }

    /// A sweep stays in its row.
    pub fn sweep(&mut self, spot: Spot) {
        if self.selection.row() == Some(spot.row) && !self.is_shuffled {
            self.touch(spot);
        }
    }

    fn touch(&mut self, spot: Spot) {
        let picks_up = self.selection.sweep_picks_up;
        match self.objects {
            Objects::Numbers => self.set_count(spot.row, spot.index as u32 + u32::from(picks_up)),
            Objects::Lamps => {
                self.set_count(spot.row, self.size(spot.row).saturating_sub(spot.index + usize::from(!picks_up)) as u32)
            }
            _ if picks_up => self.pick_up(spot),
            _ => self.put_back(spot),
        }
    }

    fn count_tap(&mut self, spot: Spot) {
        let held = if self.selection.row() == Some(spot.row) { self.selection.count() } else { 0 };
        self.set_count(spot.row, if self.selection.holds(spot) { held - 1 } else { held + 1 });
    }

    fn enter_row(&mut self, spot: Spot) {
        if self.selection.row() != Some(spot.row) && !self.selection.picked.is_empty() {
            self.selection.picked.clear();
            self.news.push(Announcement::SwitchedRow(spot.row));
        }
        self.selection.cursor = Some(spot);
        self.selection.focus = Some(spot);
    }

    pub fn choose_row(&mut self, row: usize) {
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
    pub fn step_row(&mut self, forward: bool) {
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
        for nth in 0..self.size(row) {
            let index = if self.objects == Objects::Lamps { self.size(row) - 1 - nth } else { nth };
            if self.selection.count() < count {
                self.pick_up(Spot { row, index });
            }
        }
        self.selection.focus = self.selection.newest().or(self.selection.cursor);
        self.selection.focus_moves += 1;
    }

    pub fn step_count(&mut self, change: i32) {
        let row = self.selection.row().unwrap_or_else(|| self.rows_in_play()[0]);
        self.set_count(row, self.selection.count().saturating_add_signed(change));
    }

    /// `tens` is the digit before. Unless this one `follows_at_once`, it may also be a change of mind.
    /// Returns the digit if another may still extend it.
    pub fn type_digit(&mut self, tens: Option<u32>, digit: u32, follows_at_once: bool) -> Option<u32> {
        let Some(row) = self.selection.row().or(self.position.only_row()) else {
            self.refuse(Refusal::NoRowChosen, None);
            return None;
        };
        let two_digits = tens.filter(|&tens| tens > 0).map(|tens| tens * 10 + digit);
        match two_digits.map(|count| (count, self.position.check(Move { row, count }))) {
            Some((count, Ok(()))) => self.set_count(row, count),
            // Neither half of the number may stay picked up, where Enter would take it.
            Some((_, Err(cause))) if follows_at_once && self.size(row) > 9 => {
                self.set_count(row, 0);
                self.refuse(Refusal::Illegal(cause), None);
            }
            _ => {
                self.set_count(row, digit);
                return Some(digit).filter(|_| self.selection.count() == digit);
            }
        }
        None
    }

    pub fn refuse(&mut self, why: Refusal, spot: Option<Spot>) {
        self.news.push(Announcement::Refused { why, spot });
    }

    fn size(&self, row: usize) -> usize {
        self.position.rows().get(row).map_or(0, |&size| size as usize)
    }

    fn rows_in_play(&self) -> Vec<usize> {
        (0..self.position.rows().len()).filter(|&row| self.size(row) > 0).collect()
    }
}
