//! Mouse and touch as one ordered stream, for the table and for egui.
//!
//! bevy_egui's own translation reports a click wherever the mouse is at the end of the frame,
//! so on a slow device a quick hand misses its button.

use std::collections::VecDeque;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::InputSet;
use crate::game::gameplay::TurnState;
use crate::game::navigation::{Navigator, Screen};
use crate::game::render::Viewport;
use crate::game::table::layout::Layout;

#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    /// `None` for the mouse.
    pub finger: Option<u64>,
    /// In points.
    pub at: Vec2,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Press,
    Move,
    Release,
    /// The mouse left the window or was right-clicked, or the system took the touch away.
    Cancel,
}

#[derive(Resource, Default)]
pub struct PointerEvents {
    pub this_frame: Vec<PointerEvent>,
    pub mouse_at: Option<Vec2>,
    waiting: VecDeque<PointerEvent>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerEvents>().add_systems(Update, gather.in_set(InputSet::Gather));
}

fn gather(
    mut window_events: MessageReader<WindowEvent>,
    mut events: ResMut<PointerEvents>,
    viewport: Res<Viewport>,
    layout: Res<Layout>,
    navigator: Res<Navigator>,
    turn: Res<TurnState>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for event in window_events.read() {
        let event = translate(event, &mut events.mouse_at, viewport.zoom);
        events.waiting.extend(event);
    }
    // egui tests one place a frame, so whatever follows a click outside the rows waits for the next.
    let on_the_mat =
        |at| navigator.current() == Screen::TABLE && turn.mover().is_some() && layout.table.mat.contains(at);
    let click = events.waiting.iter().position(|event| event.phase == Phase::Release && !on_the_mat(event.at));
    let count = click.map_or(events.waiting.len(), |click| click + 1);
    events.this_frame = events.waiting.drain(..count).collect();
    if !events.waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn translate(event: &WindowEvent, mouse_at: &mut Option<Vec2>, zoom: f32) -> Option<PointerEvent> {
    let (finger, at, phase) = match event {
        WindowEvent::CursorMoved(moved) => (None, *mouse_at.insert(moved.position / zoom), Phase::Move),
        WindowEvent::CursorLeft(_) => (None, mouse_at.take()?, Phase::Cancel),
        WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
            (None, (*mouse_at)?, if click.state.is_pressed() { Phase::Press } else { Phase::Release })
        }
        // As on chess sites, it calls a drag off.
        WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Right && click.state.is_pressed() => {
            (None, (*mouse_at)?, Phase::Cancel)
        }
        WindowEvent::TouchInput(touch) => {
            let phase = match touch.phase {
                TouchPhase::Started => Phase::Press,
                TouchPhase::Moved => Phase::Move,
                TouchPhase::Ended => Phase::Release,
                TouchPhase::Canceled => Phase::Cancel,
            };
            (Some(touch.id), touch.position / zoom, phase)
        }
        _ => return None,
    };
    Some(PointerEvent { finger, at, phase })
}
