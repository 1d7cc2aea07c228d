//! The strip by the coach's panel: a lesson's who-wins chart, or who held the win through a reviewed game.

use bevy::prelude::*;

use crate::art::{Mood, icon};
use crate::coach::{Review, Study};
use crate::play::{Seat, Session};
use crate::table::layout::{Cut, Layout};
use crate::text::say;
use crate::ui::kit::{Easel, Kit, Words};
use crate::ui::theme::{CREAM, DEEP_FELT, GOLD, INK, MINT, SHADE, seat_colour};

pub fn strip(mut easel: Easel, (layout, session): (Res<Layout>, Res<Session>)) {
    match layout.table.strip.zip(session.study()) {
        Some((area, Study::Run(run))) => chart(&mut easel.kit("strip"), area, &run.chart()),
        Some((area, Study::Review(review))) => holders(&mut easel.kit("strip"), area, review, &session),
        _ => {}
    }
}

fn chart(kit: &mut Kit, area: Rect, cells: &[Option<bool>]) {
    let asked = cells.iter().position(Option::is_none);
    for (nth, (&can_win, place)) in
        cells.iter().zip(area.at_most(480.0, f32::MAX).columns(cells.len(), 2.0)).enumerate()
    {
        let (fill, ink) = if can_win == Some(false) { (GOLD, INK) } else { (DEEP_FELT, CREAM) };
        kit.plate(place, 7.0, fill);
        kit.outline(place, 7.0, if asked == Some(nth) { 2.0 } else { 0.0 }, CREAM);
        let halves = place.at_most(place.width().min(32.0) - 2.0, f32::MAX).columns(2, 0.0);
        kit.write(
            if can_win.is_some() { halves[0].inflate(3.0) } else { place },
            Words::new(&(nth + 1).to_string(), 18.0).colour(ink),
        );
        if let Some(can_win) = can_win {
            kit.tinted(halves[1].square(), if can_win { icon::CHECK } else { icon::CROSS }, ink);
        }
    }
    let sizes = |wins: bool| {
        let sizes: Vec<String> =
            (1..=cells.len()).filter(|size| cells[size - 1] == Some(wins)).map(|size| size.to_string()).collect();
        if sizes.is_empty() { say!("chart-none") } else { sizes.join(", ") }
    };
    kit.caption(area, &say!("chart-so-far", wins = sizes(true), losses = sizes(false)));
}

/// A line for each player, with a mark on it wherever they held the win.
fn holders(kit: &mut Kit, area: Rect, review: &Review, session: &Session) {
    kit.plate(area, 9.0, SHADE);
    let mut inside = area.at_most(area.width() - 10.0, area.height() - 2.0);
    for (seat, place) in Seat::BOTH.into_iter().zip(inside.cut_left(16.0, 4.0).rows(2, 0.0)) {
        kit.avatar(place, session.player(seat), Mood::Calm, seat_colour(seat));
    }
    let count = review.length() + 1;
    for (played, column) in
        inside.columns(count, (inside.width() / count as f32 * 0.15).min(3.0)).into_iter().enumerate()
    {
        let holder = review.holder(played);
        let halves = column.rows(2, 0.0);
        kit.plate(halves[holder.index()].at_most(f32::MAX, 9.0), 4.0, seat_colour(holder));
        if review.is_slip(played) {
            kit.tinted(
                Rect::from_center_size(halves[holder.other().index()].center(), Vec2::splat(13.0)),
                icon::CROSS,
                GOLD,
            );
        }
        if played == session.game().moves().len() {
            kit.outline(column.inflate(1.0), 5.0, 1.5, MINT);
        }
    }
    let names: Vec<String> = (0..count).map(|played| session.player(review.holder(played)).name()).collect();
    kit.caption(area, &say!("review-holders", names = names.join(", ")));
}
