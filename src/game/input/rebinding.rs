//! Turns each key that a player has chosen into the usual one, before egui or the table hears of it.

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKey, NativeKeyCode};
use bevy::prelude::*;

use super::KeyFocus;
use super::keyboard::{Modifiers, character};
use crate::game::persistence::Save;
use crate::model::bindings::{Command, KeyName};

const NAMED_KEYS: [(KeyName, Key); 8] = [
    (KeyName::Enter, Key::Enter),
    (KeyName::Escape, Key::Escape),
    (KeyName::Space, Key::Space),
    (KeyName::Backspace, Key::Backspace),
    (KeyName::Up, Key::ArrowUp),
    (KeyName::Down, Key::ArrowDown),
    (KeyName::Left, Key::ArrowLeft),
    (KeyName::Right, Key::ArrowRight),
];

/// What the next press is to be bound to. That press does nothing else.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Rebinding {
    #[default]
    Nothing,
    Key(Command),
    PadButton(Command),
    Done(Command),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_systems(PreUpdate, translate_keys.before(InputSystems));
}

fn translate_keys(
    mut keys: MessageMutator<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    focus: Res<KeyFocus>,
    mut rebinding: ResMut<Rebinding>,
    mut save: ResMut<Save>,
) {
    for key in keys.read() {
        held.follow(key);
        let named = NAMED_KEYS.into_iter().find(|(_, named)| *named == key.logical_key).map(|(name, _)| name);
        let name = named.or_else(|| character(key, &held).map(KeyName::Character));
        let Some(name) = name.filter(|_| !held.make_a_shortcut() && *focus != KeyFocus::TextField) else { continue };
        key.logical_key = match (*rebinding, save.settings.keys.meaning(name)) {
            (Rebinding::Key(command), _) if key.state.is_pressed() => {
                if !key.repeat {
                    save.change_settings(|settings| settings.keys.bind(command, name));
                    *rebinding = Rebinding::Done(command);
                }
                Key::Unidentified(NativeKey::Unidentified)
            }
            (_, usual) if usual == name => continue,
            (_, KeyName::Character(usual)) => Key::Character(usual.to_string().into()),
            (_, usual) => NAMED_KEYS.into_iter().find(|(name, _)| *name == usual).expect("each is listed").1,
        };
        key.key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        key.text = None;
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::default();
    }
}
