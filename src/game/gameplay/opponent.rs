//! The computer's turn: it thinks, picks its objects up one by one, and carries them to its dish.
//!
//! A move that came by message is played the same way.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::pace::{Leg, Pace};
use super::picker::Picker;
use super::referee::MoveRequest;
use super::{Aids, Announcement, Deciding, GameRecord, Selection, Spot, TurnState};
use crate::game::navigation::{Navigator, Screen};
use crate::game::persistence::Settings;
use crate::model::strategy::hurried_move;
use crate::rules::Move;

/// Before its first move a character waits for the deal and the picture of the rule, unless a choice of seat has.
const OPENING_PAUSE: f32 = 2.0;
/// Added where the table starts as a pattern, which must be seen before it is spoilt.
const LOOKING_PAUSE: f32 = 2.0;
/// Added once in a game, when it finds that it is lost.
const LONG_THINK: f32 = 1.6;

#[derive(Resource, Default)]
pub struct Opponent {
    plan: Option<PlannedMove>,
    /// The latest deal in which it had its long think.
    was_stuck_in: u64,
}

struct PlannedMove {
    revision: u64,
    /// In the order of picking up.
    spots: Vec<Spot>,
    feint: Option<Spot>,
    pace: Pace,
    is_stuck: bool,
    /// Seconds since it stopped thinking; negative until then.
    clock: f32,
}

impl Opponent {
    /// Whether it has yet to reach for anything this turn.
    pub fn is_pausing(&self) -> bool {
        self.plan.as_ref().is_none_or(|plan| plan.clock < 0.0)
    }

    /// Whether this is its long think.
    pub fn is_stuck(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.is_stuck && plan.clock < 0.0)
    }

    /// Where its paw is, while that is out.
    pub fn leg(&self, record: &GameRecord) -> Option<Leg> {
        let plan = self.plan.as_ref().filter(|plan| plan.revision == record.revision())?;
        plan.pace.leg(plan.feint, &plan.spots, plan.clock)
    }

    fn make_plan(&mut self, step: Move, record: &GameRecord, aids: &Aids, is_still: bool) -> PlannedMove {
        let player = record.player(record.seat_to_move());
        let position = record.position();
        let mut spots = position.spots_of(step);
        // From the end, so that what is left need not move. What is counted goes in order.
        if !record.is_counted() && !position.leaves_gaps(step.row) {
            spots.iter_mut().for_each(|spot| spot.index = position.rows()[spot.row] as usize - 1 - spot.index);
        }
        let pace = Pace::of(player, spots.len());
        let is_stuck = aids.computer_shows_the_end(record)
            && !aids.needs_panel
            && std::mem::replace(&mut self.was_stuck_in, record.deals()) != record.deals();
        let pause = match player.character() {
            Some(_) if record.game().moves().is_empty() && record.terms().chooser.is_none() => {
                OPENING_PAUSE + if record.terms().sketch.is_some() { LOOKING_PAUSE } else { 0.0 }
            }
            None if record.terms().arriving.is_some() => OPENING_PAUSE,
            _ if is_stuck => pace.think + LONG_THINK,
            _ => pace.think,
        };
        let feint = feint(step, record).filter(|_| !is_still && player.character().is_some());
        PlannedMove { revision: record.revision(), spots, feint, pace, is_stuck, clock: -pause }
    }
}

/// On every other turn, the end of a row that it will leave alone. Which row says nothing about the game.
fn feint(step: Move, record: &GameRecord) -> Option<Spot> {
    let turn = record.game().moves().len() / 2;
    let rows = record.position().rows().iter().enumerate();
    let others: Vec<(usize, &u32)> = rows.filter(|&(row, &size)| size > 0 && !step.rows().contains(&row)).collect();
    let &(row, &size) = others.iter().cycle().nth(turn).filter(|_| turn.is_multiple_of(2))?;
    Some(Spot { row, index: size as usize - 1 })
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>().add_systems(Update, think.in_set(Deciding::Computer));
}

fn think(
    mut opponent: ResMut<Opponent>,
    mut selection: ResMut<Selection>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    aids: Res<Aids>,
    navigator: Res<Navigator>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut requests: MessageWriter<MoveRequest>,
    mut announcements: MessageWriter<Announcement>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    opponent.plan.take_if(|plan| plan.revision != record.revision());
    let level = if let TurnState::Computer(level) = *turn { Some(level) } else { None };
    let arriving = record.terms().arriving;
    if navigator.current() != Screen::TABLE || level.is_none() && arriving.is_none() {
        return;
    }
    redraw.write(RequestRedraw);

    let Some(plan) = &mut opponent.plan else {
        let hurried = || record.terms().hurries.then(|| hurried_move(record.game())).flatten();
        let step = arriving.or(record.next_undone()).or_else(hurried).or_else(|| match record.terms().knowledge {
            Some(knowledge) => knowledge.choose(record.game(), record.seed()),
            None => level?.choose(record.game(), record.seed()),
        });
        opponent.plan = step.map(|step| opponent.make_plan(step, &record, &aids, settings.reduced_motion));
        return;
    };
    plan.clock += time.delta_secs();

    let due = plan.pace.picked(&plan.spots, plan.clock);
    if (selection.count() as usize) < due {
        let mut picker = Picker::new(&mut selection, &record);
        plan.spots[..due].iter().for_each(|&spot| picker.pick_up(spot));
        announcements.write_batch(picker.news);
    } else if plan.clock >= 0.0 && plan.pace.leg(None, &plan.spots, plan.clock).is_none() {
        requests.write_batch(selection.request(&record).ok());
    }
}
