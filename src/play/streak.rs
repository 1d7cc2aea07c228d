//! Games lost in a row to the computer, outside nights and lessons.

use bevy::prelude::*;

use super::{Announcement, Seat, Session};

#[derive(Resource, Default)]
pub struct LosingStreak {
    pub losses: u32,
    /// Losing the same deal again after an undo counts once.
    latest_deal: u64,
}

pub(super) fn count_losses(
    mut announcements: MessageReader<Announcement>,
    session: Res<Session>,
    mut streak: ResMut<LosingStreak>,
) {
    let moved = announcements.read().filter(|news| **news == Announcement::Moved).count() > 0;
    let counts = session.is_single_game() && session.player(Seat::Guest).level().is_some();
    match session.winner().filter(|_| moved && counts) {
        Some(Seat::Home) => streak.losses = 0,
        Some(Seat::Guest) => {
            let is_new = std::mem::replace(&mut streak.latest_deal, session.deals()) != session.deals();
            streak.losses += u32::from(is_new);
        }
        None => {}
    }
}
