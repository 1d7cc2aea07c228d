//! The small buttons by Take: undo, redo, hint and X-ray.

use bevy::prelude::*;

use super::controls::is_asking;
use super::{DrawsAtTable, TableLayer, light_advice};
use crate::game::gameplay::{AidIntent, Aids, GameIntent, GameRecord, Selection, TurnState};
use crate::game::render::Drawing;
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Tools, tools);
}

/// A quiet button with a place of its own by Take. Where its name cannot fit, `symbol` stands for it.
pub fn tool(canvas: &mut Canvas, area: Rect, button: Button, symbol: Drawing) {
    let button = if button.tone == Tone::Plain { button.tone(Tone::Quiet) } else { button };
    canvas.place(area, &|fit| {
        let name =
            row![button.icon.map(|icon| glyph(icon, 21.0)), Element::from(Label::short(button.name.clone(), 18.0))]
                .gap(5.0);
        let face = if fit.is_tight() { row![glyph(symbol, 24.0)] } else { name };
        let button = button.clone();
        if button.is_on == Some(true) {
            button.card(face).pad(1.0, 2.0)
        } else {
            button.holding(face).pad_unevenly(1.0, 0.0, 4.0)
        }
        .grow(1.0)
    });
}

fn tools(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    aids: Res<Aids>,
    piles: Piles,
) {
    if is_asking(&record, &selection) {
        return;
    }
    let mut canvas = ui.canvas("tools");
    let layout = &layout.table;
    // With nothing left on the mat there is nothing to help with.
    let aid_places = layout.aids.filter(|_| !matches!(*turn, TurnState::Over { .. }));
    if !record.is_replay() {
        let undo = Button::new(say!("undo"), Action::intend(GameIntent::Undo)).icon(icon::UNDO);
        tool(&mut canvas, layout.undo, undo.tone(Tone::Faint).enabled(record.can_undo()), icon::UNDO);
        let hint = aids.hint(&record);
        if let Some([area, _]) = aid_places {
            let name = if hint.as_ref().is_some_and(|hint| !hint.is_last) { say!("hint-more") } else { say!("hint") };
            let button = Button::new(name, Action::intend(AidIntent::Hint)).key("hint").icon(icon::BULB);
            tool(&mut canvas, area, button.enabled(matches!(*turn, TurnState::Human(_))), icon::BULB);
        }
        light_advice(&canvas, &piles, hint.and_then(|hint| hint.advice), &record, &aids);
        if !record.has_final_moves() {
            let redo = Button::new(say!("redo"), Action::intend(GameIntent::Redo)).icon(icon::REDO);
            tool(&mut canvas, layout.redo, redo.tone(Tone::Faint).enabled(record.can_redo()), icon::REDO);
        }
    }
    if let Some([_, area]) = aid_places.filter(|_| aids.offered) {
        let button = Button::new(say!("x-ray"), Action::intend(AidIntent::XRay)).enabled(aids.offers_x_ray(&record));
        tool(&mut canvas, area, Button { is_on: Some(aids.x_ray), ..button.icon(icon::X_RAY) }, icon::X_RAY);
    }
}
