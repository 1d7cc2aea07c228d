use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use nim_night::driver::Headless;

use crate::{assert_says, two_people};

/// One quick stroke: the finger is seen only at its two ends.
fn sweep(game: &mut Headless, from: &str, to: &str) {
    let [from, to] = [from, to].map(|name| game.control(name).centre());
    for (phase, at) in [(Started, from), (Moved, to), (Ended, to)] {
        game.touch(0, phase, at);
    }
}

#[test]
fn a_sweep_picks_up_and_a_sweep_back_puts_down() {
    let mut game = two_people("3-7");
    sweep(&mut game, "object-b-2", "object-b-6");
    assert_eq!(game.picked_up(), 5);
    sweep(&mut game, "object-b-6", "object-b-4");
    game.tap("take=Take 2 coins");
    assert_eq!(game.code(), "3-7 misere B2");
}

#[test]
fn a_sweep_stays_in_its_row() {
    let mut game = two_people("1-1-1");
    let [from, to] = ["object-a-1", "object-c-1"].map(|name| game.control(name).rect());
    for (phase, at) in [(Started, from.center().with_x(from.min.x - 5.0)), (Moved, from.center()), (Ended, to.center())]
    {
        game.touch(0, phase, at);
    }
    game.tap("take=Take 1 coin");
    assert_eq!(game.code(), "1-1-1 misere A1");
}

#[test]
fn going_past_the_limit_says_why() {
    let mut game = two_people("21 game");
    sweep(&mut game, "object-a-1", "object-a-5");
    assert_eq!(game.picked_up(), 3);
    assert_says(&mut game, "at most 3 a turn");
}

#[test]
fn touching_another_row_moves_the_selection_and_says_why() {
    let mut game = two_people("3-4-5");
    sweep(&mut game, "object-a-1", "object-a-2");
    game.tap("object-c-3");
    assert_says(&mut game, "One row at a time. Now row C.");
    game.tap("take=Take 1 coin");
    assert_eq!(game.code(), "3-4-5 misere C1");
}

#[test]
fn a_second_finger_does_not_disturb_a_sweep() {
    let mut game = two_people("3-4-5");
    let [first, stray] = ["object-a-1", "object-c-1"].map(|name| game.control(name).centre());
    game.touch(0, Started, first);
    game.touch(1, Started, stray);
    assert_eq!(game.control("object-a-1").pressed, Some(true));
}

#[test]
fn a_tap_on_the_menu_never_reaches_the_object_beneath() {
    let mut game = two_people("3-4-5");
    game.tap("menu");
    game.tap("keep-playing");
    assert_eq!((game.turn(), game.picked_up()), ("human", 0));
}

#[test]
fn minus_and_plus_set_the_count_where_objects_are_too_small() {
    let mut game = two_people("40-30-30");
    game.resize(320.0, 568.0);
    for name in ["object-b-9", "one-more", "one-more", "one-more", "one-fewer", "take=Take 3 coins"] {
        game.tap(name);
    }
    assert_eq!(game.code(), "40-30-30 misere B3");
}

#[test]
fn a_screen_reader_can_make_a_move() {
    let mut game = two_people("3-4-5");
    for name in ["object-b-1", "object-b-3", "take=Take 2 coins"] {
        game.activate(name, None);
    }
    assert_eq!(game.status(), "Fox took 2 coins from row B. Owl’s turn.");
}
