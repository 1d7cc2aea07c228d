//! Each row's letter and count, and its objects as controls.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use crate::coach::Machine;
use crate::objects::Objects;
use crate::options::Choice;
use crate::play::{Intents, PickIntent, Player, Seat, Selection, Session, Spot, TurnState};
use crate::table::layout::{Cut, Layout};
use crate::text::{letter, say};
use crate::ui::kit::{Easel, Kit, Words};
use crate::ui::theme::MINT;

pub fn object_id(spot: Spot) -> Id {
    Id::new(("object", spot))
}

pub fn rows(
    mut easel: Easel,
    (layout, session, selection, turn): (Res<Layout>, Res<Session>, Res<Selection>, Res<TurnState>),
    mut intents: ResMut<Intents>,
    mut focus_moves_followed: Local<u32>,
) {
    if !turn.shows_rows() {
        return;
    }
    let mut kit = easel.kit("rows");
    let (rows, objects) = (&layout.table.rows, session.setup().objects.key());
    kit.unseen_heading(layout.table.mat, &say!("the-table"));
    let (focus, focus_moves) = selection.focus();
    if let (true, Some(spot)) = (std::mem::replace(&mut *focus_moves_followed, focus_moves) != focus_moves, focus) {
        kit.give_focus(object_id(spot));
    }

    let x_ray = layout.table.x_ray.as_ref();
    for (row, (lane, &size)) in rows.lanes.iter().zip(session.position().rows()).enumerate() {
        let text_size = (lane.letter.height() * 0.3).clamp(16.0, 22.0);
        let summary = say!("row-summary", row = letter(row), count = size, objects = objects);
        kit.caption(
            lane.letter,
            &x_ray.map_or(summary.clone(), |x_ray| format!("{summary}. {}", x_ray.describe_row(row))),
        );
        kit.write(lane.letter.moved(Vec2::X * 3.0), Words::new(&letter(row), text_size).colour(MINT));
        let worth = x_ray.filter(|_| session.position().take_limit().is_some()).map(|x_ray| x_ray.rows[row].value);
        let taking = if selection.row() == Some(row) { selection.count() } else { 0 };
        let count = match taking {
            0 if session.player(Seat::Guest) == Player::Machine(Machine::Nimrod) => format!("{size} = {size:03b}"),
            0 => size.to_string(),
            _ => say!("row-sum", size = size, count = taking, left = size - taking),
        };
        count_label(&mut kit, lane.count, text_size, (count, taking > 0), worth);

        // When counting up, each object keeps its own number.
        let taken = if session.setup().objects == Objects::Numbers { session.taken_from(row) } else { 0 };
        for spot in (0..size as usize).map(|index| Spot { row, index }).filter(|_| *turn != TurnState::Watching) {
            let number = taken as usize + spot.index + 1;
            let name = say!("object-name", row = letter(row), objects = objects, number = number, size = taken + size);
            let twin = kit.object_twin(object_id(spot), rows.target(spot, size), &name, selection.holds(spot));
            if twin.activated {
                intents.push(PickIntent::Toggle(spot));
            } else if twin.focused && focus != Some(spot) && matches!(*turn, TurnState::Human(_)) {
                intents.push(PickIntent::Focus(spot));
            }
        }
    }
}

/// A sum breaks before its "=" where it must. The row's worth goes below, or failing that in brackets.
fn count_label(kit: &mut Kit, area: Rect, size: f32, (count, is_sum): (String, bool), worth: Option<u32>) {
    let area = area.moved(Vec2::NEG_X * 5.0).at_most(area.width() - 8.0, f32::MAX);
    let size = if is_sum { size } else { size + 2.0 };
    let size = if kit.width_of(&count, size) <= area.width() && worth.is_none() { size } else { 16.0 };
    let count = if kit.width_of(&count, size) <= area.width() { count } else { count.replace(" =", "\n=") };
    let with_worth = worth
        .into_iter()
        .flat_map(|value| [format!("{count}\n{}", say!("x-ray-worth", value = value)), format!("{count} ({value})")]);
    let text =
        with_worth.into_iter().find(|text| kit.fits(area, Words::new(text, 16.0))).unwrap_or_else(|| count.clone());
    kit.write(area, Words::new(&text, size).right());
    if is_sum {
        kit.caption(area, &count.replace('\n', " "));
    }
}
