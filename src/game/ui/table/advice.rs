//! Lights what a hint, a lucky token or a review recommends.

use crate::game::gameplay::{Aids, GameRecord};
use crate::game::table::Piles;
use crate::game::ui::prelude::*;
use crate::model::family::Advice;
use crate::model::objects::Objects;
use crate::rules::Secret;

/// A gold edge round the good row or rows and, for a whole move, round the objects to take.
pub fn light_advice(canvas: &Canvas, piles: &Piles, advice: Option<Advice>, record: &GameRecord, aids: &Aids) {
    let (rows, spots) = match advice {
        Some(Advice::Row(row)) => (row..row + 1, Vec::new()),
        Some(Advice::BothRows) => (0..2, Vec::new()),
        Some(Advice::Move(step)) => (step.rows(), record.position().spots_of(step)),
        _ => return,
    };
    let piles = piles.rows();
    piles[rows].iter().for_each(|pile| canvas.outline(pile.lane.area, 14.0, 3.0, GOLD));
    // In bundles the objects move as they are picked up, so the edge is enough.
    if aids.x_ray && matches!(record.position().secret(), Secret::NimSum | Secret::Bundles { .. }) {
        return;
    }
    for spot in spots {
        let places = &piles[spot.row].places;
        let index = if record.objects() == Objects::Lamps { places.len() - 1 - spot.index } else { spot.index };
        canvas.outline(places[index].target.inflate(-1.0), 12.0, 2.5, GOLD);
    }
}
