//! The objects that the player to move has picked up.

use bevy::prelude::*;

use super::hand::Hand;
use super::referee::MoveRequest;
use super::{Aids, Announcement, Intents, PickIntent, Refusal, Screen, Screens, Session, TOSS_SECONDS, TurnState};
use crate::objects::Objects;
use crate::rules::{Move, Position};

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
    pub(super) cursor: Option<Spot>,
    /// Places in the chosen row, in the order they were picked up.
    pub(super) picked: Vec<usize>,
    /// The object that Space acts on.
    pub(super) focus: Option<Spot>,
    /// Counts the times that keys moved the focus, so that the interface can follow.
    pub(super) focus_moves: u32,
    pub(super) sweep_picks_up: bool,
    /// The digit before, which the next one may extend.
    pub(super) tens: Option<u32>,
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

    /// The position that taking it would leave.
    pub fn leaves(&self, position: &Position) -> Position {
        self.as_move().and_then(|step| position.after(step).ok()).unwrap_or_else(|| position.clone())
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

pub(super) fn follow_intents(
    mut intents: ResMut<Intents>,
    mut selection: ResMut<Selection>,
    mut screens: ResMut<Screens>,
    mut turn: ResMut<TurnState>,
    (session, aids): (Res<Session>, Res<Aids>),
    mut requests: MessageWriter<MoveRequest>,
    mut announcements: MessageWriter<Announcement>,
) {
    use PickIntent::*;

    if matches!(*turn, TurnState::Toss { .. }) && !intents.is_empty() && session.night().is_none() {
        // Nobody has to wait for the coin. The intent stays queued for whoever it chose.
        *turn = TurnState::Toss { elapsed: TOSS_SECONDS };
        return;
    }
    let is_shuffled = aids.x_ray && session.setup().objects == Objects::Numbers;
    while let Some(intent) = intents.next_pick() {
        let may_pick = matches!(*turn, TurnState::Human(_));
        let tens = selection.tens.take();
        let mut hand = Hand::new(&mut selection, &session);
        match intent {
            Escape if screens.current() == Screen::Menu => screens.back(),
            _ if screens.current() != Screen::Table => {}
            Escape if may_pick && hand.selection.count() > 0 => {
                hand.selection.clear();
                hand.news.push(Announcement::PutBack);
            }
            Escape => screens.open(Screen::Menu),
            Toggle(spot) if matches!(*turn, TurnState::Computer(_)) => hand.refuse(Refusal::NotYourTurn, Some(spot)),
            _ if !may_pick => {}
            Toggle(spot) if is_shuffled => hand.count_tap(spot),
            Sweep(_) if is_shuffled => {}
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
