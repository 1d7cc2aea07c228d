//! Answers to a question at the table, in the place of the usual buttons.

use crate::game::table::layout::TableLayout;
use crate::game::ui::prelude::*;

/// Two lie side by side. A third goes beside them where the tools share their bar, and otherwise where those lie.
pub fn answers(canvas: &mut Canvas, layout: &TableLayout, buttons: &[Button]) {
    canvas.step_focus_through(buttons);
    let tools = layout.tool_bar;
    let (area, count) = if canvas.viewport.is_wide() && layout.waiting.is_none() {
        (tools, buttons.len())
    } else {
        (layout.answers(), 2)
    };
    let side_by_side = |buttons: &[Button], fit: Fit| {
        let answer =
            |button: &Button| Button { icon: button.icon.filter(|_| !fit.is_tight()), ..button.clone() }.labelled();
        line(buttons.iter().map(answer)).gap(GAP).grow(1.0)
    };
    let (first, rest) = buttons.split_at(count.min(buttons.len()));
    canvas.place_by_mat(area, |room| &mut room.take_height, &|fit| side_by_side(first, fit));
    if !rest.is_empty() {
        canvas.place(tools, &|fit| match rest {
            // Face to face in a wide window, its place is a narrow column beside the mat.
            [only] if only.icon.is_some() && tools.width() < tools.height() => only.clone().icon_only().grow(1.0),
            _ => side_by_side(rest, fit),
        });
    }
}
