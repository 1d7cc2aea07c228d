//! The title screen: a few big buttons, and a dish of things to play with.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Draft;
use crate::art::icon;
use crate::play::{GameIntent, Household, Intents, Screen, Screens, Session};
use crate::table::layout::{Cut, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};
use crate::ui::theme::{GOLD, MINT, PROBLEM};

/// What was wrong with the link that opened the game.
#[derive(Resource, Default)]
pub struct LaunchProblem(pub Option<String>);

pub fn title(
    mut easel: Easel,
    (layout, session, draft, problem): (Res<Layout>, Res<Session>, Res<Draft>, Res<LaunchProblem>),
    household: Res<Household>,
    (mut intents, mut screens): (ResMut<Intents>, ResMut<Screens>),
) {
    let mut kit = easel.kit("title");
    let layout = &layout.title;
    let (name, mut area) = (say!("game-name"), layout.name);
    let tagline = area.cut_bottom((area.height() * 0.3).max(24.0), 0.0);
    kit.write(area.moved(Vec2::new(2.0, 3.0)), Words::new(&name, 66.0).colour(Color32::from_black_alpha(170)));
    kit.heading(area, Words::new(&name, 66.0).colour(GOLD));
    kit.label(tagline, Words::new(&say!("tagline"), 18.0).colour(MINT));
    kit.status(&name);
    if let Some(problem) = problem.0.as_ref().filter(|_| session.deals() == 0) {
        let card = Rect::from_center_size(layout.dish.center(), Vec2::new(layout.dish.width().max(260.0), 170.0));
        kit.card(card);
        kit.label(card.inflate(-12.0), Words::new(problem, 18.0).colour(PROBLEM));
        kit.status(problem);
    }

    let mut area = layout.buttons;
    let gap = area.height() * 0.07 - 8.0;
    let mut first = area.cut_top((area.height() * 0.42 - 34.0).max(48.0), gap);
    let night_is_on = household.family.night_in_progress().is_some();
    let can_continue = household.game.is_some() || night_is_on;
    let resume = can_continue.then(|| first.cut_right(first.width() * 0.48, gap));
    if kit.button(first, Button::new(&say!("play")).icon(icon::PLAY).tone(Tone::Main)) {
        intents.push(GameIntent::Start(draft.quick_game()));
    }
    if resume.is_some_and(|area| kit.button(area, Button::new(&say!("continue")))) {
        intents.push(GameIntent::Continue);
    }
    let mut rows = area.rows(3, gap);
    let square = rows[2].height();
    let (help, settings) = (rows[1].cut_right(square, gap), rows[2].cut_right(square, gap));
    for (area, name, icon, screen) in [
        (
            rows[0],
            say!("game-night"),
            icon::FRIENDS,
            if night_is_on { Screen::Standings } else { Screen::NightPlayers },
        ),
        (rows[1], say!("choose-a-game"), icon::STAR, Screen::Setup),
        (help, say!("how-to-play"), icon::HELP, Screen::HowToPlay),
        (rows[2], say!("learn"), icon::BULB, Screen::Learn),
        (settings, say!("settings"), icon::SETTINGS, Screen::Settings),
    ] {
        if kit.button(area, Button::new(&name).icon(icon)) {
            screens.open(screen);
        }
    }
}
