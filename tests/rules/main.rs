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

use nim_night::driver::{Game, Limits};

fn game(code: &str) -> Game {
    Game::parse(code, Limits::SOLVER).unwrap_or_else(|cause| panic!("{code:?}: {cause}"))
}
