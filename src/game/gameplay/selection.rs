//! The objects that the player to move has picked up.

use std::time::Duration;

use bevy::prelude::*;

use super::grab;
use super::picker::Picker;
use super::referee::MoveRequest;
use super::{Aids, Announcement, Deciding, GameRecord, Intents, PickIntent, Refusal, Spot, TOSS_SECONDS, TurnState};
use crate::game::navigation::{Navigator, Screen};
use crate::rules::{Move, MoveError, Position};

/// Digits this close together are surely one number.
const ONE_NUMBER: Duration = Duration::from_millis(1500);

/// The moves at which the mode wants Take to ask "Sure?" first, while the record has this revision.
#[derive(Resource, Default)]
pub struct Caution {
    pub revision: u64,
    pub moves: Vec<Move>,
}

/// Empty or a legal move, except while the picks in two rows are yet to be made equal, or are on their way to
/// an amount that their row allows.
#[derive(Resource, Default, Debug)]
pub struct Selection {
    /// The object touched last. Its row is the chosen row.
    pub(super) cursor: Option<Spot>,
    /// In the order they were picked up.
    pub(super) picked: Vec<Spot>,
    /// The object that Space acts on.
    pub(super) focus: Option<Spot>,
    /// Counts the times that keys moved the focus, so that the interface can follow.
    pub(super) focus_moves: u32,
    pub(super) sweep_picks_up: bool,
    grab: Option<grab::Grab>,
    /// The digit before, which the next one may extend, and the real time at which it was typed.
    tens: Option<(u32, Duration)>,
    /// What was picked when Take asked "Sure?".
    doubted: Option<Vec<Spot>>,
}

impl Selection {
    pub fn row(&self) -> Option<usize> {
        self.cursor.map(|spot| spot.row)
    }

    pub fn count(&self) -> u32 {
        self.picked.len() as u32
    }

    pub fn in_row(&self, row: usize) -> impl DoubleEndedIterator<Item = Spot> {
        self.picked.iter().copied().filter(move |spot| spot.row == row)
    }

    pub fn count_in(&self, row: usize) -> u32 {
        self.in_row(row).count() as u32
    }

    pub fn holds(&self, spot: Spot) -> bool {
        self.picked.contains(&spot)
    }

    /// Its place in the order of picking up.
    pub fn rank(&self, spot: Spot) -> Option<usize> {
        self.picked.iter().position(|&other| other == spot)
    }

    /// Its place among those that a finger is carrying, where the grabbed one is 0.
    pub fn carried_rank(&self, spot: Spot) -> Option<usize> {
        self.grab.as_ref()?.rank(spot)
    }

    pub fn is_grabbed(&self) -> bool {
        self.grab.is_some()
    }

    pub fn newest(&self) -> Option<Spot> {
        self.picked.last().copied()
    }

    /// Whether "Sure?" is waiting for an answer. Changing the selection withdraws it.
    pub fn is_in_doubt(&self) -> bool {
        self.doubted.as_ref() == Some(&self.picked)
    }

    /// The position that taking it would leave.
    pub fn leaves(&self, position: &Position) -> Position {
        self.as_move(position).map_or_else(|_| position.clone(), |step| position.after_legal(step))
    }

    pub fn as_move(&self, position: &Position) -> Result<Move, MoveError> {
        position.move_of(&self.picked)
    }

    pub fn focus(&self) -> (Option<Spot>, u32) {
        (self.focus, self.focus_moves)
    }

    pub(super) fn clear(&mut self) {
        *self = Self { focus_moves: self.focus_moves, ..default() };
    }

    pub(super) fn request(&self, record: &GameRecord) -> Result<MoveRequest, MoveError> {
        let step = self.as_move(record.position())?;
        Ok(MoveRequest { revision: record.revision(), step, picks: self.picked.clone() })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<Caution>()
        .add_systems(Update, follow_intents.in_set(Deciding::Picks));
}

fn follow_intents(
    mut intents: ResMut<Intents>,
    mut selection: ResMut<Selection>,
    mut navigator: ResMut<Navigator>,
    mut turn: ResMut<TurnState>,
    record: Res<GameRecord>,
    aids: Res<Aids>,
    caution: Res<Caution>,
    time: Res<Time<Real>>,
    mut requests: MessageWriter<MoveRequest>,
    mut announcements: MessageWriter<Announcement>,
) {
    use PickIntent::*;

    if matches!(*turn, TurnState::Toss { .. }) && !intents.is_empty() && !record.terms().guards_turns {
        // Nobody has to wait for the coin. The intent stays queued for whoever it chose.
        *turn = TurnState::Toss { elapsed: TOSS_SECONDS };
        return;
    }
    let is_shuffled = aids.x_ray && record.is_counted();
    let is_doubtful = |step| caution.revision == record.revision() && caution.moves.contains(&step);
    while let Some(intent) = intents.next_pick() {
        let mover = if let TurnState::Human(seat) = *turn { Some(seat) } else { None };
        let tens = selection.tens.take();
        // Whatever else changes the selection ends a drag.
        let grab = selection.grab.take();
        let mut picker = Picker::new(&mut selection, &record);
        picker.is_shuffled = is_shuffled;
        let mut takes = false;
        match intent {
            Escape if navigator.current() == Screen::MENU => navigator.back(),
            _ if navigator.current() != Screen::TABLE => {}
            Escape if mover.is_some() && picker.selection.count() > 0 => {
                picker.selection.clear();
                picker.news.push(Announcement::PutBack);
            }
            Escape => navigator.open(Screen::MENU),
            Toggle(spot) | Grab(spot) if matches!(*turn, TurnState::Computer(_) | TurnState::Away) => {
                picker.refuse(Refusal::NotYourTurn, Some(spot));
            }
            Toggle(spot) | Grab(spot) if matches!(*turn, TurnState::Choosing(_)) => {
                picker.refuse(Refusal::NoSeatChosen, Some(spot));
            }
            _ if mover.is_none() => {}
            Toggle(spot) => picker.toggle(spot),
            Grab(spot) => picker.selection.grab = grab::Grab::begin(&mut picker, spot),
            Sweep(spot) => {
                picker.selection.grab = grab;
                if !picker.selection.grab.as_mut().is_some_and(|grab| grab.defers_sweep(spot)) {
                    picker.sweep(spot);
                }
            }
            Carry(carry) => {
                takes = grab.is_some() && mover.map(super::Carry::Drop) == Some(carry);
                picker.selection.grab = grab.zip(mover).and_then(|(grab, seat)| grab.follow(carry, seat, &mut picker));
            }
            Dish(owner) if Some(owner) != mover => picker.refuse(Refusal::WrongDish(owner), None),
            Dish(_) | Take => takes = true,
            Focus(spot) => (picker.selection.focus, picker.selection.grab) = (Some(spot), grab),
            ToggleFocused => match picker.selection.focus {
                Some(spot) => picker.toggle(spot),
                None => picker.step_count(1),
            },
            ChooseRow(row) => picker.choose_row(row),
            NextRow => picker.step_row(true),
            PreviousRow => picker.step_row(false),
            OneMore => picker.step_count(1),
            OneFewer => picker.step_count(-1),
            Digit(digit) => {
                let follows_at_once = tens.is_some_and(|(_, typed_at)| time.elapsed() < typed_at + ONE_NUMBER);
                let tens = picker.type_digit(tens.map(|(tens, _)| tens), digit, follows_at_once);
                picker.selection.tens = tens.map(|tens| (tens, time.elapsed()));
            }
        }
        // Only the answer to "Sure?" gets past it, and not a second tap on the dish.
        let is_sure = intent == Take && picker.selection.is_in_doubt();
        let request = picker.selection.request(&record);
        match request {
            _ if !takes => {}
            Err(MoveError::TakesNothing) => picker.refuse(Refusal::NothingPicked, None),
            Err(cause) => picker.refuse(Refusal::Illegal(cause), picker.selection.newest()),
            Ok(request) if !is_sure && is_doubtful(request.step) => {
                picker.selection.doubted = Some(request.picks);
                picker.news.push(Announcement::Doubted);
            }
            Ok(request) => {
                requests.write(request);
                // What is still queued belongs to the next turn.
                return;
            }
        }
        announcements.write_batch(picker.news);
    }
}
