//! How a mode offers a review of its finished game, or a second try at its turning point.

use bevy::prelude::*;

use crate::game::gameplay::{Aids, GameRecord};
use crate::game::ui::prelude::*;
use crate::game::ui::table::TurningPoint;
use crate::model::coach::Review;
use crate::model::family::Seat;

#[derive(Message, Clone)]
pub struct ReviewRequest {
    /// Where the result must stand, a try from the review is only practice, and ends with a button of this name.
    /// Otherwise the try becomes the game.
    pub way_back: Option<Phrase>,
    /// Goes straight to a try, after this many moves.
    pub try_from: Option<usize>,
}

pub fn review_button(way_back: Option<Phrase>) -> Button {
    Button::new(say!("review"), Action::send(ReviewRequest { way_back, try_from: None })).icon(icon::KEY)
}

/// After a loss to the computer that need not have been one. It shows a winning move, so it goes with the hints.
pub fn turning_point(record: &GameRecord, aids: &Aids, way_back: Option<Phrase>) -> Option<TurningPoint> {
    let has_lost = record.winner() == Some(Seat::Guest) && record.player(Seat::Guest).level().is_some();
    let review = (has_lost && aids.offered).then(|| Review::new(record.game(), record.starter(), record.players()))?;
    let played = review.key_move()?;
    let try_again = Button::new(say!("review-try"), Action::send(ReviewRequest { way_back, try_from: Some(played) }));
    let idea = record.terms().sketch.map(|(idea, _)| idea);
    Some(TurningPoint { idea, table: review.position(played).clone(), better: review.better_move(played)?, try_again })
}
