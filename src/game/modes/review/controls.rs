//! The review's steps, and its strip of who held the win.

use bevy::prelude::*;

use super::{MODE, Reviewing};
use crate::game::gameplay::{Aids, GameIntent, GameRecord, in_mode};
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer, light_advice, tool};
use crate::model::family::{Advice, Seat};
use crate::model::journey::Tool;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Strip, holders.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Mode, steps.run_if(in_mode(MODE)));
}

fn steps(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    aids: Res<Aids>,
    reviewing: Res<Reviewing>,
) {
    if !record.is_replay() {
        return;
    }
    let mut canvas = ui.canvas("review");
    let layout = &layout.table;
    let review = &reviewing.review;
    let played = record.game().moves().len();
    for (place, name, icon, moves, enabled) in [
        (Tool::Undo, say!("review-back"), icon::BACK, -1, played > 0),
        (Tool::Redo, say!("review-forward"), icon::NEXT, 1, played < review.length()),
    ] {
        let Some(area) = layout.tool(place) else { continue };
        let button = Button::new(name, Action::intend(GameIntent::StepBy(moves))).icon(icon).enabled(enabled);
        canvas.place(area, &|_| button.clone().icon_only().grow(1.0));
    }
    if let Some(area) = layout.tool(Tool::Hint) {
        let go = Action::intend(GameIntent::GoTo(review.key_move().unwrap_or(played)));
        tool(&mut canvas, area, Button::new(say!("review-key"), go).enabled(review.key_move().is_some()), icon::KEY);
    }
    light_advice(&canvas, &piles, review.better_move(played).map(Advice::Move), &record, &aids);
}

/// A line for each player, with a mark on it wherever they held the win.
fn holders(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, reviewing: Res<Reviewing>) {
    let Some(area) = layout.table.strip else { return };
    let mut canvas = ui.canvas("strip");
    let review = &reviewing.review;
    canvas.plate(area, 9.0, SHADE);
    let mut inside = area.at_most(area.width() - 10.0, area.height() - 2.0);
    for (seat, place) in Seat::BOTH.into_iter().zip(inside.cut_left(16.0, 4.0).rows(2, 0.0)) {
        canvas.avatar(place, record.player(seat), Mood::Calm, seat_colour(seat));
    }
    let count = review.length() + 1;
    let columns = inside.columns(count, (inside.width() / count as f32 * 0.15).min(3.0));
    for (played, column) in columns.into_iter().enumerate() {
        let holder = review.holder(played);
        let halves = column.rows(2, 0.0);
        canvas.plate(halves[holder.index()].at_most(f32::MAX, 9.0), 4.0, seat_colour(holder));
        if review.is_slip(played) {
            let mark = Rect::from_center_size(halves[holder.other().index()].center(), Vec2::splat(13.0));
            canvas.tinted(mark, icon::CROSS, GOLD);
        }
        if played == record.game().moves().len() {
            canvas.outline(column.inflate(1.0), 5.0, 1.5, MINT);
        }
    }
    let names = Phrase::list((0..count).map(|played| record.player(review.holder(played)).name()));
    canvas.caption(area, "review-holders", &say!("review-holders", names = names));
}
