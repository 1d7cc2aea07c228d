//! The computer's turn: it pauses, picks its objects up one by one, then takes them.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::picker::Picker;
use super::referee::MoveRequest;
use super::{Announcement, Deciding, GameRecord, Selection, TurnState};
use crate::family::Player;
use crate::navigation::{Navigator, Screen};
use crate::rules::Move;

const PAUSE: f32 = 0.9;
/// Before its first move it also waits for the deal and the picture of the rule.
const OPENING_PAUSE: f32 = 2.2;
const PER_PICK: f32 = 0.2;
const LONGEST_PICKING: f32 = 0.8;
const HOLD: f32 = 0.4;

#[derive(Resource, Default)]
pub struct Opponent {
    plan: Option<Plan>,
}

struct Plan {
    revision: u64,
    step: Move,
    /// Seconds since it began to pick up; negative during the pause.
    clock: f32,
}

impl Opponent {
    /// Whether it has yet to touch anything this turn.
    pub fn is_pausing(&self) -> bool {
        self.plan.as_ref().is_none_or(|plan| plan.clock < 0.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>().add_systems(Update, think.in_set(Deciding::Computer));
}

fn think(
    mut opponent: ResMut<Opponent>,
    mut selection: ResMut<Selection>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    navigator: Res<Navigator>,
    time: Res<Time>,
    mut requests: MessageWriter<MoveRequest>,
    mut announcements: MessageWriter<Announcement>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    opponent.plan.take_if(|plan| plan.revision != record.revision());
    let TurnState::Computer(level) = *turn else { return };
    if navigator.current() != Screen::TABLE {
        return;
    }
    redraw.write(RequestRedraw);

    let Some(plan) = &mut opponent.plan else {
        let pause = match record.player(record.seat_to_move()) {
            Player::Machine { pause, .. } => *pause,
            _ if record.game().moves().is_empty() => OPENING_PAUSE,
            _ => PAUSE,
        };
        let step = record.next_undone().or_else(|| level.choose(record.game(), record.seed()));
        opponent.plan = step.map(|step| Plan { revision: record.revision(), step, clock: -pause });
        return;
    };
    plan.clock += time.delta_secs();

    let Move { row, count } = plan.step;
    let per_pick = PER_PICK.min(LONGEST_PICKING / count as f32);
    let due = ((plan.clock / per_pick).ceil() as u32).min(count);
    if selection.count() < due {
        let mut picker = Picker::new(&mut selection, &record);
        picker.pick_up_from_the_end(row, due);
        announcements.write_batch(picker.news);
    } else if plan.clock > count as f32 * per_pick + HOLD {
        requests.write_batch(selection.request(&record));
    }
}
