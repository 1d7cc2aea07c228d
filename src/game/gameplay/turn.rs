//! Whose turn it is, worked out from the record.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Announcement, Coaching, GameRecord};
use crate::game::frame::FrameSet;
use crate::game::navigation::{Navigator, Screen};
use crate::model::family::Seat;
use crate::model::strategy::Level;

/// From the flick of the coin until play begins.
pub const TOSS_SECONDS: f32 = 2.3;

/// Where turns are guarded, one opens this long after the tap that passed it, so that a double tap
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
    /// A distant player is to move.
    Away,
    Over {
        winner: Seat,
    },
}

impl TurnState {
    pub fn mover(self) -> Option<Seat> {
        match self {
            Self::Human(seat) | Self::Choosing(seat) | Self::Handover { to: seat, .. } => Some(seat),
            Self::Computer(_) | Self::Away => Some(Seat::Guest),
            Self::NoGame | Self::Toss { .. } | Self::Watching | Self::Over { .. } => None,
        }
    }

    /// The tossed coin needs the mat to itself.
    pub fn holds_up_the_deal(self) -> bool {
        matches!(self, Self::Toss { elapsed } if elapsed < TOSS_SECONDS - 0.3)
    }

    pub fn shows_rows(self) -> bool {
        self.mover().is_some() || self == Self::Watching
    }

    /// The page's `data-turn`. It says `human` only while input is accepted.
    pub fn key(self, navigator: &Navigator) -> &'static str {
        match self {
            _ if navigator.current() != Screen::TABLE => "none",
            Self::NoGame => "none",
            Self::Human(_) | Self::Choosing(_) | Self::Watching => "human",
            Self::Toss { .. } | Self::Handover { .. } | Self::Computer(_) | Self::Away => "computer",
            Self::Over { .. } => "over",
        }
    }
}

/// The record's revision when the turn was last worked out.
#[derive(Resource, Default)]
pub(super) struct SeenRevision(u64);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TurnState>()
        .init_resource::<SeenRevision>()
        .add_systems(Update, follow_record.in_set(FrameSet::Settle));
}

/// Intents wait while this is false. So the mode, the turn and the save see each change before the next is judged.
pub(super) fn is_current(seen: Res<SeenRevision>, record: Res<GameRecord>) -> bool {
    seen.0 == record.revision()
}

fn follow_record(
    mut seen: ResMut<SeenRevision>,
    mut turn: ResMut<TurnState>,
    mut announcements: MessageReader<Announcement>,
    record: Res<GameRecord>,
    coaching: Res<Coaching>,
    time: Res<Time<Virtual>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    seen.0 = record.revision();
    let news: Vec<Announcement> = announcements.read().cloned().collect();
    let dealt = news.contains(&Announcement::Dealt);
    let passed = dealt || news.contains(&Announcement::Restarted) || news.contains(&Announcement::Moved);
    let by_computer = matches!(*turn, TurnState::Computer(_));
    let seat = record.seat_to_act();
    let next = match (*turn, record.winner(), record.player(seat).level()) {
        _ if record.deals() == 0 => TurnState::NoGame,
        _ if record.is_replay() => TurnState::Watching,
        (_, Some(winner), _) => TurnState::Over { winner },
        _ if coaching.waits_for_a_reply() => TurnState::Watching,
        _ if dealt && record.toss().is_some() => TurnState::Toss { elapsed: 0.0 },
        (TurnState::Toss { elapsed }, ..) if !dealt && elapsed < TOSS_SECONDS => {
            TurnState::Toss { elapsed: elapsed + time.delta_secs() }
        }
        (.., Some(level)) => TurnState::Computer(level),
        _ if !record.is_here(seat) => TurnState::Away,
        _ if passed && record.terms().guards_turns && (dealt || !by_computer) => {
            TurnState::Handover { to: seat, elapsed: 0.0 }
        }
        (TurnState::Handover { to, elapsed }, ..) if !dealt && to == seat && elapsed < HANDOVER_SECONDS => {
            // A finger is no quicker for a faster animation.
            TurnState::Handover { to, elapsed: elapsed + time.delta_secs() / time.relative_speed() }
        }
        _ if record.chooser().is_some() => TurnState::Choosing(seat),
        _ => TurnState::Human(seat),
    };
    if turn.set_if_neq(next) || matches!(next, TurnState::Toss { .. } | TurnState::Handover { .. }) {
        redraw.write(RequestRedraw);
    }
}
