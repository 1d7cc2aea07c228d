//! Taps and sweeps on the table, tested against the layout. Buttons are egui's business.

use bevy::prelude::*;

use super::{Phase, PointerEvent, PointerEvents};
use crate::play::{Intents, PickIntent, Screen, Screens, Session, Spot};
use crate::table::layout::Layout;
use crate::table::{Hover, Poke};

/// A sweep must get this far into an object's target, so that a wobbly tap picks only one.
const SWEEP_MARGIN: f32 = 0.18;

/// From press to release. While it lasts, other fingers are ignored.
pub(super) struct Stroke {
    /// `None` for the mouse.
    finger: Option<u64>,
    at: Vec2,
    /// Whether it has touched an object yet. The first one decides between picking up and putting back.
    has_begun: bool,
    over: Option<Spot>,
    /// As they lay at the press. Under the X-ray each pick moves others under the finger.
    targets: Vec<(Spot, Rect)>,
}

pub(super) fn read(
    events: Res<PointerEvents>,
    mut current: Local<Option<Stroke>>,
    layout: Res<Layout>,
    (session, screens): (Res<Session>, Res<Screens>),
    (mut intents, mut hover): (ResMut<Intents>, ResMut<Hover>),
    mut pokes: MessageWriter<Poke>,
) {
    let (rows, sizes) = (&layout.table.rows, session.position().rows());
    let at_table = screens.current() == Screen::Table;
    let targets: Vec<(Spot, Rect)> = if at_table { rows.targets(sizes).collect() } else { Vec::new() };
    let object_at = |targets: &[(Spot, Rect)], point: Vec2, margin: f32| {
        let margin = margin * rows.cell.min_element();
        targets.iter().find(|(_, target)| target.inflate(-margin).contains(point)).map(|(spot, _)| *spot)
    };
    let may_poke = at_table || screens.current() == Screen::Title;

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
            (Phase::Press, _) => {
                // A hand resting on the table must not lock the player out; a sweep in progress wins.
                if current.as_ref().is_some_and(|stroke| stroke.finger != finger && stroke.has_begun) {
                    continue;
                }
                let over = object_at(&targets, at, 0.0);
                let lane = rows.lanes.iter().position(|lane| at_table && lane.area.contains(at));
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
