//! The only systems that change the game record.

use bevy::prelude::*;

use super::{Announcement, GameIntent, Intents, Screen, Screens, Selection, Session};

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
    mut session: ResMut<Session>,
    mut selection: ResMut<Selection>,
    mut screens: ResMut<Screens>,
    mut announcements: MessageWriter<Announcement>,
) {
    while let Some(intent) = intents.next_game() {
        let news = match intent {
            GameIntent::Undo => session.undo().then_some(Announcement::Undid),
            GameIntent::Redo => session.redo().then_some(Announcement::Redid),
            GameIntent::Restart => {
                session.restart();
                screens.show(Screen::Table);
                Some(Announcement::Restarted)
            }
            GameIntent::Start(setup) => {
                session.deal(setup);
                screens.show(Screen::Table);
                Some(Announcement::Dealt)
            }
            GameIntent::Rematch => session.winner().map(|_| {
                let setup = session.fresh_setup(session.starter().other());
                session.deal(setup);
                Announcement::Dealt
            }),
        };
        if let Some(news) = news {
            selection.clear();
            announcements.write(news);
        }
    }
}
