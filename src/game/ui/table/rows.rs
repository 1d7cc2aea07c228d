//! Each pile's letter and count, and its objects as controls.

use bevy::prelude::*;
use bevy_egui::egui::Id;
use bevy_egui::egui::accesskit::Role;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Aids, Coaching, GameRecord, PickIntent, Selection, Spot, TurnState};
use crate::game::input::LastDevice;
use crate::game::table::layout::Layout;
use crate::game::table::{PilePlace, Piles};
use crate::game::ui::canvas::ObjectName;
use crate::game::ui::prelude::*;
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::text::{about_row_rule, letter};

pub fn object_id(spot: Spot) -> Id {
    Id::new(("object", spot))
}

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Rows, rows);
}

fn rows(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    coaching: Res<Coaching>,
    aids: Res<Aids>,
    mut focus_moves_followed: Local<u32>,
) {
    if !turn.shows_rows() {
        return;
    }
    let mut canvas = ui.canvas("rows");
    let x_ray = layout.table.x_ray.as_ref();
    canvas.text_twin(layout.table.mat, Role::Heading, "the-table", &say!("the-table"));
    let (focus, focus_moves) = selection.focus();
    let has_moved = std::mem::replace(&mut *focus_moves_followed, focus_moves) != focus_moves;
    if let Some(spot) = focus.filter(|_| has_moved && canvas.device != LastDevice::Gamepad) {
        canvas.give_focus(object_id(spot));
    }

    // A lesson on values has asked for them.
    let tells_more = aids.binary || coaching.prompt.is_some() && record.terms().x_ray == Some(true);
    let rows = record.position().rows().len();
    for pile in piles.rows() {
        let row = pile.row;
        let lane = pile.lane;
        let size = pile.places.len() as u32;
        let text_size = (lane.letter.height() * 0.3).clamp(16.0, 22.0);
        let key = letter(row).to_lowercase();
        let summary = x_ray.map_or(say!("row-summary"), |x_ray| say!("x-ray-row", bundles = x_ray.describe_row(row)));
        let objects = record.objects_in(row);
        let summary =
            summary.with("rows", rows).with("row", letter(row)).with("count", size).with("objects", objects.key());
        if let Some(area) = lane.rule {
            let colour = seat_colour(record.seat_to_move());
            canvas.row_rule(area, record.position().row_rule(row), selection.count_in(row), colour);
            let rule = about_row_rule(say!("rule-of-row"), record.position(), row);
            canvas.caption(area, &format!("rule-{key}"), &rule);
        }
        if canvas.device == LastDevice::Gamepad
            && selection.row() == Some(row)
            && rows > 1
            && matches!(*turn, TurnState::Human(_))
        {
            canvas.outline(lane.area, 14.0, 3.0, seat_colour(record.seat_to_move()));
        }
        canvas.caption(lane.letter, &format!("row-{key}"), &summary);
        if rows > 1 {
            canvas.write(lane.letter.moved(Vec2::X * 3.0), &Label::new(letter(row), text_size).colour(MINT));
        }
        let worth =
            x_ray.filter(|_| tells_more && record.position().take_limit().is_some()).map(|x_ray| x_ray.rows[row].value);
        match selection.count_in(row) {
            0 if coaching.counts_in_binary => {
                count_label(&mut canvas, lane.count, text_size + 2.0, format!("{size} = {size:03b}"), worth);
            }
            0 => count_label(&mut canvas, lane.count, text_size + 2.0, size.to_string(), worth),
            taking => {
                let sum = say!("row-sum", size = size, count = taking, left = size - taking);
                // The rule's picture has the room of the sum.
                let figures =
                    if lane.rule.is_some() { (size - taking).to_string() } else { canvas.language.word(&sum) };
                count_label(&mut canvas, lane.count, text_size, figures, worth);
                canvas.caption(lane.count, "row-sum", &sum);
            }
        }

        // When counting up, and where there are gaps, each object keeps its own number.
        let places = record.position().places(row);
        let size = if record.position().leaves_gaps(row) { record.game().start().rows()[row] } else { size };
        let counted = if record.is_counted() { record.taken_from(row) } else { 0 };
        for &PilePlace { spot, target, .. } in pile.places.iter().filter(|_| *turn != TurnState::Watching) {
            let number = places.get(spot.index).map_or(0, |place| place + 1);
            let name = ObjectName { objects, rows, row, number: counted + number, size: counted + size };
            let key = if name.objects == Objects::Numbers { name.number } else { number };
            let twin = canvas.object_twin(object_id(spot), target, key, name, selection.holds(spot));
            if twin.activated {
                canvas.request(Action::intend(PickIntent::Toggle(spot)));
            } else if twin.focused && focus != Some(spot) && matches!(*turn, TurnState::Human(_)) {
                canvas.request(Action::intend(PickIntent::Focus(spot)));
            }
        }
    }
}

/// A sum breaks before its "=" where it must. The row's worth goes below, or failing that in brackets.
fn count_label(canvas: &mut Canvas, area: Rect, size: f32, count: String, worth: Option<u32>) {
    let area = area.moved(Vec2::NEG_X * 3.0).at_most(area.width() - 8.0, f32::MAX);
    let fits_at = |size| canvas.width_of(&count.as_str().into(), size) <= area.width();
    let size = if fits_at(size) && worth.is_none() { size } else { SMALLEST_TEXT };
    let count = if fits_at(size) { count.clone() } else { count.replace(" =", "\n=") };
    let with_worth = worth.into_iter().flat_map(|value| {
        [say!("x-ray-worth", count = count.as_str(), value = value), format!("{count} ({value})").into()]
    });
    let words = with_worth.into_iter().find(|words| canvas.fits(area, words)).unwrap_or_else(|| count.as_str().into());
    canvas.write(area, &Label::new(words, size).right());
}
