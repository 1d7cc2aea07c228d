//! Emoji, and names in scripts that our fonts lack. The system paints them, and egui only keeps their place.

use std::collections::HashMap;
use std::sync::Mutex;

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Color32, ColorImage, FontId, Galley};
use unicode_segmentation::UnicodeSegmentation;

use super::Language;

/// The height of a painted run and its baseline, in letter heights. Thai and Hindi stack their marks high.
pub const RUN_HEIGHT: f32 = 1.8;
pub const RUN_BASELINE: f32 = 1.25;
/// In pixels: the widest texture that every device takes.
pub const WIDEST_RUN: usize = 2048;
/// Of our font, in letter heights.
const ASCENT: f32 = 1.075;
const BLANK_WIDTH: f32 = 0.284;
/// It draws nothing and never breaks a line. Its font size gives it the width that is wanted.
const BLANK: char = '\u{A0}';
/// It has no width, and is no space. egui would leave blanks at either end of a line out of its width.
const GUARD: &str = "\u{2060}";
const MEASURING_SIZE: f32 = 48.0;
const MOST_WIDTHS: usize = 500;
/// No name is this long. Whatever else is pasted is painted in several pictures.
const LONGEST_RUN: usize = 24;

/// Paints one line, shaped and in reading order, at a size in pixels. The picture is as wide as the line, up to
/// [`WIDEST_RUN`], and never empty.
pub type PaintRun = fn(&str, f32, Color32) -> ColorImage;

#[derive(Resource)]
pub struct SystemFonts {
    pub paint: PaintRun,
    /// In letter heights.
    widths: Mutex<HashMap<String, f32>>,
}

/// A blank in a layout, and what it stands for.
pub struct StandIn {
    /// Counted in characters.
    index: usize,
    text: String,
    size: f32,
    ink: Color32,
}

/// Letters to be painted as one picture.
pub struct LetterRun {
    pub text: String,
    pub size: f32,
    /// It may be egui's placeholder.
    pub ink: Color32,
    /// From the galley's origin.
    pub area: Rect,
}

impl StandIn {
    pub fn is_space_at(&self, index: usize) -> bool {
        self.index == index && self.text == " "
    }
}

impl SystemFonts {
    pub fn new(paint: PaintRun) -> Self {
        Self { paint, widths: default() }
    }

    /// Puts blanks in the place of what `language` has no letters for: one for each character that people see or,
    /// where a caret must move through it, for each `char`.
    pub fn make_room(&self, job: &mut LayoutJob, language: &Language, has_caret: bool) -> Vec<StandIn> {
        let mut stand_ins = Vec::new();
        if job.text.chars().all(|letter| language.has_letter(letter)) {
            return stand_ins;
        }
        let text = std::mem::take(&mut job.text);
        for section in std::mem::take(&mut job.sections) {
            let format = section.format.clone();
            let size = section.format.font_id.size;
            let letters = mark_borrowed(&text[section.byte_range.start.0..section.byte_range.end.0], language);
            for run in letters.chunk_by(|one, next| one.1 == next.1).flat_map(|run| run.chunks(LONGEST_RUN)) {
                let whole: String = run.iter().map(|letter| letter.0).collect();
                if !run[0].1 {
                    job.append(&whole, 0.0, format.clone());
                    continue;
                }
                let pieces: Vec<String> = if has_caret {
                    whole.chars().map(String::from).collect()
                } else {
                    run.iter().map(|letter| letter.0.to_owned()).collect()
                };
                let blank_size = (self.width_of(&whole) * size / pieces.len() as f32 / BLANK_WIDTH).max(1.0);
                let guard = if has_caret { "" } else { GUARD };
                job.append(guard, 0.0, format.clone());
                let first = job.text.chars().count();
                let blanks = BLANK.to_string().repeat(pieces.len());
                job.append(&blanks, 0.0, TextFormat { font_id: FontId::proportional(blank_size), ..format.clone() });
                job.append(guard, 0.0, format.clone());
                let stand_in = |(index, text)| StandIn { index, text, size, ink: format.color };
                stand_ins.extend((first..).zip(pieces).map(stand_in));
            }
        }
        stand_ins
    }

    fn width_of(&self, run: &str) -> f32 {
        let mut widths = self.widths.lock().expect("measuring does not panic");
        if widths.len() > MOST_WIDTHS {
            widths.clear();
        }
        let measure = || (self.paint)(run, MEASURING_SIZE, Color32::WHITE).width() as f32 / MEASURING_SIZE;
        *widths.entry(run.to_owned()).or_insert_with(measure)
    }
}

/// Each character as people see it, and whether the system must paint it.
fn mark_borrowed<'a>(text: &'a str, language: &Language) -> Vec<(&'a str, bool)> {
    let is_ideograph = |letter: char| ('\u{4E00}'..='\u{9FFF}').contains(&letter);
    // Our fonts have a few ideographs, which would look odd beside borrowed ones.
    let borrows_ideographs = text.chars().any(|letter| is_ideograph(letter) && !language.has_letter(letter));
    let is_borrowed = |letter| !language.has_letter(letter) || borrows_ideographs && is_ideograph(letter);
    let mut letters: Vec<_> = text.graphemes(true).map(|letter| (letter, letter.contains(is_borrowed))).collect();
    // The words of one name are painted together, so that Arabic and Hebrew keep their order.
    let joins = |letter: &(&str, bool)| matches!(letter.0, " " | "\u{A0}" | "-" | "'" | "’" | "\"" | ".");
    for first in 1..letters.len() {
        let end = first + letters[first..].iter().take_while(|letter| joins(letter)).count();
        if letters[first - 1].1 && letters.get(end).is_some_and(|next| next.1) {
            letters[first..end].iter_mut().for_each(|letter| letter.1 = true);
        }
    }
    letters
}

/// Where the blanks ended up. A name that was wrapped or cut short gives a run for each part that is shown.
pub fn runs(galley: &Galley, stand_ins: &[StandIn]) -> Vec<LetterRun> {
    let mut runs = Vec::<LetterRun>::new();
    let mut first = 0;
    for row in galley.rows.iter().filter(|_| !stand_ins.is_empty()) {
        let on_this_row = stand_ins.iter().filter_map(|stand_in| {
            let glyph = row.glyphs.get(stand_in.index.checked_sub(first)?).filter(|glyph| glyph.chr == BLANK)?;
            Some((stand_in, glyph))
        });
        let on_this_row: Vec<_> = on_this_row.collect();
        let neighbours = on_this_row.chunk_by(|one, next| one.0.index + 1 == next.0.index);
        for run in neighbours.flat_map(|run| run.chunks(4 * LONGEST_RUN)) {
            let (&StandIn { size, ink, .. }, left) = (run[0].0, row.pos.x + run[0].1.pos.x);
            let top = row.pos.y + (ASCENT - RUN_BASELINE) * size;
            let right = row.pos.x + run[run.len() - 1].1.max_x();
            let text = run.iter().map(|(stand_in, _)| stand_in.text.as_str()).collect();
            runs.push(LetterRun { text, size, ink, area: Rect::new(left, top, right, top + RUN_HEIGHT * size) });
        }
        first += row.char_count_including_newline().0;
    }
    runs
}
