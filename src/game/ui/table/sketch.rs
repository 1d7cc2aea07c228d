//! The idea that a table teaches, drawn on its cloth.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Aids, Coaching, GameRecord, Selection, TurnState};
use crate::game::table::layout::{Layout, XRayLayout};
use crate::game::table::{PilePlace, Piles};
use crate::game::ui::prelude::*;
use crate::model::coach::{Aid, Sketch, about_pattern};
use crate::model::objects::Objects;

/// It waits this long for the objects to be dealt, or to close up after a move.
const AFTER_A_DEAL: f32 = 0.9;
const AFTER_A_MOVE: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Markings, sketch);
}

/// Where each object lies, row by row.
pub fn outlines(
    piles: &Piles,
    layout: &Layout,
    record: &GameRecord,
    wanted: &dyn Fn(&PilePlace) -> bool,
) -> Vec<Vec<Rect>> {
    let size = |objects: Objects| layout.table.rows.size_of(objects) * Vec2::new(objects.shape().slimness(), 1.0);
    let outline =
        |place: &PilePlace| Rect::from_center_size(place.target.center(), size(record.objects_in(place.spot.row)));
    piles.rows().iter().map(|pile| pile.places.iter().filter(|place| wanted(place)).map(outline).collect()).collect()
}

fn sketch(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    aids: Res<Aids>,
    coaching: Res<Coaching>,
) {
    let Some((idea, aid)) = record.terms().sketch.filter(|&(_, aid)| aid > Aid::None) else { return };
    let is_rearranged = matches!(layout.table.x_ray_layout, XRayLayout::Columns(_) | XRayLayout::Heap(_));
    if !turn.shows_rows() || coaching.is_on_hold || is_rearranged {
        return;
    }
    let mut canvas = ui.canvas("sketch");
    let age = (canvas.moments.dealt - AFTER_A_DEAL).min(canvas.moments.turn_passed - AFTER_A_MOVE);
    canvas.fade(canvas.progress(age, 0.25));
    let now = record.position();
    let is_own_turn = matches!(*turn, TurnState::Human(_) | TurnState::Choosing(_));
    let is_previewed = is_own_turn && selection.as_move(now).is_ok();
    let left = if is_previewed { selection.leaves(now) } else { now.clone() };
    let all = outlines(&piles, &layout, &record, &|_| true);
    // The pattern of a winning move, unless what is picked up has ruled that move out.
    let goal =
        now.winning_moves().into_iter().filter_map(|step| Some((step, now.after(step).ok()?))).find(|(step, goal)| {
            let is_in_reach = match now.leaves_gaps(step.row) {
                true => selection.count() == 0,
                false => goal.rows().iter().zip(left.rows()).all(|(goal, left)| goal <= left),
            };
            aid == Aid::Full && is_own_turn && is_in_reach && idea.calls_lost(goal)
        });

    let mut kept = outlines(&piles, &layout, &record, &|place| !is_previewed || !selection.holds(place.spot));
    let mut shown = &left;
    if let Some((step, goal)) = &goal {
        shown = goal;
        for (row, objects) in kept.iter_mut().enumerate() {
            let spare = objects.len() - goal.rows()[row] as usize;
            let first = match now.spots_of(*step)[0].index {
                index if now.leaves_gaps(row) && spare > 0 => index,
                _ if record.is_counted() => 0,
                _ => objects.len() - spare,
            };
            objects.drain(first..first + spare).for_each(|object| canvas.dashed_ring(object));
        }
    }
    // Groups keep their places, whichever objects are picked up. A count runs down to the dud, so they end there.
    if let Some(limit) = now.take_limit() {
        let spare = if record.is_counted() { (all[0].len() - 1) % (limit as usize + 1) } else { 0 };
        (shown, kept) = (now, vec![all[0][spare..].to_vec()]);
    }
    if !aids.x_ray {
        let shines = idea.calls_lost(&left);
        let sketch = Sketch::of(shown, idea);
        // The last object of a count has its badge already.
        canvas.sketch(&Sketch { odd_one: sketch.odd_one.filter(|_| !record.is_counted()), ..sketch }, &kept, shines);
        let pattern = goal.as_ref().map(|(_, goal)| goal).or(Some(&left).filter(|_| shines));
        if let Some(pattern) = pattern.filter(|pattern| !pattern.is_over()) {
            canvas.caption(layout.table.mat, "sketch", &about_pattern(say!("sketch-shows"), pattern, record.objects()));
        }
    }
}
