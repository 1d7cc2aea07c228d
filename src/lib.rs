//! Nim Night: Nim with coins and matchsticks that feel real.
//!
//! The public interface is [`rules`] and [`run`]. `docs/architecture.md` explains the rest.

// Imports point up this list, never down (tests/rules/imports.rs). The first modules are free of Bevy.
#[warn(missing_docs)]
pub mod rules;

mod dice;

mod strategy;

mod objects;

mod options;

mod text;

mod family;

mod coach;

mod save;

#[cfg(feature = "game")]
mod play;

#[cfg(feature = "game")]
mod art;

#[cfg(feature = "game")]
mod table;

#[cfg(feature = "game")]
mod input;

#[cfg(feature = "game")]
mod audio;

#[cfg(feature = "game")]
mod ui;

#[cfg(feature = "game")]
mod app;

#[cfg(feature = "game")]
mod platform;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[doc(hidden)]
pub mod driver;

/// Starts Nim Night as the command line asks or, in a browser, as the page's address asks.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(all(target_arch = "wasm32", feature = "game"))]
    return platform::run_in_page();
    #[cfg(all(target_arch = "wasm32", not(feature = "game")))]
    return std::process::ExitCode::FAILURE;
}
