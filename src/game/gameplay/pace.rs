//! How long each character takes over each part of a move, and where its paw is meanwhile.

use super::Spot;
use crate::model::family::Player;
use crate::model::strategy::Level;

/// However many there are to pick up.
const LONGEST_PICKING: f32 = 0.9;

/// So that it hovers for the last third of its thinking.
const FEINT_ARRIVES: f32 = 1.5;

/// In seconds.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub think: f32,
    reach: f32,
    pick: f32,
    /// With everything picked up, so that it can be counted.
    hold: f32,
    carry: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Face,
    /// An object that it hovers over while it thinks, and does not take.
    Over(Spot),
    Object(Spot),
    Dish,
}

/// The paw is `part` of the way from one stop to the next.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub from: Stop,
    pub to: Stop,
    pub part: f32,
}

impl Pace {
    pub fn of(player: &Player, count: usize) -> Self {
        let [think, reach, pick, hold, carry] = match player {
            Player::Computer(Level::Beginner) => [0.55, 0.3, 0.12, 0.25, 0.32],
            Player::Computer(Level::Casual) => [0.65, 0.5, 0.2, 0.25, 0.45],
            Player::Computer(Level::Clever) => [0.7, 0.65, 0.13, 0.3, 0.26],
            Player::Computer(Level::Expert) => [0.95, 0.75, 0.3, 0.3, 0.7],
            &Player::Machine { pause, .. } => [pause, 0.0, 0.2, 0.6, 0.0],
            _ => [0.75, 0.5, 0.18, 0.25, 0.5],
        };
        Self { think, reach, pick: f32::min(pick, LONGEST_PICKING / count as f32), hold, carry }
    }

    /// How many of `spots` it has picked up, `clock` seconds after it stopped thinking.
    pub fn picked(self, spots: &[Spot], clock: f32) -> usize {
        (((clock - self.reach) / self.pick).ceil() as usize).min(spots.len())
    }

    /// `None` before the paw comes out, and once it has reached its dish. A feint takes no time from the move.
    pub fn leg(self, feint: Option<Spot>, spots: &[Spot], clock: f32) -> Option<Leg> {
        if clock < 0.0 {
            let part = FEINT_ARRIVES * (1.0 + clock / self.think);
            return feint.filter(|_| part > 0.0).map(|spot| Leg {
                from: Stop::Face,
                to: Stop::Over(spot),
                part: part.min(1.0),
            });
        }
        let objects =
            spots.iter().enumerate().map(|(nth, &spot)| (spot, if nth == 0 { self.reach } else { self.pick }));
        let stops = objects.chain(spots.last().map(|&last| (last, self.hold)));
        let mut from = feint.map_or(Stop::Face, Stop::Over);
        let mut left = clock;
        for (to, seconds) in
            stops.map(|(spot, seconds)| (Stop::Object(spot), seconds)).chain([(Stop::Dish, self.carry)])
        {
            if left < seconds {
                return Some(Leg { from, to, part: left / seconds });
            }
            from = to;
            left -= seconds;
        }
        None
    }
}
