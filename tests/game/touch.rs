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
    sweep(&mut game, "Row B, coin 2 of 7", "Row B, coin 6 of 7");
    assert_eq!(game.picked_up(), 5);
    sweep(&mut game, "Row B, coin 6 of 7", "Row B, coin 4 of 7");
    game.tap("Take 2 coins");
    assert_eq!(game.code(), "3-7 misere B2");
}

#[test]
fn a_sweep_stays_in_its_row() {
    let mut game = two_people("1-1-1");
    sweep(&mut game, "Row A, coin 1 of 1", "Row C, coin 1 of 1");
    game.tap("Take 1 coin");
    assert_eq!(game.code(), "1-1-1 misere A1");
}

#[test]
fn going_past_the_limit_says_why() {
    let mut game = two_people("21 game");
    sweep(&mut game, "Row A, coin 1 of 21", "Row A, coin 5 of 21");
    assert_eq!(game.picked_up(), 3);
    assert_says(&mut game, "at most 3 a turn");
}

#[test]
fn touching_another_row_moves_the_selection_and_says_why() {
    let mut game = two_people("3-4-5");
    sweep(&mut game, "Row A, coin 1 of 3", "Row A, coin 2 of 3");
    game.tap("Row C, coin 3 of 5");
    assert_says(&mut game, "One row at a time. Now row C.");
    game.tap("Take 1 coin");
    assert_eq!(game.code(), "3-4-5 misere C1");
}

#[test]
fn a_second_finger_does_not_disturb_a_sweep() {
    let mut game = two_people("3-4-5");
    let [first, stray] = ["Row A, coin 1 of 3", "Row C, coin 1 of 5"].map(|name| game.control(name).centre());
    game.touch(0, Started, first);
    game.touch(1, Started, stray);
    assert_eq!(game.control("Row A, coin 1 of 3").pressed, Some(true));
}

#[test]
fn a_tap_on_the_menu_never_reaches_the_object_beneath() {
    let mut game = two_people("3-4-5");
    game.tap("Menu");
    game.tap("Keep playing");
    assert_eq!((game.turn(), game.picked_up()), ("human", 0));
}

#[test]
fn minus_and_plus_set_the_count_where_objects_are_too_small() {
    let mut game = two_people("40-30-30");
    game.resize(320.0, 568.0);
    for name in ["Row B, coin 9 of 30", "One more", "One more", "One more", "One fewer", "Take 3 coins"] {
        game.tap(name);
    }
    assert_eq!(game.code(), "40-30-30 misere B3");
}

#[test]
fn a_screen_reader_can_make_a_move() {
    let mut game = two_people("3-4-5");
    for name in ["Row B, coin 1 of 4", "Row B, coin 3 of 4", "Take 2 coins"] {
        game.activate(name, None);
    }
    assert_eq!(game.status(), "Fox took 2 coins from row B. Owl’s turn.");
}
