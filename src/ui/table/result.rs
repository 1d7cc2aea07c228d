//! Who won and why, on the empty mat.

use bevy::prelude::*;

use super::confetti::confetti;
use crate::art::{Mood, icon};
use crate::play::{GameIntent, Intents, Screen, Screens, Session, TurnState};
use crate::table::Ending;
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};
use crate::ui::screens::Draft;
use crate::ui::theme::{GOLD, MINT, seat_colour};

pub fn result(
    mut easel: Easel,
    (layout, session, turn, ending): (Res<Layout>, Res<Session>, Res<TurnState>, Res<Ending>),
    (mut intents, mut screens, mut draft): (ResMut<Intents>, ResMut<Screens>, ResMut<Draft>),
) {
    let (TurnState::Over { winner }, Some((headline, reason)), true) = (*turn, session.result_text(), ending.shown)
    else {
        return;
    };
    let mut kit = easel.kit("result");
    let arrival = EaseFunction::CubicOut.sample_clamped(kit.progress(kit.moments.result_shown, 0.3));
    if session.player(winner).level().is_none() {
        confetti(&kit, layout.table.mat);
    }
    kit.fade(arrival);

    let mut area = layout.table.mat.inflate(-12.0).at_most(420.0, 320.0).moved(Vec2::Y * 10.0 * (1.0 - arrival));
    let next_starter = area.cut_bottom(20.0, 4.0);
    let buttons = area.cut_bottom((area.height() * 0.22).clamp(46.0, 56.0), GAP).columns(2, GAP + 2.0);
    let why = area.cut_bottom((area.height() * 0.3).clamp(40.0, 52.0), 0.0);
    let words = area.cut_bottom(area.height().min(50.0), 0.0);
    if area.height() >= 44.0 {
        kit.avatar(area.inflate(-2.0), session.player(winner), Mood::Happy, seat_colour(winner));
    }
    kit.heading(words, Words::new(&headline, 38.0).colour(GOLD));
    kit.label(why, Words::new(&reason, 18.0));

    let starter = session.player(session.starter().other());
    let starts = say!("rematch-starter", who = starter.grammar(), name = starter.name());
    if kit.button(buttons[0], Button::new(&say!("rematch")).description(&starts).icon(icon::RESTART).tone(Tone::Main)) {
        intents.push(GameIntent::Rematch);
    }
    if kit.button(buttons[1], Button::new(&say!("new-game"))) {
        draft.start_from(&session);
        screens.open(Screen::Setup);
    }
    kit.write(next_starter, Words::new(&starts, 16.0).colour(MINT));
}
