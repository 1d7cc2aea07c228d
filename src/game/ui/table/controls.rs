//! Take, the line of messages, and the menu button.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::messages::messages;
use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Aids, Coaching, GameRecord, HelpCost, PickIntent, Selection, TurnState};
use crate::game::input::LastDevice;
use crate::game::narration::{Commentary, counted_numbers, last_move, result};
use crate::game::table::Ending;
use crate::game::table::layout::{Layout, TableLayout};
use crate::game::ui::prelude::*;
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::text::about_row_rule;
use crate::rules::MoveError;

/// Take pulses only a few times, so that the game can idle.
const PULSE_SECONDS: f32 = 0.9;
const PULSES: f32 = 3.0;
const NARROWEST_WITH_TICK: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Take, (move_buttons, waiting_take).chain())
        .add_to_table(TableLayer::Corners, messages_and_menu);
}

/// Whether the mode is asking "first or second?" or "Sure?". Its answers then take the place of the buttons.
pub(super) fn is_asking(record: &GameRecord, selection: &Selection) -> bool {
    record.chooser().is_some() || selection.is_in_doubt()
}

fn move_buttons(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    coaching: Res<Coaching>,
) {
    let is_in_the_post = *turn == TurnState::Away && record.terms().arriving.is_none();
    let is_over = matches!(*turn, TurnState::Over { .. });
    if is_asking(&record, &selection) || coaching.waits_for_a_reply() || is_in_the_post || is_over {
        return;
    }
    let mut canvas = ui.canvas("take");
    let may_pick = matches!(*turn, TurnState::Human(_));
    if let Some([minus, plus]) = layout.table.steppers {
        let [fewer, more] = if record.position().leaves_gaps(selection.row().unwrap_or(0)) {
            // The buttons turn to the far player, and the rows do not.
            let [back, on] = if canvas.is_upside_down { [icon::NEXT, icon::BACK] } else { [icon::BACK, icon::NEXT] };
            [(say!("pick-previous"), back), (say!("pick-next"), on)]
        } else {
            [(say!("one-fewer"), icon::MINUS), (say!("one-more"), icon::PLUS)]
        };
        let fewer = Button::new(fewer.0, Action::intend(PickIntent::OneFewer)).icon(fewer.1);
        let more = Button::new(more.0, Action::intend(PickIntent::OneMore)).icon(more.1);
        for (area, button) in
            [(minus, fewer.enabled(may_pick && selection.count() > 0)), (plus, more.enabled(may_pick))]
        {
            canvas.place(area, &|_| button.clone().icon_only().grow(1.0));
        }
    }
    take_button(&mut canvas, &layout.table, &record, *turn, &selection);
}

fn take_button(canvas: &mut Canvas, layout: &TableLayout, record: &GameRecord, turn: TurnState, selection: &Selection) {
    let count = selection.count();
    let objects = record.objects_in(selection.row().filter(|_| count > 0)).key();
    let step = selection.as_move(record.position());
    let ready = matches!(turn, TurnState::Human(_)) && step.is_ok();
    let numbered_row = selection.row().filter(|_| record.objects() == Objects::Numbers);
    let name = match numbered_row.and_then(|row| counted_numbers(record, record.taken_from(row), count)) {
        _ if !ready => say!("take-nothing-yet", objects = objects),
        Some(numbers) => say!("take-numbers", numbers = numbers),
        None if step.is_ok_and(|step| step.rows().len() > 1) => say!("take-from-both", count = count / 2),
        None => say!("take", count = count, objects = objects),
    };
    let whose = turn.mover().map(|seat| record.player(seat).named_in(say!("turn")));
    let doing = match turn {
        TurnState::Human(_) if ready => name.clone(),
        TurnState::Human(_) if let Err(MoveError::NotAnAmount { row, .. }) = step => {
            about_row_rule(say!("row-rule"), record.position(), row)
        }
        TurnState::Human(_) if count > 0 => say!("take-unequal"),
        TurnState::Human(_) | TurnState::Handover { .. }
            if canvas.device == LastDevice::Gamepad && canvas.pad_buttons.are_usual() =>
        {
            say!("take-prompt-pad", rows = record.position().rows().len())
        }
        TurnState::Human(_) | TurnState::Handover { .. } if canvas.device != LastDevice::Pointer => {
            say!("take-prompt-short")
        }
        TurnState::Human(_) | TurnState::Handover { .. } => say!("take-prompt", objects = objects),
        TurnState::Away if count == 0 => say!("move-arriving"),
        TurnState::Computer(_) | TurnState::Away => say!("computer-taking", count = count, objects = objects),
        TurnState::Toss { .. } | TurnState::Choosing(_) => say!("who-starts"),
        TurnState::Over { .. } | TurnState::Watching | TurnState::NoGame => say!("game-over"),
    };
    let colour = turn.mover().map_or(CREAM, seat_colour);
    let button = Button::new(name, Action::intend(PickIntent::Take)).key("take").tone(Tone::Coloured(colour));
    let button = Button { description: whose.clone(), says_why_not: true, ..button.enabled(ready) };

    // A higher button would cost the mat twice when face to face, and − and + mean that it has nothing to spare.
    let is_mat_short = layout.waiting.is_some() || layout.steppers.is_some();
    let area = layout.take;
    let may_be_brief = is_mat_short && doing.id() == Some("take-prompt");
    if ready {
        let beats = PULSES * canvas.progress(canvas.moments.kept_waiting, PULSES * PULSE_SECONDS);
        let swell = (beats * PI).sin().powi(2);
        canvas.outline(area.inflate(5.0 * swell), 13.0 + 5.0 * swell, 8.0 * swell, CREAM.gamma_multiply(swell));
    }
    canvas.place_by_mat(area, |room| &mut room.take_height, &|fit| {
        let doing = if may_be_brief && fit.is_tight() { say!("take-prompt-short") } else { doing.clone() };
        let face = match whose.clone() {
            Some(whose) if ready => {
                // A child who cannot read knows it by its tick.
                let tick =
                    (area.width() > NARROWEST_WITH_TICK).then(|| glyph(icon::CHECK, fit.pick([26.0, 22.0, 18.0])));
                row![tick, stack![text(whose, 16.0), text(doing, 22.0)]].gap(fit.pick([GAP, 4.0, 1.0]))
            }
            Some(whose) => stack![text(whose, 16.0).colour(colour), text(doing, 18.0).colour(CREAM)],
            None => text(doing, 18.0),
        };
        button.clone().holding(face).grow(1.0)
    });
    if !ready && whose.is_some() {
        canvas.outline(area, 13.0, 2.5, colour);
    }
}

/// Face to face, the other player's button rests until their turn.
fn waiting_take(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, turn: Res<TurnState>, ending: Res<Ending>) {
    let Some(edge) = layout.table.waiting else { return };
    let news = result(&record).filter(|_| ending.shown).map(|[headline, _]| headline);
    let whose = turn.mover().map(|seat| record.player(seat).named_in(say!("turn")));
    let toss = matches!(*turn, TurnState::Toss { .. }).then(|| say!("who-starts"));
    let Some(words) = news.or(whose).or(toss) else { return };
    let mut canvas = ui.canvas("waiting take");
    canvas.is_upside_down = layout.table.is_across(edge.seat);
    canvas.place(edge.take, &|_| {
        // A screen reader has it from the button that is in use.
        stack![text(words.clone(), 20.0).unspoken()].colour(DISABLED_TEXT).pad(GAP, 0.0).on_plate(13.0, SHADE).grow(1.0)
    });
}

fn messages_and_menu(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    commentary: Res<Commentary>,
    aids: Res<Aids>,
    coaching: Res<Coaching>,
) {
    let mut canvas = ui.canvas("corners");
    let layout = &layout.table;
    let is_asking = is_asking(&record, &selection);
    if is_asking || !aids.needs_panel {
        canvas.status(&Phrase::Sentences(commentary.status.clone()));
        commentary.news.iter().for_each(|news| canvas.aloud(news.clone()));
    }
    if !is_asking && !aids.needs_panel {
        // The result says how the game ended.
        let last_move = last_move(&record).filter(|_| record.winner().is_none() && !coaching.is_on_hold);
        let may_press_a_key =
            canvas.device != LastDevice::Pointer && aids.offered && record.moves_until_last_person().is_empty();
        let stake = (may_press_a_key && coaching.help_cost == HelpCost::TheStar).then(|| say!("star-needs-no-help"));
        messages(&mut canvas, layout.messages, last_move, commentary.notice.clone().or(stake));
    }
    let menu = Button::new(say!("menu"), Action::open(Screen::MENU)).icon(icon::MENU).tone(Tone::Quiet);
    canvas.place(layout.menu, &|_| menu.clone().icon_only().grow(1.0));
}
