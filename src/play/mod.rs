//! The game in progress, with no window: who sits where, whose turn it is, what is picked up.

mod aids;
mod announcement;
mod description;
mod hand;
mod household;
mod intent;
mod night;
mod notice;
mod opponent;
mod players;
mod referee;
mod screens;
mod selection;
mod session;
mod settings;
mod setup;
mod streak;
mod study;
mod transfer;
mod turn;

use bevy::prelude::*;

pub use crate::family::{Animal, Seat};
pub use aids::Aids;
pub use announcement::{Announcement, Commentary, Refusal};
pub use household::{Household, autosave};
pub use intent::{AidIntent, GameIntent, Intent, Intents, PickIntent};
pub use night::finish_night;
pub use notice::Notice;
pub use opponent::Opponent;
pub use players::Player;
pub use screens::{Question, Screen, Screens};
pub use selection::{Selection, Spot};
pub use session::{AtNight, Session, Whereabouts};
pub use settings::{BrowserReducesMotion, Settings};
pub use setup::Setup;
pub use streak::LosingStreak;
pub use study::Coaching;
pub use transfer::{CopyRequest, FileArrived, FileRequest, PendingImport};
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
        .init_resource::<Aids>()
        .init_resource::<Coaching>()
        .init_resource::<LosingStreak>()
        .init_resource::<Opponent>()
        .init_resource::<TurnState>()
        .init_resource::<Commentary>()
        .init_resource::<Screens>()
        .init_resource::<Settings>()
        .init_resource::<BrowserReducesMotion>()
        .init_resource::<Notice>()
        .init_resource::<PendingImport>()
        .add_message::<FileRequest>()
        .add_message::<CopyRequest>()
        .add_message::<FileArrived>()
        .add_message::<Announcement>()
        .add_message::<referee::MoveRequest>()
        .add_systems(
            Update,
            (aids::follow_intents, selection::follow_intents, opponent::think).chain().in_set(Step::Decide),
        )
        .add_systems(
            Update,
            (
                referee::play_moves,
                referee::follow_intents,
                household::record_game,
                study::record_progress,
                streak::count_losses,
                household::refresh_on_new_screen,
                transfer::receive_file,
                settings::follow_save,
                study::follow_session,
                turn::follow_session,
                aids::follow_session,
                announcement::commentate,
            )
                .chain()
                .in_set(Step::Apply),
        )
        .add_systems(Last, (autosave, intent::keep_awake));
}
