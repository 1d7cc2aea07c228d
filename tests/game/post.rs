use nim_night::driver::{Animal, Container, Headless, Level, MemoryStore, Objects};

use crate::journey::finish;
use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, play, reloaded, tap_all};

const ADDRESS: &str = "https://example.org/nim/";

fn device(store: &MemoryStore) -> Headless {
    let mut game = Headless::with_store(&[], store.clone());
    game.set_frame_time(0.2);
    game.set_page(ADDRESS, Container::Tab);
    game
}

fn paste(game: &mut Headless, text: &str) {
    while game.screen() != "EnterCode" {
        match ["enter-code", "by-message", "more"].into_iter().find(|key| has(game, key)) {
            Some(key) => game.tap(key),
            None => assert!(game.go_back()),
        }
    }
    game.activate("pasted", Some(text));
    game.tap("open-code");
    if game.screen() == "WhichOne" {
        game.tap("i-am-receiver");
    }
    game.settle();
}

fn send(game: &mut Headless) -> String {
    tap_all(game, &["send", "done"]);
    game.shared().last().unwrap().clone()
}

fn answer(game: &mut Headless, keys: &str) -> String {
    game.keys(&format!("{keys} Enter"));
    send(game)
}

/// On 3-4-5, with the first move sent.
fn invitation(store: &MemoryStore) -> (Headless, String) {
    let mut game = device(store);
    tap_all(&mut game, &["more", "by-message", "new-game", "table-classic", "by-message", "go-first"]);
    let message = answer(&mut game, "a 2");
    (game, message)
}

#[test]
fn two_devices_play_a_game_and_begin_the_rematch() {
    let (child, mut message) = invitation(&MemoryStore::default());
    let mut devices = [device(&MemoryStore::default()), child];
    assert!(message.contains(&format!("\n{ADDRESS}?sent=1&game=3-4-5+misere+A2&post=fox-owl-")), "{message}");
    loop {
        paste(&mut devices[0], &message);
        assert_eq!(devices[0].code(), devices[1].code());
        assert!(!has(&mut devices[0], "hint") && !has(&mut devices[0], "x-ray") && devices[0].control("undo").disabled);
        let Some(step) = Level::Perfect.choose(devices[0].record().game(), 0) else { break };
        play(&mut devices[0], step);
        message = send(&mut devices[0]);
        devices.reverse();
    }
    assert!(message.contains("play a rematch"));
    assert_says(&mut devices[0], "You win!");
    assert_says(&mut devices[1], "Fox wins!");

    for game in &mut devices {
        assert_fits(game, "the end of a game by message");
        game.tap("rematch");
        game.settle();
    }
    let [child, grandparent] = &mut devices;
    paste(grandparent, &send(child));
    paste(child, &answer(grandparent, "c 5"));
    assert_eq!((child.code().as_str(), child.turn(), child.document().post.0.len()), ("3-4-5 misere C5", "human", 2));
}

#[test]
fn their_move_is_seen_being_played() {
    let (_, message) = invitation(&MemoryStore::default());
    let mut game = device(&MemoryStore::default());
    tap_all(&mut game, &["more", "by-message", "enter-code"]);
    game.activate("pasted", Some(&message));
    assert_says(&mut game, "A game from Fox");
    game.activate("open-code", None);
    game.activate("i-am-receiver", None);
    assert_eq!((game.piles(), game.turn()), (vec![3, 4, 5], "computer"));
    game.until(|game| game.picked_up() == 2);
    game.settle();
    assert_eq!(game.status(), "Fox took 2 coins from row A. Your turn.");
}

#[test]
fn nothing_can_be_taken_back_while_their_move_is_being_played() {
    let mut game = device(&MemoryStore::default());
    tap_all(&mut game, &["more", "by-message", "enter-code"]);
    game.activate("pasted", Some("3-4-5 misere A2 B1 C1 post fox-owl-k7m2qx"));
    game.activate("open-code", None);
    game.activate("i-am-receiver", None);
    game.keys("u");
    assert_eq!(game.code(), "3-4-5 misere A2 B1");
    game.settle();
    assert_eq!((game.code().as_str(), game.turn()), ("3-4-5 misere A2 B1 C1", "human"));
}

#[test]
fn a_message_that_is_no_news_says_so_and_changes_nothing_unasked() {
    let (mut child, first) = invitation(&MemoryStore::default());
    let mut grandparent = device(&MemoryStore::default());
    paste(&mut grandparent, &first);
    let second = answer(&mut grandparent, "b 1");
    paste(&mut child, &second);
    let third = answer(&mut child, "c 1");
    paste(&mut grandparent, &third);

    let before = grandparent.document().clone();
    let forged = third.replace("B1", "B2");
    for (text, why) in [
        (&first, "old message"),
        (&second, "your own"),
        (&third, "opened that message before"),
        (&forged, "does not fit"),
    ] {
        paste(&mut grandparent, text);
        assert_says(&mut grandparent, why);
        assert_eq!((grandparent.document(), grandparent.screen().as_str()), (&before, "NoNews"));
    }
    assert_fits(&mut grandparent, "a message at odds");
    tap_all(&mut grandparent, &["use-letter", "yes-use-letter"]);
    grandparent.settle();
    assert_eq!(grandparent.code(), "3-4-5 misere A2 B2 C1");
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent() {
    let mut game = device(&MemoryStore::default());
    tap_all(&mut game, &["more", "by-message", "new-game", "table-classic", "by-message", "go-first"]);
    game.keys("a 1 Enter u b 1 Enter");
    assert_fits(&mut game, "a move to send");
    game.keys("c 1");
    let message = send(&mut game);
    game.keys("u");
    assert!(message.contains("\n3-4-5 misere B1 post ") && game.code() == "3-4-5 misere B1", "{message}");
    assert_fits(&mut game, "waiting for an answer");
}

#[test]
fn a_reload_keeps_the_seat_even_where_nothing_can_be_saved() {
    let store = MemoryStore::default();
    let (game, _) = invitation(&store);
    let mut again = reloaded(&game, store);
    assert_eq!((again.code(), again.control("send").name), (game.code(), "Send again".to_owned()));
    let mut unsaved = reloaded(&game, MemoryStore::default());
    assert_eq!(unsaved.control("send").name, "Send to Owl");
}

#[test]
fn a_window_that_is_behind_catches_up_and_takes_nothing_back() {
    let store = MemoryStore::default();
    let (mut old_tab, message) = invitation(&store);
    let mut grandparent = device(&MemoryStore::default());
    let mut new_tab = device(&store);
    paste(&mut grandparent, &message);
    paste(&mut new_tab, &answer(&mut grandparent, "b 1"));
    old_tab.tap("send");
    old_tab.settle();
    assert_eq!((old_tab.code(), old_tab.shared().len()), (new_tab.code(), 1));
}

#[test]
fn the_list_says_whose_turn_it_is_in_each_game() {
    let store = MemoryStore::default();
    let (mut game, _) = invitation(&store);
    paste(&mut game, "8-12 wythoff AB1 post panda-owl-bcdfgh");
    paste(&mut game, "3-4 normal A1 post frog-owl-bcdfgj");
    game.keys("a 1 Enter");
    let mut game = device(&store);
    assert_eq!(game.control("by-message").description.unwrap(), "2 games are waiting for you");
    crate::tap_all(&mut game, &["more", "by-message"]);
    let names = game.twins().into_iter().filter(|twin| twin.key.starts_with("game-")).map(|twin| twin.name);
    assert_eq!(names.collect::<Vec<_>>(), ["Your turn against Panda", "Not sent to Frog yet", "Owl’s turn"]);
    tap_all(&mut game, &["game-bcdfgj", "menu"]);
    assert_fits(&mut game, "the menu of a game by message");
    tap_all(&mut game, &["remove-game", "yes-remove"]);
    assert_eq!(game.document().post.0.len(), 2);
    assert_fits(&mut game, "the list");
}

#[test]
fn a_message_has_no_typed_name_and_in_a_frame_no_link() {
    let store = MemoryStore::default();
    let mut game = device(&store);
    tap_all(&mut game, &["game-night", "animal-fox", "names"]);
    game.activate("name", Some("Zoë"));
    tap_all(&mut game, &["done", "back", "more", "by-message", "new-game", "table-classic", "by-message", "go-second"]);
    game.set_page(ADDRESS, Container::ForeignFrame);
    let message = send(&mut game);
    assert_eq!(game.document().family.people[0].name.as_str(), "Zoë");
    assert!(
        message.starts_with("Fox wants to play") && !message.contains("Zo") && !message.contains("http"),
        "{message}"
    );
}

#[test]
fn a_dare_deals_the_same_table_seat_and_opponent() {
    let mut game = Headless::new(&[("game", "1-3-5-7"), ("opponent", "expert"), ("first", "opponent"), ("seed", "41")]);
    game.set_frame_time(0.2);
    finish(&mut game, true);
    assert_fits(&mut game, "a win to dare with");
    game.tap("dare");
    assert_fits(&mut game, "the outbox");
    let mut friend = device(&MemoryStore::default());
    paste(&mut friend, &game.shared()[0]);
    finish(&mut friend, true);
    assert_eq!(friend.record().link().split_last().unwrap().1, game.record().link());
}

#[test]
fn a_bad_paste_names_its_cause_and_stays_to_be_mended() {
    let mut game = device(&MemoryStore::default());
    for (text, cause) in [("hello", "no game code"), ("3-4 normal, or 3-5 normal", "two different codes")] {
        paste(&mut game, text);
        assert_says(&mut game, cause);
        assert_eq!(game.control("pasted").value.unwrap(), text);
    }
    assert_fits(&mut game, "a bad paste");
    game.activate("pasted", Some(&"3-4-5 ".repeat(11_000)));
    assert_says(&mut game, "64 KiB");
    paste(&mut game, "See https://example.org/?lesson=4.");
    assert_shows(&mut game, "Lesson 4");
}

#[test]
fn in_practice_after_the_end_both_seats_are_played_here() {
    let mut game = device(&MemoryStore::default());
    paste(&mut game, "2-3 normal A1 B1 A1 B2 post fox-owl-bcdfgh");
    tap_all(&mut game, &["review", "review-try"]);
    for _ in 0..2 {
        assert_eq!(game.turn(), "human");
        game.keys("b 1 Enter");
    }
    assert_eq!(game.document().post.0[0].code.0.to_string(), "2-3 normal A1 B1 A1 B2");
}

#[test]
fn a_teachers_link_that_is_pasted_hides_hints_too() {
    for (hints, are_shown) in [("", true), ("&hints=off", false)] {
        let mut game = Headless::new(&[]);
        paste(&mut game, &format!("https://example.org/?game=3-4-5{hints}"));
        assert_eq!((game.turn(), has(&mut game, "hint")), ("human", are_shown));
    }
}

fn animals(game: &Headless) -> [Option<Animal>; 2] {
    game.record().players().map(|player| player.animal())
}

#[test]
fn whoever_was_invited_stays_the_same_animal_when_they_begin_a_game() {
    let (mut child, message) = invitation(&MemoryStore::default());
    let mut grandparent = device(&MemoryStore::default());
    paste(&mut grandparent, &message);
    tap_all(&mut grandparent, &["menu", "your-games", "new-game", "table-classic", "by-message", "go-first"]);
    assert_eq!(animals(&grandparent), [Some(Animal::Owl), Some(Animal::Fox)]);
    paste(&mut child, &answer(&mut grandparent, "c 1"));
    assert!(
        child.document().post.0.len() == 2
            && child.document().post.0.iter().all(|it| it.animals == [Animal::Fox, Animal::Owl])
    );
}

#[test]
fn a_device_that_cannot_know_whose_message_it_is_asks_and_says_how_to_play() {
    let (_, message) = invitation(&MemoryStore::default());
    let mut elsewhere = device(&MemoryStore::default());
    tap_all(&mut elsewhere, &["more", "by-message", "enter-code"]);
    elsewhere.activate("pasted", Some(&message));
    elsewhere.tap("open-code");
    for words in ["Fox invites you", "all in one row", "I am Owl", "I am Fox"] {
        assert_shows(&mut elsewhere, words);
    }
    assert_fits(&mut elsewhere, "which one are you");
    assert!(elsewhere.document().post.0.is_empty());
    elsewhere.tap("i-am-sender");
    assert_eq!(animals(&elsewhere), [Some(Animal::Fox), Some(Animal::Owl)]);
    assert_says(&mut elsewhere, "up to Owl");
}

#[test]
fn closing_the_share_sheet_leaves_the_move_unsent_until_it_is_copied() {
    let mut game = device(&MemoryStore::default());
    tap_all(&mut game, &["more", "by-message", "new-game", "table-classic", "by-message", "go-first"]);
    game.keys("a 2 Enter");
    tap_all(&mut game, &["send"]);
    game.close_share_sheet();
    assert!(!game.document().post.0[0].is_sent);
    assert_says(&mut game, "not been sent");
    tap_all(&mut game, &["copy-message", "send-again"]);
    game.close_share_sheet();
    tap_all(&mut game, &["done"]);
    assert!(game.document().post.0[0].is_sent && game.control("undo").disabled);
    assert_says(&mut game, "up to Owl");
    tap_all(&mut game, &["send"]);
    game.close_share_sheet();
    assert!(game.document().post.0[0].is_sent, "it had gone already");
}

#[test]
fn a_lost_dare_is_offered_again_and_a_won_one_is_acknowledged() {
    let store = MemoryStore::default();
    let mut game = device(&store);
    paste(&mut game, "3-4-5 normal first you dare cat-41-perfect-pebbles");
    finish(&mut game, false);
    let mut game = reloaded(&game, store);
    game.set_frame_time(0.2);
    game.settle();
    game.keys("Enter");
    let record = game.record();
    assert_eq!((game.code().as_str(), record.seed(), record.objects()), ("3-4-5 normal", 41, Objects::Pebbles));
    finish(&mut game, true);
    assert_shows(&mut game, "Cat dared you, and you won");
}
