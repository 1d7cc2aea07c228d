//! The small buttons by Take: undo, redo, hint and X-ray.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::controls::is_asking;
use super::{DrawsAtTable, TableLayer, light_advice};
use crate::game::gameplay::{AidIntent, Aids, Coaching, GameIntent, GameRecord, HelpCost, Selection, TurnState};
use crate::game::render::Drawing;
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::model::journey::Tool;

const HAND_OVER_SECONDS: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Tools, tools).add_to_table(TableLayer::Cues, hand_over);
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

fn symbol(tool: Tool) -> Drawing {
    match tool {
        Tool::Undo => icon::UNDO,
        Tool::Hint => icon::BULB,
        Tool::XRay => icon::X_RAY,
        Tool::Redo => icon::REDO,
    }
}

fn tools(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    aids: Res<Aids>,
    coaching: Res<Coaching>,
    piles: Piles,
) {
    if is_asking(&record, &selection) {
        return;
    }
    let mut canvas = ui.canvas("tools");
    let is_over = matches!(*turn, TurnState::Over { .. });
    let is_in_play = !record.is_replay();
    // The press that accepts a warning must not be the second half of a double tap.
    let ignores_taps = coaching.warned_at.is_some() && canvas.may_be_double_tap(canvas.moments.warned);
    let owes_a_warning = coaching.owes_a_warning(HelpCost::TheStar, &record);
    let ask_for = |help| Action::intend(if owes_a_warning { AidIntent::Warn } else { help });
    let hint = aids.hint(&record);
    // Tab reaches the X-ray last.
    for kind in [Tool::Undo, Tool::Hint, Tool::Redo, Tool::XRay] {
        let Some(area) = layout.table.tool(kind) else { continue };
        let button = match kind {
            Tool::Undo if is_in_play => {
                Button::new(say!("undo"), Action::intend(GameIntent::Undo)).tone(Tone::Faint).enabled(record.can_undo())
            }
            Tool::Redo if is_in_play && !record.has_final_moves() => {
                Button::new(say!("redo"), Action::intend(GameIntent::Redo)).tone(Tone::Faint).enabled(record.can_redo())
            }
            Tool::Hint if is_in_play && !is_over => {
                let name =
                    if hint.as_ref().is_some_and(|hint| !hint.is_last) { say!("hint-more") } else { say!("hint") };
                Button::new(name, ask_for(AidIntent::Hint)).key("hint").enabled(matches!(*turn, TurnState::Human(_)))
            }
            Tool::XRay if aids.offered && !is_over && !record.terms().keeps_the_secret => {
                let button = Button::new(
                    say!("x-ray"),
                    if aids.x_ray { Action::intend(AidIntent::XRay) } else { ask_for(AidIntent::XRay) },
                );
                Button { is_on: Some(aids.x_ray), ..button.enabled(aids.offers_x_ray(&record)) }
            }
            _ => continue,
        };
        let button = Button { ignores_taps, ..button.icon(symbol(kind)) };
        if is_over {
            // The result has few words.
            canvas.place(area, &|_| button.clone().icon_only().grow(1.0));
        } else {
            tool(&mut canvas, area, button, symbol(kind));
        }
    }
    if is_in_play {
        light_advice(&canvas, &piles, hint.and_then(|hint| hint.advice), &record, &aids);
    }
}

/// A new tool flies from the character to its place, which then glows.
fn hand_over(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>) {
    let layout = &layout.table;
    let new = record.terms().new_tool.and_then(|tool| Some((tool, layout.tool(tool)?, layout.far_side?)));
    let Some((tool, place, giver)) = new.filter(|_| record.chooser().is_none()) else { return };
    let mut canvas = ui.canvas("cues");
    let age = canvas.moments.dealt;
    let glow = 1.0 - canvas.fading(age - 2.0 * HAND_OVER_SECONDS, HAND_OVER_SECONDS);
    let way = EaseFunction::CubicInOut.sample_clamped(canvas.progress(age - 0.5, HAND_OVER_SECONDS));
    canvas.fade(glow);
    canvas.outline(place.inflate(3.0), 15.0, 3.0, GOLD);
    if way < 1.0 {
        let size = Vec2::splat(TOUCH_TARGET * (1.0 + 0.6 * (PI * way).sin()));
        let gift = Rect::from_center_size(giver.speaking.edge.lerp(place.center(), way), size);
        canvas.plate(gift, 13.0, GOLD);
        canvas.tinted(gift.inflate(-9.0), symbol(tool), INK);
    }
}
