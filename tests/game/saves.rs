use nim_night::driver::{Container, Document, Headless, MemoryStore, Slot, Store};

use crate::{assert_says, assert_shows, tap_all, wait_for_computer};

const VERSION_1: &[u8] = include_bytes!("../saves/version-1.json");

fn store_with(bytes: &[u8]) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(bytes)).unwrap();
    store
}

#[test]
fn continue_returns_to_the_same_move_and_the_computer_answers_as_it_would_have() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[("game", "9-10-11"), ("objects", "pebbles"), ("seed", "5")], store.clone());
    game.keys("b 3 Enter");
    let mut after_a_crash = Headless::with_store(&[], store);
    after_a_crash.tap("continue");
    assert_eq!(after_a_crash.code(), "9-10-11 misere B3");
    assert_shows(&mut after_a_crash, "Row B, pebble 7 of 7");
    wait_for_computer(&mut game);
    wait_for_computer(&mut after_a_crash);
    assert_eq!(after_a_crash.code(), game.code());
}

#[test]
fn settings_are_kept() {
    let store = MemoryStore::default();
    tap_all(
        &mut Headless::with_store(&[], store.clone()),
        &["more", "settings", "mute", "speed-slow", "volume", "effects-less"],
    );
    let mut game = Headless::with_store(&[], store);
    crate::tap_all(&mut game, &["more", "settings"]);
    assert_eq!([game.control("mute").pressed, game.control("speed-slow").pressed], [Some(true); 2]);
    game.tap("volume");
    assert_shows(&mut game, "Effects: 7");
}

#[test]
fn a_game_from_a_code_does_not_discard_the_night() {
    let store = store_with(VERSION_1);
    Headless::with_store(&[("game", "2-2"), ("opponent", "human")], store.clone()).keys("a 1 Enter");
    let mut game = Headless::with_store(&[], store);
    tap_all(&mut game, &["game-night", "continue"]);
    wait_for_computer(&mut game);
    assert_eq!(game.code(), "3-4-5 misere A2 C1");
    assert_says(&mut game, "Zoë 🦊’s turn");
    assert_shows(&mut game, "Zoë 🦊: 2 lucky tokens left");
    game.control("token=Show the move");
}

#[test]
fn a_damaged_save_is_announced_and_play_goes_on() {
    let mut game = Headless::with_store(&[("game", "3-4-5"), ("opponent", "human")], store_with(&VERSION_1[..99]));
    game.keys("a 1 Enter");
    assert_says(&mut game, "damaged");
    assert_says(&mut game, "Owl’s turn");
    game.wait(10.0);
    assert!(!game.status().contains("damaged"));
}

#[test]
fn an_import_asks_first_and_keeps_what_it_replaces_and_a_wrong_file_changes_nothing() {
    let mut store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(&mut game, &["more", "settings", "mute", "saved-games"]);
    let before = game.document().clone();
    game.offer_file(b"hello".to_vec());
    assert_says(&mut game, "not a Nim Night save");
    game.offer_file(VERSION_1.to_vec());
    assert_says(&mut game, "would add: 3 players, 1 star, 3 games");
    tap_all(&mut game, &["back"]);
    assert_eq!(game.document(), &before);

    game.offer_file(VERSION_1.to_vec());
    tap_all(&mut game, &["yes-import"]);
    let mut stored = |slot| Document::read(&store.read(slot).unwrap().unwrap());
    let mut both = Document::read(VERSION_1).unwrap();
    both.settings.muted = true;
    assert_eq!([stored(Slot::Save), stored(Slot::BeforeImport)], [Ok(both), Ok(before)]);
}

#[test]
fn deleting_a_player_or_everything_asks_first() {
    let store = store_with(VERSION_1);
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(&mut game, &["game-night", "join-or-leave", "names", "animal-bear=Мама", "delete"]);
    assert_eq!(game.document().family.people.len(), 3);
    tap_all(&mut game, &["yes-delete"]);
    assert_eq!(Headless::with_store(&[], store.clone()).document().family.people.len(), 2);

    tap_all(&mut game, &["done", "done", "back", "more", "settings", "saved-games", "erase"]);
    assert_eq!(game.document().family.nights.len(), 2);
    tap_all(&mut game, &["yes-erase"]);
    assert_eq!(Headless::with_store(&[], store).document(), &Document::default());
}

#[test]
fn where_storage_may_be_lost_the_game_says_so_once_when_there_is_first_something_to_keep() {
    for is_at_risk in [true, false] {
        let mut game = Headless::new(&[("journey", "first-coins")]);
        if is_at_risk {
            game.set_page("", Container::ForgetfulFrame);
        }
        tap_all(&mut game, &["menu", "keep-playing"]);
        crate::journey::finish(&mut game, true);
        assert_eq!(game.screen(), "Table", "the result is not covered");
        game.tap("next-table");
        if is_at_risk {
            assert_says(&mut game, "may forget your games");
            game.tap("export");
        }
        assert_eq!(game.screen(), "Table");
        crate::journey::finish(&mut game, true);
        game.tap("next-table");
        assert_eq!(game.screen(), "Table");
    }
}
