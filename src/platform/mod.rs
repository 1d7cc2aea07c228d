//! What differs between a desktop window and a web page.

mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(target_arch = "wasm32")]
mod link;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_arch = "wasm32")]
mod page_language;
#[cfg(target_arch = "wasm32")]
mod page_storage;
#[cfg(not(target_arch = "wasm32"))]
mod screen_reader;
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;
#[cfg(not(target_arch = "wasm32"))]
mod voice;

#[cfg(not(target_arch = "wasm32"))]
pub use {desktop::play, desktop::show_failure, system_fonts::paint as paint_letters, voice::plugin as speak_aloud};
#[cfg(target_arch = "wasm32")]
pub use {page::run_in_page, page_language::paint as paint_letters, page_language::plugin as speak_aloud};
