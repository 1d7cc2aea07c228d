//! Text that fits the place it is given.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{self, Align, Color32, FontId, Galley, Sense};

use super::{Kit, to_egui};
use crate::ui::theme::{CREAM, GOLD, SMALLEST_TEXT};

const LINE_HEIGHT: f32 = 1.22;
/// The large-text setting magnifies the whole layout. On top of that, text grows by this where it has room.
const LARGE_TEXT: f32 = 1.25;

/// Text in this frame that had to be cut short, even at the smallest size. Only names may be.
#[derive(Resource, Default)]
pub struct Misfits(pub Vec<String>);

#[derive(Clone, Copy)]
pub struct Words<'a> {
    text: &'a str,
    /// The size it has where there is room.
    size: f32,
    colour: Color32,
    align: Align,
    stress: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, size: f32) -> Self {
        Self { text, size, colour: CREAM, align: Align::Center, stress: "" }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    /// Sets this part of the text in gold.
    pub fn stress(self, stress: &'a str) -> Self {
        Self { stress, ..self }
    }
}

impl Kit<'_> {
    /// Text that screen readers get too.
    pub fn label(&mut self, area: Rect, words: Words) {
        self.write(area, words);
        self.spoken(area, Role::Label, words.text);
    }

    pub fn heading(&mut self, area: Rect, words: Words) {
        self.write(area, words);
        self.spoken(area, Role::Heading, words.text);
    }

    /// Text for screen readers alone, where the screen says it more briefly.
    pub fn caption(&self, area: Rect, text: &str) {
        self.spoken(area, Role::Label, text);
    }

    /// A heading for screen readers alone.
    pub fn unseen_heading(&self, area: Rect, text: &str) {
        self.spoken(area, Role::Heading, text);
    }

    pub(super) fn text_scale(&self) -> f32 {
        if self.large_text { LARGE_TEXT } else { 1.0 }
    }

    /// Text that is only drawn, because a control's name already says it.
    pub fn write(&mut self, area: Rect, words: Words) {
        let mut size = (words.size * self.text_scale()).round();
        let mut galley = self.set(words, size, area.width(), usize::MAX);
        let fits = |galley: &Galley| fits_in(area, galley);
        while !fits(&galley) && size > SMALLEST_TEXT {
            size -= (size / 16.0).floor();
            galley = self.set(words, size, area.width(), usize::MAX);
        }
        if !fits(&galley) {
            let lines = ((area.height() + 2.0) / (size * LINE_HEIGHT)).max(1.0) as usize;
            galley = self.set(words, size, area.width(), lines);
            self.misfits.0.push(words.text.to_owned());
        }
        let x = area.min.x.lerp(area.max.x, words.align.to_factor());
        // The font keeps room above its letters for accents that we seldom need.
        let y = area.center().y - galley.size().y / 2.0 - 0.13 * size;
        self.painter().galley(egui::pos2(x, y), galley, words.colour);
    }

    /// Whether it fits at the smallest size.
    pub fn fits(&self, area: Rect, words: Words) -> bool {
        fits_in(area, &self.set(words, SMALLEST_TEXT, area.width(), usize::MAX))
    }

    pub fn width_of(&self, text: &str, size: f32) -> f32 {
        self.set(Words::new(text, size), size, f32::INFINITY, usize::MAX).size().x + 1.0
    }

    fn set(&self, words: Words, size: f32, width: f32, lines: usize) -> Arc<Galley> {
        let (before, after) = words.text.split_once(words.stress).unwrap_or((words.text, ""));
        let stressed = &words.text[before.len()..words.text.len() - after.len()];
        let mut job = LayoutJob { halign: words.align, ..default() };
        job.wrap = TextWrapping {
            max_width: width,
            max_rows: lines,
            break_anywhere: lines == 1,
            // The font's ellipsis is as wide as two letters.
            overflow_character: Some('.'),
        };
        for (part, color) in [(before, words.colour), (stressed, GOLD), (after, words.colour)] {
            let format = TextFormat {
                font_id: FontId::proportional(size),
                color,
                line_height: Some(size * LINE_HEIGHT),
                ..default()
            };
            if !part.is_empty() {
                job.append(part, 0.0, format);
            }
        }
        self.painter().layout_job(job)
    }

    fn spoken(&self, area: Rect, role: Role, text: &str) {
        if text.is_empty() {
            return;
        }
        let id = self.id("words").with((role == Role::Heading, area.min.x as i32, area.min.y as i32));
        self.ui.interact(to_egui(area), id, Sense::hover());
        self.describe(id, |node| {
            node.set_role(role);
            node.set_bounds(egui::accesskit::Rect::new(
                area.min.x.into(),
                area.min.y.into(),
                area.max.x.into(),
                area.max.y.into(),
            ));
            if role == Role::Label { node.set_value(text) } else { node.set_label(text) }
        });
    }
}

fn fits_in(area: Rect, galley: &Galley) -> bool {
    galley.size().y <= area.height() + 2.0 && !breaks_a_word(galley)
}

fn breaks_a_word(galley: &Galley) -> bool {
    let mut wrapped = galley.rows.iter().rev().skip(1).filter(|row| !row.ends_with_newline);
    wrapped.any(|row| row.glyphs.last().is_some_and(|glyph| !glyph.chr.is_whitespace()))
}
