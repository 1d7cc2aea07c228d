//! The menu over a paused table.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Draft;
use crate::art::icon;
use crate::play::{GameIntent, Intents, Question, Screen, Screens, Session};
use crate::table::layout::{Cut, GAP};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};

pub fn menu(
    mut easel: Easel,
    session: Res<Session>,
    (mut intents, mut screens, mut draft): (ResMut<Intents>, ResMut<Screens>, ResMut<Draft>),
) {
    let mut kit = easel.kit("menu");
    let window = kit.viewport.rect();
    kit.plate(window, 0.0, Color32::from_black_alpha(195));
    let (card, columns) = if kit.viewport.is_wide() {
        (window.inflate(-GAP).at_most(470.0, 330.0), 2)
    } else {
        (window.at_most(296.0, 472.0), 1)
    };
    kit.card(card);
    let mut inside = card.inflate(-18.0);
    kit.heading(inside.cut_top(36.0, GAP + 2.0), Words::new(&say!("menu"), 26.0));
    kit.status(&say!("menu"));
    let at_night = session.night().is_some();
    let may_restart = !session.game().moves().is_empty() && (!at_night || session.winner().is_none());
    let lines = 1 + 6 / columns;
    let first = inside.cut_top(inside.rows(lines, GAP + 2.0)[0].height(), GAP + 2.0);
    let places = [vec![first], inside.grid(columns, lines - 1, GAP + 2.0)].concat();

    if kit.button(places[0], Button::new(&say!("keep-playing")).icon(icon::PLAY).tone(Tone::Main)) {
        screens.back();
    }
    if kit.button(places[1], Button::new(&say!("restart")).icon(icon::RESTART).enabled(may_restart)) {
        if at_night { screens.open(Screen::Confirm(Question::Restart)) } else { intents.push(GameIntent::Restart) }
    }
    if session.night_id().is_some() {
        if kit.button(places[2], Button::new(&say!("standings")).icon(icon::FRIENDS)) {
            screens.show(Screen::Standings);
        }
    } else if session.study().is_some_and(|study| study.review().is_none()) {
        if kit.button(places[2], Button::new(&say!("learn")).icon(icon::BULB)) {
            screens.show(Screen::Learn);
        }
    } else if kit.button(places[2], Button::new(&say!("new-game")).icon(icon::STAR)) {
        draft.start_from(&session);
        screens.open(Screen::Setup);
    }
    let pages = [
        (say!("game-code"), icon::PENCIL, Screen::GameCode),
        (say!("how-to-play"), icon::HELP, Screen::HowToPlay),
        (say!("settings"), icon::SETTINGS, Screen::Settings),
    ];
    for ((name, icon, screen), &place) in pages.into_iter().zip(&places[3..]) {
        if kit.button(place, Button::new(&name).icon(icon)) {
            screens.open(screen);
        }
    }
    if kit.button(places[6], Button::new(&say!("main-menu")).icon(icon::HOME)) {
        screens.show(Screen::Title);
    }
}
