//! Whose turn it is, worked out from the session.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Announcement, Screen, Screens, Seat, Session};
use crate::options::First;
use crate::strategy::Level;

/// From the flick of the coin until play begins.
pub const TOSS_SECONDS: f32 = 2.3;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum TurnState {
    #[default]
    NoGame,
    /// A coin is deciding who starts.
    Toss {
        elapsed: f32,
    },
    Human(Seat),
    Computer(Level),
    Over {
        winner: Seat,
    },
}

impl TurnState {
    pub fn mover(self) -> Option<Seat> {
        match self {
            Self::Human(seat) => Some(seat),
            Self::Computer(_) => Some(Seat::Guest),
            Self::NoGame | Self::Toss { .. } | Self::Over { .. } => None,
        }
    }

    /// The page's `data-turn`. It says `human` only while input is accepted.
    pub fn key(self, screens: &Screens) -> &'static str {
        match self {
            _ if screens.current() != Screen::Table => "none",
            Self::NoGame => "none",
            Self::Human(_) => "human",
            Self::Toss { .. } | Self::Computer(_) => "computer",
            Self::Over { .. } => "over",
        }
    }
}

pub(super) fn follow_session(
    mut turn: ResMut<TurnState>,
    mut announcements: MessageReader<Announcement>,
    session: Res<Session>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let dealt = announcements.read().filter(|news| **news == Announcement::Dealt).count() > 0;
    let seat = session.seat_to_move();
    let next = match (*turn, session.winner(), session.player(seat).level()) {
        _ if session.deals() == 0 => TurnState::NoGame,
        (_, Some(winner), _) => TurnState::Over { winner },
        _ if dealt && session.setup().first == First::Flip => TurnState::Toss { elapsed: 0.0 },
        (TurnState::Toss { elapsed }, ..) if !dealt && elapsed < TOSS_SECONDS => {
            TurnState::Toss { elapsed: elapsed + time.delta_secs() }
        }
        (.., Some(level)) => TurnState::Computer(level),
        (.., None) => TurnState::Human(seat),
    };
    if turn.set_if_neq(next) || matches!(next, TurnState::Toss { .. }) {
        redraw.write(RequestRedraw);
    }
}
