//! No game is lost by accident.

use nim_night::driver::{Document, Headless, MemoryStore};

use crate::night::{answer_questions, begin, play_out};
use crate::quota::{Quota, with_nights};
use crate::screens::assert_fits;
use crate::teaching::solve_step;
use crate::{assert_says, assert_shows, has, reloaded, tap_all, wait_for_computer};

const UNFINISHED: &str = "5-6-7 misere A2";

fn with_an_unfinished_game() -> (Headless, MemoryStore) {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[("game", "5-6-7"), ("opponent", "human")], store.clone());
    game.keys("a 2 Enter");
    (game, store)
}

fn continued(store: &MemoryStore) -> String {
    let mut game = Headless::with_store(&[], store.clone());
    game.keys("Enter");
    game.code()
}

#[test]
fn enter_on_the_title_continues_an_unfinished_game() {
    let (mut game, _) = with_an_unfinished_game();
    tap_all(&mut game, &["menu", "main-menu"]);
    game.keys("Enter");
    assert_eq!(game.code(), UNFINISHED);
}

#[test]
fn a_new_deal_keeps_the_old_game_until_someone_moves_in_it() {
    for way in [
        &["main-menu", "choose-a-game", "table-classic", "level-beginner", "go-first"][..],
        &["new-game", "table-classic", "level-clever", "go-second"],
    ] {
        let (mut game, store) = with_an_unfinished_game();
        tap_all(&mut game, &[&["menu"], way].concat());
        wait_for_computer(&mut game);
        assert_eq!(continued(&store), UNFINISHED, "{way:?}");
        game.keys("Down Right Enter");
        assert_eq!(continued(&store), game.code(), "{way:?}");
        assert_eq!(game.document().earlier_games[0].code.0.to_string(), UNFINISHED, "{way:?}");
    }
}

#[test]
fn opening_a_link_or_an_old_bookmark_keeps_the_old_game() {
    for code in ["3-4-5", "5-6-7", "3-4-5 A1 B1", "3-4-5 A1", "2 normal A1", "2 A2"] {
        for opponent in ["human", "perfect"] {
            let (_, store) = with_an_unfinished_game();
            wait_for_computer(&mut Headless::with_store(&[("game", code), ("opponent", opponent)], store.clone()));
            assert_eq!(continued(&store), UNFINISHED, "{code} against {opponent}");
        }
    }
}

#[test]
fn a_game_that_ends_in_one_window_leaves_the_unfinished_one_of_another() {
    let store = MemoryStore::default();
    let mut first = Headless::with_store(&[("game", "3 normal"), ("opponent", "perfect")], store.clone());
    first.keys("1 Enter");
    Headless::with_store(&[("game", "5-6-7"), ("opponent", "human")], store.clone()).keys("a 2 Enter");
    wait_for_computer(&mut first);
    assert_eq!((first.turn(), continued(&store).as_str()), ("over", UNFINISHED));
}

#[test]
fn redo_brings_back_a_restarted_game_that_the_computer_started() {
    for code in ["9-10-11", "9-10-11 A1"] {
        let mut game = Headless::new(&[("game", code), ("first", "opponent"), ("seed", "3")]);
        wait_for_computer(&mut game);
        game.keys("Down Right Enter");
        wait_for_computer(&mut game);
        let before = game.code();
        tap_all(&mut game, &["menu", "restart"]);
        wait_for_computer(&mut game);
        game.tap("redo");
        assert_eq!(game.code(), before);
    }
}

#[test]
fn an_import_that_cannot_be_stored_stops_says_why_and_offers_an_export() {
    for (here, file, spare) in [(50, 10, 0), (10, 50, 9000)] {
        let store = Quota::holding(&with_nights(here));
        let mut game = Headless::with_store(&[], store.clone());
        store.fill(spare);
        game.offer_file(with_nights(file).to_json());
        tap_all(&mut game, &["yes-import"]);
        assert_says(&mut game, "Nothing was imported: this browser’s storage is full");
        assert!(has(&mut game, "export") && game.document() == &with_nights(here));
        assert_fits(&mut game, "a failed import");
        assert_eq!(Headless::with_store(&[], store).document(), &with_nights(here));
    }
}

#[test]
fn good_news_does_not_look_like_an_error() {
    let mut game = Headless::new(&[]);
    game.offer_file(b"hello".to_vec());
    assert_eq!(game.notice_is_a_problem(), Some(true));
    game.offer_file(with_nights(1).to_json());
    tap_all(&mut game, &["yes-import"]);
    assert_eq!(game.notice_is_a_problem(), Some(false));
}

#[test]
fn a_mark_shows_each_time_and_for_as_long_as_play_is_unsaved() {
    let store = Quota::holding(&Document::default());
    let mut game = Headless::with_store(&[], store.clone());
    begin(&mut game, &["animal-fox", "animal-owl"], &["length-keep-going"]);
    for _ in 0..2 {
        store.fill(0);
        let is_first_best = game.record().position().mover_wins() == Some(true);
        game.tap(if is_first_best { "go-first" } else { "go-second" });
        wait_for_computer(&mut game);
        game.keys("Down Right Enter");
        assert_says(&mut game, "cannot save");
        play_out(&mut game);
        // A result is smaller than the game that it replaces, so it is the next deal that fails again.
        tap_all(&mut game, &["next-game"]);
        game.wait(20.0);
        assert_fits(&mut game, "unsaved");
        tap_all(&mut game, &["not-saved"]);
        assert_says(&mut game, "storage is full");
        game.control("export");
        store.free();
        game.tap("back");
        game.frames(2);
        assert!(!has(&mut game, "not-saved"));
        assert_eq!(Headless::with_store(&[], store.clone()).document(), game.document());
    }
}

#[test]
fn with_years_of_nights_a_reload_still_returns_to_the_same_move() {
    let store = Quota::holding(&with_nights(100));
    let mut game = Headless::with_store(&[("game", "5-6-7"), ("opponent", "human")], store.clone());
    store.traffic();
    game.keys("a 2 Enter b 1 Enter");
    assert!(store.traffic() < with_nights(100).to_json().len() / 2, "a move must not touch the whole record");
    let mut later = Headless::with_store(&[], store);
    later.tap("continue");
    assert_eq!(later.code(), "5-6-7 misere A2 B1");
}

#[test]
fn set_up_and_a_table_of_ones_own_outlast_other_choices_and_a_reload() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(&mut game, &["choose-a-game", "more-tables", "table-own", "rows-more", "done", "table-marienbad"]);
    tap_all(&mut game, &["objects-pebbles", "back"]);
    let mut later = Headless::with_store(&[], store);
    tap_all(&mut later, &["choose-a-game", "more-tables"]);
    for key in ["table-marienbad", "objects-pebbles"] {
        assert_eq!(later.control(key).pressed, Some(true), "{key}");
    }
    assert_eq!(later.control("table-own").description.as_deref(), Some("3-4-5-3 misere"));
    tap_all(&mut later, &["table-own", "done", "next", "level-human"]);
    assert_eq!(later.code(), "3-4-5-3 misere");
}

#[test]
fn a_lessons_step_and_the_choice_of_sheet_outlast_a_reload() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(
        &mut game,
        &["more", "learn", "more", "sheets", "sheet-worksheet", "hard", "sheet-number-more", "back", "lesson-number"],
    );
    solve_step(&mut game, &mut |_| {});
    for way in [&["lesson-number"][..], &["lessons", "lesson-1"]] {
        let mut later = Headless::with_store(&[], store.clone());
        tap_all(&mut later, &["more", "learn", "more", "sheets"]);
        assert_eq!([later.control("sheet-worksheet").pressed, later.control("hard").pressed], [Some(true); 2]);
        assert_shows(&mut later, ": 2");
        tap_all(&mut later, &[&["back"], way].concat());
        assert_shows(&mut later, "Lesson 1, step 2 of 3");
    }
}

#[test]
fn back_goes_back_one_screen_at_a_time_and_leaves_only_from_the_title() {
    let (mut game, store) = with_an_unfinished_game();
    tap_all(&mut game, &["menu", "settings", "saved-games", "erase"]);
    let mut screens = Vec::new();
    while game.go_back() {
        screens.push(game.screen());
    }
    assert_eq!(screens, ["SavedGames", "Settings", "Menu", "Table", "Title"]);
    assert_eq!(reloaded(&game, store).code(), UNFINISHED);
}

#[test]
fn the_unfinished_game_keeps_a_button_while_a_night_is_on() {
    let (mut game, _) = with_an_unfinished_game();
    tap_all(&mut game, &["menu", "main-menu", "game-night", "animal-fox", "animal-owl", "start"]);
    answer_questions(&mut game);
    tap_all(&mut game, &["menu", "main-menu", "other-game"]);
    assert_eq!(game.code(), UNFINISHED);
}
