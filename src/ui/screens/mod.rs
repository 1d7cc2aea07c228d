//! The screens away from the table.

mod animals;
mod confirm;
mod draft;
mod game_code;
mod how_to_play;
pub mod learn;
mod menu;
pub mod night;
mod own_table;
mod saved_games;
mod settings;
mod setup;
mod title;

pub use animals::animals;
pub use confirm::confirm;
pub use draft::Draft;
pub use game_code::game_code;
pub use how_to_play::how_to_play;
pub use menu::menu;
pub use own_table::own_table;
pub use saved_games::saved_games;
pub use settings::settings;
pub use setup::setup;
pub use title::{LaunchProblem, title};
