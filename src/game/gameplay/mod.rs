//! The game in progress: who sits where, whose turn it is, what is picked up.
//!
//! A mode hands the [`Referee`] a [`Deal`], and hears [`GameEnded`]. Nothing here asks which mode that is.

mod aids;
mod announcement;
mod deal;
mod grab;
mod intent;
mod opponent;
mod pace;
mod picker;
mod record;
mod referee;
mod selection;
mod turn;

use bevy::prelude::*;

pub use aids::{Aids, Coaching, HelpCost};
pub use announcement::{Announcement, GameEnded, Refusal, SpareKey};
pub use deal::{Deal, History, Lineup, ModeId, Starter, Terms, in_mode};
pub use intent::{AidIntent, Carry, GameIntent, Intent, Intents, PickIntent};
pub use opponent::Opponent;
pub use pace::{Leg, Stop};
pub use record::{GameRecord, Whereabouts};
pub use referee::Referee;
pub use selection::{Caution, Selection};
pub use turn::{TOSS_SECONDS, TurnState};

use crate::game::frame::FrameSet;
use crate::game::plugins::AddOwnPlugins;
pub use crate::rules::Spot;

/// The parts of [`FrameSet::Decide`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Deciding {
    /// First, because the X-ray changes what a tap on a number means.
    Aids,
    Picks,
    /// Last, because a key may just have opened the menu, which pauses it.
    Computer,
}

pub fn plugin(app: &mut App) {
    let parts = (Deciding::Aids, Deciding::Picks, Deciding::Computer).chain();
    app.configure_sets(Update, parts.run_if(turn::is_current).in_set(FrameSet::Decide)).add_own_plugins(&[
        record::plugin,
        announcement::plugin,
        intent::plugin,
        aids::plugin,
        selection::plugin,
        opponent::plugin,
        referee::plugin,
        turn::plugin,
    ]);
}
