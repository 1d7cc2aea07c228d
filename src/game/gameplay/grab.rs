//! The part of the selection that a finger is carrying.

use super::picker::Picker;
use super::{Announcement, Carry, Refusal, Spot};
use crate::model::family::Seat;

#[derive(Debug)]
pub(super) struct Grab {
    spot: Spot,
    /// The selection's cursor and picks before the press.
    before: (Option<Spot>, Vec<Spot>),
    /// In the order of picking up.
    carried: Vec<Spot>,
    /// For a press on a picked object: what a tap or a sweep will have put back.
    put_back: Option<Vec<Spot>>,
}

impl Grab {
    /// There is no grab if the object may not be picked up.
    pub fn begin(picker: &mut Picker, spot: Spot) -> Option<Self> {
        let before = (picker.selection.cursor, picker.selection.picked.clone());
        let was_picked = picker.selection.holds(spot);
        if !was_picked {
            picker.toggle(spot);
        }
        let has_hold = was_picked || picker.news.contains(&Announcement::PickedUp);
        has_hold.then(|| Self {
            spot,
            before,
            carried: picker.selection.picked.clone(),
            put_back: was_picked.then(Vec::new),
        })
    }

    /// Its place among those carried, from the grabbed one outwards.
    pub fn rank(&self, spot: Spot) -> Option<usize> {
        let distance = |other: Spot| (other.row != self.spot.row, other.index.abs_diff(self.spot.index), other);
        let nearer = self.carried.iter().filter(|&&other| distance(other) < distance(spot));
        self.carried.contains(&spot).then(|| nearer.count())
    }

    /// Says whether the sweep has to wait for the finger to lift.
    pub fn defers_sweep(&mut self, spot: Spot) -> bool {
        self.put_back.as_mut().map(|swept| swept.push(spot)).is_some()
    }

    fn shed(&self, picker: &mut Picker) {
        if picker.selection.picked != self.carried {
            picker.selection.picked.clone_from(&self.carried);
            picker.news.push(Announcement::PutBack);
        }
    }

    /// Returns the grab if it goes on. `Drop` into the mover's dish leaves just what was carried picked, to be taken.
    pub fn follow(mut self, carry: Carry, mover: Seat, picker: &mut Picker) -> Option<Self> {
        match carry {
            Carry::Gather => {
                self.carried = picker.selection.picked.clone();
                self.put_back = None;
                return Some(self);
            }
            Carry::Shed => {
                self.shed(picker);
                return Some(self);
            }
            Carry::Finish => {
                let swept = self.put_back?;
                picker.toggle(self.spot);
                swept.into_iter().for_each(|spot| picker.sweep(spot));
            }
            Carry::LetGo => {}
            Carry::Overshoot => picker.refuse(Refusal::TooHasty, None),
            Carry::Drop(seat) if seat == mover => self.shed(picker),
            Carry::Abandon | Carry::Drop(_) => {
                (picker.selection.cursor, picker.selection.picked) = self.before;
                picker.news.push(Announcement::PutBack);
                if let Carry::Drop(owner) = carry {
                    picker.refuse(Refusal::WrongDish(owner), None);
                }
            }
        }
        None
    }
}
