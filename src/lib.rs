//! Nim Night: Nim with coins and matchsticks that feel real.
//!
//! The public interface is [`rules`] and [`run`]. `docs/architecture.md` explains the rest.

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[doc(hidden)]
pub mod driver;
#[cfg(feature = "game")]
mod game;
mod model;
#[warn(missing_docs)]
pub mod rules;

/// Starts Nim Night as the command line asks or, in a browser, as the page's address asks.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(all(target_arch = "wasm32", feature = "game"))]
    return game::platform::run_in_page();
    #[cfg(all(target_arch = "wasm32", not(feature = "game")))]
    return std::process::ExitCode::FAILURE;
}
