//! The ways to play. Each folder is a plugin with its own state, systems and screens, and imports no other.
//!
//! The files beside this one are what several modes share.

pub mod books;
pub mod daily;
pub mod exhibit;
mod guide;
pub mod journey;
pub mod lesson;
pub mod moving;
pub mod night;
mod outbox;
pub mod post;
mod puzzle;
mod review;
mod review_request;
mod seat_choice;
pub mod seating;
pub mod single;
mod tutor;
mod visit;
pub mod who_is_playing;

use bevy::prelude::*;

use crate::game::plugins::AddOwnPlugins;

/// A link is offered to them in this order. Nearly every link has a game code, so the single game comes last.
pub fn plugin(app: &mut App) {
    app.add_own_plugins(&[
        lesson::plugin,
        puzzle::plugin,
        exhibit::plugin,
        guide::plugin,
        journey::plugin,
        daily::plugin,
    ])
    .add_own_plugins(&[
        visit::plugin,
        night::plugin,
        post::plugin,
        outbox::plugin,
        review::plugin,
        who_is_playing::plugin,
        single::plugin,
    ]);
}
