//! What a player does to the headless game: keys, fingers, the mouse, a screen reader and files.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::accesskit::{Action, ActionData};

use super::Headless;
use crate::game::gameplay::{Intent, Intents};
use crate::game::input::{DoubleTap, PadButton, PadInput};
use crate::game::navigation::Navigator;
use crate::game::persistence::{FileArrived, SaveCarried, ShareClosed, StorageNotPromised};
use crate::game::ui::{Presses, TwinAction};
use crate::model::options::Options;
use crate::model::save::SaveFile;

impl Headless {
    pub fn intend(&mut self, intent: impl Into<Intent>) {
        self.app.world_mut().resource_mut::<Intents>().push(intent);
    }

    /// Types keys such as `"b 2 Enter Ctrl+z"`, all within one frame, and lets them take effect.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let downs = chord.split('+').map(|name| (name, ButtonState::Pressed));
            for (name, state) in downs.chain(chord.rsplit('+').map(|name| (name, ButtonState::Released))) {
                self.send_key(name, KeyCode::Unidentified(NativeKeyCode::Unidentified), state, false);
            }
        }
        self.follow_through();
    }

    /// One press of a key as a keyboard sends it: what it types, where it lies, and whether it is being held.
    pub fn key_at(&mut self, name: &str, key_code: KeyCode, repeat: bool) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send_key(name, key_code, state, repeat);
        }
        self.follow_through();
    }

    /// A press and its release, on any gamepad.
    pub fn pad(&mut self, button: PadButton) {
        self.app.world_mut().write_message_batch([PadInput::Pressed(button), PadInput::Released]);
        self.follow_through();
    }

    fn send_key(&mut self, name: &str, key_code: KeyCode, state: ButtonState, repeat: bool) {
        let logical_key = key_named(name);
        let window = self.window;
        self.app.world_mut().write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat, window });
    }

    /// As an input method does: it shows each draft in turn, and then commits `text`.
    pub fn compose(&mut self, drafts: &[&str], text: &str) {
        let window = self.window;
        let draft =
            |value: &str| Ime::Preedit { window, value: value.to_owned(), cursor: Some((value.len(), value.len())) };
        let commit = Ime::Commit { window, value: text.to_owned() };
        for events in drafts.iter().map(|it| vec![draft(it)]).chain([vec![draft(""), commit]]) {
            self.app.world_mut().write_message_batch(events);
            self.follow_through();
        }
    }

    /// As the browser's Back does. Says whether there was a screen to go back to.
    pub fn go_back(&mut self) -> bool {
        let mut navigator = self.app.world_mut().resource_mut::<Navigator>();
        let stays = navigator.depth() > 0;
        navigator.back();
        self.follow_through();
        stays
    }

    /// As if the player had chosen this file to import.
    pub fn offer_file(&mut self, bytes: Vec<u8>) {
        self.app.world_mut().write_message(FileArrived(SaveFile::import(&bytes)));
        self.follow_through();
    }

    /// As if another window had sent its save, and the link to the game on its table.
    pub fn carry_in(&mut self, bytes: &[u8], link: Option<Options>) {
        self.app.world_mut().write_message(SaveCarried { file: SaveFile::import(bytes), link });
        self.follow_through();
    }

    /// As if the browser had answered no to keeping the save.
    pub fn refuse_to_persist(&mut self) {
        self.app.world_mut().write_message(StorageNotPromised);
        self.follow_through();
    }

    /// As if the player had closed the share sheet.
    pub fn close_share_sheet(&mut self) {
        self.app.world_mut().write_message(ShareClosed);
        self.follow_through();
    }

    /// As closing the window does.
    pub fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.frames(1);
    }

    pub fn right_click(&mut self) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click = MouseButtonInput { button: MouseButton::Right, state, window: self.window };
            self.app.world_mut().write_message(WindowEvent::MouseButtonInput(click));
        }
        self.frames(1);
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, position: Vec2) {
        self.point(Some(finger), phase, position);
        self.frames(1);
    }

    /// What a finger or, with `None`, the mouse does. The next frame hears of it.
    pub fn point(&mut self, finger: Option<u64>, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        let moved = WindowEvent::CursorMoved(CursorMoved { window, position, delta: None });
        let click =
            |state| WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, state, window });
        self.app.world_mut().write_message_batch(match (finger, phase) {
            (Some(id), _) => vec![WindowEvent::TouchInput(TouchInput { phase, position, window, force: None, id })],
            (None, TouchPhase::Started) => vec![moved, click(ButtonState::Pressed)],
            (None, TouchPhase::Moved) => vec![moved],
            (None, TouchPhase::Ended) => vec![moved, click(ButtonState::Released)],
            (None, TouchPhase::Canceled) => vec![WindowEvent::CursorLeft(CursorLeft { window })],
        });
    }

    pub fn tap_at(&mut self, position: Vec2) {
        self.touch(0, TouchPhase::Started, position);
        self.touch(0, TouchPhase::Ended, position);
        self.follow_through();
    }

    /// Taps the place where a control is drawn, and waits until whatever appears there can be tapped too.
    #[track_caller]
    pub fn tap(&mut self, key: &str) {
        let centre = self.control(key).centre();
        self.tap_at(centre);
        self.until(|game| !game.is_shielding());
    }

    /// Whether something has just appeared under a tap, and so has no twin yet.
    pub fn is_shielding(&self) -> bool {
        self.app.world().resource::<DoubleTap>().is_shielding
    }

    /// Activates a control as a screen reader does, or gives a text field its `text`.
    #[track_caller]
    pub fn activate(&mut self, key: &str, text: Option<&str>) {
        let action = if text.is_some() { Action::SetValue } else { Action::Click };
        let action = TwinAction::on(&self.control(key).id, action, text.map(|text| ActionData::Value(text.into())));
        self.app.world_mut().write_message_batch(action);
        self.follow_through();
    }

    fn follow_through(&mut self) {
        self.frames(2);
        self.until(|game| {
            game.app.world().resource::<Intents>().is_empty() && game.app.world().resource::<Presses>().is_empty()
        });
    }
}

fn key_named(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        "Space" => Key::Space,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        "PageDown" => Key::PageDown,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        typed => Key::Character(typed.into()),
    }
}
