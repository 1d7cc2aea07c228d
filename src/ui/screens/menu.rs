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
    let (card, columns) =
        if kit.viewport.is_wide() { (window.at_most(480.0, 270.0), 2) } else { (window.at_most(296.0, 460.0), 1) };
    kit.card(card);
    let mut inside = card.inflate(-18.0);
    kit.heading(inside.cut_top(36.0, GAP + 2.0), Words::new(&say!("menu"), 26.0));
    kit.status(&say!("menu"));
    let at_night = session.night().is_some();
    let may_restart = !session.game().moves().is_empty() && (!at_night || session.winner().is_none());
    let places = inside.grid(columns, 6 / columns, GAP + 4.0);

    if kit.button(places[0], Button::new(&say!("keep-playing")).icon(icon::PLAY).tone(Tone::Main)) {
        screens.back();
    }
    if kit.button(places[1], Button::new(&say!("restart")).icon(icon::RESTART).enabled(may_restart)) {
        if at_night { screens.open(Screen::Confirm(Question::Restart)) } else { intents.push(GameIntent::Restart) }
    }
    if at_night {
        if kit.button(places[2], Button::new(&say!("standings")).icon(icon::FRIENDS)) {
            screens.show(Screen::Standings);
        }
    } else if kit.button(places[2], Button::new(&say!("new-game")).icon(icon::STAR)) {
        draft.start_from(&session);
        screens.open(Screen::Setup);
    }
    if kit.button(places[3], Button::new(&say!("how-to-play")).icon(icon::HELP)) {
        screens.open(Screen::HowToPlay);
    }
    if kit.button(places[4], Button::new(&say!("settings")).icon(icon::SETTINGS)) {
        screens.open(Screen::Settings);
    }
    if kit.button(places[5], Button::new(&say!("main-menu")).icon(icon::HOME)) {
        screens.show(Screen::Title);
    }
}
