//! The whole game, headless. One binary, because each one links all of Bevy.

mod access;
mod faults;
mod history;
mod keys;
mod layout;
mod monkey;
mod motion;
mod night;
mod saves;
mod screens;
mod sound;
mod teaching;
mod touch;
mod whole_games;

use nim_night::driver::{Headless, PickIntent, Spot};
use nim_night::rules::Move;

fn against(opponent: &str, code: &str) -> Headless {
    Headless::new(&[("game", code), ("opponent", opponent), ("seed", "7")])
}

fn two_people(code: &str) -> Headless {
    against("human", code)
}

/// Plays a move through intents.
fn play(game: &mut Headless, Move { row, count }: Move) {
    for index in 0..count as usize {
        game.intend(PickIntent::Toggle(Spot { row, index }));
    }
    game.intend(PickIntent::Take);
    game.frames(1);
}

fn has(game: &mut Headless, name: &str) -> bool {
    game.twins().iter().any(|twin| twin.is_control() && twin.name == name)
}

/// Taps each control in turn, once it is there.
#[track_caller]
fn tap_all(game: &mut Headless, names: &[&str]) {
    for name in names {
        game.until(|game| has(game, name));
        game.tap(name);
    }
}

fn wait_for_computer(game: &mut Headless) {
    game.until(|game| game.turn() != "computer");
}

#[track_caller]
fn assert_says(game: &mut Headless, words: &str) {
    let status = game.status();
    assert!(status.contains(words), "the status is {status:?}, without {words:?}");
}

#[track_caller]
fn assert_shows(game: &mut Headless, words: &str) {
    let names: Vec<String> = game.twins().into_iter().map(|twin| twin.name).collect();
    assert!(names.iter().any(|name| name.contains(words)), "{words:?} is not in {names:?}");
}
