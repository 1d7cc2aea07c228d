//! The computer's turn: it pauses, picks its objects up one by one, then takes them.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::hand::Hand;
use super::referee::MoveRequest;
use super::{Announcement, Player, Screen, Screens, Seat, Selection, Session, TurnState};
use crate::coach::Machine;
use crate::rules::Move;

const PAUSE: f32 = 0.9;
/// Before its first move it also waits for the deal and the picture of the rule.
const OPENING_PAUSE: f32 = 2.2;
const NIMATRON_PAUSE: f32 = 2.8;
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

pub(super) fn think(
    mut opponent: ResMut<Opponent>,
    mut selection: ResMut<Selection>,
    session: Res<Session>,
    turn: Res<TurnState>,
    screens: Res<Screens>,
    time: Res<Time>,
    mut requests: MessageWriter<MoveRequest>,
    mut announcements: MessageWriter<Announcement>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    opponent.plan.take_if(|plan| plan.revision != session.revision());
    let TurnState::Computer(level) = *turn else { return };
    if screens.current() != Screen::Table {
        return;
    }
    redraw.write(RequestRedraw);

    let Some(plan) = &mut opponent.plan else {
        let pause = match session.player(Seat::Guest) {
            Player::Machine(Machine::Nimatron) => NIMATRON_PAUSE,
            // Its working has been the pause.
            Player::Machine(Machine::Nimrod) => 0.0,
            _ if session.game().moves().is_empty() => OPENING_PAUSE,
            _ => PAUSE,
        };
        let step = level.choose(session.game(), session.seed());
        opponent.plan = step.map(|step| Plan { revision: session.revision(), step, clock: -pause });
        return;
    };
    plan.clock += time.delta_secs();

    let Move { row, count } = plan.step;
    let per_pick = PER_PICK.min(LONGEST_PICKING / count as f32);
    let due = ((plan.clock / per_pick).ceil() as u32).min(count);
    if selection.count() < due {
        let mut hand = Hand::new(&mut selection, &session);
        hand.pick_up_from_the_end(row, due);
        announcements.write_batch(hand.news);
    } else if plan.clock > count as f32 * per_pick + HOLD {
        requests.write_batch(selection.request(&session));
    }
}
