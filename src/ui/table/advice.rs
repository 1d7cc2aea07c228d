//! Lights what a hint, a lucky token or a review recommends.

use crate::family::Advice;
use crate::objects::Objects;
use crate::table::Piles;
use crate::ui::prelude::*;

/// A gold edge round the good row and, for a whole move, round as many objects as to take.
pub fn light_advice(canvas: &Canvas, piles: &Piles, advice: Option<Advice>, objects: Objects, x_ray: bool) {
    let (row, count) = match advice {
        Some(Advice::Row(row)) => (row, 0),
        // Under the X-ray the objects move as they are picked up, so the edge is enough.
        Some(Advice::Move(step)) => (step.row, if x_ray { 0 } else { step.count as usize }),
        _ => return,
    };
    let pile = piles.rows().swap_remove(row);
    canvas.outline(pile.lane.area, 14.0, 3.0, GOLD);
    let first = if objects == Objects::Lamps { pile.places.len() - count } else { 0 };
    for place in &pile.places[first..first + count] {
        canvas.outline(place.target.inflate(-1.0), 12.0, 2.5, GOLD);
    }
}
