//! What is true without a screen. It needs no Bevy, so it is built and tested in seconds.

pub mod bindings;
pub mod coach;
pub mod decor;
pub mod dice;
pub mod family;
pub mod journey;
pub mod objects;
pub mod options;
pub mod post;
pub mod preferences;
pub mod rivalry;
pub mod save;
mod section;
pub mod single;
pub mod sorting;
pub mod sound;
pub mod strategy;
pub mod text;
