//! The podium as a picture to keep or send.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32};

use super::photo::{PhotoPart, parts};
use super::placings::Placings;
use super::wording;
use crate::game::persistence::{Bitmap, FileRequest, Save};
use crate::game::ui::prelude::*;
use crate::game::ui::{Language, Poster, SystemFonts};
use crate::model::family::{Family, Night, Player, Who};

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
    painter.write(area.cut_top(110.0, 0.0), &say!("game-name"), Align::Center, GOLD);
    painter.write(area.cut_top(46.0, 10.0), &wording::date(&night.date), Align::Center, MINT);

    let Placings { lines, .. } = Placings::of(family, night);
    let second_team = lines.iter().rposition(|line| line.who.is_team()).filter(|&nth| nth > 0);
    let on_the_left = second_team.unwrap_or(if lines.len() > 3 { lines.len().div_ceil(2) } else { lines.len() });
    let columns = 1 + usize::from(on_the_left < lines.len());
    let rows = on_the_left.max(lines.len() - on_the_left).max(1);
    let list = area.cut_bottom(rows.min(LINES_A_COLUMN) as f32 * 84.0, 22.0).at_most(columns as f32 * 620.0, f32::MAX);
    let places = list.columns(columns, 10.0).into_iter().zip([on_the_left, rows]);
    let places = places.flat_map(|(column, count)| column.rows(rows, 8.0).into_iter().take(count));
    for (line, mut place) in lines.iter().zip(places) {
        painter.poster.plate(place, 18.0, DEEP_FELT);
        painter.face(place.cut_left(place.height(), 6.0).inflate(-6.0), line.who);
        place = place.inflate(-5.0);
        painter.write(place.cut_top(0.55 * place.height(), 0.0), &line.title, Align::Min, GOLD);
        painter.write(place, &line.remark, Align::Min, CREAM);
    }
    for part in parts(night, area, 1.0) {
        match part {
            PhotoPart::Plate(area, radius, colour) => painter.poster.plate(area, radius, colour),
            PhotoPart::Drawing(area, drawing) => painter.poster.drawing(area, drawing),
            PhotoPart::Number(area, number) => painter.write(area, &number.into(), Align::Center, INK),
        }
    }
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

    fn face(&mut self, area: Rect, who: Who) {
        let area = area.square();
        self.poster.plate(area, area.width() / 2.0, CREAM);
        if let Some(player) = Player::of(who, self.family) {
            self.poster.drawing(area.inflate(-0.06 * area.width()), art::face(&player, Mood::Happy));
        }
    }
}
