//! Hints and the X-ray: whether they are on offer, and what has been asked for.

use bevy::prelude::*;

use super::{AidIntent, Announcement, Household, Intents, Refusal, Screen, Screens, Session, TurnState};
use crate::coach::{Hint, Study};
use crate::objects::Objects;

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Aids {
    pub offered: bool,
    pub x_ray: bool,
    pub binary: bool,
    /// The revision at which a hint was asked for, and how many times.
    asked: Option<(u64, u8)>,
    was_studying: bool,
}

impl Aids {
    pub fn hint(&self, session: &Session) -> Option<Hint> {
        Some(Hint::at(self.hint_step(session)?, session.position(), session.setup().objects))
    }

    fn hint_step(&self, session: &Session) -> Option<u8> {
        self.asked.filter(|&(revision, _)| revision == session.revision()).map(|(_, step)| step)
    }

    /// Once a hint has made room for the coach, the room stays for that game, so that the table jumps only once.
    pub fn needs_panel(&self, session: &Session) -> bool {
        session.study().is_some() || (session.winner().is_none() && (self.x_ray || self.asked.is_some()))
    }

    pub fn offers_x_ray(&self, session: &Session) -> bool {
        self.offered && session.setup().objects != Objects::Lamps
    }
}

pub(super) fn follow_intents(
    mut intents: ResMut<Intents>,
    mut aids: ResMut<Aids>,
    (session, turn): (Res<Session>, Res<TurnState>),
    mut announcements: MessageWriter<Announcement>,
) {
    while let Some(intent) = intents.next_aid() {
        match intent {
            AidIntent::Binary => aids.binary ^= true,
            AidIntent::XRay if aids.offers_x_ray(&session) => aids.x_ray ^= true,
            AidIntent::Hint if aids.offered && matches!(*turn, TurnState::Human(_)) => {
                let before = aids.hint_step(&session).unwrap_or(0);
                aids.asked = Some((session.revision(), before.saturating_add(1)));
            }
            _ if aids.offered => continue,
            _ => {
                announcements.write(Announcement::Refused { why: Refusal::AidsAreOff, spot: None });
                continue;
            }
        }
        announcements.write(Announcement::Aided);
    }
}

pub(super) fn follow_session(
    mut announcements: MessageReader<Announcement>,
    mut current: ResMut<Aids>,
    (session, household, screens): (Res<Session>, Res<Household>, Res<Screens>),
) {
    let night = session.night_id().and_then(|id| household.family.night(id));
    let offered = !household.settings.hides_hints && night.is_none_or(|night| night.rules.hints);
    let lesson_shows_x_ray = session.study().and_then(Study::run).is_some_and(|run| run.step().x_ray);
    let mut aids = Aids { offered, ..current.clone() };
    if announcements.read().filter(|news| **news == Announcement::Dealt).count() > 0 {
        let is_studying = session.study().is_some();
        // It stays on for a rematch.
        aids.x_ray = lesson_shows_x_ray || (aids.x_ray && !aids.was_studying && !is_studying);
        aids.binary &= !is_studying;
        (aids.asked, aids.was_studying) = (None, is_studying);
    }
    if !offered || screens.current() == Screen::Title {
        (aids.x_ray, aids.asked) = (lesson_shows_x_ray, None);
    }
    current.set_if_neq(aids);
}
