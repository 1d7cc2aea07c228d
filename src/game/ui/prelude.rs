//! What nearly every screen needs.

pub use super::ShowsScreens;
pub use super::action::Action;
pub use super::canvas::{Canvas, Label, Ui};
pub use super::confirm::Question;
pub use super::layout::{Element, Fit, picture, space, text};
pub(crate) use super::layout::{row, stack};
pub use super::suggestion::Suggestion;
pub use super::theme::*;
pub use super::widgets::*;
pub(crate) use crate::game::art::{self, Mood, icon};
pub use crate::game::navigation::Screen;
pub use crate::game::table::layout::{GAP, RectExt, TOUCH_TARGET};
pub use crate::model::text::Phrase;
pub(crate) use crate::model::text::say;
