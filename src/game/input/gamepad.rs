//! The buttons listed in `docs/interfaces.md`. Every gamepad plays for whoever is to move.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::actions::{InputAction, InputActions};
use super::{InputSet, KeyFocus, LastDevice, Rebinding};
use crate::game::gameplay::{AidIntent, Coaching, GameIntent, Selection, TurnState};
use crate::game::navigation::Screen;
use crate::game::persistence::Save;
use crate::model::bindings::PadButton;

/// In seconds: a direction that is held repeats after this long, and then this often.
const REPEAT_AFTER: f32 = 0.45;
const REPEAT_EVERY: f32 = 0.14;

/// From the platform.
#[derive(Message, Clone, Copy, Debug)]
pub enum PadInput {
    Pressed(PadButton),
    /// A direction was let go, or a gamepad was unplugged.
    Released,
}

/// What a gamepad asks of the interface in this frame, as the keys that do the same.
#[derive(Resource, Default)]
pub struct PadFocus {
    pub step: Option<FocusStep>,
    /// Away from the table, it presses the next tab on that side.
    pub shoulder: Option<PadButton>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FocusStep {
    Towards(PadButton),
    Next,
    Previous,
    Press,
}

#[derive(Default)]
struct PadState {
    /// Each waits for a frame of its own, since the one before may move the focus.
    waiting: VecDeque<PadButton>,
    /// With the seconds until it repeats.
    held: Option<(PadButton, f32)>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PadInput>().init_resource::<PadFocus>().add_systems(Update, read.in_set(InputSet::Keys));
}

fn read(
    mut inputs: MessageReader<PadInput>,
    mut state: Local<PadState>,
    mut actions: InputActions,
    mut pad_focus: ResMut<PadFocus>,
    turn: Res<TurnState>,
    selection: Res<Selection>,
    coaching: Res<Coaching>,
    time: Res<Time>,
    mut save: ResMut<Save>,
    mut rebinding: ResMut<Rebinding>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    use PadButton::*;
    let PadState { waiting, held } = &mut *state;
    let has_news = !inputs.is_empty();
    for &input in inputs.read() {
        *held = None;
        let PadInput::Pressed(pressed) = input else { continue };
        if let Rebinding::PadButton(command) = *rebinding {
            save.change_settings(|settings| settings.pad_buttons.bind(command, pressed));
            *rebinding = Rebinding::Done(command);
            continue;
        }
        let button = save.settings.pad_buttons.meaning(pressed);
        waiting.push_back(button);
        // Only a direction says when it is let go.
        *held = (pressed.is_a_direction() && button.is_a_direction()).then_some((button, REPEAT_AFTER));
    }
    if let Some((button, wait)) = held.as_mut().filter(|_| !has_news) {
        *wait -= time.delta_secs();
        if *wait <= 0.0 {
            *wait = REPEAT_EVERY;
            waiting.push_back(*button);
        }
    }
    *pad_focus = PadFocus::default();
    redraw.write_batch((held.is_some() || !waiting.is_empty()).then_some(RequestRedraw));
    let Some(button) = waiting.pop_front() else { return };
    actions.device.set_if_neq(LastDevice::Gamepad);

    let is_at_table = actions.navigator.current() == Screen::TABLE;
    let has_nothing_to_pick =
        matches!(*turn, TurnState::Over { .. } | TurnState::Watching) && !actions.record.is_replay();
    let is_in_a_field = *actions.focus == KeyFocus::TextField;
    // Directions then go through the controls in order.
    let walks = is_at_table && has_nothing_to_pick || is_in_a_field;
    pad_focus.shoulder = Some(button).filter(|_| matches!(button, LeftShoulder | RightShoulder) && !is_at_table);
    pad_focus.step = match button {
        Down | Right if walks => Some(FocusStep::Next),
        Up | Left if walks => Some(FocusStep::Previous),
        RightShoulder if is_at_table => Some(FocusStep::Next),
        LeftShoulder if is_at_table => Some(FocusStep::Previous),
        // In the order of reading, since a control in a corner may lie in no direction from any other.
        Right if !is_at_table => Some(FocusStep::Next),
        Left if !is_at_table => Some(FocusStep::Previous),
        Up | Down | Left | Right => Some(FocusStep::Towards(button)),
        South => Some(FocusStep::Press),
        _ => None,
    };
    let action = match button {
        Up | Down | Left | Right if walks => None,
        Up => Some(InputAction::Up),
        Down => Some(InputAction::Down),
        Left => Some(InputAction::Left),
        Right => Some(InputAction::Right),
        South => Some(InputAction::Confirm),
        // With nothing picked up, it would open the menu.
        East => (!is_at_table || selection.count() > 0 && matches!(*turn, TurnState::Human(_)))
            .then_some(InputAction::Cancel),
        West => Some(InputAction::Table(GameIntent::Undo.into())),
        North if coaching.has_tokens => Some(InputAction::Table(GameIntent::Letter('t').into())),
        North => Some(InputAction::Table(AidIntent::Hint.into())),
        Start | LeftShoulder | RightShoulder => None,
    };
    action.into_iter().for_each(|action| actions.perform(action));
    match (button, actions.navigator.current()) {
        (Start, Screen::TABLE) => actions.navigator.open(Screen::MENU),
        (Start, Screen::MENU) => actions.navigator.back(),
        (East, Screen::TABLE) => _ = actions.focus.set_if_neq(KeyFocus::Table),
        _ => {}
    }
}
