//! Taps and sweeps on the table, tested against the layout. Buttons are egui's business.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::play::{Intents, PickIntent, Screen, Screens, Session, Spot};
use crate::table::layout::{Layout, Viewport};
use crate::table::{Hover, Poke};

/// A sweep must get this far into an object's target, so that a wobbly tap picks only one.
const SWEEP_MARGIN: f32 = 0.18;

#[derive(Default)]
pub(super) struct Pointer {
    mouse_at: Option<Vec2>,
    stroke: Option<Stroke>,
}

/// From press to release. While it lasts, other fingers are ignored.
struct Stroke {
    /// `None` for the mouse.
    finger: Option<u64>,
    at: Vec2,
    /// Whether it has touched an object yet. The first one decides between picking up and putting back.
    has_begun: bool,
    over: Option<Spot>,
}

enum Phase {
    Press,
    Drag,
    Release,
}

pub(super) fn read(
    // The one stream that keeps moves and presses in order.
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<Pointer>,
    (layout, viewport): (Res<Layout>, Res<Viewport>),
    (session, screens): (Res<Session>, Res<Screens>),
    (mut intents, mut hover): (ResMut<Intents>, ResMut<Hover>),
    mut pokes: MessageWriter<Poke>,
) {
    let (rows, sizes) = (&layout.table.rows, session.position().rows());
    let at_table = screens.current() == Screen::Table;
    let object_at = |point: Vec2, margin: f32| {
        let mut targets = rows.targets(sizes).filter(|_| at_table);
        targets
            .find(|(_, target)| target.inflate(-margin * rows.cell.min_element()).contains(point))
            .map(|(spot, _)| spot)
    };
    let may_poke = at_table || screens.current() == Screen::Title;

    for event in events.read() {
        let Some((finger, at, phase)) = pointer.follow(event, viewport.zoom) else { continue };
        let own_stroke = pointer.stroke.as_mut().filter(|stroke| stroke.finger == finger);
        match (phase, own_stroke) {
            (Phase::Release, Some(_)) => pointer.stroke = None,
            (Phase::Drag, Some(stroke)) => {
                // A quick sweep passes several objects between two events.
                let steps = (stroke.at.distance(at) / rows.cell.min_element() * 4.0).clamp(1.0, 200.0) as u32;
                for step in 1..=steps {
                    let touched = object_at(stroke.at.lerp(at, step as f32 / steps as f32), SWEEP_MARGIN);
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
                if pointer.stroke.as_ref().is_some_and(|stroke| stroke.finger != finger && stroke.has_begun) {
                    continue;
                }
                let over = object_at(at, 0.0);
                let lane = rows.lanes.iter().position(|lane| at_table && lane.area.contains(at));
                match (over, lane) {
                    (Some(spot), _) => intents.push(PickIntent::Toggle(spot)),
                    // Where objects are tiny, the whole lane chooses the row for − and +.
                    (None, Some(row)) if layout.table.steppers.is_some() => intents.push(PickIntent::ChooseRow(row)),
                    (None, _) => drop(pokes.write_batch(may_poke.then_some(Poke { at, dragged: false }))),
                }
                // A slip off a button or a dish must not sweep the mat.
                let sweeps = at_table && layout.table.mat.contains(at);
                let stroke = Stroke { finger, at, has_begun: over.is_some(), over };
                pointer.stroke = (sweeps || layout.is_on_a_dish(at, at_table)).then_some(stroke);
            }
            (Phase::Drag | Phase::Release, None) => {}
        }
    }
    hover.set_if_neq(Hover(pointer.mouse_at.and_then(|at| object_at(at, 0.0))));
}

impl Pointer {
    /// Which pointer did what, and where in points.
    fn follow(&mut self, event: &WindowEvent, zoom: f32) -> Option<(Option<u64>, Vec2, Phase)> {
        match event {
            WindowEvent::CursorMoved(moved) => Some((None, *self.mouse_at.insert(moved.position / zoom), Phase::Drag)),
            WindowEvent::CursorLeft(_) => Some((None, self.mouse_at.take()?, Phase::Release)),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                Some((None, self.mouse_at?, if click.state.is_pressed() { Phase::Press } else { Phase::Release }))
            }
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Press,
                    TouchPhase::Moved => Phase::Drag,
                    TouchPhase::Ended | TouchPhase::Canceled => Phase::Release,
                };
                Some((Some(touch.id), touch.position / zoom, phase))
            }
            _ => None,
        }
    }
}
