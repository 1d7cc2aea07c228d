//! The way in to lessons, puzzles, history and sheets.

use bevy::prelude::*;

use super::{begin, begin_lesson, learner_name};
use crate::art::icon;
use crate::coach::{Lesson, Run, Study};
use crate::family::Name;
use crate::objects::Objects;
use crate::play::{Household, Intents, Screen, Screens, Session};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};
use crate::ui::theme::{CREAM, GOLD, MINT};

pub fn hub(
    mut easel: Easel,
    (layout, household, session): (Res<Layout>, Res<Household>, Res<Session>),
    (mut intents, mut screens): (ResMut<Intents>, ResMut<Screens>),
) {
    let mut kit = easel.kit("learn");
    let page = kit.page(layout.page, &say!("learn"), &mut screens);
    let (mut body, progress, count) = (page.body, household.learning.current(), Lesson::count());
    let learner = body.cut_bottom(TOUCH_TARGET, GAP + 2.0).at_most(300.0, f32::MAX);
    let done = (1..=count).filter(|number| progress.lessons.contains(number)).count();
    let next_puzzle = progress.puzzles.saturating_add(1);
    let cards = [
        (say!("lessons"), say!("lessons-done", done = done, lessons = count), Some(Screen::Lessons)),
        (say!("puzzles"), say!("puzzle-number", number = next_puzzle), None),
        (say!("history"), say!("history-about"), Some(Screen::History)),
        (say!("sheets"), say!("sheets-about"), Some(Screen::Sheets)),
    ];
    let places = if kit.viewport.is_wide() { body.grid(2, 2, GAP + 2.0) } else { body.rows(4, GAP + 2.0) };
    for ((name, about, screen), place) in cards.into_iter().zip(places) {
        let pressed = kit.card_button(place, Button::new(&name).description(&about), |kit, face| {
            let mut face = face.inflate(-4.0);
            let picture = face.cut_left(face.height().min(face.width() * 0.27), 2.0 * GAP).square();
            match screen {
                Some(Screen::Lessons) => kit.tinted(picture.inflate(-4.0), icon::BULB, GOLD),
                Some(Screen::History) => kit.lamp(picture.inflate(-0.16 * picture.width()), 1.0),
                Some(_) => kit.tinted(picture.inflate(-4.0), icon::PAGE, CREAM),
                None => drop(kit.table_picture(picture, &[1, 2, 3], Objects::Pebbles)),
            }
            let mut lines = face.at_most(f32::MAX, 56.0);
            kit.write(lines.cut_top(32.0, 0.0), Words::new(&name, 24.0).left());
            kit.write(lines, Words::new(&about, 17.0).colour(MINT).left());
        });
        match screen.filter(|_| pressed) {
            Some(screen) => screens.open(screen),
            None if pressed => begin(Study::Run(Run::puzzles(session.seed(), next_puzzle)), &mut intents),
            None => {}
        }
    }
    let name = say!("learner-is", name = Name::shorten(&learner_name(&household)));
    if kit.button(learner, Button::new(&name).key("learner").icon(icon::FRIENDS).tone(Tone::Quiet)) {
        screens.open(Screen::Learner);
    }
    let next = (1..=count).find(|number| !progress.lessons.contains(number)).unwrap_or(1);
    if kit.button(page.action, Button::new(&say!("lesson-number", lesson = next)).icon(icon::PLAY).tone(Tone::Main)) {
        begin_lesson(next, &mut intents);
    }
}
