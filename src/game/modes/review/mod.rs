//! A finished game, move by move. It works on the record itself, and keeps a copy to return to.

mod controls;

use bevy::prelude::*;

use super::review_request::ReviewRequest;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, Coaching, GameRecord, History, ModeId, Referee, Terms, in_mode};
use crate::game::plugins::AddOwnPlugins;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{CoachReply, DrawsAtTable, ResultCard, ResultOffers, TableLayer};
use crate::model::coach::{Reply, Review};
use crate::model::text::about_move;

const MODE: ModeId = ModeId("review");

#[derive(Resource)]
struct Reviewing {
    review: Review,
    finished: GameRecord,
    way_back: Option<Phrase>,
}

impl Reviewing {
    fn terms(&self, history: History) -> Terms {
        let &Terms { aids, knowledge, decor, room, sketch, keeps_the_secret, .. } = self.finished.terms();
        Terms {
            history,
            aids,
            knowledge,
            decor,
            room,
            sketch,
            keeps_the_secret,
            link: self.finished.link(),
            ..Terms::free(MODE)
        }
    }

    /// Only practice, where the result must stand.
    fn terms_to_play_on(&self) -> Terms {
        if self.way_back.is_some() { self.terms(History::Free) } else { self.finished.terms().clone() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReviewRequest>()
        .add_systems(Update, (begin, follow.run_if(in_mode(MODE))).chain().in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Result, practice_result.run_if(in_mode(MODE)))
        .add_own_plugins(&[controls::plugin]);
}

fn begin(mut commands: Commands, mut requests: MessageReader<ReviewRequest>, mut referee: Referee) {
    let record = referee.record();
    let Some(request) = requests.read().last().filter(|_| record.winner().is_some()) else { return };
    let review = Review::new(record.game(), record.starter(), record.players());
    let reviewing = Reviewing { review, finished: record.clone(), way_back: request.way_back.clone() };
    referee
        .hand_over(request.try_from.map_or_else(|| reviewing.terms(History::Replay), |_| reviewing.terms_to_play_on()));
    referee.go_to(request.try_from.unwrap_or(0));
    if let Some(better) = request.try_from.and_then(|played| reviewing.review.better_move(played)) {
        let advice = about_move(say!("advice-move"), better, reviewing.review.position(0));
        referee.announce(Announcement::Advised(advice));
    }
    commands.insert_resource(reviewing);
}

fn follow(mut replies: MessageReader<CoachReply>, reviewing: Res<Reviewing>, mut referee: Referee) {
    let record = referee.record();
    match CoachReply::latest(&mut replies, record) {
        Some(Reply::Leave) => referee.restore(reviewing.finished.clone()),
        Some(Reply::SwapSeats) => referee.deal(reviewing.finished.with_seats_swapped(reviewing.terms_to_play_on())),
        Some(_) => referee.hand_over(reviewing.terms_to_play_on()),
        None if record.is_replay() && referee.record_has_changed() => {
            let prompt = Some(reviewing.review.prompt(record.game().moves().len()));
            *referee.coaching = Coaching { prompt, has_strip: true, ..default() };
        }
        None => {}
    }
}

fn practice_result(mut card: ResultCard, reviewing: Res<Reviewing>) {
    card.show(&|record| {
        let leave = Action::send(CoachReply { reply: Reply::Leave, revision: record.revision() });
        let buttons = Vec::from_iter(reviewing.way_back.clone().map(|name| Button::new(name, leave)));
        ResultOffers { buttons, footnote: Some(say!("only-practice")), ..default() }
    });
}
