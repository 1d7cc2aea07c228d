//! One set of actions for keys and gamepads. At the table they become intents, and elsewhere they move the focus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{InputSet, Phase, PointerEvents};
use crate::game::gameplay::{GameIntent, GameRecord, Intent, Intents, PickIntent};
use crate::game::navigation::{Navigator, Screen};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputAction {
    Up,
    Down,
    Left,
    Right,
    /// Takes what is picked, unless a control has the focus.
    Confirm,
    /// Puts everything back, or leaves the screen.
    Cancel,
    /// Whatever else is only for the table.
    Table(Intent),
}

/// Who gets Enter and Space. The interface reports it, and a key that works on the table takes it back.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum KeyFocus {
    #[default]
    Table,
    Control,
    TextField,
}

/// The one that prompts speak of.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum LastDevice {
    #[default]
    Pointer,
    Keys,
    Gamepad,
}

#[derive(SystemParam)]
pub(super) struct InputActions<'w> {
    pub focus: ResMut<'w, KeyFocus>,
    pub navigator: ResMut<'w, Navigator>,
    pub device: ResMut<'w, LastDevice>,
    pub record: Res<'w, GameRecord>,
    intents: ResMut<'w, Intents>,
}

impl InputActions<'_> {
    pub fn perform(&mut self, action: InputAction) {
        let is_replay = self.record.is_replay();
        let intent: Intent = match action {
            InputAction::Cancel if self.navigator.current() != Screen::TABLE => return self.navigator.back(),
            _ if self.navigator.current() != Screen::TABLE => return,
            InputAction::Confirm | InputAction::Table(Intent::Pick(PickIntent::ToggleFocused))
                if *self.focus == KeyFocus::Control =>
            {
                return;
            }
            InputAction::Left if is_replay => return self.intents.push(GameIntent::StepBy(-1)),
            InputAction::Right if is_replay => return self.intents.push(GameIntent::StepBy(1)),
            InputAction::Up => PickIntent::PreviousRow.into(),
            InputAction::Down => PickIntent::NextRow.into(),
            InputAction::Left => PickIntent::OneFewer.into(),
            InputAction::Right => PickIntent::OneMore.into(),
            InputAction::Confirm => PickIntent::Take.into(),
            InputAction::Cancel => PickIntent::Escape.into(),
            InputAction::Table(intent) => intent,
        };
        self.intents.push(intent);
        self.focus.set_if_neq(KeyFocus::Table);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyFocus>()
        .init_resource::<LastDevice>()
        .add_systems(Update, note_pointer.in_set(InputSet::Pointer));
}

fn note_pointer(pointer: Res<PointerEvents>, mut device: ResMut<LastDevice>) {
    if pointer.this_frame.iter().any(|event| event.phase == Phase::Press) {
        device.set_if_neq(LastDevice::Pointer);
    }
}
