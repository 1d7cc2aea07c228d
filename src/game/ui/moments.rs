//! Clocks for the interface's animations. They tick here because an egui pass may run twice.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, TurnState};
use crate::game::navigation::Screen;
use crate::game::persistence::Save;
use crate::game::table::Ending;

pub const RULE_CARD_SECONDS: f32 = 2.0;
/// Take pulses once a selection has waited this long.
pub const PATIENCE: Duration = Duration::from_secs(2);
const DEAL_SECONDS: f32 = 0.7;
const NEVER: f32 = f32::INFINITY;

/// Seconds since each thing happened.
#[derive(Resource)]
pub struct Moments {
    pub screen_opened: f32,
    pub dealt: f32,
    pub picked: f32,
    pub turn_passed: f32,
    pub result_shown: f32,
    /// The coach may have offered new replies.
    pub prompted: f32,
    pub advised: f32,
    /// The player was told that help costs stars.
    pub warned: f32,
    /// The objects may have new places under the X-ray.
    pub rearranged: f32,
    /// Runs once, in the first game, unless the player is quicker.
    pub ghost: f32,
    /// The selection has waited long enough for Take to pulse.
    pub kept_waiting: f32,
    /// The real time of the last pick, until then. No frames are drawn meanwhile.
    waiting_since: Option<Duration>,
}

impl Moments {
    /// Whether a frame is wanted after [`PATIENCE`], even with no input.
    pub fn has_alarm(&self) -> bool {
        self.waiting_since.is_some()
    }
}

impl Default for Moments {
    fn default() -> Self {
        Self {
            screen_opened: NEVER,
            dealt: NEVER,
            picked: NEVER,
            turn_passed: NEVER,
            result_shown: 0.0,
            prompted: NEVER,
            advised: NEVER,
            warned: NEVER,
            rearranged: NEVER,
            ghost: 0.0,
            kept_waiting: NEVER,
            waiting_since: None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moments>().add_systems(Update, tick.in_set(FrameSet::Accompany));
}

fn tick(
    mut moments: ResMut<Moments>,
    mut announcements: MessageReader<Announcement>,
    save: Res<Save>,
    real_time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    turn: Res<TurnState>,
    ending: Res<Ending>,
    time: Res<Time>,
) {
    let seconds = time.delta_secs();
    if save.settings.has_moved {
        moments.ghost = NEVER;
    }
    let at_table = **screen == Screen::TABLE;
    moments.screen_opened += seconds;
    moments.picked += seconds;
    moments.prompted += seconds;
    moments.advised += seconds;
    moments.warned += seconds;
    moments.kept_waiting += seconds;
    if moments.waiting_since.take_if(|since| real_time.elapsed() >= *since + PATIENCE).is_some() {
        moments.kept_waiting = 0.0;
    }
    moments.rearranged += seconds;
    moments.turn_passed += seconds;
    moments.result_shown = if ending.shown { moments.result_shown + seconds } else { 0.0 };
    if at_table && !matches!(*turn, TurnState::Toss { .. }) {
        moments.dealt += seconds;
    }
    if at_table && matches!(*turn, TurnState::Human(_)) && moments.dealt > RULE_CARD_SECONDS {
        moments.ghost += seconds;
    }
    if screen.is_changed() && !(screen.is_added() && **screen == Screen::TITLE) {
        moments.screen_opened = 0.0;
    }
    for news in announcements.read() {
        match news {
            Announcement::Dealt => (moments.dealt, moments.prompted, moments.rearranged) = (0.0, 0.0, -DEAL_SECONDS),
            Announcement::Chose => moments.dealt = NEVER,
            Announcement::Coached => moments.prompted = 0.0,
            Announcement::Advised(_) => {
                moments.ghost = NEVER;
                moments.dealt = NEVER;
                moments.advised = 0.0;
            }
            Announcement::Aided => (moments.ghost, moments.dealt, moments.rearranged) = (NEVER, NEVER, 0.0),
            Announcement::Warned(_) => moments.warned = 0.0,
            Announcement::Doubted => moments.picked = 0.0,
            Announcement::Moved => (moments.turn_passed, moments.prompted, moments.waiting_since) = (0.0, 0.0, None),
            Announcement::PickedUp | Announcement::PutBack | Announcement::ChoseRow => {
                moments.picked = 0.0;
                moments.dealt = NEVER;
                if matches!(*turn, TurnState::Human(_)) {
                    moments.ghost = NEVER;
                    moments.kept_waiting = NEVER;
                    moments.waiting_since = Some(real_time.elapsed());
                }
            }
            _ => {}
        }
    }
}
