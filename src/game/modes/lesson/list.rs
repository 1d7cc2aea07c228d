//! Every lesson by its number. None is locked.

use bevy::prelude::*;

use super::resume;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::coach::Lesson;

pub const LESSONS: Screen = Screen::page("Lessons");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(LESSONS, lessons);
}

fn lessons(mut ui: Ui, save: Res<Save>) {
    let progress = save.progress();
    let card = |number: u32, fit: Fit| {
        let title = Lesson::title(number);
        let is_done = progress.lessons.contains(&number);
        let name = say!("lesson-name", lesson = number, title = title.clone());
        let button = Button::new(name, resume(number, &progress));
        let mark = stack![text(number, 20.0).colour(GOLD), is_done.then(|| star(20.0))]
            .least_width(fit.pick([30.0, 26.0, 22.0]));
        Button { description: is_done.then(|| say!("lesson-done")), ..button.key(format!("lesson-{number}")) }
            .card(row![mark, text(title, 18.0).left().grow(1.0)].gap(5.0))
    };
    ui.canvas("lessons").page(say!("lessons"), &|fit| {
        let cards = (1..=Lesson::count()).map(|number| card(number, fit)).collect();
        Page { body: grid(if fit.is_wide { 4 } else { 2 }, CARD_GAP, cards).grow(1.0), action: done_button() }
    });
}
