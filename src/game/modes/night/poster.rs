//! The podium as a picture to keep or send.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32};
use rand::RngExt;

use super::placings::{Placings, Step};
use super::wording;
use crate::game::persistence::{Bitmap, FileRequest, Save};
use crate::game::ui::prelude::*;
use crate::game::ui::{Language, Poster, SystemFonts};
use crate::model::dice::dice;
use crate::model::family::{Family, Night, Player, Seat, Who};

const CONFETTI: usize = 70;
const TALLEST_STEP: f32 = 190.0;
const LINES_A_COLUMN: usize = 5;

pub fn share(id: u32) -> Action {
    Action::new(move |world| {
        let family = &world.resource::<Save>().family;
        let picture = family.night(id).map(|night| paint(family, night, world.resource(), world.resource()));
        world.write_message_batch(picture.map(FileRequest::SharePicture));
    })
}

fn paint(family: &Family, night: &Night, language: &Language, system_fonts: &SystemFonts) -> Bitmap {
    let mut painter = NightPoster { poster: Poster::new(SHADE.to_opaque(), language, system_fonts), family, language };
    let mut area = Rect::new(0.0, 0.0, Poster::SIDE, Poster::SIDE).inflate(-18.0);
    painter.poster.plate(area, 44.0, GOLD);
    painter.poster.plate(area.inflate(-5.0), 39.0, FELT);
    area = area.inflate(-36.0);
    painter.confetti(Rect { max: area.max.with_y(area.center().y), ..area }, night.id);
    painter.write(area.cut_top(110.0, 0.0), &say!("game-name"), Align::Center, GOLD);
    painter.write(area.cut_top(46.0, 10.0), &wording::date(&night.date), Align::Center, MINT);

    let Placings { steps, lines, .. } = Placings::of(family, night);
    let second_team = lines.iter().rposition(|line| line.who.is_team()).filter(|&nth| nth > 0);
    let on_the_left = second_team.unwrap_or(if lines.len() > 3 { lines.len().div_ceil(2) } else { lines.len() });
    let columns = 1 + usize::from(on_the_left < lines.len());
    let rows = on_the_left.max(lines.len() - on_the_left).max(1);
    let list = area.cut_bottom(rows.min(LINES_A_COLUMN) as f32 * 84.0, 22.0).at_most(columns as f32 * 620.0, f32::MAX);
    let places = list.columns(columns, 10.0).into_iter().zip([on_the_left, rows]);
    let places = places.flat_map(|(column, count)| column.rows(rows, 8.0).into_iter().take(count));
    for (line, mut place) in lines.iter().zip(places) {
        painter.poster.plate(place, 18.0, DEEP_FELT);
        painter.face(place.cut_left(place.height(), 6.0).inflate(-6.0), line.who, Mood::Happy);
        place = place.inflate(-5.0);
        painter.write(place.cut_top(0.55 * place.height(), 0.0), &line.title, Align::Min, GOLD);
        painter.write(place, &line.remark, Align::Min, CREAM);
    }
    let stage = area.at_most(steps.len() as f32 * 380.0, f32::MAX);
    steps.iter().zip(stage.columns(steps.len(), 10.0)).for_each(|(step, place)| painter.step(step, place));
    // The date is the save's own text, which an import may have changed.
    painter.poster.finish(format!("nim-night-{}.png", night.date.replace(|c: char| !c.is_ascii_digit(), "-")))
}

struct NightPoster<'a> {
    poster: Poster<'a>,
    family: &'a Family,
    language: &'a Language,
}

impl NightPoster<'_> {
    fn write(&mut self, area: Rect, words: &Phrase, align: Align, ink: Color32) {
        self.poster.write(area, &self.language.word(words), align, ink);
    }

    fn face(&mut self, area: Rect, who: Who, mood: Mood) {
        let area = area.square();
        self.poster.plate(area, area.width() / 2.0, CREAM);
        if let Some(player) = Player::of(who, self.family) {
            self.poster.drawing(area.inflate(-0.06 * area.width()), art::face(&player, mood));
        }
    }

    fn step(&mut self, step: &Step, mut area: Rect) {
        let block = area.cut_bottom(TALLEST_STEP.min(0.42 * area.height()) * step.height, 4.0);
        self.poster.plate(block, 20.0, if step.is_gold { GOLD } else { CREAM });
        self.write(block.at_most(f32::MAX, 100.0), &step.number.into(), Align::Center, INK);
        if let Some(name) = &step.name {
            self.write(area.cut_bottom(52.0, 2.0), name, Align::Center, CREAM);
        }
        let across = step.faces.len().min(4);
        let size =
            (area.width() / across as f32).min(area.height() / step.faces.len().div_ceil(across) as f32).min(230.0);
        for faces in step.faces.chunks(across) {
            let places = area.cut_bottom(size, 0.0).at_most(size * faces.len() as f32, size).columns(faces.len(), 0.0);
            faces.iter().zip(places).for_each(|(&who, place)| self.face(place.inflate(-3.0), who, step.mood));
        }
    }

    fn confetti(&mut self, area: Rect, seed: u32) {
        let mut dice = dice(seed.into());
        for colour in
            [GOLD, CREAM, seat_colour(Seat::Home), seat_colour(Seat::Guest)].into_iter().cycle().take(CONFETTI)
        {
            let at = area.min + area.size() * Vec2::new(dice.random(), dice.random());
            let radius = dice.random_range(4.0..9.0);
            // The title is in the middle.
            if (at.x - area.center().x).abs() > 260.0 {
                self.poster.plate(
                    Rect::from_center_half_size(at, Vec2::splat(radius)),
                    radius,
                    colour.gamma_multiply(0.7),
                );
            }
        }
    }
}
