//! The line under the mat that says what just happened.

use bevy::math::Rect;

use crate::game::ui::prelude::*;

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

fn is_one_line(fit: Fit, area: Rect) -> bool {
    fit.is_wide && area.width() > 400.0
}
