//! Whose turn it is, worked out from the session.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Announcement, Coaching, Screen, Screens, Seat, Session};
use crate::strategy::Level;

/// From the flick of the coin until play begins.
pub const TOSS_SECONDS: f32 = 2.3;

/// At a game night, a turn opens this long after the tap that passed it, so that a double tap
/// or a stray finger cannot play it.
const HANDOVER_SECONDS: f32 = 0.6;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum TurnState {
    #[default]
    NoGame,
    /// A coin is deciding who starts.
    Toss {
        elapsed: f32,
    },
    Handover {
        to: Seat,
        elapsed: f32,
    },
    /// This seat is choosing between first and second.
    Choosing(Seat),
    /// Nobody moves until the coach has had a reply.
    Watching,
    Human(Seat),
    Computer(Level),
    Over {
        winner: Seat,
    },
}

impl TurnState {
    pub fn mover(self) -> Option<Seat> {
        match self {
            Self::Human(seat) | Self::Choosing(seat) | Self::Handover { to: seat, .. } => Some(seat),
            Self::Computer(_) => Some(Seat::Guest),
            Self::NoGame | Self::Toss { .. } | Self::Watching | Self::Over { .. } => None,
        }
    }

    pub fn shows_rows(self) -> bool {
        self.mover().is_some() || self == Self::Watching
    }

    /// The page's `data-turn`. It says `human` only while input is accepted.
    pub fn key(self, screens: &Screens) -> &'static str {
        match self {
            _ if screens.current() != Screen::Table => "none",
            Self::NoGame => "none",
            Self::Human(_) | Self::Choosing(_) | Self::Watching => "human",
            Self::Toss { .. } | Self::Handover { .. } | Self::Computer(_) => "computer",
            Self::Over { .. } => "over",
        }
    }
}

pub(super) fn follow_session(
    mut turn: ResMut<TurnState>,
    mut announcements: MessageReader<Announcement>,
    (session, coaching, time): (Res<Session>, Res<Coaching>, Res<Time>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let news: Vec<Announcement> = announcements.read().copied().collect();
    let dealt = news.contains(&Announcement::Dealt);
    let passed = dealt || news.contains(&Announcement::Restarted) || news.contains(&Announcement::Moved);
    let by_computer = matches!(*turn, TurnState::Computer(_));
    let seat = session.seat_to_act();
    let next = match (*turn, session.winner(), session.player(seat).level()) {
        _ if session.deals() == 0 => TurnState::NoGame,
        _ if session.open_review().is_some() => TurnState::Watching,
        (_, Some(winner), _) => TurnState::Over { winner },
        _ if coaching.waits_for_a_reply() => TurnState::Watching,
        _ if dealt && session.toss().is_some() => TurnState::Toss { elapsed: 0.0 },
        (TurnState::Toss { elapsed }, ..) if !dealt && elapsed < TOSS_SECONDS => {
            TurnState::Toss { elapsed: elapsed + time.delta_secs() }
        }
        (.., Some(level)) => TurnState::Computer(level),
        _ if passed && session.night().is_some() && (dealt || !by_computer) => {
            TurnState::Handover { to: seat, elapsed: 0.0 }
        }
        (TurnState::Handover { to, elapsed }, ..) if !dealt && to == seat && elapsed < HANDOVER_SECONDS => {
            TurnState::Handover { to, elapsed: elapsed + time.delta_secs() }
        }
        _ if session.chooser().is_some() => TurnState::Choosing(seat),
        _ => TurnState::Human(seat),
    };
    if turn.set_if_neq(next) || matches!(next, TurnState::Toss { .. } | TurnState::Handover { .. }) {
        redraw.write(RequestRedraw);
    }
}
