//! The screens away from the table.

mod animals;
mod draft;
mod how_to_play;
mod menu;
mod own_table;
mod settings;
mod setup;
mod title;

pub use animals::animals;
pub use draft::Draft;
pub use how_to_play::how_to_play;
pub use menu::menu;
pub use own_table::own_table;
pub use settings::settings;
pub use setup::setup;
pub use title::{LaunchProblem, title};
