//! Who won and why, on the empty mat.

use bevy::prelude::*;

use crate::art::{self, Mood};
use crate::coach::{Lesson, Machine, Reply, Run, Study};
use crate::family::Family;
use crate::play::{
    GameIntent, Household, Intents, LosingStreak, Player, Screen, Screens, Seat, Session, TurnState, finish_night,
};
use crate::strategy::Level;
use crate::table::Ending;
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};
use crate::ui::screens::Draft;
use crate::ui::screens::night::{length_text, score_text};
use crate::ui::theme::{GOLD, MINT, seat_colour};

const LOSSES_BEFORE_A_LESSON: u32 = 2;

pub fn result(
    mut easel: Easel,
    (layout, session, turn, ending): (Res<Layout>, Res<Session>, Res<TurnState>, Res<Ending>),
    (mut household, streak): (ResMut<Household>, Res<LosingStreak>),
    (mut intents, mut screens, mut draft): (ResMut<Intents>, ResMut<Screens>, ResMut<Draft>),
) {
    let (TurnState::Over { winner }, Some((headline, reason)), true) = (*turn, session.result_text(), ending.shown)
    else {
        return;
    };
    let mut kit = easel.kit("result");
    let arrival = EaseFunction::CubicOut.sample_clamped(kit.progress(kit.moments.result_shown, 0.3));
    if session.player(winner).level().is_none() {
        kit.confetti(layout.table.mat, kit.moments.result_shown);
    }
    kit.fade(arrival);

    let choices = match session.night() {
        _ if session.study().is_some() => Choices::default(),
        _ if session.is_practice() => Choices {
            buttons: vec![(say!("back-to-the-night"), Next::Game(GameIntent::Reply(Reply::Leave)))],
            footnote: say!("only-practice"),
        },
        Some(night) => night_choices(&household.family, night.id),
        None => single_game_choices(&session, winner, streak.losses >= LOSSES_BEFORE_A_LESSON),
    };
    let mut area = layout.table.mat.inflate(-12.0).at_most(460.0, 360.0).moved(Vec2::Y * 10.0 * (1.0 - arrival));
    let footnote = area.cut_bottom(if area.width() < 340.0 && area.height() > 240.0 { 40.0 } else { 20.0 }, 4.0);
    let buttons = button_places(&mut area, choices.buttons.len());
    let why = area.cut_bottom((area.height() * 0.3).clamp(40.0, 52.0), 0.0);
    let words = area.cut_bottom(area.height().min(50.0), 0.0);
    if area.height() >= 44.0 {
        let picture = area.inflate(-2.0).at_most(f32::MAX, 150.0);
        if winner == Seat::Home && session.player(Seat::Guest) == Player::Machine(Machine::Nimatron) {
            kit.drawing(picture.square(), art::MEDAL);
        } else {
            kit.avatar(picture, session.player(winner), Mood::Happy, seat_colour(winner));
        }
    }
    kit.heading(words, Words::new(&headline, 38.0).colour(GOLD));
    kit.label(why, Words::new(&reason, 18.0));

    for (nth, (place, (name, next))) in buttons.into_iter().zip(choices.buttons).enumerate() {
        let tone = if nth == 0 { Tone::Main } else { Tone::Plain };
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
    if winner == Seat::Home && session.is_single_game() && session.player(Seat::Guest).level().is_some() {
        let reach = kit.width_of(&headline, words.height() * 0.76) / 2.0 + 26.0;
        for side in [-1.0, 1.0] {
            kit.star(Rect::from_center_size(words.center() + Vec2::X * side * reach, Vec2::splat(32.0)), true);
        }
    }
}

/// In one line where the mat is low, and otherwise two to a line.
fn button_places(area: &mut Rect, count: usize) -> Vec<Rect> {
    let each = if area.height() < 215.0 && area.width() > 340.0 { count.max(1) } else { 2 };
    let (lines, height) = (count.div_ceil(each), (area.height() * 0.17).clamp(46.0, 56.0));
    let block = area
        .cut_bottom(lines as f32 * (height + GAP), GAP / 2.0)
        .at_most(f32::MAX, lines as f32 * (height + GAP) - GAP);
    let line = |(nth, line): (usize, Rect)| line.columns(each.min(count - nth * each), GAP);
    block.rows(lines, GAP).into_iter().enumerate().flat_map(line).collect()
}

enum Next {
    Game(GameIntent),
    Standings,
    FinishNight,
    SetUp,
}

#[derive(Default)]
struct Choices {
    /// The main one first.
    buttons: Vec<(String, Next)>,
    footnote: String,
}

fn single_game_choices(session: &Session, winner: Seat, offers_lesson: bool) -> Choices {
    let rematch = (say!("rematch"), Next::Game(GameIntent::Rematch));
    let next_level = session.player(Seat::Guest).level().filter(|_| winner == Seat::Home).and_then(Level::next);
    let mut buttons = match next_level {
        Some(level) => vec![
            (say!("next-opponent", name = Player::Computer(level).name()), Next::Game(GameIntent::NextOpponent)),
            rematch,
        ],
        None => vec![rematch, (say!("new-game"), Next::SetUp)],
    };
    buttons.push(review_button());
    let lesson = (offers_lesson && winner == Seat::Guest && session.player(winner).level().is_some())
        .then(|| session.review().lesson_for_loser());
    if let Some((lesson, (title, run))) =
        lesson.and_then(|lesson| Some((lesson, Lesson::title(lesson).zip(Run::lesson(lesson, 1))?)))
    {
        buttons.insert(
            1,
            (say!("lesson-number", lesson = lesson), Next::Game(GameIntent::Study(Box::new(Study::Run(run)), None))),
        );
        return Choices { buttons, footnote: say!("lesson-offer", lesson = lesson, title = title) };
    }
    let starter = session.player(session.starter().other());
    Choices { buttons, footnote: say!("rematch-starter", who = starter.grammar(), name = starter.name()) }
}

fn review_button() -> (String, Next) {
    (say!("review"), Next::Game(GameIntent::Review))
}

fn night_choices(family: &Family, id: u32) -> Choices {
    let Some(night) = family.night(id) else { return Choices::default() };
    let go_on = Next::Game(GameIntent::ContinueNight);
    let mut buttons = match night.next_pair() {
        None => vec![(say!("to-the-podium"), go_on), (say!("standings"), Next::Standings)],
        Some(_) if night.is_series() => vec![(say!("next-game"), go_on), (say!("finish-now"), Next::FinishNight)],
        Some(_) => vec![(say!("who-is-next"), Next::Standings), (say!("finish-now"), Next::FinishNight)],
    };
    buttons.push(review_button());
    let footnote =
        night.series_score().map_or_else(|| length_text(night), |(pair, wins)| score_text(family, pair, wins));
    Choices { buttons, footnote }
}
