//! The keys listed in `docs/interfaces.md`.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::{InputSet, Phase, PointerEvents};
use crate::game::gameplay::{AidIntent, Announcement, GameIntent, GameRecord, Intent, Intents, PickIntent};
use crate::game::navigation::{Navigator, Screen};
use crate::game::persistence::Save;

/// Who gets Enter and Space. The interface reports it, and a key that works on the table takes it back.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum KeyFocus {
    #[default]
    Table,
    Control,
    TextField,
}

/// Whether a key was pressed more lately than the screen or a mouse button.
#[derive(Resource, Default, PartialEq)]
pub struct UsesKeys(pub bool);

/// Followed event by event: in a slow frame Ctrl may be up again by the time Z is read.
#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyFocus>()
        .init_resource::<UsesKeys>()
        .add_systems(Update, (read, note_device).in_set(InputSet::Keys));
}

fn note_device(mut keys: MessageReader<KeyboardInput>, pointer: Res<PointerEvents>, mut uses_keys: ResMut<UsesKeys>) {
    let has_typed = keys.read().filter(|key| key.state.is_pressed()).count() > 0;
    let has_pressed = pointer.this_frame.iter().any(|event| event.phase == Phase::Press);
    uses_keys.set_if_neq(UsesKeys((uses_keys.0 || has_typed) && !has_pressed));
}

fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    mut focus: ResMut<KeyFocus>,
    mut intents: ResMut<Intents>,
    mut navigator: ResMut<Navigator>,
    mut save: ResMut<Save>,
    record: Res<GameRecord>,
    mut announcements: MessageWriter<Announcement>,
) {
    for key in keys.read() {
        let down = key.state.is_pressed();
        let is_arrow = matches!(key.logical_key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        match key.logical_key {
            Key::Control | Key::Super | Key::Meta => held.command = down,
            Key::Shift => held.shift = down,
            Key::Alt => held.alt = down,
            _ if !down || held.alt || (key.repeat && !is_arrow) || *focus == KeyFocus::TextField => {}
            _ if !held.command && character(key, &held) == Some('m') => {
                save.change_settings(|settings| settings.muted ^= true);
                announcements.write(Announcement::Muted(save.settings.muted));
            }
            Key::Escape if navigator.current() != Screen::TABLE => navigator.back(),
            _ if navigator.current() != Screen::TABLE => {}
            Key::Enter | Key::Space if *focus == KeyFocus::Control => {}
            Key::ArrowLeft if record.is_replay() => intents.push(GameIntent::StepBy(-1)),
            Key::ArrowRight if record.is_replay() => intents.push(GameIntent::StepBy(1)),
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
        return match character(key, held)? {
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
fn character(key: &KeyboardInput, held: &Modifiers) -> Option<char> {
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
