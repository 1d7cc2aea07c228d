//! A desktop screen reader's requests. Bevy queues them on another thread without waking an idle game.

use std::thread;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowCreated};
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::EguiOutput;
use bevy_egui::EguiPostUpdateSet::{PostProcessOutput, ProcessOutput};
use bevy_egui::egui::accesskit::{Live, Role};

use crate::game::ui::TwinAction;

const LOOK_FOR_A_READER: Duration = Duration::from_millis(500);
const LOOK_FOR_REQUESTS: Duration = Duration::from_millis(15);

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, watch_for_requests)
        .add_systems(Last, pass_on_requests.before(crate::game::app::pace_time));
    if cfg!(target_os = "linux") {
        app.add_systems(PostUpdate, announce_by_window_name.after(ProcessOutput).before(PostProcessOutput));
    }
}

/// Orca 43 ignores live regions outside a browser, but it reads each change to the name of the window.
fn announce_by_window_name(mut output: Single<&mut EguiOutput>) {
    let Some(update) = &mut output.platform_output.accesskit_update else { return };
    let Some((_, status)) = update.nodes.iter_mut().find(|(_, node)| node.role() == Role::Status) else { return };
    status.set_live(Live::Off);
    let words = status.label().unwrap_or_default().to_owned();
    for (_, window) in update.nodes.iter_mut().filter(|(_, node)| node.role() == Role::Window && !words.is_empty()) {
        window.set_label(&*words);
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
    mut actions: MessageWriter<TwinAction>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        actions.write(TwinAction(request.0.clone()));
        redraw.write(RequestRedraw);
    }
}
