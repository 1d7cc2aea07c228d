//! Nim Night: Nim with coins and matchsticks that feel real.
//!
//! The public interface is [`rules`] and [`run`]. `docs/architecture.md` explains the rest.

// Free of Bevy. Imports point up this list, never down.
#[warn(missing_docs)]
pub mod rules;

mod strategy;

mod options;

mod text;

mod family;

mod coach;

mod save;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

// The game.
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
