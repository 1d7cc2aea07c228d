//! All that needs Bevy. `docs/architecture.md` has the order in which these may import each other.

pub mod app;
pub mod art;
pub mod audio;
pub mod frame;
pub mod gameplay;
pub mod input;
pub mod menus;
pub mod modes;
pub mod narration;
pub mod navigation;
pub mod notice;
pub mod persistence;
pub mod platform;
pub mod plugins;
pub mod puppets;
pub mod render;
pub mod speech;
pub mod table;
pub mod ui;
pub mod vibration;
pub mod window_controls;
