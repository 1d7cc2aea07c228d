//! The who-wins chart that a lesson fills in.

use bevy::prelude::*;

use super::{MODE, OpenLesson};
use crate::game::gameplay::in_mode;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Strip, chart.run_if(in_mode(MODE)));
}

fn chart(mut ui: Ui, layout: Res<Layout>, learning: Res<OpenLesson>) {
    let Some((area, run)) = layout.table.strip.zip(learning.0.as_ref()) else { return };
    let mut canvas = ui.canvas("strip");
    let cells = run.chart();
    let asked = cells.iter().position(Option::is_none);
    let places = area.at_most(480.0, f32::MAX).columns(cells.len(), 2.0);
    for (nth, (&can_win, place)) in cells.iter().zip(places).enumerate() {
        let (fill, ink) = if can_win == Some(false) { (GOLD, INK) } else { (canvas.deep_felt(), CREAM) };
        canvas.plate(place, 7.0, fill);
        canvas.outline(place, 7.0, if asked == Some(nth) { 2.0 } else { 0.0 }, CREAM);
        let halves = place.at_most(place.width().min(32.0) - 2.0, f32::MAX).columns(2, 0.0);
        let number = Label::new(nth + 1, 18.0).colour(ink);
        canvas.write(if can_win.is_some() { halves[0].inflate(3.0) } else { place }, &number);
        if let Some(can_win) = can_win {
            canvas.tinted(halves[1].square(), if can_win { icon::CHECK } else { icon::CROSS }, ink);
        }
    }
    let sizes = |wins: bool| {
        let sizes: Vec<usize> = (1..=cells.len()).filter(|size| cells[size - 1] == Some(wins)).collect();
        if sizes.is_empty() { say!("chart-none") } else { Phrase::list(sizes) }
    };
    canvas.caption(area, "chart", &say!("chart-so-far", wins = sizes(true), losses = sizes(false)));
}
