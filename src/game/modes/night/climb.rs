//! All of us: the ladder of opponents, and the hearts.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::wording;
use crate::game::ui::prelude::*;
use crate::model::family::{Climb, Player, Team};
use crate::model::strategy::Level;

const HEART: Color32 = Color32::from_rgb(0xFF, 0x5D, 0x6C);

fn in_words(climb: Climb) -> Phrase {
    let beaten = Some(say!("climb-remark", beaten = climb.beaten)).filter(|_| climb.beaten > 0);
    Phrase::Sentences(beaten.into_iter().chain([say!("lives-left", count = climb.lives)]).collect())
}

/// Small, for a place of this height.
pub fn at_the_table(climb: Climb, height: f32) -> Element {
    let has_two_lines = height >= TOUCH_TARGET - 0.1;
    let width = if has_two_lines { (2.1 * height).min(150.0) } else { 7.0 * height };
    let both = picture(width, 0.0, move |canvas, mut area| {
        canvas.plate(area, 10.0, SHADE);
        area = area.inflate(-2.0);
        let lives = if has_two_lines {
            area.cut_top(0.42 * area.height(), 0.0)
        } else {
            area.cut_left(0.35 * area.width(), 0.0)
        };
        hearts(canvas, lives, climb.lives, 1.0);
        for (nth, (place, level)) in area.columns(Level::ALL.len(), 0.0).into_iter().zip(Level::ALL).enumerate() {
            rung(canvas, place.square(), level, nth, climb.beaten);
        }
    });
    both.captioned(in_words(climb)).key("climb")
}

/// With our sign on the highest step that we have won. It jumps there from the one below, if `has_just_won`.
pub fn ladder(climb: Climb, has_just_won: bool, least_height: f32) -> Element {
    let ladder = picture(130.0, least_height, move |canvas, area| {
        let area = area.at_most(6.0 * 84.0, 0.62 * area.width());
        let steps = area.columns(Level::ALL.len() + 1, 2.0);
        let size = steps[0].width().min(0.45 * area.height());
        let top = |nth: f32| area.max.y - 3.0 - (area.height() - size - 3.0) * nth / Level::ALL.len() as f32;
        let stand = |nth: f32| {
            Rect::from_center_size(
                Vec2::new(steps[0].center().x + nth * (steps[0].width() + 2.0), top(nth) - size / 2.0),
                Vec2::splat(size),
            )
        };
        let jump = if has_just_won { canvas.progress(canvas.moments.result_shown - 0.5, 0.7) } else { 1.0 };
        let reached = climb.beaten - usize::from(jump < 1.0 && climb.beaten > 0);
        for (nth, step) in steps.iter().enumerate() {
            canvas.plate(
                Rect { min: step.min.with_y(top(nth as f32)), ..*step },
                4.0,
                if nth <= reached { GOLD } else { SHADE },
            );
            if let Some(level) = nth.checked_sub(1).filter(|_| nth > reached).map(|nth| Level::ALL[nth]) {
                rung(canvas, stand(nth as f32), level, nth - 1, reached);
            }
        }
        let along = (climb.beaten as f32 - 1.0 + EaseFunction::SineInOut.sample_clamped(jump)).max(0.0);
        let us = stand(along).moved(Vec2::NEG_Y * 0.7 * size * (jump * PI).sin());
        canvas.avatar(us, &Player::Team(Team::AllOfUs), Mood::Happy, GOLD);
    });
    ladder.captioned(wording::height(climb)).key("ladder")
}

/// Beaten, next, or still in the dark.
fn rung(canvas: &mut Canvas, place: Rect, level: Level, nth: usize, beaten: usize) {
    let player = Player::Computer(level);
    match nth.cmp(&beaten) {
        std::cmp::Ordering::Less => {
            canvas.plate(place.inflate(-0.12 * place.width()), place.width(), GOLD);
            canvas.tinted(place.inflate(-0.24 * place.width()), icon::CHECK, INK);
        }
        std::cmp::Ordering::Equal => canvas.avatar(place, &player, Mood::Calm, CREAM),
        std::cmp::Ordering::Greater => canvas.tinted(place, art::face(&player, Mood::Calm), Color32::from_gray(130)),
    }
}

/// The one that has just been lost trembles and falls, if `has_just_lost`.
pub fn lives(climb: Climb, has_just_lost: bool, size: f32) -> Element {
    let row = picture(3.0 * size, size, move |canvas, area| {
        let fall = if has_just_lost { canvas.progress(canvas.moments.result_shown - 0.3, 1.3) } else { 1.0 };
        hearts(canvas, area.at_most(f32::MAX, 1.6 * size), climb.lives, fall);
    });
    row.captioned(say!("lives-left", count = climb.lives)).key("lives")
}

fn hearts(canvas: &mut Canvas, area: Rect, lives: usize, fall: f32) {
    let area = area.at_most(Climb::LIVES as f32 * area.height(), f32::MAX);
    for (nth, place) in area.columns(Climb::LIVES, 0.0).into_iter().map(RectExt::square).enumerate() {
        canvas.tinted(place, icon::HEART, if nth < lives { HEART } else { CREAM.gamma_multiply(0.07) });
        if nth == lives && fall < 1.0 {
            let dropped = (2.0 * fall - 1.0).max(0.0).powi(2);
            let shift = Vec2::new(0.07 * (50.0 * fall).sin() * (1.0 - dropped), 0.9 * dropped) * place.width();
            canvas.tinted(place.moved(shift), icon::HEART, HEART.gamma_multiply(1.0 - dropped));
        }
    }
}
