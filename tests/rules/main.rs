//! The rules, the computer and the command line. These need no Bevy:
//! `cargo test --no-default-features --test rules`.

mod advice;
mod brute_force;
mod catalogue;
mod cli;
mod coach;
mod codes;
mod cousin_coaching;
mod cousin_codes;
mod cousins;
mod daily;
mod helping_hand;
mod imports;
mod journey;
mod lessons;
mod levels;
mod library;
mod losses;
mod mailbag;
mod mixed;
mod nights;
mod pairings;
mod pasting;
#[path = "../common/quota.rs"]
mod quota;
mod riddle;
mod saves;
mod sheets;
mod solver;
mod sorting;
mod sound;
mod teams;
mod translations;
mod travellers;
mod windows;

use nim_night::driver::{Game, Limits, Position};
use rand::RngExt;
use rand::seq::IndexedRandom;

fn game(code: &str) -> Game {
    Game::parse(code, Limits::SOLVER).unwrap_or_else(|cause| panic!("{code:?}: {cause}"))
}

/// After some random moves, each of which must also be the move that picking its objects makes.
fn partly_played(start: Position, dice: &mut impl RngExt) -> Game {
    let mut game = Game::new(start);
    while let Some(&step) = game.position().moves().choose(dice).filter(|_| dice.random_bool(0.85)) {
        assert_eq!(game.position().move_of(&game.position().spots_of(step)), Ok(step));
        game.play(step).unwrap();
    }
    game
}
