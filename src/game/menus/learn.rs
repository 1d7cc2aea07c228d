//! The way in to lessons, puzzles, history and sheets.

use bevy::prelude::*;

use super::learner::LEARNER;
use super::sheets::SHEETS;
use crate::game::gameplay::GameRecord;
use crate::game::modes::exhibit::HISTORY;
use crate::game::modes::lesson::{self, LESSONS};
use crate::game::modes::who_is_playing;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::coach::Lesson;
use crate::model::objects::Objects;
use crate::model::options::Options;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::LEARN, learn);
}

fn learn(mut ui: Ui, save: Res<Save>, record: Res<GameRecord>) {
    let progress = save.progress();
    let count = Lesson::count();
    let done = (1..=count).filter(|number| progress.lessons.contains(number)).count();
    let lesson = (1..=count).find(|number| !progress.lessons.contains(number)).unwrap_or(1);
    let puzzle = progress.puzzles.saturating_add(1);
    let puzzles = Action::follow_link(Options { seed: Some(record.seed()), ..Options::with("puzzle", puzzle) });
    let doors: [(Phrase, Phrase, Action, fn(&mut Canvas, Rect)); 4] = [
        (say!("lessons"), say!("lessons-done", done = done, lessons = count), Action::open(LESSONS), |canvas, area| {
            canvas.tinted(area.inflate(-4.0), icon::BULB, GOLD);
        }),
        (say!("puzzles"), say!("puzzle-number", number = puzzle), puzzles, |canvas, area| {
            canvas.table_picture(area, &[1, 2, 3], Objects::Pebbles);
        }),
        (say!("history"), say!("history-about"), Action::open(HISTORY), |canvas, area| {
            canvas.lamp(area.inflate(-0.16 * area.width()), 1.0);
        }),
        (say!("sheets"), say!("sheets-about"), Action::open(SHEETS), |canvas, area| {
            canvas.tinted(area.inflate(-4.0), icon::PAGE, CREAM);
        }),
    ];
    ui.canvas("learn").page(say!("learn"), &|fit| {
        let cards = doors.clone().map(|(name, about, action, draw)| {
            let emblem = picture(50.0, 50.0, move |canvas, area| draw(canvas, area.square()));
            let words = stack![text(name.clone(), 24.0).left(), text(about.clone(), 17.0).colour(MINT).left()];
            let face = row![emblem.grow(1.0), words.grow(2.7)].gap(2.0 * GAP).pad(5.0, fit.pick([GAP, 3.0, 0.0]));
            Button::new(name, action).description(about).card(face)
        });
        let learner = Button::new(say!("learner-is", name = who_is_playing::name(&save)), Action::open(LEARNER));
        let learner = learner.key("learner").icon(icon::FRIENDS).tone(Tone::Quiet).labelled().grow(1.0);
        let rules = Button::new(say!("how-to-play"), Action::open(Screen::HOW_TO_PLAY)).icon(icon::HELP);
        let learner = line([rules.tone(Tone::Quiet).labelled(), learner]).at_most(520.0);
        let next = lesson::resume(lesson, &progress);
        Page {
            body: stack![grid(1 + usize::from(fit.is_wide), 8.0, cards.into()).grow(1.0), learner].gap(8.0).grow(1.0),
            action: main_button(Button::new(say!("lesson-number", lesson = lesson), next).icon(icon::PLAY)),
        }
    });
}
