//! What nearly every screen needs.

pub use super::ShowsScreens;
pub use super::action::Action;
pub use super::canvas::{Canvas, Label, Ui};
pub use super::confirm::{CONFIRM, Question};
pub use super::layout::{Element, Fit, picture, space, text};
pub(crate) use super::layout::{row, stack};
pub use super::theme::*;
pub use super::widgets::*;
pub(crate) use crate::art::{self, Mood, icon};
pub use crate::navigation::Screen;
pub use crate::table::layout::{GAP, RectExt, TOUCH_TARGET};
pub use crate::text::Phrase;
pub(crate) use crate::text::say;
