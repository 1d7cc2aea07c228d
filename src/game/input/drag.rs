//! A stroke that began on an object: whether it is a tap, a sweep, a drag or a flick.
//!
//! A dish can lie in line with a row, so a sweep and a drag may take the very same way. Where in doubt, it is a sweep.

use bevy::prelude::*;

use super::trail::Trail;
use crate::game::gameplay::{Carry, Intents, PickIntent, Spot};
use crate::game::table::{PilePlace, PileView};
use crate::model::family::Seat;

/// Rise over run. A stroke that is steeper than this only brushes what it meets.
const STEEP: f32 = 0.7;
/// A stroke that is flatter than this runs along its row, even where it misses the objects.
const FLAT: f32 = 0.2;
const FLATTEST_FLICK: f32 = 0.35;
/// As a part of an object: a finger may roll this far before it has a direction.
const ROLL: f32 = 0.3;
/// In radians. A sweep that turns this much as it leaves its row takes along what it swept.
const TURN: f32 = 0.6;
/// As a part of a lane's height. A stroke that has risen or fallen this far is not following its row.
const CHANGE_OF_LANE: f32 = 0.6;
/// After a sweep, the dish waits until the stroke has rested there, or has taken too long to be hasty.
const RESTING_SPEED: f32 = 150.0;
const RESTING_SECONDS: f32 = 0.08;
const UNHURRIED_SECONDS: f32 = 0.5;
/// One slow frame is no rest.
const LONGEST_RESTING_FRAME: f32 = 0.05;
const FLICK_SPEED: f32 = 500.0;
const SHORTEST_FLICK: f32 = 48.0;
/// How far a flick may miss the rim, for each point that it has to go.
const FLICK_SPREAD: f32 = 0.1;
/// Run over rise. Anything more upright may be an attempt to scroll the page.
const UPRIGHT: f32 = 0.1;

/// The dishes of the player to move and of the other.
#[derive(Clone, Copy)]
pub struct Dishes {
    pub mover: Seat,
    pub own: Rect,
    pub other: Rect,
    /// Not where a move could not be taken back, since a slanting scroll looks just like a flick.
    pub take_flicks: bool,
}

pub struct Drag {
    grabbed: PilePlace,
    lane: Rect,
    /// Round all the objects of its row.
    row: Rect,
    was_picked: bool,
    /// The others of its row that it has passed over, and where it met the latest.
    swept: Vec<Spot>,
    swept_at: Vec2,
    route: Route,
    resting_for: f32,
    /// Whether letting go now would make the move.
    pub is_accepted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Route {
    InRow,
    /// Straight out of the row, brushing at most one neighbour.
    Aimed,
    /// Straight out of the row, over several neighbours.
    Slanted,
    /// Out of the row after a sweep and a turn.
    Turned,
}

pub fn is_over(dish: Rect, point: Vec2) -> bool {
    point.distance(dish.center()) <= 0.54 * dish.width()
}

impl Drag {
    pub fn new(grabbed: PilePlace, pile: &PileView, was_picked: bool) -> Self {
        let lane = pile.lane.area;
        let row = pile.places.iter().fold(grabbed.target, |row, place| row.union(place.target));
        let swept = Vec::new();
        let swept_at = Vec2::ZERO;
        Self {
            grabbed,
            lane,
            row,
            was_picked,
            swept,
            swept_at,
            route: Route::InRow,
            resting_for: 0.0,
            is_accepted: false,
        }
    }

    /// The stroke has come to `at`, which is on the object at `touched`.
    pub fn pass(&mut self, at: Vec2, touched: Option<Spot>, trail: &Trail, intents: &mut Intents) {
        if self.route != Route::InRow || at.distance(trail.start) < ROLL * self.grabbed.target.size().min_element() {
            return;
        }
        let PilePlace { spot: grabbed, target, .. } = self.grabbed;
        let latest = *self.swept.last().unwrap_or(&grabbed);
        let touched = touched.filter(|&spot| spot.row == grabbed.row && spot != latest);
        let is_level_with = |area: Rect| (area.min.y..=area.max.y).contains(&at.y);
        let pull = (at - trail.start).abs();
        let is_steep = pull.y > STEEP * pull.x;
        if self.swept.is_empty() && is_steep && (touched.is_some() || !is_level_with(target)) {
            self.route = Route::Aimed;
        } else if let Some(spot) = touched {
            self.swept.push(spot);
            self.swept_at = at;
            intents.push(PickIntent::Sweep(spot));
        } else if !is_level_with(self.lane) {
            let has_turned = (self.swept_at - trail.start).angle_to(at - self.swept_at).abs() > TURN;
            let has_turned = has_turned && !self.swept.is_empty();
            self.route = match self.swept.len() {
                _ if has_turned => Route::Turned,
                0 | 1 => Route::Aimed,
                _ => Route::Slanted,
            };
            if has_turned {
                intents.push(Carry::Gather);
            }
        }
    }

    /// Says whether the dish is waiting to see if the stroke rests.
    pub fn hover(&mut self, trail: &Trail, dishes: Option<Dishes>, seconds: f32, intents: &mut Intents) -> bool {
        let is_there = dishes.is_some_and(|dishes| is_over(dishes.own, trail.at));
        let is_resting = is_there && trail.velocity().length() < RESTING_SPEED;
        self.resting_for = if is_resting { self.resting_for + seconds.min(LONGEST_RESTING_FRAME) } else { 0.0 };
        let is_unhurried = self.resting_for >= RESTING_SECONDS || trail.moving_for >= UNHURRIED_SECONDS;
        let is_meant = self.is_accepted || self.is_aimed(trail) || is_unhurried;
        if is_there && is_meant && !self.is_accepted {
            self.route = Route::Aimed;
            intents.push(Carry::Shed);
        }
        self.is_accepted = is_there && is_meant;
        is_there && !is_meant
    }

    pub fn release(&self, trail: &Trail, dishes: Option<Dishes>) -> Carry {
        let is_in_row = self.route == Route::InRow && self.lane.contains(trail.at);
        let is_tap = trail.wander < 0.7 * self.grabbed.target.size().min_element();
        let is_near_row = self.lane.inflate(self.grabbed.target.width()).contains(trail.at);
        let is_sweep = !self.swept.is_empty() && (self.route != Route::Aimed || is_near_row);
        match dishes {
            // After a sweep, the dish must have been seen to light up.
            Some(dishes) if is_over(dishes.own, trail.at) => {
                if self.is_accepted || self.is_aimed(trail) {
                    Carry::Drop(dishes.mover)
                } else {
                    Carry::Overshoot
                }
            }
            _ if is_sweep => Carry::Finish,
            Some(dishes) if is_over(dishes.other, trail.at) => Carry::Drop(dishes.mover.other()),
            Some(dishes) if self.is_flick(trail, dishes) && !dishes.take_flicks => Carry::LetGo,
            Some(dishes) if self.is_flick(trail, dishes) => Carry::Drop(dishes.mover),
            _ if is_in_row || is_tap => Carry::Finish,
            _ => Carry::Abandon,
        }
    }

    pub fn cancel(&self) -> Carry {
        if self.swept.is_empty() { Carry::Abandon } else { Carry::LetGo }
    }

    /// Whether it cannot be a sweep.
    fn is_aimed(&self, trail: &Trail) -> bool {
        let has_changed_lane = (trail.at.y - trail.start.y).abs() > CHANGE_OF_LANE * self.lane.height();
        match self.route {
            Route::Aimed | Route::Slanted if has_changed_lane => true,
            route => (self.swept.is_empty() || route == Route::Aimed) && !self.runs_along_the_row(trail, FLAT),
        }
    }

    fn runs_along_the_row(&self, trail: &Trail, slope: f32) -> bool {
        let pull = trail.at - trail.start;
        let target = self.grabbed.target;
        let others_ahead = if pull.x < 0.0 { target.min.x - self.row.min.x } else { self.row.max.x - target.max.x };
        pull.y.abs() < slope * pull.x.abs() && others_ahead > 1.0
    }

    fn is_flick(&self, trail: &Trail, dishes: Dishes) -> bool {
        let velocity = trail.velocity();
        let pull = trail.at - trail.start;
        let heading = velocity.normalize_or_zero();
        let ahead = |dish: Rect| heading.dot(dish.center() - trail.at);
        let miss = |dish: Rect| heading.perp_dot(dish.center() - trail.at).abs();
        let is_aimed = ahead(dishes.own) > 0.0
            && miss(dishes.own) < dishes.own.width() / 2.0 + FLICK_SPREAD * ahead(dishes.own)
            && (ahead(dishes.other) < 0.0 || miss(dishes.own) < miss(dishes.other));
        let may_be_a_scroll = !self.was_picked && pull.x.abs() < UPRIGHT * pull.y.abs();
        // Throwing it back towards its place is no flick, whatever lies beyond.
        let is_long = pull.dot(heading) > SHORTEST_FLICK;
        velocity.length() > FLICK_SPEED
            && is_long
            && is_aimed
            && !may_be_a_scroll
            && !self.runs_along_the_row(trail, FLATTEST_FLICK)
    }
}
