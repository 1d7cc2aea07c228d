//! The mark that shows for as long as play is not being saved.

use crate::game::ui::prelude::*;

impl Canvas<'_> {
    /// It leads to the cause, and to the export. Call it for each arrangement.
    pub fn unsaved_mark(&self) -> impl Fn() -> Option<Element> + use<> {
        let is_shown = self.is_unsaved && self.screen != Screen::SAVED_GAMES;
        move || {
            let button = is_shown.then(|| Button::new(say!("not-saved"), Action::open(Screen::SAVED_GAMES)))?;
            let button = button.description(say!("not-saved-about")).icon(icon::WARNING).tone(Tone::Coloured(PROBLEM));
            Some(stack![button.icon_only()])
        }
    }
}
