//! The record, put into phrases.

use crate::game::gameplay::{GameRecord, Selection};
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::text::{Phrase, about_move, say};
use crate::rules::Position;

/// Gives `message` what it needs to state the rule and the take limit.
pub fn about_rule(message: Phrase, start: &Position, objects: Objects) -> Phrase {
    let last = if let (true, &[last]) = (objects.are_counted_on(start), start.rows()) { last } else { 0 };
    message
        .with("rule", start.rule().to_string())
        .with("objects", objects.key())
        .with("game", start.variant().key())
        .with("rows", start.rows().len())
        .with("last", last)
        .with("limit", start.take_limit().unwrap_or(0))
}

/// The half of the rule that is not about the last object.
pub fn what_to_take(start: &Position, objects: Objects) -> Phrase {
    let message = match (start.variant().is_cousin(), start.take_limit(), start.rows().len()) {
        (false, None, _) => say!("take-any"),
        (false, Some(_), 2..) => say!("take-limit-in-one-row"),
        _ => say!("what-to-take"),
    };
    about_rule(message, start, objects)
}

pub fn last_move(record: &GameRecord) -> Option<Phrase> {
    let step = record.game().moves().last()?;
    let counted = counted_numbers(record, record.taken_from(step.row) - step.count, step.count);
    let words = match counted.filter(|_| record.position().rows().len() == 1) {
        Some(numbers) => say!("last-count", numbers = numbers),
        None => about_move(say!("last-move"), *step, record.position()),
    };
    Some(record.last_mover().named_in(words))
}

/// Where the limit changes from turn to turn: this turn's, and the one that what is picked would hand over.
pub fn turn_limit(record: &GameRecord, selection: &Selection) -> Option<Phrase> {
    let now = record.position().turn_limit().filter(|_| record.winner().is_none())?;
    let next = selection.leaves(record.position()).turn_limit().filter(|_| selection.count() > 0);
    Some(say!("turn-limit", now = now, next = next.unwrap_or(0)))
}

/// Who won, and why.
pub fn result(record: &GameRecord) -> Option<[Phrase; 2]> {
    let winner = record.player(record.winner()?);
    let taker = record.last_mover();
    let reason = about_rule(say!("result-reason"), record.position(), record.objects());
    Some([winner.named_in(say!("result-winner")), taker.named_in(reason)])
}

/// When counting up: the `count` numbers that follow the first `after`.
pub fn counted_numbers(record: &GameRecord, after: u32, count: u32) -> Option<Phrase> {
    record.is_counted().then(|| match count {
        ..=3 => Phrase::list(after + 1..=after + count),
        _ => say!("number-range", first = after + 1, last = after + count),
    })
}
