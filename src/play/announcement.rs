//! What just happened, as a message for the table and the sound, and in words.

use bevy::prelude::*;

use super::{Selection, Session, Spot, TurnState};
use crate::family::Advice;
use crate::objects::Objects;
use crate::options::Choice;
use crate::rules::MoveError;
use crate::text::{letter, say};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Announcement {
    Dealt,
    ChoseRow,
    PickedUp,
    PutBack,
    /// The selection left its row for this one.
    SwitchedRow(usize),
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
    /// The answer to "Help me choose".
    ShouldGoFirst(bool),
    Advised(Advice),
    /// A lucky token asked "Sure?".
    Doubted,
    /// A hint was given, or the X-ray was switched.
    Aided,
    /// A lesson or a review has moved on, on the same table.
    Coached,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Illegal(MoveError),
    NotYourTurn,
    NoRowChosen,
    NothingPicked,
    AidsAreOff,
}

#[derive(Resource, Default)]
pub struct Commentary {
    /// Why the last action did not do what the player may have expected.
    pub notice: Option<String>,
    /// For screen readers: what just happened and whose turn it is.
    pub status: String,
}

pub(super) fn commentate(
    mut announcements: MessageReader<Announcement>,
    mut commentary: ResMut<Commentary>,
    session: Res<Session>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
) {
    use Announcement::*;

    let news: Vec<Announcement> = announcements.read().copied().collect();
    if (news.is_empty() && !turn.is_changed()) || *turn == TurnState::NoGame {
        return;
    }
    let objects = session.setup().objects.key();
    let mut just_switched = false;
    for item in news {
        let notice = match item {
            // The pick that follows a switch of rows must not wipe its explanation.
            PickedUp | ChoseRow if std::mem::take(&mut just_switched) => continue,
            SwitchedRow(row) => Some(say!("notice-one-row", row = letter(row))),
            Refused { why, .. } => Some(refusal_text(why, &session)),
            Undid => Some(say!("notice-undid")),
            Redid => Some(say!("notice-redid")),
            Restarted => Some(say!("notice-restarted")),
            Muted(true) => Some(say!("notice-muted")),
            Muted(false) => Some(say!("notice-unmuted")),
            Chose => Some(say!("notice-starts", starts = session.player(session.starter()).starts_text())),
            ShouldGoFirst(true) => Some(say!("advice-go-first")),
            ShouldGoFirst(false) => Some(say!("advice-go-second")),
            Advised(Advice::Row(row)) => Some(say!("advice-row", row = letter(row))),
            Advised(Advice::Move(step)) => Some(say!("advice-move", count = step.count, row = letter(step.row))),
            Advised(Advice::NoWinningMove) => Some(say!("advice-lost")),
            Advised(Advice::NoTokensLeft) => Some(say!("advice-no-tokens")),
            Doubted => Some(say!("advice-sure")),
            Dealt | ChoseRow | PickedUp | PutBack | Moved | Aided | Coached => None,
        };
        just_switched = matches!(item, SwitchedRow(_));
        commentary.notice = notice;
    }

    let mover = session.player(session.seat_to_act());
    let situation = match (*turn, selection.row()) {
        (TurnState::Toss { .. }, _) => say!("status-toss"),
        (TurnState::Human(_), Some(row)) => {
            let size = session.position().rows()[row];
            say!("status-holding", row = letter(row), size = size, count = selection.count(), objects = objects)
        }
        _ => match session.game().moves().last() {
            None => say!("status-new-game", rule = session.setup().rule_text()),
            Some(_) if session.setup().objects == Objects::Numbers => session.last_move_text().unwrap_or_default(),
            Some(step) => {
                let name = session.player(session.seat_to_move().other()).name();
                say!("status-moved", name = name, count = step.count, objects = objects, row = letter(step.row))
            }
        },
    };
    let next = match session.result_text() {
        Some((winner, reason)) => Some(format!("{winner} {reason}")),
        None if session.chooser().is_some() => turn.mover().map(|_| say!("status-choosing", name = mover.name())),
        None => turn.mover().map(|_| say!("status-turn", turn = mover.turn_text())),
    };
    commentary.status =
        [commentary.notice.clone(), Some(situation), next].into_iter().flatten().collect::<Vec<_>>().join(" ");
}

fn refusal_text(why: Refusal, session: &Session) -> String {
    let objects = session.setup().objects.key();
    match why {
        Refusal::Illegal(cause) => say!("notice-illegal", cause = cause.to_string()),
        Refusal::NotYourTurn => say!("notice-wait", name = session.player(session.seat_to_move()).short_name()),
        Refusal::AidsAreOff => say!("hints-are-off"),
        Refusal::NoRowChosen => say!("notice-choose-row"),
        Refusal::NothingPicked => say!("notice-pick-first", objects = objects),
    }
}
