//! Nim Night: Nim with coins and matchsticks that feel real.
//!
//! The public interface is [`rules`] and [`run`]. `docs/architecture.md` explains the rest.

// `docs/architecture.md` has the layers, and `tests/rules/imports.rs` holds the code to them.

// Free of Bevy.
mod coach;
mod decor;
mod dice;
mod family;
mod journey;
mod objects;
mod options;
mod post;
mod rule_sets;
#[warn(missing_docs)]
pub mod rules;
mod save;
mod strategy;
mod text;

// Services, which know nothing of any mode.
#[cfg(feature = "game")]
mod art;
#[cfg(feature = "game")]
mod audio;
#[cfg(feature = "game")]
mod frame;
#[cfg(feature = "game")]
mod gameplay;
#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
mod narration;
#[cfg(feature = "game")]
mod navigation;
#[cfg(feature = "game")]
mod notice;
#[cfg(feature = "game")]
mod persistence;
#[cfg(feature = "game")]
mod speech;
#[cfg(feature = "game")]
mod table;
#[cfg(feature = "game")]
mod ui;
#[cfg(feature = "game")]
mod vibration;

// Features.
#[cfg(feature = "game")]
mod menus;
#[cfg(feature = "game")]
mod modes;

// The whole, and the ways to start it.
#[cfg(feature = "game")]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[doc(hidden)]
pub mod driver;
#[cfg(feature = "game")]
mod platform;

/// Starts Nim Night as the command line asks or, in a browser, as the page's address asks.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(all(target_arch = "wasm32", feature = "game"))]
    return platform::run_in_page();
    #[cfg(all(target_arch = "wasm32", not(feature = "game")))]
    return std::process::ExitCode::FAILURE;
}
