//! A room's book: its lessons and its puzzles. Learn is all the books in one list.

use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::coach::{Lesson, Progress};
use crate::model::journey::Room;
use crate::model::options::Options;

/// Opens a lesson at the first step that is not done.
pub fn lesson_link(number: u32, progress: &Progress) -> Options {
    Options::with("lesson", number).and("step", progress.next_step(number))
}

/// `is_in_the_house` makes each lead back to the book, and not to Learn.
pub fn contents(room: &Room, save: &Save, seed: u64, is_in_the_house: bool) -> Vec<Element> {
    let progress = save.progress();
    let open = |link: Options| Action::follow_link(if is_in_the_house { link.and("book", &room.key) } else { link });
    let card = |button: Button, mark: Element, title: Phrase, is_known: bool| {
        let face = row![mark.least_width(28.0), text(title, 18.0).left().grow(1.0), is_known.then(|| star(22.0))];
        Button { description: is_known.then(|| say!("lesson-known")), ..button }.card(face.gap(5.0).pad(3.0, 0.0))
    };
    let lesson = |&number: &u32| {
        let name = say!("lesson-name", lesson = number, title = Lesson::title(number));
        let button = Button::new(name, open(lesson_link(number, &progress))).key(format!("lesson-{number}"));
        card(button, text(number, 20.0).colour(GOLD), Lesson::title(number), save.traveller().knows(number, &progress))
    };
    let puzzles = Options { seed: Some(seed), ..Options::with("puzzle", 1).and("room", &room.key) };
    let name = say!("puzzles-of", room = room.name());
    let puzzles = Button::new(name, open(puzzles)).key(format!("puzzles-{}", room.key));
    room.lessons.iter().map(lesson).chain([card(puzzles, glyph(icon::HELP, 22.0), say!("puzzles"), false)]).collect()
}
