//! Puts lessons, puzzles, exhibits and reviews on the table, and keeps the learner's progress.

use bevy::prelude::*;

use super::{Announcement, Household, Screen, Screens, Session, Setup};
use crate::coach::{Effect, Prompt, Reply, Study};
use crate::options::Rival;
use crate::rules::Game;
use crate::strategy::Level;

/// What the coach says about the session as it stands.
#[derive(Resource, Default)]
pub struct Coaching(pub Option<Prompt>);

impl Coaching {
    pub fn waits_for_a_reply(&self) -> bool {
        self.0.as_ref().is_some_and(|prompt| !prompt.replies.is_empty())
    }
}

pub(super) fn follow_session(session: Res<Session>, mut coaching: ResMut<Coaching>) {
    if session.is_changed() {
        coaching.0 = session.prompt();
    }
}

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
