//! A picture to keep or send. It is painted on the processor, so it is the same from every window.

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontId};

use super::Language;
use super::borrowed_letters::{self, SystemFonts};
use super::canvas::LINE_HEIGHT;
use crate::game::persistence::Bitmap;
use crate::game::render::Drawing;

pub struct Poster<'a> {
    pixels: Vec<Color32>,
    fonts: Fonts,
    language: &'a Language,
    system_fonts: &'a SystemFonts,
}

impl<'a> Poster<'a> {
    pub const SIDE: f32 = 1080.0;

    pub fn new(ground: Color32, language: &'a Language, system_fonts: &'a SystemFonts) -> Self {
        let fonts = Fonts::new(TextOptions::default(), language.fonts());
        Self { pixels: vec![ground; (Self::SIDE * Self::SIDE) as usize], fonts, language, system_fonts }
    }

    pub fn plate(&mut self, area: Rect, radius: f32, fill: Color32) {
        let core = area.half_size() - radius;
        self.paint(area.min, area.size(), &|at| {
            let outside = ((at.as_vec2() + 0.5 - area.half_size()).abs() - core).max(Vec2::ZERO).length() - radius;
            if outside < -0.5 { fill } else { fill.gamma_multiply((0.5 - outside).max(0.0)) }
        });
    }

    /// It fills `area`.
    pub fn drawing(&mut self, area: Rect, drawing: Drawing) {
        let picture = drawing.rasterise(area.size().as_uvec2());
        self.paint(area.min, area.size(), &|at| {
            let pixel = picture.sample(at.x as u16, at.y as u16);
            Color32::from_rgba_premultiplied(pixel.r, pixel.g, pixel.b, pixel.a)
        });
    }

    /// On one line, as high as `area`, or smaller if it would be too long.
    pub fn write(&mut self, area: Rect, words: &str, align: Align, ink: Color32) {
        let mut fonts = self.fonts.with_pixels_per_point(1.0);
        let mut set = |size: f32| {
            let format = TextFormat::simple(FontId::proportional(size.floor()), ink);
            let format = TextFormat { line_height: Some(LINE_HEIGHT * size), ..format };
            let mut job = LayoutJob::single_section(words.to_owned(), format);
            let stand_ins = self.system_fonts.make_room(&mut job, self.language, false);
            (fonts.layout_job(job), stand_ins)
        };
        // Borrowed letters do not shrink in step with the rest, so each size is measured.
        let mut sizes =
            std::iter::successors(Some(0.8 * area.height()), |size| Some(0.9 * size).filter(|&size| size > 6.0));
        let fitted = sizes.find(|&size| set(size).0.size().x <= area.width()).unwrap_or(6.0);
        let (galley, stand_ins) = set(fitted);
        let atlas = fonts.image();
        let spare = area.size() - Vec2::new(galley.size().x, galley.size().y);
        let corner = area.min + spare * Vec2::new(align.to_factor(), 0.5) - 0.09 * fitted * Vec2::Y;
        for run in borrowed_letters::runs(&galley, &stand_ins) {
            let image = (self.system_fonts.paint)(&run.text, run.size, ink);
            let size = Vec2::new(image.width() as f32, image.height() as f32);
            self.paint(corner + run.area.center() - size / 2.0, size, &|at| image[(at.x as usize, at.y as usize)]);
        }
        for glyph in galley.rows.iter().flat_map(|row| &row.glyphs) {
            let (place, [left, top]) = (glyph.pos + glyph.uv_rect.offset, glyph.uv_rect.min.map(usize::from));
            let size = Vec2::new(glyph.uv_rect.size.x, glyph.uv_rect.size.y);
            self.paint(corner + Vec2::new(place.x, place.y), size, &|at| {
                ink.gamma_multiply_u8(atlas[(left + at.x as usize, top + at.y as usize)].a())
            });
        }
    }

    pub fn finish(self, name: String) -> Bitmap {
        Bitmap { name, side: Self::SIDE as u32, pixels: self.pixels.iter().flat_map(Color32::to_array).collect() }
    }

    /// `colour` is asked for each pixel, counted from `corner`.
    fn paint(&mut self, corner: Vec2, size: Vec2, colour: &dyn Fn(UVec2) -> Color32) {
        let corner = corner.round().as_uvec2();
        let size = size.as_uvec2();
        let side = Self::SIDE as u32;
        for y in 0..size.y.min(side.saturating_sub(corner.y)) {
            for x in 0..size.x.min(side.saturating_sub(corner.x)) {
                let pixel = &mut self.pixels[((corner.y + y) * side + corner.x + x) as usize];
                *pixel = pixel.blend(colour(UVec2::new(x, y)));
            }
        }
    }
}
