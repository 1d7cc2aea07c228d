//! Each row's letter and count, and its objects as controls.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use crate::options::Choice;
use crate::play::{Intents, PickIntent, Selection, Session, Spot, TurnState};
use crate::table::layout::{Cut, Layout};
use crate::text::{letter, say};
use crate::ui::kit::{Easel, Words};
use crate::ui::theme::{CREAM, MINT};

pub fn object_id(spot: Spot) -> Id {
    Id::new(("object", spot))
}

pub fn rows(
    mut easel: Easel,
    (layout, session, selection, turn): (Res<Layout>, Res<Session>, Res<Selection>, Res<TurnState>),
    mut intents: ResMut<Intents>,
    mut focus_moves_followed: Local<u32>,
) {
    if turn.mover().is_none() {
        return;
    }
    let mut kit = easel.kit("rows");
    let (rows, objects) = (&layout.table.rows, session.setup().objects.key());
    let (focus, focus_moves) = selection.focus();
    if let (true, Some(spot)) = (std::mem::replace(&mut *focus_moves_followed, focus_moves) != focus_moves, focus) {
        kit.give_focus(object_id(spot));
    }

    for (row, (lane, &size)) in rows.lanes.iter().zip(session.position().rows()).enumerate() {
        let taking = if selection.row() == Some(row) { selection.count() } else { 0 };
        let text_size = (lane.letter.height() * 0.3).clamp(16.0, 22.0);
        let count_area = lane.count.moved(Vec2::NEG_X * 5.0).at_most(lane.count.width() - 8.0, f32::MAX);
        kit.caption(lane.letter, &say!("row-summary", row = letter(row), count = size, objects = objects));
        kit.write(lane.letter.moved(Vec2::X * 3.0), Words::new(&letter(row), text_size).colour(MINT));
        match taking {
            0 => kit.write(count_area, Words::new(&size.to_string(), text_size + 2.0).right()),
            _ => {
                let sum = say!("row-sum", size = size, count = taking, left = size - taking);
                let size = if kit.width_of(&sum, text_size) <= count_area.width() { text_size } else { 16.0 };
                kit.label(count_area, Words::new(&sum, size).colour(CREAM).right());
            }
        }

        for spot in (0..size as usize).map(|index| Spot { row, index }) {
            let name = say!("object-name", row = letter(row), objects = objects, number = spot.index + 1, size = size);
            let twin = kit.object_twin(object_id(spot), rows.target(spot, size), &name, selection.holds(spot));
            if twin.activated {
                intents.push(PickIntent::Toggle(spot));
            } else if twin.focused && focus != Some(spot) && matches!(*turn, TurnState::Human(_)) {
                intents.push(PickIntent::Focus(spot));
            }
        }
    }
}
