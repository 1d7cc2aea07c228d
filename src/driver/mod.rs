//! The inside of the game, for tests and tools. Nothing here is promised to stay.

#[cfg(feature = "game")]
mod headless;
#[cfg(feature = "game")]
mod inputs;
#[cfg(feature = "game")]
mod reports;

#[cfg(feature = "game")]
pub use self::game::*;
pub use crate::coach::*;
pub use crate::decor::{Cloth, Decor, Metal, Ware};
pub use crate::dice::dice;
pub use crate::family::*;
pub use crate::journey::*;
pub use crate::objects::Objects;
pub use crate::options::{Choice, First, Options};
pub use crate::post::*;
pub use crate::rule_sets::{
    CodeError, Game, Limits, Move, MoveError, Position, Reach, Rule, Secret, SetupError, Spot, Variant,
};
pub use crate::save::*;
pub use crate::strategy::{Idea, Level, Wits};
pub use crate::text::{Catalogue, Locale, Phrase};

#[cfg(feature = "game")]
mod game {
    pub use crate::audio::mixer::Mixer;
    pub use crate::audio::synth::{Clip, SAMPLE_RATE};
    pub use crate::driver::headless::{Headless, Network};
    pub use crate::driver::reports::PieceReport;
    pub use crate::gameplay::{AidIntent, GameIntent, PickIntent};
    pub use crate::platform::paint_letters;
    pub use crate::table::layout::{Extras, FREE_CORNER, TOUCH_TARGET, TableLayout, Viewport, XRayLayout};
    pub use crate::table::{Dish, Surface};
    pub use crate::ui::{Twin, Written, theme};
}
