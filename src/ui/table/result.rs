//! Who won and why, on the empty mat.

use bevy::prelude::*;

use super::confetti::confetti;
use crate::art::Mood;
use crate::family::Family;
use crate::play::{GameIntent, Household, Intents, Player, Screen, Screens, Seat, Session, TurnState, finish_night};
use crate::strategy::Level;
use crate::table::Ending;
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};
use crate::ui::screens::Draft;
use crate::ui::screens::night::{length_text, score_text};
use crate::ui::theme::{GOLD, MINT, seat_colour};

pub fn result(
    mut easel: Easel,
    (layout, session, turn, ending): (Res<Layout>, Res<Session>, Res<TurnState>, Res<Ending>),
    mut household: ResMut<Household>,
    (mut intents, mut screens, mut draft): (ResMut<Intents>, ResMut<Screens>, ResMut<Draft>),
) {
    let (TurnState::Over { winner }, Some((headline, reason)), true) = (*turn, session.result_text(), ending.shown)
    else {
        return;
    };
    let mut kit = easel.kit("result");
    let arrival = EaseFunction::CubicOut.sample_clamped(kit.progress(kit.moments.result_shown, 0.3));
    if session.player(winner).level().is_none() {
        confetti(&kit, layout.table.mat, kit.moments.result_shown);
    }
    kit.fade(arrival);

    let mut area = layout.table.mat.inflate(-12.0).at_most(420.0, 320.0).moved(Vec2::Y * 10.0 * (1.0 - arrival));
    let footnote = area.cut_bottom(20.0, 4.0);
    let buttons = area.cut_bottom((area.height() * 0.22).clamp(46.0, 56.0), GAP).columns(2, GAP + 2.0);
    let why = area.cut_bottom((area.height() * 0.3).clamp(40.0, 52.0), 0.0);
    let words = area.cut_bottom(area.height().min(50.0), 0.0);
    if area.height() >= 44.0 {
        kit.avatar(area.inflate(-2.0), session.player(winner), Mood::Happy, seat_colour(winner));
    }
    kit.heading(words, Words::new(&headline, 38.0).colour(GOLD));
    kit.label(why, Words::new(&reason, 18.0));

    let choices = match session.night() {
        Some(night) => night_choices(&household.family, night.id),
        None => single_game_choices(&session, winner),
    };
    for ((place, tone), (name, next)) in buttons.into_iter().zip([Tone::Main, Tone::Plain]).zip(choices.buttons) {
        if !kit.button(place, Button::new(&name).tone(tone)) {
            continue;
        }
        match next {
            Next::Game(intent) => intents.push(intent),
            Next::Standings => screens.show(Screen::Standings),
            Next::FinishNight => screens.show(finish_night(&mut household.family)),
            Next::SetUp => {
                draft.start_from(&session);
                screens.open(Screen::Setup);
            }
        }
    }
    kit.label(footnote, Words::new(&choices.footnote, 16.0).colour(MINT));
    if winner == Seat::Home && session.night().is_none() && session.player(Seat::Guest).level().is_some() {
        let reach = kit.width_of(&headline, words.height() * 0.76) / 2.0 + 26.0;
        for side in [-1.0, 1.0] {
            kit.star(Rect::from_center_size(words.center() + Vec2::X * side * reach, Vec2::splat(32.0)), true);
        }
    }
}

enum Next {
    Game(GameIntent),
    Standings,
    FinishNight,
    SetUp,
}

struct Choices {
    /// The main one first.
    buttons: Vec<(String, Next)>,
    footnote: String,
}

fn single_game_choices(session: &Session, winner: Seat) -> Choices {
    let rematch = (say!("rematch"), Next::Game(GameIntent::Rematch));
    let next_level = session.player(Seat::Guest).level().filter(|_| winner == Seat::Home).and_then(Level::next);
    let buttons = match next_level {
        Some(level) => vec![
            (say!("next-opponent", name = Player::Computer(level).name()), Next::Game(GameIntent::NextOpponent)),
            rematch,
        ],
        None => vec![rematch, (say!("new-game"), Next::SetUp)],
    };
    let starter = session.player(session.starter().other());
    Choices { buttons, footnote: say!("rematch-starter", who = starter.grammar(), name = starter.name()) }
}

fn night_choices(family: &Family, id: u32) -> Choices {
    let Some(night) = family.night(id) else { return Choices { buttons: Vec::new(), footnote: String::new() } };
    let go_on = Next::Game(GameIntent::ContinueNight);
    let buttons = match night.next_pair() {
        None => vec![(say!("to-the-podium"), go_on), (say!("standings"), Next::Standings)],
        Some(_) if night.is_series() => vec![(say!("next-game"), go_on), (say!("finish-now"), Next::FinishNight)],
        Some(_) => vec![(say!("who-is-next"), Next::Standings), (say!("finish-now"), Next::FinishNight)],
    };
    let footnote = night.series_score().map_or_else(|| length_text(night), |(pair, wins)| score_text(family, pair, wins));
    Choices { buttons, footnote }
}
