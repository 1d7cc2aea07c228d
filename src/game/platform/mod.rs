//! What differs between a desktop window and a web page.

mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine;
#[cfg(target_arch = "wasm32")]
mod page;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{play, show_failure, system_fonts::paint as paint_letters, voice::plugin as speak_aloud};
#[cfg(target_arch = "wasm32")]
pub use page::{run_in_page, system_fonts::paint as paint_letters, voice::plugin as speak_aloud};
