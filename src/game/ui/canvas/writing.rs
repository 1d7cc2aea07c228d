//! Setting text: its size, its lines, and the stress in gold.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align, Color32, FontId, Galley};
use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, from_egui};
use crate::game::table::layout::RectExt;
use crate::game::ui::borrowed_letters::{self, StandIn};
use crate::game::ui::theme::{GOLD, LARGE_TEXT, SMALLEST_TEXT};
use crate::model::text::{Phrase, STRESS};

pub const LINE_HEIGHT: f32 = 1.22;
/// In letter heights. A longer word may be broken, since no phone would hold it.
const LONGEST_WORD: f32 = 15.0;
const SHORTEST_NAME: f32 = 38.0;

#[derive(Clone)]
pub struct Label {
    pub words: Phrase,
    /// The size it has where there is room.
    pub size: f32,
    pub colour: Option<Color32>,
    pub align: Align,
    /// A name that a player typed stays on one line, and is cut short where it must be. Nothing else is.
    pub is_typed_name: bool,
    /// It gets smaller before it wraps.
    pub shrinks: bool,
}

impl Label {
    pub fn new(words: impl Into<Phrase>, size: f32) -> Self {
        Self { words: words.into(), size, colour: None, align: Align::Center, is_typed_name: false, shrinks: false }
    }

    pub fn name(name: Phrase, size: f32) -> Self {
        Self { is_typed_name: matches!(name, Phrase::Name(..)), ..Self::new(name, size) }
    }

    /// For the face of a button.
    pub fn short(words: Phrase, size: f32) -> Self {
        Self { shrinks: true, ..Self::new(words, size) }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub fn scaled(&self, factor: f32) -> f32 {
        (self.size * factor).round().max(SMALLEST_TEXT)
    }
}

/// Everything written in this frame. Only the test driver asks for it.
#[derive(Resource, Default)]
pub struct TextLog(pub Vec<Written>);

#[derive(Clone, Debug)]
pub struct Written {
    pub words: Phrase,
    pub text: String,
    /// The part of the screen that wrote it.
    pub part: &'static str,
    /// In points.
    pub area: Rect,
    /// What can be seen of it without scrolling.
    pub in_view: Rect,
    pub can_scroll: bool,
    /// Whether it lost letters, broke a word or ran out of its place.
    pub is_cut: bool,
    pub is_upside_down: bool,
    /// The parts that the system's fonts painted.
    pub borrowed: Vec<String>,
}

#[derive(Deref)]
struct SetText {
    #[deref]
    galley: Arc<Galley>,
    stand_ins: Vec<StandIn>,
    is_shortened: bool,
}

impl Canvas<'_> {
    /// A figure or a word or two on a diagram. It shrinks to fit; anything longer belongs in a layout.
    pub fn write(&mut self, area: Rect, label: &Label) {
        self.write_with_shadow(area, label, Color32::TRANSPARENT);
    }

    pub fn write_with_shadow(&mut self, area: Rect, label: &Label, shadow: Color32) {
        let text = self.language.word_with_stress(&label.words);
        let mut size = label.scaled(if self.large_text { LARGE_TEXT } else { 1.0 });
        while size > SMALLEST_TEXT && is_cut(area, &self.set(label, &text, size, area.width())) {
            size -= (size / 16.0).floor();
        }
        self.facing(area, &mut |canvas| {
            if shadow != Color32::TRANSPARENT {
                let log = canvas.log.take();
                canvas.write_at_size(area.moved(Vec2::new(2.0, 3.0)), &label.clone().colour(shadow), &text, size);
                canvas.log = log;
            }
            canvas.write_at_size(area, label, &text, size);
        });
    }

    /// Whether it fits at the smallest size.
    pub fn fits(&self, area: Rect, words: &Phrase) -> bool {
        let label = Label::new(words.clone(), SMALLEST_TEXT);
        !is_cut(area, &self.set(&label, &self.language.word(words), SMALLEST_TEXT, area.width()))
    }

    /// On one line.
    pub fn width_of(&self, words: &Phrase, size: f32) -> f32 {
        self.measure(&Label::new(words.clone(), size), &self.language.word(words), size, f32::INFINITY).x
    }

    pub(in crate::game::ui) fn measure(&self, label: &Label, text: &str, size: f32, width: f32) -> Vec2 {
        let size = self.set(label, text, self.size_for(label, text, size, width), width).size();
        Vec2::new((size.x + 1.0).min(width), size.y)
    }

    /// The width of its longest word, with the space that egui needs after it to break the line.
    pub(in crate::game::ui) fn least_width(&self, label: &Label, text: &str, size: f32) -> f32 {
        let size = if label.shrinks { SMALLEST_TEXT } else { size };
        let galley = self.set(label, text, size, f32::INFINITY);
        let words = galley.rows.iter().flat_map(|row| row.glyphs.split_inclusive(|glyph| glyph.chr == ' '));
        let widths = words.filter_map(|word| Some(word.last()?.max_x() - word.first()?.pos.x));
        (widths.fold(0.0, f32::max) + 1.0).min(if label.is_typed_name { SHORTEST_NAME } else { LONGEST_WORD * size })
    }

    pub(in crate::game::ui) fn write_at_size(&mut self, area: Rect, label: &Label, text: &str, size: f32) {
        let size = self.size_for(label, text, size, area.width() + 0.01);
        let set = self.set(label, text, size, area.width() + 0.5);
        let galley = set.galley.clone();
        let runs = borrowed_letters::runs(&galley, &set.stand_ins);
        let x = area.min.x.lerp(area.max.x, label.align.to_factor());
        let top = egui::pos2(x, area.center().y - galley.size().y / 2.0);
        if self.log.is_some() {
            let words = label.words.clone();
            let text = text.replace(STRESS, "");
            let is_cut = is_cut(area, &set);
            let area = from_egui(galley.rect.translate(top.to_vec2()));
            let can_scroll = from_egui(self.ui.clip_rect()) != self.viewport.rect();
            let in_view = area.intersect(from_egui(self.ui.clip_rect()));
            let ([area, in_view], is_upside_down) =
                ([area, in_view].map(|area| self.on_screen(area)), self.pivot.is_some());
            let part = self.part;
            let borrowed = runs.iter().map(|run| run.text.clone()).collect();
            let written = Written { words, text, part, area, in_view, can_scroll, is_cut, is_upside_down, borrowed };
            self.log.iter_mut().for_each(|log| log.0.push(written.clone()));
        }
        // The font keeps room above its letters for accents that we seldom need.
        let origin = top - egui::vec2(0.0, 0.13 * size);
        let ink = label.colour.unwrap_or(self.ink);
        self.painter().galley(origin, galley, ink);
        self.borrowed_letters(origin, runs, ink);
    }

    fn size_for(&self, label: &Label, text: &str, mut size: f32, width: f32) -> f32 {
        while label.shrinks && size > SMALLEST_TEXT && self.set(label, text, size, f32::INFINITY).size().x + 1.0 > width
        {
            size -= (size / 10.0).floor();
        }
        size.max(SMALLEST_TEXT)
    }

    /// Lines are broken at spaces, and text on two lines outside its stressed words, if it can be.
    fn set(&self, label: &Label, text: &str, size: f32, width: f32) -> SetText {
        if label.is_typed_name {
            return self.set_name(label, text, size, width);
        }
        let plain = self.set_plainly(label, text, size, width, " ");
        if breaks_a_word(&plain) && text.contains(' ') {
            let lines = broken_at_spaces(text, &self.set_plainly(label, text, size, f32::INFINITY, " "), width);
            return self.set_plainly(label, &lines, size, width, " ");
        }
        let has_stress_to_keep = plain.rows.len() == 2 && text.contains(STRESS);
        let unbroken = has_stress_to_keep.then(|| self.set_plainly(label, text, size, width, "\u{a0}"));
        unbroken.filter(|other| other.rows.len() == plain.rows.len() && !breaks_a_word(other)).unwrap_or(plain)
    }

    /// On one line, with as many whole characters as fit. egui's own ellipsis would take a borrowed letter's size.
    fn set_name(&self, label: &Label, name: &str, size: f32, width: f32) -> SetText {
        let on_one_line = |text: &str| self.set_plainly(label, text, size, f32::INFINITY, " ");
        let mut set = on_one_line(name);
        for (end, _) in name.grapheme_indices(true).skip(1).collect::<Vec<_>>().into_iter().rev() {
            if set.size().x <= width {
                break;
            }
            set = SetText {
                is_shortened: true,
                ..on_one_line(&format!("{}…", name[..end].trim_end_matches([' ', '…'])))
            };
        }
        set
    }

    fn set_plainly(&self, label: &Label, text: &str, size: f32, width: f32, stressed_space: &str) -> SetText {
        let mut job = LayoutJob { halign: label.align, ..default() };
        job.wrap.max_width = width;
        for (nth, part) in text.split(STRESS).enumerate().filter(|(_, part)| !part.is_empty()) {
            let (space, color) = if nth % 2 == 1 { (stressed_space, GOLD) } else { (" ", Color32::PLACEHOLDER) };
            let font_id = FontId::proportional(size);
            let line_height = Some(size * LINE_HEIGHT);
            job.append(&part.replace(' ', space), 0.0, TextFormat { font_id, color, line_height, ..default() });
        }
        let stand_ins = self.system_fonts.make_room(&mut job, self.language, false);
        SetText { galley: self.painter().layout_job(job), stand_ins, is_shortened: false }
    }
}

/// egui would break Japanese between any two letters, and a child reads it in the phrases that its spaces mark.
fn broken_at_spaces(text: &str, unwrapped: &SetText, width: f32) -> String {
    let mut is_break = Vec::new();
    for row in &unwrapped.rows {
        let mut line_start = row.glyphs.first().map_or(0.0, |glyph| glyph.pos.x);
        for word in row.glyphs.split(|glyph| glyph.chr == ' ').skip(1) {
            let overflows = word.last().is_some_and(|last| last.max_x() - line_start > width);
            line_start = if overflows { word[0].pos.x } else { line_start };
            is_break.push(overflows);
        }
    }
    // A space inside a borrowed name is no longer in the layout.
    let mut is_break = is_break.into_iter();
    let mut spaces = unwrapped.job.text.chars().enumerate().filter_map(|(index, letter)| match letter {
        ' ' => is_break.next(),
        _ => unwrapped.stand_ins.iter().any(|stand_in| stand_in.is_space_at(index)).then_some(false),
    });
    text.chars().map(|letter| if letter == ' ' && spaces.next() == Some(true) { '\n' } else { letter }).collect()
}

fn is_cut(area: Rect, text: &SetText) -> bool {
    text.is_shortened || text.size().y > area.height() + 2.0 || breaks_a_word(text)
}

fn breaks_a_word(galley: &Galley) -> bool {
    let mut wrapped = galley.rows.iter().rev().skip(1).filter(|row| !row.ends_with_newline);
    wrapped.any(|row| row.glyphs.last().is_some_and(|glyph| glyph.chr != ' '))
}
