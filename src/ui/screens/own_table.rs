//! Making a table with steppers, or from a typed game code.

use bevy::prelude::*;

use super::Draft;
use crate::art::icon;
use crate::play::Screens;
use crate::rules::Limits;
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::{letter, say};
use crate::ui::kit::{Button, Easel, Kit, Tone, Words};
use crate::ui::theme::{MINT, PROBLEM};

const NEW_ROW: u32 = 3;

pub fn own_table(mut easel: Easel, layout: Res<Layout>, mut draft: ResMut<Draft>, mut screens: ResMut<Screens>) {
    let mut kit = easel.kit("own table");
    let page = kit.page(layout.page, &say!("own-table"), &mut screens);
    let (mut body, wide) = (page.body, kit.viewport.is_wide());

    // The field is at the top, where a phone's keyboard cannot cover it.
    let mut code = body.cut_top(TOUCH_TARGET + 2.0, 0.0).at_most(f32::MAX, TOUCH_TARGET);
    let name = say!("game-code");
    kit.write(code.cut_left(if wide { 104.0 } else { 52.0 }, 4.0), Words::new(&name, 16.0).left());
    let typing = kit.text_field(code, &name, &mut draft.code);
    if typing.changed {
        draft.read_code();
    }
    let note = body.cut_top(if wide && body.height() < 260.0 { 22.0 } else { 42.0 }, 0.0);
    match &draft.problem {
        Some(cause) => {
            let problem = say!("notice-illegal", cause = cause.as_str());
            kit.label(note, Words::new(&problem, 16.0).colour(PROBLEM));
            kit.status(&problem);
        }
        None => kit.label(note, Words::new(&say!("game-code-hint"), 16.0).colour(MINT)),
    }

    let (columns, lines) = if wide && body.height() < 260.0 { (3, 4) } else { (2, 5) };
    let steppers_height = (lines as f32 * (TOUCH_TARGET + 2.0 * GAP)).min(body.height());
    let grid = if columns == 2 && wide {
        body.cut_left(body.width() * 0.52, 3.0 * GAP)
    } else {
        body.cut_top(steppers_height, GAP)
    };
    let gap = ((grid.height() - lines as f32 * TOUCH_TARGET) / (lines - 1) as f32).min(GAP + 2.0);
    let places = grid.grid(columns, lines, gap);
    steppers(&mut kit, &places, &mut draft);
    if !(wide && columns == 2) {
        // The picture gets the room of the rows that this table does not have.
        body.min.y = places[draft.setup.game.start().rows().len() + 1].max.y + GAP;
    }
    if body.height() >= 70.0 {
        kit.table_picture(body.inflate(-4.0), draft.setup.game.position().rows(), draft.setup.objects);
    }

    let usable = !draft.code_is_bad();
    let done = kit.button(page.action, Button::new(&say!("done")).icon(icon::CHECK).tone(Tone::Main).enabled(usable));
    if done || (typing.submitted && usable) {
        screens.back();
    }
}

fn steppers(kit: &mut Kit, places: &[Rect], draft: &mut Draft) {
    let start = draft.setup.game.start().clone();
    let (mut rows, mut limit) = (start.rows().to_vec(), start.take_limit());
    let most = Limits::TABLE;

    let room = (most.total - start.total()) as u32;
    match kit.stepper(places[0], &say!("rows"), &rows.len().to_string(), [rows.len() > 1, rows.len() < most.rows]) {
        1 => rows.push(NEW_ROW.min(room).max(1)),
        -1 => drop(rows.pop()),
        _ => {}
    }
    let shown = limit.map_or_else(|| say!("no-limit"), |limit| limit.to_string());
    let step = kit.stepper(places[1], &say!("limit"), &shown, [limit.is_some(), limit != Some(most.per_row)]);
    limit = Some(limit.unwrap_or(0).saturating_add_signed(step)).filter(|&limit| limit > 0);
    for (row, (size, &place)) in rows.iter_mut().zip(&places[2..]).enumerate() {
        let step =
            kit.stepper(place, &say!("row", row = letter(row)), &size.to_string(), [*size > 1, *size < most.per_row]);
        *size = size.saturating_add_signed(step);
    }
    if (rows.as_slice(), limit) != (start.rows(), start.take_limit()) {
        draft.reshape(rows, limit);
    }
}
