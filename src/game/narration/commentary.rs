//! The running account of the game.

use bevy::prelude::*;

use super::{Banter, about_rule, last_move, result, turn_limit, what_to_take};
use crate::game::gameplay::{Announcement, GameRecord, HelpCost, Refusal, Selection, TurnState};
use crate::model::family::{Player, Seat};
use crate::model::options::Choice;
use crate::model::text::{Phrase, about_move, about_row_rule, letter, row_rules, say};
use crate::rules::{MoveError, Reach};

#[derive(Resource, Default)]
pub struct Commentary {
    /// Why the last action did not do what the player may have expected.
    pub notice: Option<Phrase>,
    pub notice_is_a_warning: bool,
    /// For screen readers: what just happened and whose turn it is.
    pub status: Vec<Phrase>,
    /// For reading aloud: the notice, the last move and the remark.
    pub news: Vec<Phrase>,
    /// Whose turn it is.
    pub prompt: Option<Phrase>,
}

pub(super) fn commentate(
    mut announcements: MessageReader<Announcement>,
    mut commentary: ResMut<Commentary>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    banter: Res<Banter>,
) {
    if (announcements.is_empty() && !turn.is_changed() && !banter.is_fresh) || *turn == TurnState::NoGame {
        return announcements.clear();
    }
    let mut just_switched = false;
    for news in announcements.read() {
        // The pick that follows a switch of rows must not wipe its explanation.
        if !(just_switched && matches!(news, Announcement::PickedUp | Announcement::ChoseRow)) {
            commentary.notice = notice(news, &record);
            commentary.notice_is_a_warning =
                matches!(news, Announcement::Refused { .. } | Announcement::Doubted | Announcement::Warned(_));
        }
        just_switched = matches!(news, Announcement::SwitchedRow(_) | Announcement::SwitchedPlace);
    }

    let mover = record.player(record.seat_to_act());
    let mut status = Vec::from_iter(commentary.notice.clone());
    status.extend(situation(&record, &selection, *turn));
    status.extend(turn_limit(&record, &selection).map(|limit| say!("as-sentence", words = limit)));
    status.extend(result(&record).into_iter().flatten());
    commentary.prompt = turn.mover().map(|_| match record.chooser() {
        Some(_) => say!("status-choosing", name = mover.name()),
        None => mover.named_in(say!("status-turn")),
    });
    status.extend(commentary.prompt.clone());
    let spoken = |remark| record.player(Seat::Guest).named_in(say!("banter-spoken", remark = remark));
    let remark = banter.remark.clone().map(spoken);
    status.extend(remark.clone().filter(|_| banter.is_fresh));
    commentary.status = status;
    let moved = moved(&record, Player::name).filter(|_| record.winner().is_none());
    commentary.news = [commentary.notice.clone(), moved, remark].into_iter().flatten().collect();
}

fn notice(news: &Announcement, record: &GameRecord) -> Option<Phrase> {
    use Announcement::*;
    let has_one_row = record.position().rows().len() == 1;
    Some(match news {
        &SwitchedRow(row) => say!("notice-one-row", row = letter(row)),
        SwitchedPlace => say!("notice-side-by-side"),
        &Refused { why, .. } => match why {
            Refusal::Illegal(MoveError::NoSuchRow { .. }) if has_one_row => say!("notice-type-how-many"),
            Refusal::Illegal(MoveError::NotEnoughLeft { left, .. }) if has_one_row => {
                say!("notice-only-left", left = left)
            }
            Refusal::Illegal(cause) => say!("notice-illegal", cause = cause),
            Refusal::NotYourTurn => record.player(record.seat_to_move()).named_in(say!("notice-wait")),
            Refusal::AidsAreOff => say!("hints-are-off"),
            Refusal::WrongDish(owner) => record.player(owner).named_in(say!("notice-wrong-dish")),
            Refusal::TooHasty => say!("notice-too-hasty"),
            Refusal::NoSeatChosen => say!("notice-choose-a-seat"),
            Refusal::NoRowChosen => say!("notice-choose-row"),
            Refusal::NothingPicked => say!("notice-pick-first", objects = record.objects().key()),
        },
        Undid => say!("notice-undid"),
        Redid => say!("notice-redid"),
        Restarted => say!("notice-restarted"),
        Muted(true) => say!("notice-muted"),
        Muted(false) => say!("notice-unmuted"),
        Chose => record.player(record.starter()).named_in(say!("notice-starts")),
        Advised(words) | Noted(words) => words.clone(),
        Doubted => say!("advice-sure"),
        Warned(HelpCost::TheStar) => say!("help-costs-the-star"),
        Warned(_) => say!("help-costs-stars"),
        Dealt | ChoseRow | PickedUp | PutBack | Moved | Aided | Coached => return None,
    })
}

fn situation(record: &GameRecord, selection: &Selection, turn: TurnState) -> Option<Phrase> {
    let objects = record.objects();
    Some(match (turn, selection.row(), record.game().moves().last()) {
        (TurnState::Toss { .. }, ..) => say!("status-toss"),
        (TurnState::Human(_), Some(row), _) => match selection.as_move(record.position()) {
            Ok(step) if step.reach != Reach::Row => about_move(say!("status-holding-move"), step, record.position()),
            Err(MoveError::Unequal) => say!("status-unequal", a = selection.count_in(0), b = selection.count_in(1)),
            step => {
                let rows = record.position().rows();
                let holding = say!("status-holding", rows = rows.len(), row = letter(row), size = rows[row]);
                let lacks_the_rule = step.is_err() && !record.position().row_rules().is_empty();
                let rule = lacks_the_rule.then(|| about_row_rule(say!("rule-of-row"), record.position(), row));
                Phrase::Sentences([holding.with("count", selection.count_in(row))].into_iter().chain(rule).collect())
            }
        },
        (.., None) => {
            let start = record.game().start();
            // A cousin's own message says what to take.
            let take =
                (!start.variant().is_cousin()).then(|| say!("as-sentence", words = what_to_take(start, objects)));
            let rows = start.rows().iter().enumerate().map(|(row, &size)| {
                let summary = say!("row-summary", rows = start.rows().len(), row = letter(row), count = size);
                say!("as-sentence", words = summary.with("objects", record.objects_in(row).key()))
            });
            Phrase::Sentences(
                rows.chain(take)
                    .chain([about_rule(say!("status-new-game"), start, objects), row_rules(start)])
                    .collect(),
            )
        }
        _ => moved(record, Player::full_name)?,
    })
}

fn moved(record: &GameRecord, name: fn(&Player) -> Phrase) -> Option<Phrase> {
    let step = *record.game().moves().last()?;
    let objects = record.objects_in(step.row);
    if record.is_counted() {
        return last_move(record);
    }
    Some(about_move(
        say!("status-moved", name = name(record.last_mover()), objects = objects.key()),
        step,
        record.position(),
    ))
}
