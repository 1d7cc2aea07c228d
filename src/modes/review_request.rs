//! How a mode offers a review of its finished game.

use bevy::prelude::*;

use crate::ui::prelude::*;

#[derive(Message, Clone)]
pub struct ReviewRequest {
    /// Where the result must stand, a try from the review is only practice, and ends with a button of this name.
    /// Otherwise the try becomes the game.
    pub way_back: Option<Phrase>,
}

pub fn review_button(way_back: Option<Phrase>) -> Button {
    Button::new(say!("review"), Action::send(ReviewRequest { way_back }))
}
