//! Lights what a hint, a lucky token or a review recommends.

use crate::family::Advice;
use crate::objects::Objects;
use crate::play::{Session, Spot};
use crate::table::layout::TableLayout;
use crate::ui::kit::Kit;
use crate::ui::theme::GOLD;

/// A gold edge round the good row, and on a second tap round as many objects as to take.
pub fn light_advice(kit: &Kit, layout: &TableLayout, advice: Option<Advice>, session: &Session) {
    let (row, count) = match advice {
        Some(Advice::Row(row)) => (row, 0),
        Some(Advice::Move(step)) => (step.row, step.count as usize),
        _ => return,
    };
    kit.outline(layout.rows.lanes[row].area, 14.0, 3.0, GOLD);
    // Under the X-ray the objects move as they are picked up, so the edge is enough.
    let first =
        if session.setup().objects == Objects::Lamps { session.position().rows()[row] as usize - count } else { 0 };
    for spot in (first..first + count).map(|index| Spot { row, index }).filter(|_| layout.bays.is_none()) {
        let target = layout.rows.target(spot, session.position().rows()[row]).inflate(-1.0);
        kit.outline(target, 12.0, 2.5, GOLD);
    }
}
