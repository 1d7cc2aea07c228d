//! Taps and sweeps on the table, tested against the piles. Buttons are egui's business.

use bevy::prelude::*;

use super::{DoubleTap, InputSet, Phase, PointerEvent, PointerEvents};
use crate::gameplay::{Intents, PickIntent, Spot};
use crate::navigation::Screen;
use crate::table::layout::Layout;
use crate::table::{Hover, Piles, Place, Poke};

/// A sweep must get this far into an object's target, so that a wobbly tap picks only one.
const SWEEP_MARGIN: f32 = 0.18;

/// From press to release. While it lasts, other fingers are ignored.
struct Stroke {
    /// `None` for the mouse.
    finger: Option<u64>,
    at: Vec2,
    /// Whether it has touched an object yet. The first one decides between picking up and putting back.
    has_begun: bool,
    over: Option<Spot>,
    /// As they lay at the press. Under the X-ray each pick moves others under the finger.
    targets: Vec<Place>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(InputSet::Pointer));
}

fn read(
    events: Res<PointerEvents>,
    double_tap: Res<DoubleTap>,
    mut current: Local<Option<Stroke>>,
    layout: Res<Layout>,
    piles: Piles,
    screen: Res<State<Screen>>,
    mut intents: ResMut<Intents>,
    mut hover: ResMut<Hover>,
    mut pokes: MessageWriter<Poke>,
) {
    let rows = &layout.table.rows;
    let at_table = **screen == Screen::TABLE;
    let targets = if at_table { piles.places() } else { Vec::new() };
    let object_at = |targets: &[Place], point: Vec2, margin: f32| {
        let margin = margin * rows.cell.min_element();
        targets.iter().find(|place| place.target.inflate(-margin).contains(point)).map(|place| place.spot)
    };
    let may_poke = at_table || **screen == Screen::TITLE;

    for &PointerEvent { finger, at, phase } in &events.this_frame {
        let own_stroke = current.as_mut().filter(|stroke| stroke.finger == finger);
        match (phase, own_stroke) {
            (Phase::Release | Phase::Cancel, Some(_)) => *current = None,
            (Phase::Move, Some(stroke)) => {
                // A quick sweep passes several objects between two events.
                let steps = (stroke.at.distance(at) / rows.cell.min_element() * 4.0).clamp(1.0, 200.0) as u32;
                for step in 1..=steps {
                    let touched =
                        object_at(&stroke.targets, stroke.at.lerp(at, step as f32 / steps as f32), SWEEP_MARGIN);
                    if let Some(spot) = touched.filter(|&spot| stroke.over.replace(spot) != Some(spot)) {
                        let has_begun = std::mem::replace(&mut stroke.has_begun, true);
                        intents.push(if has_begun { PickIntent::Sweep(spot) } else { PickIntent::Toggle(spot) });
                    }
                }
                stroke.at = at;
                pokes.write_batch(may_poke.then_some(Poke { at, dragged: true }));
            }
            (Phase::Press, _) if double_tap.follows_a_press(Rect::from_corners(at, at)) => {}
            (Phase::Press, _) => {
                // A hand resting on the table must not lock the player out; a sweep in progress wins.
                if current.as_ref().is_some_and(|stroke| stroke.finger != finger && stroke.has_begun) {
                    continue;
                }
                let over = object_at(&targets, at, 0.0);
                let lane = piles.rows().iter().position(|pile| at_table && pile.lane.area.contains(at));
                match (over, lane) {
                    (Some(spot), _) => intents.push(PickIntent::Toggle(spot)),
                    // Where objects are tiny, the whole lane chooses the row for − and +.
                    (None, Some(row)) if layout.table.steppers.is_some() => intents.push(PickIntent::ChooseRow(row)),
                    (None, _) => drop(pokes.write_batch(may_poke.then_some(Poke { at, dragged: false }))),
                }
                // A slip off a button or a dish must not sweep the mat.
                let sweeps = at_table && layout.table.mat.contains(at);
                let stroke = Stroke { finger, at, has_begun: over.is_some(), over, targets: targets.clone() };
                *current = (sweeps || layout.is_on_a_dish(at, at_table)).then_some(stroke);
            }
            (_, None) => {}
        }
    }
    hover.set_if_neq(Hover(events.mouse_at.and_then(|at| object_at(&targets, at, 0.0))));
}
