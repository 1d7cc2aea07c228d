//! Faces, icons and pictures of objects.

use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Shadow, TextureHandle, TextureOptions, epaint};

use super::{Canvas, point, to_egui};
use crate::game::art::{self, Mood};
use crate::game::render::{Drawing, Scene, TextureCache};
use crate::game::table::ObjectAtlas;
use crate::game::table::layout::RectExt;
use crate::game::ui::borrowed_letters::LetterRun;
use crate::game::ui::theme::{CREAM, GOLD, INK, MINT};
use crate::model::family::Player;
use crate::model::objects::Objects;
use crate::rules::Rule;

/// In pixels. Twenty emoji of this size fit the smallest texture that WebGL 2 allows.
const LARGEST_LETTER: f32 = 72.0;

/// Borrowed letters, by their text, size in pixels and colour.
#[derive(Deref, DerefMut)]
pub struct LetterTextures(TextureCache<(String, u16, Color32), TextureHandle>);

impl Default for LetterTextures {
    fn default() -> Self {
        Self(TextureCache::new(8 << 20))
    }
}

impl Canvas<'_> {
    pub fn drawing(&mut self, area: Rect, drawing: Drawing) {
        self.tinted(area, drawing, Color32::WHITE);
    }

    /// As large as fits in `area`.
    pub fn tinted(&mut self, area: Rect, drawing: Drawing, tint: Color32) {
        self.magnified(area, area, drawing, tint);
    }

    /// The same, but rasterised for the `usual` area, so that growing or shrinking costs nothing.
    pub fn magnified(&mut self, area: Rect, usual: Rect, drawing: Drawing, tint: Color32) {
        let bounds = drawing.bounds();
        let width = bounds.width() * (usual.size() / bounds.size()).min_element();
        let area = Rect::from_center_size(area.center(), bounds.size() * (area.size() / bounds.size()).min_element());
        let texture = self.drawings.get(drawing, bounds, width * self.ui.pixels_per_point());
        self.facing(area, &mut |canvas| {
            canvas.painter().image(texture, to_egui(area), to_egui(Rect::new(0.0, 0.0, 1.0, 1.0)), tint);
        });
    }

    /// A part, where it lies when its whole file fills `area`.
    pub fn part_in_place(&mut self, area: Rect, part: Drawing, tint: Color32) {
        let Rect { min, max } = part.bounds();
        let scale = area.size() / part.size();
        self.tinted(Rect { min: area.min + min * scale, max: area.min + max * scale }, part, tint);
    }

    /// Scenery in [`OVER_CONTROLS`](crate::game::render::layer::OVER_CONTROLS) lies over all that is drawn before
    /// this, and under all that is drawn after.
    pub fn leave_gap_for_scenery(&self) {
        self.painter().add(Scene::interface_gap(self.ui.clip_rect()));
    }

    /// Fills the blanks of the text that was drawn at `origin`.
    pub(super) fn borrowed_letters(&mut self, origin: epaint::Pos2, runs: Vec<LetterRun>, usual_ink: Color32) {
        for LetterRun { text, size, ink, area } in runs {
            let ink = if ink == Color32::PLACEHOLDER { usual_ink } else { ink };
            let pixels = (size * self.ui.pixels_per_point()).round().clamp(1.0, LARGEST_LETTER);
            let texture = self.memory.letters.get_or_make((text, pixels as u16, ink), |key| {
                let image = (self.system_fonts.paint)(&key.0, pixels, ink);
                let count = image.pixels.len();
                (self.ui.ctx().load_texture("letters", image, TextureOptions::LINEAR), count)
            });
            // At its own size and on whole pixels it stays sharp.
            let own_size = (texture.size_vec2() * size / pixels).min(to_egui(area.inflate(1.0)).size());
            let corner =
                (point(area.center()) + origin.to_vec2() - own_size / 2.0).round_to_pixels(self.ui.pixels_per_point());
            let whole = to_egui(Rect::new(0.0, 0.0, 1.0, 1.0));
            let area = epaint::Rect::from_min_size(corner, own_size);
            self.ui.painter().image(texture.id(), area, whole, Color32::WHITE);
        }
    }

    /// A face on a cream disc, inside a ring.
    pub fn avatar(&mut self, area: Rect, player: &Player, mood: Mood, ring: Color32) {
        let (area, ring_width) = (area.square(), (area.square().width() * 0.06).max(2.0));
        self.painter().circle_filled(point(area.center()), area.width() / 2.0, ring);
        if ring != CREAM {
            self.painter().circle_filled(point(area.center()), area.width() / 2.0 - ring_width, CREAM);
        }
        self.drawing(area.inflate(-ring_width), art::face(player, mood));
        if let Some(hat) = art::hat_of(player, self.travels) {
            let face = area.inflate(-ring_width);
            self.facing(area, &mut |canvas| {
                canvas.drawing(face.moved(Vec2::NEG_Y * art::HAT_RISES * face.height()), hat)
            });
        }
    }

    /// Gold once it is earned; until then an outline.
    pub fn star(&mut self, area: Rect, earned: bool) {
        self.tinted(area, art::icon::STAR, if earned { INK } else { MINT });
        self.tinted(area.inflate(-0.1 * area.width()), art::icon::STAR, if earned { GOLD } else { self.deep_felt() });
    }

    /// A line of running stitch.
    pub fn stitch(&self, path: &[Vec2], width: f32, thread: Color32) {
        let path: Vec<_> = path.iter().copied().map(point).collect();
        self.painter().extend(epaint::Shape::dashed_line(&path, (width, thread), 2.6 * width, 2.0 * width));
    }

    /// One object, as large as fits in `area`.
    pub fn object(&self, area: Rect, objects: Objects, variant: usize) {
        if objects == Objects::Lamps {
            return self.lamp(area.square(), 1.0);
        }
        let area = Rect::from_center_size(area.center(), area.square().size() / ObjectAtlas::FILL);
        let region =
            to_egui(ObjectAtlas::region(objects, self.decor.coin, variant, area.width() * self.ui.pixels_per_point()));
        let shadow = area.moved(Vec2::new(0.025, 0.04) * area.width());
        self.painter().image(Scene::ATLAS, to_egui(shadow), region, Color32::from_black_alpha(130));
        self.painter().image(Scene::ATLAS, to_egui(area), region, Color32::WHITE);
    }

    /// A bulb in a brass socket, from dark at 0 to lit at 1.
    pub fn lamp(&self, area: Rect, brightness: f32) {
        let centre = area.center();
        let radius = area.width() / 2.0;
        let glow = Shadow {
            offset: [0, 0],
            blur: radius as u8,
            spread: 2,
            color: Color32::from_rgb(0xFF, 0xA5, 0x2E).gamma_multiply(0.45 * brightness),
        };
        let disc = |offset: f32, size: f32, dark: Color32, lit: Color32| {
            self.painter().circle_filled(
                point(centre - offset * radius),
                size * radius,
                dark.lerp_to_gamma(lit, brightness),
            );
        };
        self.painter().add(glow.as_shape(to_egui(area), radius));
        disc(0.0, 1.0, Color32::from_rgb(0x6B, 0x55, 0x2E), Color32::from_rgb(0xC8, 0x92, 0x3A));
        disc(0.0, 0.84, Color32::from_rgb(0x16, 0x14, 0x14), Color32::from_rgb(0xFF, 0xB8, 0x3A));
        disc(0.0, 0.64, Color32::from_rgb(0x1F, 0x1C, 0x1B), Color32::from_rgb(0xFF, 0xDC, 0x7A));
        disc(0.0, 0.4, Color32::from_rgb(0x26, 0x22, 0x20), CREAM);
        disc(0.36, 0.12, Color32::from_rgb(0x66, 0x62, 0x60), Color32::WHITE);
    }

    /// An object that wears the prize or dud badge.
    pub fn last_object(&mut self, area: Rect, objects: Objects, rule: Rule) {
        let area = area.square();
        self.object(area.inflate(-0.08 * area.width()).moved(Vec2::splat(-0.06 * area.width())), objects, 0);
        self.drawing(Rect { min: area.max - 0.58 * area.size(), ..area }, art::last_object_mark(rule));
    }

    /// `size` across, with its fingertip at `tip`.
    pub fn pointing_hand(&mut self, tip: Vec2, size: f32) {
        let min = tip - Vec2::from(art::HAND_TIP) * size;
        let area = Rect { min, max: min + size };
        self.facing(Rect::from_center_size(tip, Vec2::ZERO), &mut |canvas| {
            canvas.tinted(area.moved(Vec2::new(0.04, 0.06) * size), art::HAND, INK.gamma_multiply(0.5));
            canvas.drawing(area, art::HAND);
        });
    }
}
