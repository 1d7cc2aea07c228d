//! The controls round the mat: Take, and which of the others show when.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::messages::messages;
use super::rule::rule_banner;
use super::tools::tools;
use crate::art::icon;
use crate::options::Choice;
use crate::play::{Aids, Coaching, Commentary, Intents, PickIntent, Screen, Screens, Selection, Session, TurnState};
use crate::table::layout::{Cut, Layout, TableLayout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Kit, Tone, Words};
use crate::ui::theme::{CREAM, seat_colour};

/// Take pulses only a few times, so that the game can idle.
const PULSE_SECONDS: f32 = 0.9;
const PULSES: f32 = 3.0;

pub fn controls(
    mut easel: Easel,
    (layout, session, selection, turn): (Res<Layout>, Res<Session>, Res<Selection>, Res<TurnState>),
    (commentary, aids, coaching): (Res<Commentary>, Res<Aids>, Res<Coaching>),
    (mut intents, mut screens): (ResMut<Intents>, ResMut<Screens>),
) {
    let mut kit = easel.kit("controls");
    let layout = &layout.table;
    let asking = session.chooser().is_some() || selection.is_in_doubt();
    if asking || !aids.needs_panel(&session) {
        kit.status(&commentary.status);
    }
    if !asking {
        if !coaching.waits_for_a_reply() {
            move_buttons(&mut kit, layout, (&session, *turn, &selection), &mut intents);
        }
        tools(&mut kit, layout, (&session, *turn, &aids), &mut intents);
        if !aids.needs_panel(&session) {
            messages(&mut kit, layout.messages, session.last_move_text(), commentary.notice.clone());
        }
    }
    // In a tall window, a question takes the place of this button.
    if (!asking || kit.viewport.is_wide())
        && kit.button(layout.help, Button::new(&say!("how-to-play")).icon(icon::HELP).tone(Tone::Quiet))
    {
        screens.open(Screen::HowToPlay);
    }
    if kit.button(layout.menu, Button::new(&say!("menu")).icon(icon::MENU).tone(Tone::Quiet)) {
        screens.open(Screen::Menu);
    }
    rule_banner(&mut kit, layout.rule, session.setup());
}

fn move_buttons(
    kit: &mut Kit,
    layout: &TableLayout,
    (session, turn, selection): (&Session, TurnState, &Selection),
    intents: &mut Intents,
) {
    let may_pick = matches!(turn, TurnState::Human(_));
    if let Some([minus, plus]) = layout.steppers {
        if kit
            .button(minus, Button::new(&say!("one-fewer")).icon(icon::MINUS).enabled(may_pick && selection.count() > 0))
        {
            intents.push(PickIntent::OneFewer);
        }
        if kit.button(plus, Button::new(&say!("one-more")).icon(icon::PLUS).enabled(may_pick)) {
            intents.push(PickIntent::OneMore);
        }
    }
    if take_button(kit, layout.take, session, turn, selection) {
        intents.push(PickIntent::Take);
    }
}

fn take_button(kit: &mut Kit, area: Rect, session: &Session, turn: TurnState, selection: &Selection) -> bool {
    let (objects, count) = (session.setup().objects.key(), selection.count());
    let ready = matches!(turn, TurnState::Human(_)) && count > 0;
    let name = match selection.row().and_then(|row| session.numbers_text(session.taken_from(row), count)) {
        _ if !ready => say!("take-nothing-yet", objects = objects),
        Some(numbers) => say!("take-numbers", numbers = numbers),
        None => say!("take", count = count, objects = objects),
    };
    let colour = turn.mover().map_or(CREAM, seat_colour);
    let (whose, action) = match turn {
        TurnState::Human(seat) if ready => (session.player(seat).turn_text(), name.clone()),
        TurnState::Human(seat) | TurnState::Handover { to: seat, .. } => {
            (session.player(seat).turn_text(), say!("take-prompt", objects = objects))
        }
        TurnState::Computer(_) => (
            session.player(session.seat_to_move()).turn_text(),
            say!("computer-taking", count = count, objects = objects),
        ),
        TurnState::Toss { .. } | TurnState::Choosing(_) => (String::new(), say!("who-starts")),
        TurnState::Over { .. } | TurnState::Watching | TurnState::NoGame => (String::new(), say!("game-over")),
    };

    if ready {
        let beats = PULSES * kit.progress(kit.moments.kept_waiting, PULSES * PULSE_SECONDS);
        let swell = (beats * PI).sin().powi(2);
        kit.outline(area.inflate(5.0 * swell), 13.0 + 5.0 * swell, 8.0 * swell, CREAM.gamma_multiply(swell));
    }
    let button = Button::new(&name).key("take").description(&whose).tone(Tone::Coloured(colour)).enabled(ready);
    let blank = kit.blank_button(area, button);
    if !ready && turn.mover().is_some() {
        kit.outline(area, 13.0, 2.5, colour);
    }
    let mut face = blank.face.at_most(blank.face.width() - 10.0, 46.0);
    if !whose.is_empty() {
        kit.write(face.cut_top(19.0, 0.0), Words::new(&whose, 16.0).colour(if ready { blank.ink } else { colour }));
    }
    let ink = if ready || turn.mover().is_none() { blank.ink } else { CREAM };
    kit.write(face, Words::new(&action, if ready { 22.0 } else { 18.0 }).colour(ink));
    blank.pressed
}
