//! A night's group picture: everyone on their step, and the cup. The podium, the shelf and the poster all draw it.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rand::RngExt;

use super::wording;
use crate::game::render::Drawing;
use crate::game::ui::prelude::*;
use crate::model::dice::dice;
use crate::model::family::{Family, Format, Night, Player, Seat, Team, Who};
use crate::model::strategy::Level;

const SKY: Color32 = Color32::from_rgb(0x27, 0x27, 0x55);
const MEDALS: [Color32; 3] = [GOLD, Color32::from_rgb(0xDD, 0xE3, 0xEA), Color32::from_rgb(0xE0, 0x99, 0x5E)];
const CONFETTI: usize = 36;

pub enum PhotoPart {
    Plate(Rect, f32, Color32),
    Drawing(Rect, Drawing),
    Number(Rect, usize),
}

/// Each person with their place, from the left: the winners in the middle.
fn standing(night: &Night) -> VecDeque<(Who, usize)> {
    if night.rules.format == Format::AllOfUs {
        return night.played_for(Who::Team(Team::AllOfUs)).into_iter().map(|who| (who, 1)).collect();
    }
    let mut line = VecDeque::new();
    for (nth, equals) in night.standings().chunk_by(|one, next| one.place == next.place).enumerate() {
        let people =
            equals.iter().flat_map(|one| if one.who.is_team() { night.played_for(one.who) } else { vec![one.who] });
        for who in people {
            if nth % 2 == 1 { line.push_front((who, equals[0].place)) } else { line.push_back((who, equals[0].place)) }
        }
    }
    line
}

/// From the back to the front. `rise` takes the steps from the floor to their full height at 1.
pub fn parts(night: &Night, area: Rect, rise: f32) -> Vec<PhotoPart> {
    let height = area.height();
    let mut parts = vec![PhotoPart::Plate(area, 0.06 * height, SKY)];
    let mut dice = dice(night.id.into());
    for colour in [GOLD, CREAM, seat_colour(Seat::Home), seat_colour(Seat::Guest)].into_iter().cycle().take(CONFETTI) {
        let at = area.min + area.size() * Vec2::new(dice.random_range(0.05..0.95), dice.random_range(0.06..0.6));
        let radius = height * dice.random_range(0.005..0.013);
        parts.push(PhotoPart::Plate(
            Rect::from_center_half_size(at, Vec2::splat(radius)),
            radius,
            colour.gamma_multiply(0.7),
        ));
    }

    let line = standing(night);
    let stage = area.inflate(-0.04 * height).at_most(0.36 * height * line.len().max(2) as f32, f32::MAX);
    let columns = stage.columns(line.len().max(1), 0.0);
    let size = columns[0].width().min(0.33 * height);
    let top = |place: usize| stage.max.y - height * [0.27, 0.2, 0.14, 0.06][place.min(4) - 1] * rise.max(0.2);
    let line: Vec<(Who, usize, Rect)> =
        line.into_iter().zip(columns).map(|((who, place), column)| (who, place, column)).collect();
    for step in line.chunk_by(|one, next| one.1 == next.1) {
        let place = step[0].1;
        let block = Rect::new(step[0].2.min.x, top(place), step[step.len() - 1].2.max.x, stage.max.y).inflate(-0.5);
        parts.push(PhotoPart::Plate(block, 0.02 * height, PLANK));
        parts.push(PhotoPart::Plate(
            Rect { max: block.max.with_y(block.min.y + 0.022 * height), ..block },
            0.01 * height,
            PLANK_TOP,
        ));
        let front = Rect { min: block.min + Vec2::Y * 0.022 * height, ..block }.inflate(-0.008 * height);
        if night.rules.format == Format::AllOfUs {
            let beaten = &Level::ALL[..night.climb().beaten];
            let places = front.at_most(front.height() * beaten.len() as f32, f32::MAX).columns(beaten.len(), 0.0);
            parts.extend(
                beaten.iter().zip(places).map(|(&level, at)| {
                    PhotoPart::Drawing(at.square(), art::face(&Player::Computer(level), Mood::Happy))
                }),
            );
        } else if let Some(&medal) = MEDALS.get(place - 1) {
            let disc = front.at_most(0.17 * height, 0.17 * height).square();
            parts.extend([PhotoPart::Plate(disc, disc.width() / 2.0, medal), PhotoPart::Number(disc, place)]);
        }
        for &(who, _, column) in step {
            let face = Rect::from_center_size(
                Vec2::new(column.center().x, block.min.y - 0.49 * size),
                Vec2::splat(0.96 * size),
            );
            parts.push(PhotoPart::Plate(face, face.width() / 2.0, CREAM));
            parts.extend(
                Player::of(who, &Family::default())
                    .map(|player| PhotoPart::Drawing(face.inflate(-0.04 * size), art::face(&player, Mood::Happy))),
            );
        }
        if place == 1 {
            let side = (block.min.y - 0.94 * size - stage.min.y).min(0.36 * height);
            let centre = Vec2::new(block.center().x, block.min.y - 0.94 * size - side / 2.0);
            parts.push(PhotoPart::Drawing(Rect::from_center_size(centre, Vec2::splat(side)), art::CUP));
        }
    }
    parts
}

/// As large as its place allows.
pub fn photo(family: &Family, night: &Night, rise: f32, least_height: f32) -> Element {
    let people: Vec<Who> = standing(night).into_iter().map(|(who, _)| who).collect();
    let words = say!("in-the-picture", names = wording::names(family, &people));
    let night = night.clone();
    let photo = picture(least_height, least_height, move |canvas, area| {
        for part in parts(&night, area.at_most(2.2 * area.height(), 0.85 * area.width()), rise) {
            match part {
                PhotoPart::Plate(area, radius, colour) => canvas.plate(area, radius, colour),
                PhotoPart::Drawing(area, drawing) => canvas.drawing(area, drawing),
                PhotoPart::Number(area, number) if area.height() >= 17.0 => {
                    canvas.write(area.inflate(6.0), &Label::new(number, (0.7 * area.height()).max(16.0)).colour(INK));
                }
                PhotoPart::Number(..) => {}
            }
        }
    });
    photo.captioned(words).key("photo")
}
