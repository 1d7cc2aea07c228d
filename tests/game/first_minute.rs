//! What a newcomer meets: a short title, a bare table, tools that come one by one, and Sage.

use nim_night::driver::{Animal, Headless, Level, MemoryStore, Seat};

use crate::journey::{finish, make_moves, visit, with_spectacles};
use crate::{against, assert_says, assert_shows, has, play, reloaded, tap_all, wait_for_computer};

/// The keys of its buttons. What lies in the scene or on the table is no button.
fn buttons(game: &mut Headless) -> String {
    let is_in_the_scene =
        |key: &str| ["object-", "dish-", "scene-", "opponent", "read-aloud"].iter().any(|start| key.starts_with(start));
    let mut keys: Vec<String> = game
        .twins()
        .into_iter()
        .filter(|twin| twin.is_control() && !is_in_the_scene(&twin.key))
        .map(|twin| twin.key)
        .collect();
    keys.sort();
    keys.join(" ")
}

fn words(game: &Headless) -> Vec<String> {
    game.written().iter().flat_map(|written| written.text.split_whitespace()).map(str::to_owned).collect()
}

fn has_a_rule_card(game: &mut Headless) -> bool {
    game.wait(0.6);
    game.written().iter().any(|written| written.part == "cues")
}

fn stars(game: &Headless) -> u32 {
    game.document().traveller().total_stars()
}

#[test]
fn the_title_has_seven_buttons_and_a_code_is_three_taps_away() {
    let mut game = Headless::new(&[]);
    assert_eq!(buttons(&mut game), "choose-a-game game-night language more play todays-table traveller");
    assert_shows(&mut game, "Pip says: Easy to learn");
    println!("the title has {} words", words(&game).len());
    tap_all(&mut game, &["more", "by-message", "enter-code"]);
    assert_eq!(game.screen(), "EnterCode");
}

#[test]
fn the_first_table_is_bare_and_says_the_whole_rule_once() {
    let mut game = Headless::new(&[]);
    game.resize(390.0, 760.0);
    tap_all(&mut game, &["play", "skip"]);
    assert!(!has_a_rule_card(&mut game));
    assert_eq!(buttons(&mut game), "menu read-to-me take");
    let text = words(&game).join(" ");
    println!("the first table has {} words: {text}", words(&game).len());
    assert_eq!((text.matches("last").count(), text.matches("any number from one row").count()), (1, 1), "{text}");
    assert_says(&mut game, "Take any number from one row. Whoever takes the last coin wins.");
}

#[test]
fn the_keys_work_before_their_buttons_appear_and_cost_nothing_in_the_first_chapter() {
    let mut game = visit(&[("journey", "one-and-many")], &MemoryStore::default());
    game.keys("?");
    assert!(game.twins().iter().any(|twin| twin.key == "coach"));
    make_moves(&mut game, true, 1);
    game.keys("u");
    assert!(game.record().game().moves().is_empty());
    game.keys("r");
    assert!(!game.record().game().moves().is_empty());
    assert!(!has(&mut game, "undo") && !has(&mut game, "hint"));
    finish(&mut game, true);
    assert_eq!(stars(&game), 3);
}

#[test]
fn each_tool_is_handed_over_once_when_it_becomes_useful_and_is_then_kept() {
    let store = MemoryStore::default();
    let mut game = visit(&[("journey", "one-and-many")], &store);
    finish(&mut game, false);
    let mut game = reloaded(&game, store.clone());
    tap_all(&mut game, &["try-again"]);
    assert_says(&mut game, "have my bulb");
    assert_eq!(buttons(&mut game), "hint menu take");
    for (table, tools, words) in [
        ("short-row", "hint menu take", ""),
        ("two-rows", "hint menu redo take undo", "undo a move"),
        ("two-rows", "hint menu redo take undo", ""),
        ("both-rows", "hint menu redo take undo x-ray", ""),
        ("first-coins", "hint menu redo take undo", ""),
    ] {
        let mut game = visit(&[("journey", table)], &store);
        assert_eq!(buttons(&mut game), tools, "{table}");
        assert_eq!(game.status().contains("Here"), !words.is_empty(), "{table}");
        assert_says(&mut game, words);
    }
    assert_eq!(buttons(&mut against("casual", "3-4-5")), "hint menu read-to-me redo take undo x-ray");
}

#[test]
fn help_says_what_it_costs_before_it_costs_anything() {
    for (key, is_accepted) in ["?", "x", "u"].into_iter().flat_map(|key| [(key, false), (key, true)]) {
        let mut game = visit(&[("journey", "long-row"), ("seed", "3")], &with_spectacles());
        make_moves(&mut game, true, 1);
        wait_for_computer(&mut game);
        let code = game.code();
        game.keys(key);
        assert_says(&mut game, "only one star");
        assert!(game.code() == code && !game.twins().iter().any(|twin| twin.key == "coach"), "{key}");
        if is_accepted {
            game.keys(key);
        }
        finish(&mut game, true);
        assert_eq!(stars(&game), if is_accepted { 1 } else { 3 }, "{key}");
    }
}

#[test]
fn outside_the_journey_a_tap_on_help_warns_of_the_star_and_a_restart_gives_it_back() {
    for (keys, stars) in
        [("hint", 1), ("x-ray", 1), ("hint hint", 0), ("x-ray x-ray", 0), ("hint hint move menu restart", 1)]
    {
        let mut game = against("casual", "3-4-5");
        game.set_frame_time(0.2);
        for (nth, key) in keys.split(' ').enumerate() {
            if key == "move" {
                make_moves(&mut game, true, 1)
            } else {
                tap_all(&mut game, &[key])
            }
            assert_eq!(game.status().contains("earns no star"), nth == 0, "{keys}");
            game.wait(0.6);
        }
        finish(&mut game, true);
        assert_eq!(game.document().family.stars.len(), stars, "{keys}");
    }
    let mut game = Headless::new(&[("opponent", "casual")]);
    game.keys("Enter");
    assert_shows(&mut game, "Win with no help");
    game.keys("x");
    finish(&mut game, true);
    game.keys("Enter");
    assert_says(&mut game, "Win with no help");
}

#[test]
fn a_restart_is_a_fresh_try_with_nothing_to_redo() {
    let mut game = visit(&[("journey", "two-rows"), ("seed", "3")], &MemoryStore::default());
    let table = game.code();
    game.keys("? ?");
    make_moves(&mut game, false, 1);
    tap_all(&mut game, &["menu", "restart"]);
    assert_eq!((game.code(), game.record().can_redo()), (table, false));
    finish(&mut game, true);
    assert_eq!(stars(&game), 3);
}

#[test]
fn a_card_covers_the_table_only_for_a_rule_that_differs_from_this_players_last() {
    let store = MemoryStore::default();
    for (code, card) in [
        ("3-4-5 normal", ""),
        ("2-6 normal", ""),
        ("3-4-5 misere", "you lose"),
        ("13 max2 misere", "Take 1 or 2 a turn"),
        ("9 max2 misere", ""),
        ("kayles", "side by side"),
        ("3-4-5 normal", "Take any number from one row"),
    ] {
        let mut game = Headless::with_store(&[("game", code), ("opponent", "casual")], store.clone());
        assert_eq!(has_a_rule_card(&mut game), !card.is_empty(), "{code}");
        assert!(
            card.is_empty() || game.written().iter().any(|one| one.part == "cues" && one.text.contains(card)),
            "{code}"
        );
        let step = game.record().position().moves()[0];
        play(&mut game, step);
    }
    tap_all(&mut Headless::with_store(&[], store.clone()), &["traveller", "animal-cat"]);
    assert!(!has_a_rule_card(&mut Headless::with_store(&[("game", "21 game")], store)), "Cat has had no table");
}

#[test]
fn every_result_has_at_most_fifteen_words() {
    let tables = ["first-coins", "one-and-many", "long-row", "all-twins", "stairs-or-not", "endless"]
        .map(|key| ("journey", key));
    let others = [("game", "3-4-5"), ("game", "3-4-5 normal"), ("daily", "2026-12-25"), ("visit", "sage")];
    for (link, to_win) in tables.into_iter().chain(others).flat_map(|link| [(link, true), (link, false)]) {
        let mut game = visit(&[link, ("opponent", "perfect"), ("seed", "3")], &MemoryStore::default());
        make_moves(&mut game, to_win, 100);
        game.settle();
        let words = words(&game);
        println!("{link:?}: {words:?}");
        assert!(game.turn() == "over" && words.len() <= 15, "{link:?}: {words:?}");
    }
}

fn after_the_first_win(store: &MemoryStore) -> Headless {
    let mut game = visit(&[("seed", "3")], store);
    game.tap("play");
    finish(&mut game, true);
    game.tap("next-table");
    game
}

fn is_with_sage(game: &Headless) -> bool {
    game.record().player(Seat::Guest).level() == Some(Level::Perfect)
}

#[test]
fn sage_drops_in_after_the_first_win_and_has_an_ending_for_each_outcome() {
    for (to_win, farewell) in [(false, "There is a secret"), (true, "You beat me")] {
        let store = MemoryStore::default();
        let mut game = after_the_first_win(&store);
        assert_eq!((game.code().as_str(), is_with_sage(&game)), ("3-4-5 normal", true));
        assert_eq!(buttons(&mut game), "go-first go-second menu skip");
        make_moves(&mut game, to_win, 1);
        wait_for_computer(&mut game);
        let code = game.code();
        let mut game = reloaded(&game, store.clone());
        assert_eq!((game.code(), has(&mut game, "skip")), (code, true));
        finish(&mut game, to_win);
        assert_shows(&mut game, farewell);
        assert_eq!((stars(&game), game.document().traveller().losses), (3, 0));
        assert!(game.document().family.stars.is_empty() && game.document().game.is_none());

        game.tap("next-table");
        finish(&mut game, true);
        game.tap("next-table");
        assert!(!is_with_sage(&game), "she comes once");
    }
}

#[test]
fn her_visit_can_be_skipped_and_each_player_gets_one() {
    let store = MemoryStore::default();
    for animal in [Animal::Fox, Animal::Cat] {
        tap_all(&mut visit(&[], &store), &["traveller", &format!("animal-{}", animal.key())]);
        let mut game = after_the_first_win(&store);
        assert!(is_with_sage(&game));
        if animal == Animal::Cat {
            game.tap("go-second");
        }
        tap_all(&mut game, &["skip"]);
        assert_eq!(game.record().terms().link[0].1, "three-rows");
    }
}

#[test]
fn she_does_not_follow_a_game_that_someone_chose() {
    let store = MemoryStore::default();
    finish(&mut visit(&[("journey", "first-coins")], &store), true);
    let mut game = visit(&[("game", "3-4-5"), ("opponent", "beginner")], &store);
    finish(&mut game, true);
    game.keys("Enter");
    assert_eq!(game.record().player(Seat::Guest).level(), Some(Level::Casual));
}
