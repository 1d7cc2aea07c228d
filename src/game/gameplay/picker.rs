//! Picking up and putting back.

use super::{Announcement, GameRecord, Refusal, Selection, Spot};
use crate::model::objects::Objects;
use crate::rules::{Move, MoveError, Position};

/// Changes a selection within the rules, and notes what happened.
pub(super) struct Picker<'a> {
    pub selection: &'a mut Selection,
    position: &'a Position,
    /// Lamps go in order from the end of their row.
    objects: Objects,
    /// They go in order from its head.
    is_counted: bool,
    /// Counted objects that the X-ray has shuffled: any tap is one more, or one fewer.
    pub is_shuffled: bool,
    pub news: Vec<Announcement>,
}

impl<'a> Picker<'a> {
    pub fn new(selection: &'a mut Selection, record: &'a GameRecord) -> Self {
        Self {
            selection,
            position: record.position(),
            objects: record.objects(),
            is_counted: record.is_counted(),
            is_shuffled: false,
            news: Vec::new(),
        }
    }

    pub fn pick_up(&mut self, spot: Spot) {
        if spot.index >= self.size(spot.row) || self.selection.holds(spot) {
            return;
        }
        self.enter_row(spot);
        // Two rows cannot be picked in step, and the way from 1 to 3 leads through 2.
        let most = self.position.row_rule(spot.row).most_from(self.size(spot.row) as u32);
        match self.move_with(spot) {
            Ok(_) | Err(MoveError::Unequal) => {}
            Err(MoveError::NotAnAmount { .. }) if self.selection.count() < most => {}
            Err(cause) => return self.refuse(Refusal::Illegal(cause), Some(spot)),
        }
        self.selection.picked.push(spot);
        self.news.push(Announcement::PickedUp);
    }

    fn move_with(&self, spot: Spot) -> Result<Move, MoveError> {
        self.position.move_of(&[&self.selection.picked[..], &[spot]].concat())
    }

    fn put_back(&mut self, spot: Spot) {
        if self.selection.holds(spot) {
            self.selection.picked.retain(|&other| other != spot);
            self.news.push(Announcement::PutBack);
        }
    }

    pub fn toggle(&mut self, spot: Spot) {
        self.selection.sweep_picks_up = !self.selection.holds(spot);
        let is_in_row = self.selection.row() == Some(spot.row) && spot.index < self.size(spot.row);
        if is_in_row && self.selection.sweep_picks_up && self.move_with(spot) == Err(MoveError::NotSideBySide) {
            self.selection.picked.clear();
            self.news.push(Announcement::SwitchedPlace);
        }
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
            _ if self.is_counted => {
                let count = spot.index as u32 + u32::from(picks_up);
                // One that is out of reach stands for the next from the head.
                let is_in_reach = !picks_up || self.position.check(Move::new(spot.row, count)).is_ok();
                self.set_count(spot.row, if is_in_reach { count } else { self.selection.count_in(spot.row) + 1 });
            }
            Objects::Lamps => {
                self.set_count(spot.row, self.size(spot.row).saturating_sub(spot.index + usize::from(!picks_up)) as u32)
            }
            _ if picks_up => self.pick_up(spot),
            _ => self.put_back(spot),
        }
    }

    fn count_tap(&mut self, spot: Spot) {
        let held = self.selection.count_in(spot.row);
        self.set_count(spot.row, if self.selection.holds(spot) { held - 1 } else { held + 1 });
    }

    fn enter_row(&mut self, spot: Spot) {
        let leaves_picks = self.selection.row() != Some(spot.row) && !self.selection.picked.is_empty();
        if leaves_picks && !self.position.traits().spans_rows {
            self.selection.picked.clear();
            self.news.push(Announcement::SwitchedRow(spot.row));
        }
        self.selection.cursor = Some(spot);
        self.selection.focus = Some(spot);
    }

    pub fn choose_row(&mut self, row: usize) {
        let has_objects = match self.position.rows().get(row) {
            None => Err(MoveError::NoSuchRow { row }),
            Some(0) => Err(MoveError::NotEnoughLeft { row, left: 0 }),
            Some(_) => Ok(()),
        };
        match has_objects {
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
        if self.position.leaves_gaps(row) {
            return self.set_width(row, count);
        }
        match self.position.check(Move::new(row, count)) {
            Ok(()) | Err(MoveError::TakesNothing) => {}
            Err(cause) => return self.refuse(Refusal::Illegal(cause), self.selection.newest()),
        }
        self.enter_row(Spot { row, index: 0 });
        let spare: Vec<Spot> = self.selection.in_row(row).skip(count as usize).collect();
        spare.into_iter().for_each(|spot| self.put_back(spot));
        for nth in 0..self.size(row) {
            let index = if self.objects == Objects::Lamps { self.size(row) - 1 - nth } else { nth };
            if self.selection.count_in(row) < count {
                self.pick_up(Spot { row, index });
            }
        }
        let newest = self.selection.in_row(row).next_back();
        self.selection.focus = newest.or(self.selection.cursor);
        self.selection.focus_moves += 1;
    }

    /// Where places matter, it goes through the row's moves instead: one, two, the second alone, and so on.
    pub fn step_count(&mut self, change: i32) {
        let row = self.selection.row().unwrap_or_else(|| self.rows_in_play()[0]);
        if !self.position.leaves_gaps(row) {
            let count = self.selection.count_in(row).saturating_add_signed(change);
            let counts = self.moves_in(row).into_iter().map(|step| step.count);
            // It passes over the amounts that the row forbids.
            let allowed = if change > 0 {
                counts.filter(|&other| other >= count).min()
            } else {
                counts.filter(|&other| other <= count).max()
            };
            return self.set_count(row, allowed.unwrap_or(count));
        }
        let moves = self.moves_in(row);
        let now = self.selection.as_move(self.position);
        let number = moves.iter().position(|&step| Ok(step) == now).map_or(0, |nth| nth + 1);
        let nth = number.saturating_add_signed(change as isize).min(moves.len()).checked_sub(1);
        self.pick_only(row, nth.map(|nth| moves[nth]));
    }

    /// Picks that many side by side, as near as can be to where the selection is.
    fn set_width(&mut self, row: usize, count: u32) {
        let here = self.selection.in_row(row).min().or(self.selection.focus).map_or(0, |spot| spot.index);
        let moves = self.moves_in(row).into_iter().filter(|step| step.count == count);
        match moves.min_by_key(|&step| self.position.spots_of(step)[0].index.abs_diff(here)) {
            None if count > 0 => {
                let cause = self.position.check(Move { count, ..self.moves_in(row)[0] });
                let is_too_many = |cause: &MoveError| matches!(cause, MoveError::OverTheLimit { .. });
                self.refuse(
                    Refusal::Illegal(cause.err().filter(is_too_many).unwrap_or(MoveError::NotSideBySide)),
                    None,
                );
            }
            step => self.pick_only(row, step),
        }
    }

    fn pick_only(&mut self, row: usize, step: Option<Move>) {
        let picks = step.map(|step| self.position.spots_of(step)).unwrap_or_default();
        self.enter_row(picks.last().copied().unwrap_or(Spot { row, index: 0 }));
        self.selection.focus_moves += 1;
        if picks != self.selection.picked {
            self.news.push(if picks.is_empty() { Announcement::PutBack } else { Announcement::PickedUp });
            self.selection.picked = picks;
        }
    }

    fn moves_in(&self, row: usize) -> Vec<Move> {
        self.position.moves().into_iter().filter(|step| step.row == row).collect()
    }

    /// `tens` is the digit before. Unless this one `follows_at_once`, it may also be a change of mind.
    /// Returns the digit if another may still extend it.
    pub fn type_digit(&mut self, tens: Option<u32>, digit: u32, follows_at_once: bool) -> Option<u32> {
        let Some(row) = self.selection.row().or(self.position.only_row()) else {
            self.refuse(Refusal::NoRowChosen, None);
            return None;
        };
        let two_digits = tens.filter(|&tens| tens > 0 && !self.position.leaves_gaps(row)).map(|tens| tens * 10 + digit);
        match two_digits.map(|count| (count, self.position.check(Move::new(row, count)))) {
            Some((count, Ok(()))) => self.set_count(row, count),
            // Neither half of the number may stay picked up, where Enter would take it.
            Some((_, Err(cause))) if follows_at_once && self.size(row) > 9 => {
                self.set_count(row, 0);
                self.refuse(Refusal::Illegal(cause), None);
            }
            _ => {
                self.set_count(row, digit);
                return Some(digit).filter(|_| self.selection.count_in(row) == digit);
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
