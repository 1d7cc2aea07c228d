//! Kayles under the X-ray: each run with its value, twins linked, and the mirror down a run that has none.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{TAG, ring};
use crate::game::table::layout::Rows;
use crate::game::ui::canvas::point;
use crate::game::ui::prelude::*;
use crate::rules::{Position, Run, Secret};

const GLASS: Color32 = Color32::from_rgb(0x8F, 0xE3, 0xFF);

pub fn draw(canvas: &mut Canvas, rows: &Rows, start: &Position, shown: &Position) {
    let Secret::Runs(runs) = shown.secret() else { return };
    let cell = |run: &Run, place| rows.dealt(run.row, place, start.rows()[run.row]);
    let twin = |nth: usize| {
        let equal: Vec<usize> = (0..runs.len()).filter(|&other| runs[other].length == runs[nth].length).collect();
        equal.chunks_exact(2).find(|pair| pair.contains(&nth)).map(|pair| pair[0] + pair[1] - nth)
    };
    // In the gap over a skittle's shoulder, but not on the row's letter.
    let tag_place = |run: &Run| {
        let at = cell(run, run.first).min + TAG * Vec2::new(0.2, 0.4);
        let letter = rows.lanes[run.row].letter;
        let is_clear = Rect::from_center_size(at, TAG * Vec2::new(0.5, 1.0)).intersect(letter).is_empty();
        if is_clear { at } else { at.with_x(letter.max.x + 0.5 * TAG.x) }
    };
    let lone: Vec<&Run> = (0..runs.len()).filter(|&nth| twin(nth).is_none()).map(|nth| &runs[nth]).collect();

    for (nth, run) in runs.iter().enumerate() {
        let cells: Vec<Rect> = run.places().map(|place| cell(run, place)).collect();
        for line in cells.chunk_by(|one, next| one.min.y == next.min.y) {
            ring(canvas, line[0].union(line[line.len() - 1]).inflate(-1.0), twin(nth).is_none());
        }
        if let Some(other) = twin(nth).filter(|&other| other > nth) {
            let ends = [run, &runs[other]].map(|run| point(tag_place(run)));
            canvas.painter().line_segment(ends, (2.0, MINT.gamma_multiply(0.3)));
        }
    }
    if let [run] = lone[..]
        && run.length > 2
    {
        let middle = cell(run, run.first + run.length / 2);
        let x = middle.center().x.midpoint(cell(run, run.first + (run.length - 1) / 2).center().x);
        canvas
            .painter()
            .line_segment([middle.min.y - 4.0, middle.max.y + 4.0].map(|y| point(Vec2::new(x, y))), (3.0, GLASS));
    }
    // Any smaller, the tags would hide the objects. A row's description still has the values.
    if rows.cell.min_element() >= TAG.y {
        for (nth, run) in runs.iter().enumerate() {
            canvas.tag(tag_place(run), run.value(), twin(nth).is_none());
        }
    }
}
