//! The keys listed in `docs/interfaces.md`.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use crate::play::{
    AidIntent, Announcement, GameIntent, Household, Intent, Intents, PickIntent, Screen, Screens, Session,
};

/// Who gets Enter and Space. The interface reports it, and a key that works on the table takes it back.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum KeyFocus {
    #[default]
    Table,
    Control,
    TextField,
}

/// Followed event by event: in a slow frame Ctrl may be up again by the time Z is read.
#[derive(Default)]
pub(super) struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

pub(super) fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    (mut focus, mut intents): (ResMut<KeyFocus>, ResMut<Intents>),
    (mut screens, mut household): (ResMut<Screens>, ResMut<Household>),
    (session, mut announcements): (Res<Session>, MessageWriter<Announcement>),
) {
    let is_reviewing = session.open_review().is_some();
    for key in keys.read() {
        let down = key.state.is_pressed();
        let is_arrow = matches!(key.logical_key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        match key.logical_key {
            Key::Control | Key::Super | Key::Meta => held.command = down,
            Key::Shift => held.shift = down,
            Key::Alt => held.alt = down,
            _ if !down || held.alt || (key.repeat && !is_arrow) || *focus == KeyFocus::TextField => {}
            _ if !held.command && character(key) == Some('m') => {
                household.settings.muted ^= true;
                announcements.write(Announcement::Muted(household.settings.muted));
            }
            Key::Escape if screens.current() != Screen::Table => screens.back(),
            _ if screens.current() != Screen::Table => {}
            Key::Enter | Key::Space if *focus == KeyFocus::Control => {}
            Key::ArrowLeft if is_reviewing => intents.push(GameIntent::StepBy(-1)),
            Key::ArrowRight if is_reviewing => intents.push(GameIntent::StepBy(1)),
            _ => {
                if let Some(intent) = table_intent(key, &held) {
                    intents.push(intent);
                    focus.set_if_neq(KeyFocus::Table);
                }
            }
        }
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::default();
    }
}

fn table_intent(key: &KeyboardInput, held: &Modifiers) -> Option<Intent> {
    if held.command {
        return match character(key)? {
            'z' if !held.shift => Some(GameIntent::Undo.into()),
            'z' | 'y' => Some(GameIntent::Redo.into()),
            _ => None,
        };
    }
    Some(match key.logical_key {
        Key::Enter => PickIntent::Take.into(),
        Key::Space => PickIntent::ToggleFocused.into(),
        Key::Escape => PickIntent::Escape.into(),
        Key::ArrowUp => PickIntent::PreviousRow.into(),
        Key::ArrowDown => PickIntent::NextRow.into(),
        Key::ArrowLeft | Key::Backspace => PickIntent::OneFewer.into(),
        Key::ArrowRight => PickIntent::OneMore.into(),
        _ => match character(key)? {
            letter @ 'a'..='h' => PickIntent::ChooseRow(letter as usize - 'a' as usize).into(),
            '-' => PickIntent::OneFewer.into(),
            '+' | '=' => PickIntent::OneMore.into(),
            '?' => AidIntent::Hint.into(),
            'x' => AidIntent::XRay.into(),
            't' => GameIntent::UseToken.into(),
            'u' => GameIntent::Undo.into(),
            'r' => GameIntent::Redo.into(),
            other => PickIntent::Digit(other.to_digit(10)?).into(),
        },
    })
}

/// What the key types, in lower case. On a Greek or Cyrillic layout, the Latin letter in its place.
fn character(key: &KeyboardInput) -> Option<char> {
    let Key::Character(typed) = &key.logical_key else { return None };
    let latin = if typed.is_ascii() {
        typed.to_string()
    } else {
        format!("{:?}", key.key_code).strip_prefix("Key")?.to_owned()
    };
    latin.chars().next().map(|c| c.to_ascii_lowercase())
}
