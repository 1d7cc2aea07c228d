//! The line under the mat that says what just happened.

use bevy::math::{Rect, Vec2};

use crate::game::ui::prelude::*;
use crate::model::family::{Player, Seat};

/// The last move stays in view, with any notice beside or below it.
pub fn messages(canvas: &mut Canvas, area: Rect, last_move: Option<Phrase>, notice: Option<Phrase>) {
    if last_move.is_none() && notice.is_none() {
        return;
    }
    let has_notice = notice.is_some();
    canvas.place_by_mat(area, |room| &mut room.messages_height, &|fit| {
        let lines = [
            last_move.clone().map(|words| text(words, 16.0).key("last-move")),
            notice.clone().map(|words| text(words, 16.0).key("notice").colour(GOLD)),
        ];
        let words = if is_one_line(fit, area) { row![].gap(14.0) } else { stack![] }.and(lines.into_iter().flatten());
        row![words.pad(fit.pick([12.0, 8.0, 4.0]), fit.pick([4.0, 1.0, 1.0])).paint(move |canvas, plate| {
            canvas.plate(plate, 13.0, SHADE);
            canvas.outline(plate, 13.0, f32::from(has_notice), GOLD);
        })]
    });
}

/// A character's remark, in the place of a notice. Here it covers nothing that can be played with.
pub(super) fn remark(canvas: &mut Canvas, area: Rect, last_move: Option<Phrase>, speaker: &Player, words: &Phrase) {
    canvas.place_by_mat(area, |room| &mut room.messages_height, &|fit| {
        let speaker = speaker.clone();
        let has_room = last_move.is_none() && area.height() >= 36.0;
        let spoken = speaker.named_in(say!("banter-spoken", remark = words.clone()));
        let side = if has_room { 38.0 } else { 26.0 };
        let face = picture(side, 0.0, move |canvas, place| {
            let place = Rect::from_center_size(place.center(), Vec2::splat(side));
            canvas.avatar(place, &speaker, Mood::Happy, seat_colour(Seat::Guest));
        });
        let words = text(words.clone(), if has_room { 18.0 } else { 16.0 }).colour(INK);
        let words = words.pad(fit.pick([10.0, 7.0, 4.0]), if has_room { fit.pick([5.0, 2.0, 0.0]) } else { 0.5 });
        let bubble = row![words.paint(|canvas, place| canvas.speech_bubble(place)), face]
            .gap(7.0)
            .captioned(spoken)
            .key("remark");
        let last_move = last_move
            .clone()
            .map(|words| row![text(words, 16.0).key("last-move").pad(10.0, 0.0).on_plate(13.0, SHADE)]);
        if is_one_line(fit, area) { row![].gap(14.0) } else { stack![].gap(1.0) }.and(last_move).and(bubble)
    });
}

fn is_one_line(fit: Fit, area: Rect) -> bool {
    fit.is_wide && area.width() > 400.0
}
