//! The strip of values that a lesson fills in. It has two lines, so that a repeat shows as two that are alike.

use bevy::prelude::*;

use super::{MODE, OpenLesson};
use crate::game::gameplay::{TurnState, in_mode};
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::coach::{ValueStrip, Walkthrough};

const WIDEST_CELL: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Strip, value_strip.run_if(in_mode(MODE)));
}

fn value_strip(mut ui: Ui, layout: Res<Layout>, lesson: Res<OpenLesson>, turn: Res<TurnState>) {
    let strip = lesson.0.as_ref().and_then(Walkthrough::value_strip).filter(|_| turn.shows_rows());
    let Some((area, ValueStrip { values, asked, reached })) = layout.table.chart.zip(strip) else { return };
    let mut canvas = ui.canvas("strip");
    let columns = values.len().div_ceil(2);
    let cells = area.at_most(columns as f32 * WIDEST_CELL, f32::MAX).grid(columns, 2, 3.0);
    for ((size, value), cell) in (0..).zip(&values).zip(cells) {
        let [top, bottom] = cell.rows(2, 0.0)[..] else { continue };
        let figures = (0.7 * top.height()).clamp(16.0, 26.0);
        canvas.plate(cell, 7.0, canvas.deep_felt());
        canvas.write(top.inflate(-1.0), &Label::new(size, 16.0).colour(MINT));
        let fill = if reached.contains(&size) { GOLD } else { CREAM };
        match value {
            Some(value) => {
                canvas.plate(bottom, 7.0, fill);
                canvas.write(bottom.inflate(-1.0), &Label::new(*value, figures).colour(INK));
            }
            None if asked == Some(size) => canvas.write(bottom.inflate(-1.0), &Label::new("?", figures)),
            None => {}
        }
        if asked == Some(size) || reached.contains(&size) {
            canvas.outline(cell, 7.0, 2.0, if asked == Some(size) { CREAM } else { GOLD });
        }
    }
    canvas.caption(area, "value-strip", &say!("values-so-far", values = Phrase::list(values.into_iter().flatten())));
}
