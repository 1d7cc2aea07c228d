use bevy::input::touch::TouchPhase;
use nim_night::driver::{Animal, Headless, Idea, Level, MemoryStore, NightTables, Objects, Seat, Stage, Variant};

use crate::journey::{finish, go_on, make_moves, visit};
use crate::night::begin;
use crate::screens::assert_fits;
use crate::{against, assert_says, assert_shows, has, reloaded, tap_all, two_people, wait_for_computer};

fn drag_to_the_dish(game: &mut Headless, object: &str) {
    let [from, to] = [object, "dish-home"].map(|key| game.control(key).centre());
    game.touch(0, TouchPhase::Started, from);
    for step in 1..=8 {
        game.touch(0, TouchPhase::Moved, from.lerp(to, step as f32 / 8.0));
        game.wait(0.1);
    }
    game.touch(0, TouchPhase::Ended, to);
    game.frames(2);
}

#[test]
fn wythoff_takes_from_both_rows_once_they_are_equal() {
    let mut game = two_people("4-6 wythoff");
    tap_all(&mut game, &["object-a-1", "object-a-3", "object-b-2"]);
    assert_says(&mut game, "2 from row A and 1 from row B picked up");
    assert!(game.control("take").disabled);
    game.keys("Enter");
    assert_says(&mut game, "take the same number from both rows");
    assert_eq!((game.code().as_str(), game.picked_up()), ("4-6 wythoff normal", 3));
    game.tap("object-b-6");
    assert_eq!(game.control("take").name, "Take 2 from both rows");
    game.keys("Enter");
    assert_says(&mut game, "Fox took 2 pebbles from both rows.");
    game.keys("a 1 b 2 1 Enter b 2 Enter");
    game.settle();
    assert_eq!((game.code().as_str(), game.piles()), ("4-6 wythoff normal AB2 AB1 B2", vec![1, 1]));
    game.keys("u u u r");
    game.settle();
    assert_eq!((game.code().as_str(), game.piles()), ("4-6 wythoff normal AB2", vec![2, 4]));
}

#[test]
fn a_drag_brings_along_what_is_picked_and_an_unequal_one_makes_no_move() {
    for (code, picked, dragged, moved) in [
        ("4-6 wythoff normal", "object-b-2", "object-a-1", " AB1"),
        ("4-6 wythoff normal", "object-b-2 object-b-3", "object-a-1", ""),
        ("5 kayles normal", "object-a-2", "object-a-3", " A2@2"),
        ("5 kayles normal", "object-a-4", "object-a-1", " A1@1"),
        ("9 fibonacci normal", "object-a-4", "object-a-1", " A2"),
    ] {
        let mut game = two_people(code);
        game.resize(360.0, 640.0);
        game.settle();
        tap_all(&mut game, &picked.split(' ').collect::<Vec<_>>());
        drag_to_the_dish(&mut game, dragged);
        assert_eq!(game.code(), format!("{code}{moved}"));
    }
}

#[test]
fn fibonacci_shows_this_turns_limit_and_the_one_that_a_pick_hands_over() {
    let mut game = two_people("20 fibonacci");
    assert_shows(&mut game, "This turn: up to 19");
    game.keys("2 0");
    assert_says(&mut game, "cannot take them all");
    game.keys("2");
    assert_shows(&mut game, "Up to 19, then up to 4");
    game.keys("Enter");
    assert_says(&mut game, "This turn: up to 4");
    game.keys("4 Right");
    assert_says(&mut game, "at most 4, which is twice the last take");
    assert_eq!(game.picked_up(), 4);
}

#[test]
fn skittles_keep_their_places_and_their_numbers() {
    let mut game = two_people("5-3 kayles");
    game.settle();
    let places = |game: &mut Headless| ["object-a-1", "object-a-4"].map(|key| game.control(key).rect());
    let before = places(&mut game);
    tap_all(&mut game, &["object-a-5", "object-a-2"]);
    assert_says(&mut game, "Two must stand side by side. 1 from row A at place 2 picked up.");
    tap_all(&mut game, &["object-a-3", "object-a-4"]);
    assert_says(&mut game, "at most 2");
    game.keys("Enter");
    game.settle();
    assert_eq!((game.code().as_str(), game.record().objects()), ("5-3 kayles normal A2@2", Objects::Skittles));
    assert_eq!((places(&mut game), has(&mut game, "object-a-2")), (before, false));
    assert_eq!(game.control("object-a-4").name, "Row A, skittle 4 of 5");
    tap_all(&mut game, &["object-a-1", "object-a-4"]);
    assert_eq!(game.picked_up(), 1);
}

#[test]
fn the_arrows_reach_every_move_of_kayles_and_a_digit_says_how_many() {
    let code = "6-2 kayles normal A1@3";
    for (nth, step) in ["A1@1", "A2@1", "A1@2", "A1@4", "A2@4", "A1@5", "A2@5", "A1@6", "A1@6"].iter().enumerate() {
        let mut game = two_people(code);
        game.keys(&format!("a{} Enter", " Right".repeat(nth + 1)));
        assert_eq!(game.code(), format!("{code} {step}"));
    }
    for (keys, step) in [("b 2", " B2@1"), ("a Right Right Right Right 2", " A2@4"), ("a 3", ""), ("a 1 Left", "")] {
        let mut game = two_people(code);
        game.keys(&format!("{keys} Enter"));
        assert_eq!(game.code(), format!("{code}{step}"), "{keys}");
    }
}

#[test]
fn each_is_chosen_in_set_up_and_played_with_every_aid_across_a_reload() {
    for cousin in Variant::COUSINS {
        let store = MemoryStore::default();
        let mut game = visit(&[("seed", "3")], &store);
        tap_all(&mut game, &["choose-a-game", "more-tables", "cousins", &format!("game-{}", cousin.traits().word)]);
        assert_fits(&mut game, cousin.traits().word);
        tap_all(&mut game, &["done", "table-own", "row-a-more", "row-a-less", "done"]);
        assert_fits(&mut game, cousin.traits().word);
        tap_all(&mut game, &["next", "level-perfect", "go-first"]);
        game.keys("x ? ? ?");
        assert_says(&mut game, "Take ");
        make_moves(&mut game, true, 1);
        wait_for_computer(&mut game);
        let code = game.code();
        let mut game = reloaded(&game, store);
        assert_eq!((game.code(), game.record().position().variant()), (code, cousin));
        game.set_frame_time(0.2);
        finish(&mut game, false);
        tap_all(&mut game, &["review", "review-key"]);
        assert_says(&mut game, "That gave the win away! Better: ");
    }
}

#[test]
fn the_computer_takes_the_very_objects_that_its_move_names() {
    for code in ["9 kayles", "7-9 wythoff", "12 fibonacci"] {
        for objects in ["skittles", "numbers"] {
            let mut game =
                Headless::new(&[("game", code), ("opponent", "perfect"), ("first", "opponent"), ("objects", objects)]);
            let winning = game.record().position().winning_moves();
            wait_for_computer(&mut game);
            assert!(winning.contains(&game.record().game().moves()[0]), "{}", game.code());
        }
    }
}

#[test]
fn a_star_is_for_one_game_and_not_for_its_rows() {
    let mut game = against("beginner", "3-4-5 kayles");
    game.set_frame_time(0.2);
    finish(&mut game, true);
    let has_star =
        |code| game.document().family.has_star(Animal::Fox, two_people(code).record().position(), Level::Beginner);
    assert_eq!(["kayles", "classic"].map(has_star), [true, false]);
}

#[test]
fn a_night_of_cousins_deals_each_and_a_token_shows_a_winning_move() {
    let mut game = visit(&[("seed", "3")], &MemoryStore::default());
    begin(&mut game, &["animal-fox", "animal-owl"], &["table-cousins", "length-keep-going"]);
    let mut seen = Vec::new();
    for _ in 0..3 {
        game.until(|game| has(game, "go-first"));
        let position = game.record().position().clone();
        seen.push(position.variant());
        tap_all(&mut game, &[if position.is_lost() { "go-second" } else { "go-first" }]);
        if position.is_lost() {
            make_moves(&mut game, true, 1);
        }
        wait_for_computer(&mut game);
        game.keys("t t");
        assert_says(&mut game, "Try taking ");
        make_moves(&mut game, true, 100);
        game.settle();
        game.keys("Enter");
    }
    assert!([Variant::Wythoff, Variant::Fibonacci, Variant::Kayles].iter().all(|cousin| seen.contains(cousin)));
    let night = &game.document().family.nights[0];
    assert_eq!((&night.rules.tables, night.results.len()), (&NightTables::Cousins, 3));
}

#[test]
fn their_chapters_open_with_the_twins_and_lead_on_through_each_other() {
    let store = MemoryStore::default();
    let cousins = || Stage::all().filter(|stage| stage.chapter().idea == Idea::Cousin);
    let mut game = visit(&[], &store);
    for key in ["two-rows", "copycat", "spare-row"] {
        assert!(cousins().all(|stage| game.document().traveller().wins_to_open(stage.chapter) > 0));
        game = visit(&[("journey", key)], &store);
        finish(&mut game, true);
    }
    assert!(cousins().all(|stage| game.document().traveller().wins_to_open(stage.chapter) == 0));

    game = visit(&[("journey", "both-rows")], &store);
    for stage in cousins() {
        assert_eq!(game.record().position().variant(), stage.chapter().game);
        finish(&mut game, true);
        assert_eq!((game.record().winner(), game.document().traveller().stars_at(stage)), (Some(Seat::Home), 3));
        go_on(&mut game);
    }
    assert!(!game.record().position().variant().is_cousin());
}
