//! The coach's panel: a lesson's words, a hint or the X-ray's verdict, and the replies on offer.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::art;
use crate::coach::Prompt;
use crate::play::{AidIntent, Aids, Coaching, Commentary, GameIntent, Intents, Selection, Session, TurnState};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Kit, Tone, Words};
use crate::ui::theme::{CREAM, FAINT_INK, INK, RED_INK};

const LEAD: f32 = 20.0;

pub fn panel(
    mut easel: Easel,
    (layout, session, selection, turn): (Res<Layout>, Res<Session>, Res<Selection>, Res<TurnState>),
    (aids, commentary, coaching): (Res<Aids>, Res<Commentary>, Res<Coaching>),
    mut intents: ResMut<Intents>,
) {
    if !aids.needs_panel(&session) || session.chooser().is_some() || selection.is_in_doubt() {
        return;
    }
    let mut kit = easel.kit("panel");
    let prompt = coaching.0.as_ref();
    let is_previewing = aids.x_ray && selection.count() > 0 && matches!(*turn, TurnState::Human(_));
    let verdict = || layout.table.x_ray.as_ref().map(|x_ray| x_ray.verdict(is_previewing));
    let text = (is_previewing.then(verdict).flatten())
        .or_else(|| aids.hint(&session).map(|hint| hint.text))
        .or_else(|| prompt.map(|prompt| prompt.text.clone()))
        .or_else(verdict);
    kit.status(&format!("{} {}", commentary.status, text.as_deref().unwrap_or_default()));

    let mut area = layout.table.messages;
    kit.plate(area.moved(Vec2::new(1.0, 2.0)), 14.0, Color32::from_black_alpha(110));
    kit.plate(area, 14.0, CREAM);
    let is_flat = area.width() > 2.0 * area.height();
    // A lesson's words need the whole panel, unless there is room to spare.
    if aids.x_ray && (prompt.is_none() || aids.binary || area.width() * area.height() > 52_000.0) {
        let place = if is_flat { area.cut_right(76.0, -3.0) } else { area.cut_bottom(TOUCH_TARGET + 8.0, -GAP) };
        let name = say!("binary");
        let write_name = |kit: &mut Kit, face: Rect| kit.fill_with_name(face, &name);
        if kit.choice(place.inflate(-4.0).at_most(140.0, 48.0), Button::new(&name), aids.binary, write_name) {
            intents.push(AidIntent::Binary);
        }
    }
    area = area.at_most(area.width() - 18.0, area.height() - 4.0);
    if is_flat && area.width() > 390.0 {
        kit.drawing(area.cut_left(60.0, GAP).square(), art::COACH);
    } else if area.height() > 210.0 {
        kit.drawing(area.cut_top(76.0, 0.0).inflate(-3.0).square(), art::COACH);
    }

    let heading = prompt.map(|prompt| prompt.heading.clone()).or_else(|| session.last_move_text());
    words(&mut kit, area, commentary.notice.clone(), heading, text);
    if let Some(prompt) = prompt {
        let is_review = session.open_review().is_some();
        let too_soon = !is_review && kit.may_be_double_tap(kit.moments.prompted);
        replies(&mut kit, layout.table.answers(), prompt, too_soon, &mut intents);
    }
}

/// Where both do not fit, a notice displaces the text, and the text displaces the heading.
fn words(kit: &mut Kit, mut area: Rect, notice: Option<String>, heading: Option<String>, text: Option<String>) {
    let (is_notice, lead) = (notice.is_some(), notice.or(heading).unwrap_or_default());
    let has_lead = !lead.is_empty();
    let lead = Words::new(&lead, 16.0).colour(if is_notice { RED_INK } else { FAINT_INK });
    let Some(text) = text else { return kit.label(area, lead.sized(18.0)) };
    let text = Words::new(&text, if area.height() > 150.0 { 21.0 } else { 18.0 }).colour(INK);
    let (mut rest, lines) = (area, if kit.fits(area.at_most(f32::MAX, LEAD), lead) { 1.0 } else { 2.0 });
    let top = rest.cut_top(lines * LEAD + (area.height() * 0.04).min(8.0) - 2.0, 0.0);
    if has_lead && kit.fits(rest, text) {
        kit.label(top, lead);
        area = rest;
    } else if is_notice {
        return kit.label(area, lead.sized(18.0));
    }
    kit.label(area, text);
}

/// They appear where Take was, so while it is `too_soon` a second tap or Enter does nothing.
fn replies(kit: &mut Kit, area: Rect, prompt: &Prompt, too_soon: bool, intents: &mut Intents) {
    let places = area.columns(prompt.replies.len().max(1), GAP);
    for (nth, ((name, reply), place)) in prompt.replies.iter().zip(places).enumerate() {
        // Neither answer to a question may look like the right one.
        let tone = if nth == 0 && !reply.is_an_answer() { Tone::Main } else { Tone::Plain };
        let has_enter = tone == Tone::Main && kit.enter_is_pressed();
        let pressed = kit.button(place, Button::new(name).tone(tone));
        let is_meant = if too_soon { pressed && !kit.pointer_is_released() } else { pressed || has_enter };
        if is_meant {
            intents.push(GameIntent::Reply(*reply));
        }
    }
}
