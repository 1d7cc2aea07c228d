//! Every lesson by its number. None is locked.

use bevy::prelude::*;

use super::begin_lesson;
use crate::coach::Lesson;
use crate::play::{Household, Intents, Screens};
use crate::table::layout::{Cut, Layout};
use crate::text::say;
use crate::ui::kit::{Button, CARD_GAP, Easel, Words};
use crate::ui::theme::GOLD;

pub fn lessons(
    mut easel: Easel,
    (layout, household): (Res<Layout>, Res<Household>),
    (mut intents, mut screens): (ResMut<Intents>, ResMut<Screens>),
) {
    let mut kit = easel.kit("lessons");
    let page = kit.page(layout.page, &say!("lessons"), &mut screens);
    let (count, finished) = (Lesson::count(), household.learning.current().lessons);
    let columns = if kit.viewport.is_wide() { 3 } else { 2 };
    let places = kit.viewport.clear_of_corner(page.body).grid(columns, (count as usize).div_ceil(columns), CARD_GAP);
    for (number, place) in (1..=count).zip(places) {
        let (title, is_done) = (Lesson::title(number).unwrap_or_default(), finished.contains(&number));
        let name = say!("lesson-name", lesson = number, title = title.as_str());
        let description = if is_done { say!("lesson-done") } else { String::new() };
        let pressed = kit.card_button(place, Button::new(&name).description(&description), |kit, mut face| {
            let mut mark = face.cut_left((face.width() * 0.18).clamp(26.0, 44.0), 6.0).at_most(f32::MAX, 52.0);
            if is_done {
                kit.star(mark.cut_bottom(mark.height() / 2.0, 0.0).square(), true);
            }
            kit.write(mark, Words::new(&number.to_string(), 20.0).colour(GOLD));
            kit.write(face, Words::new(&title, 18.0).left());
        });
        if pressed {
            begin_lesson(number, &mut intents);
        }
    }
    kit.done_button(page.action, &mut screens);
}
