//! The whole game, headless. One binary, because each one links all of Bevy.

mod access;
mod advice;
#[path = "../../src/game/render/artwork.rs"]
mod artwork;
mod bindings;
mod carrying;
mod characters;
mod choices;
mod class;
mod classics;
mod cousins;
mod daily;
mod face_to_face;
mod faults;
mod first_minute;
mod gamepad;
mod gestures;
mod hand;
mod handling;
mod history;
mod house;
mod ideas;
mod inspector;
mod journey;
mod keeping;
mod keys;
mod language_choice;
mod languages;
mod layout;
mod losses;
mod mixed;
mod monkey;
mod motion;
mod names;
mod night;
mod party;
mod pictures;
mod players;
mod post;
mod presents;
mod puppets;
#[path = "../common/quota.rs"]
mod quota;
mod read_aloud;
mod real_window;
mod records;
mod results;
mod saves;
mod scenery;
mod screens;
mod scrolling;
mod slips;
mod solid;
mod sound;
#[cfg(target_os = "linux")]
mod speech_dispatcher;
#[path = "../../build/svg/mod.rs"]
mod svg;
mod teaching;
mod teams;
mod touch;
mod typing;
mod whole_games;
mod wording;

use nim_night::driver::{Headless, Move, PickIntent, Store};

fn against(opponent: &str, code: &str) -> Headless {
    Headless::new(&[("game", code), ("opponent", opponent), ("seed", "7")])
}

fn two_people(code: &str) -> Headless {
    against("human", code)
}

/// As a browser does, from the link of the game on the table.
fn reloaded(game: &Headless, store: impl Store + 'static) -> Headless {
    let link = game.record().link();
    Headless::with_store(&link.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>(), store)
}

/// Plays a move through intents.
fn play(game: &mut Headless, step: Move) {
    for spot in game.record().position().spots_of(step) {
        game.intend(PickIntent::Toggle(spot));
    }
    game.intend(PickIntent::Take);
    game.frames(1);
}

fn has(game: &mut Headless, key: &str) -> bool {
    game.twins().iter().any(|twin| twin.is(key))
}

/// Taps each control in turn, once it is there.
#[track_caller]
fn tap_all(game: &mut Headless, keys: &[&str]) {
    for key in keys {
        game.until(|game| has(game, key));
        game.tap(key);
    }
}

/// Whatever lost letters in the last frame, broke a word or ran out of its place.
fn cut_text(game: &Headless) -> Vec<String> {
    game.written().iter().filter(|written| written.is_cut).map(|written| written.text.clone()).collect()
}

fn wait_for_computer(game: &mut Headless) {
    game.until(|game| game.turn() != "computer" && !game.is_shielding());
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
