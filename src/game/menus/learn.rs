//! Every room's book in one list, with nothing locked, and the way to puzzles, history, sheets and a class.

use bevy::prelude::*;

use super::learner::LEARNER;
use super::sheets::SHEETS;
use crate::game::gameplay::GameRecord;
use crate::game::modes::exhibit::HISTORY;
use crate::game::modes::lesson::CLASS;
use crate::game::modes::{books, who_is_playing};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::coach::Lesson;
use crate::model::family::Player;
use crate::model::journey::{Chapter, Room};
use crate::model::options::Options;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum LearnTab {
    #[default]
    Books,
    More,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LearnTab>().add_screen(Screen::LEARN, learn);
}

fn learn(mut ui: Ui, save: Res<Save>, record: Res<GameRecord>, tab: Res<LearnTab>) {
    let progress = save.progress();
    let lessons = Room::all().iter().flat_map(|room| &room.lessons).copied();
    let to_learn: Vec<u32> = lessons.filter(|&lesson| !save.traveller().knows(lesson, &progress)).collect();
    let next = to_learn.first().copied().unwrap_or(1);
    let mut canvas = ui.canvas("learn");
    let lesson = say!("lesson-name", lesson = next, title = Lesson::title(next));
    canvas.aloud(say!("as-sentence", words = say!("learn")));
    canvas.aloud(say!("gold-button-says", button = lesson));
    canvas.page(say!("learn"), &|fit| {
        let names = [(say!("lessons"), LearnTab::Books), (say!("more"), LearnTab::More)];
        let tabs = tabs(names, &tab, |tab| Action::edit(move |open: &mut LearnTab| *open = tab));
        let body = match *tab {
            LearnTab::Books => {
                let count = Lesson::count() as usize;
                let known = text(say!("lessons-known", known = count - to_learn.len(), lessons = count), 17.0);
                stack![known.colour(MINT), shelf(&save, record.seed(), fit)].gap(GAP).scrolls()
            }
            LearnTab::More => doors(&save, record.seed(), fit),
        };
        let open = Action::follow_link(books::lesson_link(next, &progress));
        Page {
            body: stack![tabs, body.grow(1.0)].gap(GAP).grow(1.0),
            action: main_button(Button::new(say!("lesson-number", lesson = next), open).icon(icon::PLAY)),
        }
    });
}

fn shelf(save: &Save, seed: u64, fit: Fit) -> Element {
    let book = |room: &Room| {
        let chapter = &Chapter::all()[room.chapter()?];
        let host = avatar(Some(Player::Computer(chapter.host)), Mood::Calm, CREAM, 34.0);
        let name = text(say!("room-and-idea", room = room.name(), idea = chapter.title()), 18.0).left().heading();
        let pages = grid(if fit.is_wide { 4 } else { 2 }, 3.0, books::contents(room, save, seed, false));
        Some(stack![row![host, name.grow(1.0)].gap(GAP), pages].gap(3.0))
    };
    stack![Room::all().iter().filter_map(book)].gap(10.0)
}

fn doors(save: &Save, seed: u64, fit: Fit) -> Element {
    let puzzle = save.progress().puzzles.saturating_add(1);
    let puzzles = Action::follow_link(Options { seed: Some(seed), ..Options::with("puzzle", puzzle) });
    let doors = [
        (say!("puzzles"), say!("puzzle-number", number = puzzle), puzzles, icon::HELP),
        (say!("history"), say!("history-about"), Action::open(HISTORY), icon::BULB),
        (say!("sheets"), say!("sheets-about"), Action::open(SHEETS), icon::PAGE),
        (say!("for-a-class"), say!("for-a-class-about"), Action::open(CLASS), icon::FRIENDS),
    ];
    let cards = doors.map(|(name, about, action, icon)| {
        let words = stack![text(name.clone(), 24.0).left(), text(about.clone(), 17.0).colour(MINT).left()];
        let face = row![glyph(icon, fit.pick([44.0, 36.0, 28.0])).colour(GOLD), words.grow(1.0)];
        Button::new(name, action).description(about).card(face.gap(2.0 * GAP).pad(GAP, fit.pick([GAP, 3.0, 0.0])))
    });
    let learner = Button::new(say!("learner-is", name = who_is_playing::name(save)), Action::open(LEARNER));
    let learner = learner.key("learner").icon(icon::PENCIL).tone(Tone::Quiet).labelled().grow(1.0);
    let rules = Button::new(say!("how-to-play"), Action::open(Screen::HOW_TO_PLAY)).icon(icon::HELP);
    let learner = line([rules.tone(Tone::Quiet).labelled(), learner]).at_most(520.0);
    stack![grid(1 + usize::from(fit.is_wide), GAP, cards.into()).grow(1.0), learner].gap(GAP)
}
