//! The game in progress, with no window: who sits where, whose turn it is, what is picked up.

mod announcement;
mod intent;
mod opponent;
mod players;
mod referee;
mod screens;
mod selection;
mod session;
mod settings;
mod turn;

use bevy::prelude::*;

pub use announcement::{Announcement, Commentary, Refusal};
pub use intent::{GameIntent, Intent, Intents, PickIntent};
pub use opponent::Opponent;
pub use players::{Animal, Player, Seat};
pub use screens::{Screen, Screens};
pub use selection::{Selection, Spot};
pub use session::{Session, Setup, Whereabouts};
pub use settings::{AnimationSpeed, Settings};
pub use turn::{TOSS_SECONDS, TurnState};

/// The order of a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Devices become intents.
    Input,
    /// Intents and the computer change the selection and ask for moves.
    Decide,
    /// The game record changes, and the turn follows it.
    Apply,
    /// The table and the sound follow the record.
    Present,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Intents>()
        .init_resource::<Selection>()
        .init_resource::<Opponent>()
        .init_resource::<TurnState>()
        .init_resource::<Commentary>()
        .init_resource::<Screens>()
        .init_resource::<Settings>()
        .add_message::<Announcement>()
        .add_message::<referee::MoveRequest>()
        .add_systems(Update, (selection::follow_intents, opponent::think).chain().in_set(Step::Decide))
        .add_systems(
            Update,
            (referee::play_moves, referee::follow_intents, turn::follow_session, announcement::commentate)
                .chain()
                .in_set(Step::Apply),
        )
        .add_systems(Last, intent::keep_awake);
}
