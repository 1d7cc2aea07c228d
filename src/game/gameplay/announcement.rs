//! What just happened, as messages for the modes, the table, the sound and the status line.

use bevy::prelude::*;

use super::{HelpCost, ModeId, Spot};
use crate::model::family::Seat;
use crate::model::text::Phrase;
use crate::rules::MoveError;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Announcement {
    Dealt,
    ChoseRow,
    PickedUp,
    PutBack,
    /// The selection left its row for this one.
    SwitchedRow(usize),
    /// The selection left its objects for one that does not stand beside them.
    SwitchedPlace,
    Refused {
        why: Refusal,
        spot: Option<Spot>,
    },
    Moved,
    Undid,
    Redid,
    Restarted,
    Muted(bool),
    /// First or second has been chosen.
    Chose,
    /// The mode has advice for the player.
    Advised(Phrase),
    /// The mode has something to mention, which interrupts nothing.
    Noted(Phrase),
    /// Take was answered with "Sure?".
    Doubted,
    /// Help was asked for, and the player has been told what it costs.
    Warned(HelpCost),
    /// A hint was given, or the X-ray was switched.
    Aided,
    /// The coach has moved on, on the same table.
    Coached,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Illegal(MoveError),
    NotYourTurn,
    NoSeatChosen,
    NoRowChosen,
    NothingPicked,
    AidsAreOff,
    /// It belongs to this seat.
    WrongDish(Seat),
    /// A sweep ran on into the dish.
    TooHasty,
}

/// A move, or a redo, took the last object.
#[derive(Message, Clone, Copy, Debug)]
pub struct GameEnded {
    pub mode: ModeId,
    pub winner: Seat,
}

/// A letter that means nothing at the table, unless the mode gives it a meaning.
#[derive(Message, Clone, Copy, Debug)]
pub struct SpareKey(pub char);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announcement>().add_message::<GameEnded>().add_message::<SpareKey>();
}
