//! Gamepads, heard on a thread of their own. Bevy's plugin asks once a frame, and at rest there are no frames.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs};

use crate::game::input::{PadButton, PadInput};

/// A stick counts as pushed beyond the first, until it is back within the second. `web/src/gamepad.js` has the same.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;

struct HeardPads(Receiver<PadInput>);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(First, pass_on);
}

fn listen(world: &mut World) {
    let event_loop = (**world.resource::<EventLoopProxyWrapper>()).clone();
    let (sender, receiver) = mpsc::channel();
    world.insert_non_send(HeardPads(receiver));
    std::thread::spawn(move || {
        // A system with no way to hear gamepads just has none.
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let mut pushed = HashMap::new();
        loop {
            let Some(input) = gilrs.next_event_blocking(None).and_then(|event| input_of(event, &mut pushed)) else {
                continue;
            };
            if sender.send(input).is_err() || event_loop.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    });
}

/// `pushed` has the direction in which each stick is held.
fn input_of(Event { id, event, .. }: Event, pushed: &mut HashMap<(GamepadId, Axis), PadButton>) -> Option<PadInput> {
    match event {
        EventType::ButtonPressed(button, _) => pad_button(button).map(PadInput::Pressed),
        EventType::ButtonReleased(button, _) => button.is_dpad().then_some(PadInput::Released),
        EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
            let ways = if axis == Axis::LeftStickX {
                [PadButton::Left, PadButton::Right]
            } else {
                [PadButton::Down, PadButton::Up]
            };
            let way = ways[usize::from(value > 0.0)];
            match value.abs() {
                push if push > PUSHED => {
                    (pushed.insert((id, axis), way) != Some(way)).then_some(PadInput::Pressed(way))
                }
                push if push < LET_GO => pushed.remove(&(id, axis)).map(|_| PadInput::Released),
                _ => None,
            }
        }
        EventType::Disconnected => {
            pushed.retain(|&(pad, _), _| pad != id);
            Some(PadInput::Released)
        }
        _ => None,
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}

/// A gamepad is heard by every program, so one that is meant for another window must do nothing here.
fn pass_on(heard: Option<NonSend<HeardPads>>, window: Single<&Window>, mut inputs: MessageWriter<PadInput>) {
    let heard = heard.iter().flat_map(|heard| heard.0.try_iter());
    inputs.write_batch(heard.filter(|input| window.focused || matches!(input, PadInput::Released)));
}
