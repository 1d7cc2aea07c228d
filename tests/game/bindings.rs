//! Keys and gamepad buttons that a player has changed.

use bevy::input::keyboard::KeyCode;
use nim_night::driver::{Document, Headless, MemoryStore, PadButton, PadInput};

use crate::{assert_says, assert_shows, tap_all};

fn at_the_page(store: &MemoryStore) -> Headless {
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(&mut game, &["more", "settings", "accessibility", "keys-and-buttons"]);
    game
}

fn table(store: &MemoryStore) -> Headless {
    Headless::with_store(&[("game", "3-4-5"), ("opponent", "human")], store.clone())
}

#[test]
fn chosen_keys_play_and_work_the_menus_after_a_reload_but_leave_shortcuts_and_typing_alone() {
    let store = MemoryStore::default();
    let mut game = at_the_page(&store);
    for (command, key) in [("down", "s"), ("more", "d"), ("take", "z"), ("putback", "Space")] {
        tap_all(&mut game, &[&format!("command-{command}")]);
        assert_says(&mut game, "Press a key");
        game.keys(key);
    }
    assert_says(&mut game, "Put back: Space");
    assert_eq!(game.screen(), "Bindings", "the key that is chosen does nothing else");

    let mut game = table(&store);
    game.keys("b s d d d");
    game.key_at("я", KeyCode::KeyZ, false);
    assert_eq!(game.code(), "3-4-5 misere C3");
    game.keys("Ctrl+z");
    assert_eq!(game.code(), "3-4-5 misere");
    game.keys("Space");
    game.settle();
    assert_eq!(game.screen(), "Menu");
    game.keys("z");
    assert_eq!(game.screen(), "Table");
    tap_all(&mut game, &["menu", "how-to-play"]);
    assert_shows(&mut game, "Your own keys");
    tap_all(&mut game, &["back", "main-menu", "more", "by-message", "enter-code", "pasted"]);
    game.keys("s d z");
    assert_eq!(game.control("pasted").value.as_deref(), Some("sdz"));
}

#[test]
fn taking_another_commands_key_swaps_the_two_and_reset_brings_back_the_usual() {
    let store = MemoryStore::default();
    let mut game = at_the_page(&store);
    for key in ["Esc", "Enter"] {
        tap_all(&mut game, &["command-undo"]);
        game.keys(key);
    }
    let names = ["undo", "take", "putback"].map(|it| game.control(&format!("command-{it}")).name);
    assert_eq!(names, ["Undo: Enter", "Take: Esc", "Put back: U"]);
    let mut other = table(&store);
    other.keys("a 1 Esc b 1 Esc Enter");
    assert_eq!(other.code(), "3-4-5 misere A1");
    tap_all(&mut game, &["reset"]);
    assert!(game.document().settings.keys.are_usual());
}

#[test]
fn a_gamepad_changes_its_own_buttons_and_a_face_button_that_moves_does_not_repeat_for_ever() {
    let store = MemoryStore::default();
    let mut game = at_the_page(&store);
    for (command, button) in [("take", PadButton::East), ("more", PadButton::West)] {
        tap_all(&mut game, &["gamepad", &format!("command-{command}")]);
        game.pad(button);
    }
    assert_eq!(game.control("command-putback").name, "Put back: Bottom button");
    let mut game = table(&store);
    game.keys("c 1");
    game.world().write_message(PadInput::Pressed(PadButton::West));
    game.settle();
    game.pad(PadButton::East);
    assert_eq!(game.code(), "3-4-5 misere C2");
}

#[test]
fn a_save_in_which_two_commands_share_a_key_loses_only_its_keys() {
    let save = br#"{"version": 5, "settings": {"keys": {"hint": "enter"}, "volume": 3}}"#;
    let mut game = Headless::with_store(&[], crate::journey::saved(|_| {}));
    game.offer_file(save.to_vec());
    assert!(game.document().settings.keys.are_usual());
    assert!(Document::read(save).is_ok_and(|it| it.settings.keys.are_usual() && it.settings.volume == 3));
}
