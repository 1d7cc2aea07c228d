//! Faces, icons and pictures of objects.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, ColorImage, Mesh, Shadow, TextureHandle, TextureId, TextureOptions, epaint};

use super::{Canvas, point, to_egui};
use crate::game::art::{self, Drawing, Mood};
use crate::game::table::layout::RectExt;
use crate::game::table::scene::ObjectAtlas;
use crate::game::ui::borrowed_letters::Run;
use crate::game::ui::theme::{CREAM, GOLD, INK, MINT};
use crate::model::family::Player;
use crate::model::objects::Objects;
use crate::rules::Rule;

/// Dragging a window's edge passes through many sizes; beyond this many pictures we start afresh.
const MOST_TEXTURES: usize = 160;
/// In pixels. Twenty emoji of this size fit the smallest texture that WebGL 2 allows.
const LARGEST_LETTER: f32 = 72.0;
/// In radians: how far an arm bends away from the straight line.
const ELBOW: f32 = 0.3;
const SLEEVE_JOINTS: u32 = 10;

#[derive(Default)]
pub struct Textures {
    drawings: HashMap<(Drawing, u16), TextureHandle>,
    /// By their letters, size in pixels and colour.
    runs: HashMap<(String, u16, Color32), TextureHandle>,
}

impl Textures {
    pub fn forget_if_many(&mut self) {
        if self.drawings.len() + self.runs.len() > MOST_TEXTURES {
            *self = default();
        }
    }
}

impl Canvas<'_> {
    pub fn drawing(&mut self, area: Rect, drawing: Drawing) {
        self.tinted(area, drawing, Color32::WHITE);
    }

    pub fn tinted(&mut self, area: Rect, drawing: Drawing, tint: Color32) {
        let texture = self.texture(drawing, area.width());
        self.facing(area, &mut |canvas| {
            canvas.painter().image(texture, to_egui(area), to_egui(Rect::new(0.0, 0.0, 1.0, 1.0)), tint);
        });
    }

    /// An [`art::paw`], `size` across, on a sleeve that reaches back to `shoulder`. It shrinks as it nears there.
    pub fn arm(&mut self, paw: Drawing, size: f32, grip: Vec2, shoulder: Vec2) {
        let straight = (shoulder - grip).normalize_or(Vec2::Y);
        let back = Vec2::from_angle(ELBOW * (grip.distance(shoulder) / size - 1.0).clamp(0.0, 1.0)).rotate(straight);
        let (texture, size) = (self.texture(paw, size), size.min(grip.distance(shoulder)));
        let [tip, wrist] = [0.0, art::PAW_WRIST].map(|height| grip + back * size * (height - art::PAW_GRIP));
        let elbow = wrist + back * 0.5 * wrist.distance(shoulder);
        let sleeve = (0..=SLEEVE_JOINTS).map(|joint| joint as f32 / SLEEVE_JOINTS as f32).map(|part| {
            let (near, far) = (wrist.lerp(elbow, part), elbow.lerp(shoulder, part));
            (near.lerp(far, part), (far - near).normalize_or(back), art::PAW_WRIST)
        });
        let joints: Vec<_> = [(tip, back, 0.0)].into_iter().chain(sleeve).collect();
        for (offset, color) in
            [(Vec2::new(0.05, 0.08) * size, Color32::from_black_alpha(95)), (Vec2::ZERO, Color32::WHITE)]
        {
            let mut mesh = Mesh::with_texture(texture);
            for ((at, back, height), side) in joints.iter().flat_map(|&joint| [(joint, 0.0), (joint, 1.0)]) {
                let pos = point(at + offset + back.perp() * size * (0.5 - side));
                mesh.vertices.push(epaint::Vertex { pos, uv: point(Vec2::new(side, height)), color });
            }
            (0..2 * SLEEVE_JOINTS + 2).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
            self.painter().add(mesh);
        }
    }

    fn texture(&mut self, drawing: Drawing, width: f32) -> TextureId {
        // Sizes go up in steps of a quarter octave, so that a growing picture is not redrawn every frame.
        let pixels = (width * self.ui.pixels_per_point() * 1.2).clamp(16.0, 1024.0);
        let side = ((pixels.log2() * 4.0).ceil() / 4.0).exp2() as u16;
        let texture = self.memory.textures.drawings.entry((drawing, side)).or_insert_with(|| {
            let picture = art::rasterise(drawing, side);
            let image = ColorImage::from_rgba_premultiplied([side.into(); 2], picture.data_as_u8_slice());
            self.ui.ctx().load_texture("drawing", image, TextureOptions::LINEAR)
        });
        texture.id()
    }

    /// Fills the blanks of the text that was drawn at `origin`.
    pub(super) fn borrowed_letters(&mut self, origin: epaint::Pos2, runs: Vec<Run>, usual_ink: Color32) {
        for Run { text, size, ink, area } in runs {
            let ink = if ink == Color32::PLACEHOLDER { usual_ink } else { ink };
            let pixels = (size * self.ui.pixels_per_point()).round().clamp(1.0, LARGEST_LETTER);
            let texture = self.memory.textures.runs.entry((text, pixels as u16, ink)).or_insert_with_key(|key| {
                let image = (self.system_fonts.paint)(&key.0, pixels, ink);
                self.ui.ctx().load_texture("letters", image, TextureOptions::LINEAR)
            });
            // At its own size and on whole pixels it stays sharp.
            let own_size = (texture.size_vec2() * size / pixels).min(to_egui(area.inflate(1.0)).size());
            let corner =
                (point(area.center()) + origin.to_vec2() - own_size / 2.0).round_to_pixels(self.ui.pixels_per_point());
            let (whole, area) = (to_egui(Rect::new(0.0, 0.0, 1.0, 1.0)), epaint::Rect::from_min_size(corner, own_size));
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
        self.painter().image(ObjectAtlas::TEXTURE, to_egui(shadow), region, Color32::from_black_alpha(130));
        self.painter().image(ObjectAtlas::TEXTURE, to_egui(area), region, Color32::WHITE);
    }

    /// A bulb in a brass socket, from dark at 0 to lit at 1.
    pub fn lamp(&self, area: Rect, brightness: f32) {
        let (centre, radius) = (area.center(), area.width() / 2.0);
        let glow = Shadow {
            offset: [0, 0],
            blur: radius as u8,
            spread: 2,
            color: Color32::from_rgb(0xFF, 0xA5, 0x2E).gamma_multiply(0.75 * brightness),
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
