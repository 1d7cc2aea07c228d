//! The whole Journey as a strip of patches, between the arrows that turn the map's pages.

use bevy::prelude::*;

use super::map::Pointed;
use crate::game::ui::prelude::*;
use crate::model::journey::{Chapter, Stage, Traveller};

pub fn chapter_strip(pointed: Pointed, traveller: &Traveller) -> Element {
    let page = pointed.page();
    let chapters = Chapter::all();
    let arrow = |name, icon, goal: Option<usize>| {
        let stages = || goal.filter(|&goal| goal < chapters.len()).into_iter().flat_map(Stage::of_chapter);
        let first_to_win = stages().find(|&stage| !traveller.has_won(stage)).or(stages().next());
        Button::new(name, Pointed(first_to_win).action())
            .icon(icon)
            .tone(Tone::Quiet)
            .enabled(goal.is_some())
            .icon_only()
    };
    let patch = |nth: usize| {
        let cloth = chapters.get(nth).unwrap_or(Stage::summit().chapter()).decor.cloth;
        let mark = match nth < chapters.len() {
            true if traveller.has_won(Stage::last_of(nth)) => Some((icon::STAR, GOLD)),
            true => (traveller.wins_to_open(nth) > 0).then_some((icon::LOCK, MINT)),
            false => Some((if traveller.may_run() { icon::NEXT } else { icon::LOCK }, MINT)),
        };
        let draw = move |canvas: &mut Canvas, area: Rect| {
            let area = area.at_most(f32::MAX, if nth == page { 42.0 } else { 32.0 });
            canvas.plate(area.moved(Vec2::new(1.0, 2.0)), 5.0, INK.gamma_multiply(0.6));
            canvas.plate(area, 5.0, felt(cloth, 1.45));
            let (width, thread) = if nth == page { (2.5, GOLD) } else { (1.0, CREAM.gamma_multiply(0.2)) };
            canvas.outline(area, 5.0, width, thread);
            if let Some((mark, ink)) = mark {
                canvas.tinted(area.at_most(15.0, 15.0), mark, ink);
            }
        };
        picture(13.0, 42.0, draw).grow(1.0)
    };
    let spoken = match pointed.0 {
        Some(_) => say!("journey-chapter", number = page + 1, chapters = chapters.len()),
        None => say!("endless-run"),
    };
    row![
        arrow(say!("previous-chapter"), icon::BACK, page.checked_sub(1)),
        row![(0..=chapters.len()).map(patch)].gap(2.0).captioned(spoken).key("chapter").grow(1.0),
        arrow(say!("next-chapter"), icon::NEXT, Some(page + 1).filter(|&next| next <= chapters.len())),
    ]
    .gap(4.0)
}
