//! The keys listed in `docs/interfaces.md`.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::actions::{InputAction, InputActions};
use super::{InputSet, KeyFocus, LastDevice};
use crate::game::gameplay::{AidIntent, Announcement, GameIntent, Intent, PickIntent};
use crate::game::navigation::Launch;
use crate::game::persistence::Save;

/// Followed event by event: in a slow frame Ctrl may be up again by the time Z is read.
#[derive(Default)]
pub(super) struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

impl Modifiers {
    pub fn follow(&mut self, key: &KeyboardInput) {
        let down = key.state.is_pressed();
        match key.logical_key {
            Key::Control | Key::Super | Key::Meta => self.command = down,
            Key::Shift => self.shift = down,
            Key::Alt => self.alt = down,
            _ => {}
        }
    }

    pub fn make_a_shortcut(&self) -> bool {
        self.command || self.alt
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(InputSet::Keys));
}

fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    mut actions: InputActions,
    mut save: ResMut<Save>,
    launch: Res<Launch>,
    mut announcements: MessageWriter<Announcement>,
) {
    for key in keys.read() {
        let down = key.state.is_pressed();
        let is_arrow = matches!(key.logical_key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        if down {
            actions.device.set_if_neq(LastDevice::Keys);
        }
        held.follow(key);
        match character(key, &held) {
            _ if !down || held.alt || (key.repeat && !is_arrow) || *actions.focus == KeyFocus::TextField => {}
            Some('m') if !held.command => {
                // A silent visit stays silent, and must not change what is stored for the next.
                save.change_settings(|settings| settings.muted ^= !launch.options.is_silent);
                announcements.write(Announcement::Muted(save.settings.muted || launch.options.is_silent));
            }
            _ => action_of(key, &held).into_iter().for_each(|action| actions.perform(action)),
        }
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::default();
    }
}

fn action_of(key: &KeyboardInput, held: &Modifiers) -> Option<InputAction> {
    Some(match key.logical_key {
        Key::Escape => InputAction::Cancel,
        _ if held.command => InputAction::Table(typed_intent(key, held)?),
        Key::Enter => InputAction::Confirm,
        Key::ArrowUp => InputAction::Up,
        Key::ArrowDown => InputAction::Down,
        Key::ArrowLeft => InputAction::Left,
        Key::ArrowRight => InputAction::Right,
        _ => InputAction::Table(typed_intent(key, held)?),
    })
}

fn typed_intent(key: &KeyboardInput, held: &Modifiers) -> Option<Intent> {
    if held.command {
        return match character(key, held)? {
            'z' if !held.shift => Some(GameIntent::Undo.into()),
            'z' | 'y' => Some(GameIntent::Redo.into()),
            _ => None,
        };
    }
    Some(match key.logical_key {
        Key::Space => PickIntent::ToggleFocused.into(),
        Key::Backspace => PickIntent::OneFewer.into(),
        _ => match character(key, held)? {
            letter @ 'a'..='h' => PickIntent::ChooseRow(letter as usize - 'a' as usize).into(),
            '-' => PickIntent::OneFewer.into(),
            '+' | '=' => PickIntent::OneMore.into(),
            '?' => AidIntent::Hint.into(),
            'x' => AidIntent::XRay.into(),
            'u' => GameIntent::Undo.into(),
            'r' => GameIntent::Redo.into(),
            letter @ 'i'..='z' => GameIntent::Letter(letter).into(),
            other => PickIntent::Digit(other.to_digit(10)?).into(),
        },
    })
}

/// What the key types, in lower case. On a Greek or Cyrillic layout, the Latin letter in its place.
/// The digit row gives digits, even where it types others without Shift: French has `-` on the 6.
pub(super) fn character(key: &KeyboardInput, held: &Modifiers) -> Option<char> {
    let typed = match &key.logical_key {
        Key::Character(typed) => typed.chars().next().filter(char::is_ascii),
        Key::Dead(_) => None,
        _ => return None,
    };
    let place = format!("{:?}", key.key_code);
    let at = |row: &str| place.strip_prefix(row)?.parse::<char>().ok();
    let is_meant = |typed: &char| typed.is_ascii_digit() || held.shift && "?+=".contains(*typed);
    let found = typed.filter(is_meant).or(at("Digit")).or(typed).or(at("Key")).or(at("Numpad"));
    found.map(|found| found.to_ascii_lowercase())
}
