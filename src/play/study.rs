//! Puts lessons, puzzles, exhibits and reviews on the table, and keeps the learner's progress.

use bevy::prelude::*;

use super::{Announcement, Household, Screen, Screens, Seat, Session, Setup};
use crate::coach::{Effect, Reply, Study};
use crate::options::Rival;
use crate::rules::Game;
use crate::strategy::Level;

pub(super) fn set_out(
    study: Study,
    so_far: Option<Game>,
    session: &mut Session,
    household: &Household,
    screens: &mut Screens,
) -> Option<Announcement> {
    let (table, starter, objects) = study.table()?;
    let animals = [household.learning.learner.unwrap_or(household.settings.animals[0]); 2];
    let game = so_far.filter(|game| game.start() == &table).unwrap_or_else(|| Game::new(table));
    let rival = Rival::Computer(Level::Perfect);
    session.deal_for_study(Setup { game, rival, first: starter.as_first(), objects, animals }, study);
    screens.show(Screen::Table);
    Some(Announcement::Dealt)
}

pub(super) fn follow_reply(
    reply: Reply,
    session: &mut Session,
    household: &Household,
    screens: &mut Screens,
) -> Option<Announcement> {
    match session.reply(reply) {
        Effect::Nothing => {}
        Effect::Deal => return set_out(session.study()?.clone(), None, session, household, screens),
        Effect::Rewind(played) => session.go_to(played),
        Effect::PlayFromHere => session.play_on_from_review(),
        Effect::Leave if session.reviewed().is_some() => session.return_from_review(),
        Effect::Leave => screens.show(Screen::Learn),
    }
    Some(Announcement::Coached)
}

pub(super) fn record_progress((session, screens): (Res<Session>, Res<Screens>), mut household: ResMut<Household>) {
    // Away from the table, the learner may since have changed.
    if let Some(study) = session.study().filter(|_| session.is_changed() && screens.current() == Screen::Table) {
        let mut progress = household.learning.current();
        study.credit(session.game(), &mut progress);
        if progress != household.learning.current() {
            household.learning.store(progress);
        }
    }
}

/// Games lost in a row to the computer, outside nights and lessons.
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
