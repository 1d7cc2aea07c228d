//! A desktop screen reader's requests. Bevy queues them on another thread without waking an idle game.

use std::thread;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowCreated};
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::orca::{self, NodeIds};
use crate::game::plugins::AddOwnPlugins;
use crate::game::ui::TwinAction;

const LOOK_FOR_A_READER: Duration = Duration::from_millis(500);
const LOOK_FOR_REQUESTS: Duration = Duration::from_millis(15);

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, watch_for_requests)
        .add_systems(Last, pass_on_requests.before(crate::game::app::pace_time));
    if cfg!(target_os = "linux") {
        app.add_own_plugins(&[orca::plugin]);
    }
}

fn watch_for_requests(
    mut created: MessageReader<WindowCreated>,
    queues: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    for queue in created.read().filter_map(|created| queues.get(&created.window).cloned()) {
        let requested = requested.clone();
        let event_loop = (**event_loop).clone();
        thread::spawn(move || {
            while !requested.get() {
                thread::sleep(LOOK_FOR_A_READER);
            }
            // The first frame gives the reader its tree. Sending fails once the game has ended.
            while event_loop.send_event(WinitUserEvent::WakeUp).is_ok() {
                thread::sleep(LOOK_FOR_REQUESTS);
                while queue.lock().is_ok_and(|queue| queue.is_empty()) {
                    thread::sleep(LOOK_FOR_REQUESTS);
                }
            }
        });
    }
}

fn pass_on_requests(
    mut requests: MessageReader<ActionRequest>,
    ids: Option<Res<NodeIds>>,
    mut actions: MessageWriter<TwinAction>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        let mut request = request.0.clone();
        request.target_node = ids.as_ref().map_or(request.target_node, |ids| ids.in_egui(request.target_node));
        actions.write(TwinAction(request));
        redraw.write(RequestRedraw);
    }
}
