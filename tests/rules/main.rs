//! The rules, the computer and the command line. These need no Bevy:
//! `cargo test --no-default-features --test rules`.

mod catalogue;
mod cli;
mod codes;
mod helping_hand;
mod levels;
mod nights;
mod saves;
mod solver;

use nim_night::rules::{Game, Limits};

fn game(code: &str) -> Game {
    Game::parse(code, Limits::SOLVER).unwrap_or_else(|cause| panic!("{code:?}: {cause}"))
}
