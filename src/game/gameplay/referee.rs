//! The only code that changes the game record.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{
    Announcement, Coaching, Deal, GameEnded, GameIntent, GameRecord, HelpCost, Intents, Lineup, Selection, SpareKey,
    Terms, turn,
};
use crate::game::frame::FrameSet;
use crate::game::navigation::{Navigator, Screen};
use crate::model::options::LinkParameters;
use crate::rules::{Move, Spot};

#[derive(Message, Debug)]
pub(super) struct MoveRequest {
    /// The record's revision when the move was chosen. That also fixes whose move it is.
    pub revision: u64,
    pub step: Move,
    pub picks: Vec<Spot>,
}

/// What a mode asks for in order to start or steer a game.
#[derive(SystemParam)]
pub struct Referee<'w> {
    record: ResMut<'w, GameRecord>,
    selection: ResMut<'w, Selection>,
    announcements: MessageWriter<'w, Announcement>,
    endings: MessageWriter<'w, GameEnded>,
    pub coaching: ResMut<'w, Coaching>,
    pub navigator: ResMut<'w, Navigator>,
}

impl Referee<'_> {
    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    /// Whether the record has changed since this system last ran.
    pub fn record_has_changed(&self) -> bool {
        self.record.is_changed()
    }

    /// Sets out a game, and shows the table.
    pub fn deal(&mut self, deal: Deal) {
        self.record.set_out(deal);
        *self.coaching = Coaching::default();
        self.navigator.show(Screen::TABLE);
        self.announce(Announcement::Dealt);
    }

    /// Goes on with the same game under other terms.
    pub fn hand_over(&mut self, terms: Terms) {
        self.record.set_terms(terms);
        *self.coaching = Coaching::default();
        self.announce(Announcement::Coached);
    }

    /// Belongs to the change of the record that it follows, and so is not another.
    pub fn line_up(&mut self, lineup: Lineup) {
        self.record.bypass_change_detection().line_up(lineup);
    }

    /// Changes only what the page's address says.
    pub fn set_link(&mut self, link: LinkParameters) {
        self.record.bypass_change_detection().set_link(link);
    }

    /// Returns to a copy of the record that was made at the same table.
    pub fn restore(&mut self, earlier: GameRecord) {
        self.record.restore(earlier);
        *self.coaching = Coaching::default();
        self.announce(Announcement::Coached);
    }

    /// Goes back, or forward through undone moves, to where `played` moves had been made.
    pub fn go_to(&mut self, played: usize) {
        self.record.go_to(played);
        self.announce(Announcement::Coached);
    }

    /// Also puts back whatever is picked up.
    pub fn announce(&mut self, news: Announcement) {
        self.selection.clear();
        self.announcements.write(news);
    }

    fn announce_move(&mut self, news: Announcement) {
        self.announce(news);
        let mode = self.record.terms().mode;
        self.endings.write_batch(self.record.winner().map(|winner| GameEnded { mode, winner }));
    }
}

pub(super) fn plugin(app: &mut App) {
    // A move comes first: an undo typed after it waits for the next frame, in which the turn is current again.
    let systems = (play_moves, follow_intent.run_if(turn::is_current)).chain();
    app.add_message::<MoveRequest>().add_systems(Update, systems.in_set(FrameSet::Referee));
}

fn play_moves(mut requests: MessageReader<MoveRequest>, mut referee: Referee) {
    for MoveRequest { revision, step, picks } in requests.read() {
        if *revision == referee.record.revision() && referee.record.take(*step, picks.clone()).is_ok() {
            referee.announce_move(Announcement::Moved);
        }
    }
}

fn follow_intent(mut intents: ResMut<Intents>, mut referee: Referee, mut spare_keys: MessageWriter<SpareKey>) {
    let Some(intent) = intents.next_game() else { return };
    let played = referee.record.game().moves().len();
    match (intent, referee.record.chooser()) {
        (GameIntent::Undo, _)
            if referee.record.can_undo() && referee.coaching.owes_a_warning(HelpCost::Stars, &referee.record) =>
        {
            referee.coaching.warned_at = Some(referee.record.revision());
            referee.announcements.write(Announcement::Warned(HelpCost::Stars));
        }
        (GameIntent::Undo, _) if referee.record.undo() => {
            referee.announce(referee.record.chooser().map_or(Announcement::Undid, |_| Announcement::Coached));
        }
        (GameIntent::Redo, _) if referee.record.redo() => referee.announce_move(Announcement::Redid),
        (GameIntent::Restart, _) if referee.record.can_restart() => {
            referee.record.go_to(0);
            referee.navigator.show(Screen::TABLE);
            referee.announce(Announcement::Restarted);
        }
        (GameIntent::Choose { first }, Some(seat)) => {
            referee.record.choose_starter(if first { seat } else { seat.other() });
            referee.announce(Announcement::Chose);
        }
        (GameIntent::GoTo(played), _) if referee.record.is_replay() => referee.go_to(played),
        (GameIntent::StepBy(moves), _) if referee.record.is_replay() => {
            referee.go_to(played.saturating_add_signed(moves));
        }
        (GameIntent::Letter(letter), _) => _ = spare_keys.write(SpareKey(letter)),
        _ => {}
    }
}
