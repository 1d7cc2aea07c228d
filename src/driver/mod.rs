//! The inside of the game, for tests and tools. Nothing here is promised to stay.

#[cfg(feature = "game")]
mod headless;
mod recording;

#[cfg(feature = "game")]
pub use self::headless::*;
pub use self::recording::{RecordedSound, Recording};
pub use crate::model::bindings::{Command, KeyName};
pub use crate::model::coach::*;
pub use crate::model::decor::{Cloth, Decor, DishKind, Hat, Metal};
pub use crate::model::dice::dice;
pub use crate::model::family::*;
pub use crate::model::journey::*;
pub use crate::model::objects::{Objects, Surface};
pub use crate::model::options::{Choice, First, Options, shared_code};
pub use crate::model::post::*;
pub use crate::model::preferences::Preferences;
pub use crate::model::save::*;
pub use crate::model::single::{SavedSetup, SingleGame};
pub use crate::model::sorting::Sort;
pub use crate::model::sound::*;
pub use crate::model::strategy::{Idea, Knowledge, Level, hurried_move};
pub use crate::model::text::{Catalogue, Locale, Phrase, STRESS};
pub use crate::rules::{
    Amounts, CodeError, Game, Limits, Move, MoveError, Position, Reach, RowRule, Rule, Secret, SetupError, Spot,
    Variant,
};
