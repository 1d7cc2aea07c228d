//! Nothing that a player did is lost or undone without their say.

use nim_night::driver::{Document, Headless, MemoryStore, Slot, Store};

use crate::journey::{finish, make_moves, visit};
use crate::quota::Quota;
use crate::screens::assert_fits;
use crate::{assert_says, has, reloaded, tap_all, wait_for_computer};

fn stars(game: &Headless) -> u32 {
    game.document().traveller().total_stars()
}

#[test]
fn an_import_says_that_it_would_add_two_friends_score() {
    let mut friends = crate::two_people("1");
    friends.keys("1 Enter");
    friends.settle();
    let mut game = visit(&[], &MemoryStore::default());
    game.offer_file(friends.document().to_json());
    assert_says(&mut game, "would add: 1 score between friends");
}

#[test]
fn an_import_adds_and_replacing_says_what_would_go_and_can_be_undone() {
    let mut game = visit(&[("journey", "first-coins")], &MemoryStore::default());
    let exported = game.document().to_json();
    finish(&mut game, true);
    assert_eq!(stars(&game), 3);
    game.offer_file(exported.clone());
    assert_says(&mut game, "here already");
    assert_fits(&mut game, "an import");
    tap_all(&mut game, &["yes-import"]);
    assert_eq!(stars(&game), 3);

    game.offer_file(exported);
    tap_all(&mut game, &["import-replace"]);
    assert_says(&mut game, "This would go: 3 stars.");
    tap_all(&mut game, &["yes-replace"]);
    assert_eq!(stars(&game), 0);
    tap_all(&mut game, &["more", "settings", "saved-games"]);
    assert_fits(&mut game, "saved games after an import");
    tap_all(&mut game, &["undo-import", "yes-replace"]);
    assert_eq!(stars(&game), 3);
}

#[test]
fn a_stale_window_neither_replaces_a_first_try_nor_rewinds_a_run() {
    let store = MemoryStore::default();
    let [mut one, mut other] = [(); 2].map(|()| visit(&[("daily", "today")], &store));
    make_moves(&mut one, false, 1);
    wait_for_computer(&mut one);
    make_moves(&mut other, true, 0);
    other.frames(3);
    assert_eq!((other.code(), other.record().starter()), (one.code(), one.record().starter()));
    assert_says(&mut other, "went on in another window");

    let [mut one, mut other] = [(); 2].map(|()| visit(&[("journey", "endless")], &store));
    for _ in 0..2 {
        finish(&mut one, true);
        one.keys("Enter");
    }
    let round = |game: &Headless| game.document().traveller().attempts.last().unwrap().round;
    assert_eq!(round(&one), 3);
    make_moves(&mut other, true, 0);
    other.frames(3);
    assert_eq!((round(&other), other.code()), (3, one.code()));
}

#[test]
fn moves_made_while_storage_was_full_come_back_from_the_address() {
    for link in [&[("daily", "today")][..], &[("journey", "long-row"), ("seed", "3")], &[("journey", "endless")]] {
        let store = Quota::holding(&Document::default());
        let mut game = Headless::with_store(link, store.clone());
        game.set_frame_time(0.2);
        store.fill(0);
        make_moves(&mut game, true, 1);
        wait_for_computer(&mut game);
        assert!(has(&mut game, "not-saved"), "{link:?}");
        store.free();
        let later = reloaded(&game, store.clone());
        assert_eq!((later.code(), later.record().starter()), (game.code(), game.record().starter()), "{link:?}");
        let saved = Headless::with_store(&[], store).document().traveller().attempts.last().cloned().unwrap();
        assert_eq!((saved.game().to_string(), saved.worth), (game.code(), 3), "{link:?}");
    }

    let store = Quota::holding(&Document::default());
    let mut game = Headless::with_store(&[("game", "3-4-5"), ("by", "message")], store.clone());
    store.fill(0);
    game.keys("a 2 Enter");
    store.free();
    let mut later = reloaded(&game, store);
    later.settle();
    assert_eq!((later.code(), later.record().players()), (game.code(), game.record().players()));
    assert!(has(&mut later, "send"));
}

#[test]
fn closing_the_window_stores_what_could_not_be_stored_before() {
    let mut store = Quota::holding(&Document::default());
    let mut game = Headless::with_store(&[("game", "3-4"), ("opponent", "human")], store.clone());
    store.fill(0);
    game.keys("a 1 Enter");
    store.free();
    game.quit();
    let saved = Document::read(&store.read(Slot::Save).unwrap().unwrap()).unwrap();
    assert_eq!(saved.game.unwrap().code.0.to_string(), "3-4 misere A1");
}

#[test]
fn the_last_few_unfinished_games_are_kept_and_each_can_be_continued() {
    let store = MemoryStore::default();
    for size in 2..9 {
        visit(&[("game", &format!("{size}-9")), ("opponent", "human")], &store).keys("a 1 Enter");
    }
    let mut game = visit(&[], &store);
    let kept: Vec<u32> = game.document().unfinished_games().map(|saved| saved.code.0.start().rows()[0]).collect();
    assert_eq!(kept, [8, 7, 6, 5, 4]);
    tap_all(&mut game, &["other-game"]);
    assert_fits(&mut game, "the unfinished games");
    tap_all(&mut game, &["game-4"]);
    assert_eq!(game.code(), "5-9 misere A1");
    game.keys("a 4 Enter b 9 Enter");
    assert_eq!(game.document().unfinished_games().count(), 4);
}

#[test]
fn a_restart_stands_after_leaving() {
    let mut game = visit(&[("game", "3-4"), ("opponent", "human")], &MemoryStore::default());
    game.keys("a 1 Enter");
    tap_all(&mut game, &["menu", "restart", "menu", "main-menu", "continue"]);
    assert_eq!(game.code(), "3-4 misere");
}

#[test]
fn each_game_keeps_its_own_table_and_a_finished_code_is_refused() {
    let store = MemoryStore::default();
    let mut game = visit(&[], &store);
    tap_all(&mut game, &["choose-a-game", "more-tables", "table-own"]);
    for code in ["2-6-7 misere", "4-9 wythoff", "1-2 A1 B2"] {
        game.activate("game-code", Some(code));
    }
    assert_says(&mut game, "already over");
    assert!(game.control("done").disabled);
    let setup = visit(&[], &store).document().setup.clone().unwrap();
    let tables: Vec<String> =
        setup.other_own_tables.iter().chain(&setup.own_table).map(|it| it.0.to_string()).collect();
    assert_eq!(tables, ["2-6-7 misere", "4-9 wythoff normal"]);
}

#[test]
fn reloading_an_old_tab_gives_its_win_to_nobody_else() {
    let store = MemoryStore::default();
    let mut fox = visit(&[("journey", "first-coins")], &store);
    finish(&mut fox, true);
    tap_all(&mut visit(&[], &store), &["scene-journey", "traveller", "animal-owl"]);
    assert_eq!(stars(&reloaded(&fox, store)), 0);
}

#[test]
fn a_new_game_after_going_back_to_an_older_one_overwrites_neither() {
    let mut game = visit(&[], &MemoryStore::default());
    tap_all(&mut game, &["choose-a-game", "table-classic", "level-human", "go-first"]);
    for (keys, way_on) in [("a 1", &[][..]), ("b 1", &["menu", "main-menu", "other-game"])] {
        game.keys(&format!("{keys} Enter"));
        tap_all(&mut game, &[way_on, &["menu", "new-game", "table-classic", "level-human", "go-first"]].concat());
    }
    game.keys("c 1 Enter");
    let kept: Vec<String> = game.document().unfinished_games().map(|it| it.code.0.moves()[0].to_string()).collect();
    assert!(["A1", "B1", "C1"].iter().all(|step| kept.iter().any(|it| it == step)), "{kept:?}");

    game.keys("a 3 Enter b 4 Enter c 4 Enter");
    tap_all(&mut game, &["menu", "main-menu", "other-game", "forget-games", "yes-remove"]);
    assert_eq!(game.document().unfinished_games().count(), 1);
}
