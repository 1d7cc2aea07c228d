//! The only systems that change the game record.

use bevy::prelude::*;

use super::{
    Announcement, GameIntent, Household, Intents, Screen, Screens, Selection, Session, Setup, TurnState, night, study,
};
use crate::family::{HelpingHand, Seat, should_go_first};
use crate::options::Rival;
use crate::strategy::Level;

#[derive(Message, Debug)]
pub(super) struct MoveRequest {
    /// The session's revision when the move was chosen. That also fixes whose move it is.
    pub revision: u64,
    pub row: usize,
    pub picks: Vec<usize>,
}

pub(super) fn play_moves(
    mut requests: MessageReader<MoveRequest>,
    mut session: ResMut<Session>,
    mut selection: ResMut<Selection>,
    mut announcements: MessageWriter<Announcement>,
) {
    for request in requests.read() {
        if request.revision == session.revision() && session.take(request.row, request.picks.clone()).is_ok() {
            selection.clear();
            announcements.write(Announcement::Moved);
        }
    }
}

pub(super) fn follow_intents(
    mut intents: ResMut<Intents>,
    (mut session, mut household): (ResMut<Session>, ResMut<Household>),
    (mut selection, mut screens): (ResMut<Selection>, ResMut<Screens>),
    (turn, mut announcements): (Res<TurnState>, MessageWriter<Announcement>),
    mut seen_revision: Local<u64>,
) {
    // One change a frame: the turn and the save must see each before the next is judged.
    if std::mem::replace(&mut *seen_revision, session.revision()) != session.revision() {
        return;
    }
    let Some(intent) = intents.next_game() else { return };
    if matches!(intent, GameIntent::Continue | GameIntent::ContinueNight) {
        household.refresh();
    }
    let mut deal = |session: &mut Session, setup, seed| {
        session.deal(setup, seed);
        screens.show(Screen::Table);
        Some(Announcement::Dealt)
    };
    let single_game_is_over = session.winner().is_some() && session.is_single_game();
    let saved =
        household.game.clone().filter(|_| !household.night_is_latest || household.family.night_in_progress().is_none());

    let news = match (intent, *turn, saved) {
        (GameIntent::Undo, ..) => session.undo().then_some(Announcement::Undid),
        (GameIntent::Redo, ..) => session.redo().then_some(Announcement::Redid),
        (GameIntent::Restart, ..) => restart(&mut session, &household).inspect(|_| screens.show(Screen::Table)),
        (GameIntent::Start(setup), ..) => deal(&mut session, setup, None),
        (GameIntent::Rematch, ..) if single_game_is_over => {
            let setup = session.fresh_setup(session.starter().other());
            deal(&mut session, setup, None)
        }
        (GameIntent::NextOpponent, ..) if single_game_is_over => {
            let next = session.player(Seat::Guest).level().and_then(Level::next);
            let setup = session.fresh_setup(session.starter());
            next.and_then(|level| deal(&mut session, Setup { rival: Rival::Computer(level), ..setup }, None))
        }
        (GameIntent::Continue, _, Some(saved)) => {
            deal(&mut session, Setup::from_saved(&saved, household.settings.animals), saved.seed.parse().ok())
        }
        (GameIntent::Continue | GameIntent::ContinueNight, ..) => {
            night::go_on(&mut session, &mut household.family, &mut screens)
        }
        (GameIntent::Choose { first }, TurnState::Choosing(seat), _) => {
            session.choose_starter(if first { seat } else { seat.other() });
            Some(Announcement::Chose)
        }
        (GameIntent::HelpMeChoose, TurnState::Choosing(seat), _) => {
            session.hand(seat).map(|_| Announcement::ShouldGoFirst(should_go_first(session.position())))
        }
        (GameIntent::UseToken, TurnState::Human(seat), _) => {
            let game = session.game().clone();
            let advice =
                session.change_fixture(|fixture| fixture.hands[seat.index()].as_mut().map(|hand| hand.tap(&game)));
            advice.flatten().map(Announcement::Advised)
        }
        (GameIntent::Study(study, so_far), ..) => {
            study::set_out(*study, so_far, &mut session, &household, &mut screens)
        }
        (GameIntent::Reply(reply), ..) => study::follow_reply(reply, &mut session, &household, &mut screens),
        (GameIntent::Review, TurnState::Over { .. }, _) if !session.is_practice() => {
            session.begin_review();
            Some(Announcement::Coached)
        }
        (GameIntent::GoTo(played), ..) => step_review(&mut session, |_| played),
        (GameIntent::StepBy(moves), ..) => step_review(&mut session, |played| played.saturating_add_signed(moves)),
        _ => None,
    };
    *seen_revision = session.revision();
    if let Some(news) = news {
        selection.clear();
        announcements.write(news);
    }
}

fn step_review(session: &mut Session, goal: impl Fn(usize) -> usize) -> Option<Announcement> {
    session.open_review()?;
    session.go_to(goal(session.game().moves().len()));
    Some(Announcement::Coached)
}

/// At a game night a result is final, and a restart gives the tokens back.
fn restart(session: &mut Session, household: &Household) -> Option<Announcement> {
    if session.night().is_some() && session.winner().is_some() {
        return None;
    }
    session.restart();
    session.change_fixture(|fixture| {
        for (hand, who) in fixture.hands.iter_mut().zip(fixture.players) {
            let person = who.animal().and_then(|animal| household.family.person(animal));
            *hand = hand.as_ref().and(person).map(|person| HelpingHand::new(person.tokens));
        }
    });
    Some(Announcement::Restarted)
}
