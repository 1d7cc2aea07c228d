//! Buttons, and the cards from which one of several things is chosen.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Color32, CursorIcon, Key, Response, Sense};

use super::{Kit, Words, point, to_egui};
use crate::art::{Drawing, icon};
use crate::play::Screen;
use crate::table::layout::Cut;
use crate::ui::theme::{CREAM, DEEP_FELT, DISABLED_TEXT, FELT, GOLD, INK, SHADE, SMALLEST_TEXT};

const RADIUS: f32 = 13.0;
/// How far a button stands up from the table.
const DEPTH: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// The one main action. Away from the table, Enter presses it when nothing has the focus.
    Main,
    Plain,
    /// Flat and dark.
    Quiet,
    Coloured(Color32),
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    name: &'a str,
    /// Identifies it from frame to frame, where its name changes.
    key: &'a str,
    description: Option<&'a str>,
    icon: Option<Drawing>,
    tone: Tone,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, key: name, description: None, icon: None, tone: Tone::Plain, enabled: true }
    }

    /// Where the name does not fit beside the icon, the icon stands alone.
    pub fn icon(self, icon: Drawing) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn key(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    pub fn description(self, description: &'a str) -> Self {
        Self { description: Some(description), ..self }
    }
}

/// A control whose face the caller fills in.
pub struct Blank {
    /// True even when it is disabled, so that the caller can say why.
    pub pressed: bool,
    pub face: Rect,
    pub ink: Color32,
}

impl Kit<'_> {
    /// Draws a button and says whether it was pressed.
    pub fn button(&mut self, area: Rect, button: Button) -> bool {
        let Blank { pressed, face, ink } = self.blank_button(area, button);
        let mut face = face.at_most(face.width() - 12.0, f32::MAX);
        let glyph = (face.height() * 0.46).clamp(20.0, if button.tone == Tone::Main { 30.0 } else { 24.0 });
        let icon_width = if button.icon.is_some() { glyph + 6.0 } else { 0.0 };
        let largest = if button.tone == Tone::Main { 32.0 } else { 20.0 };
        let (usual, scale) = ((face.height() * 0.44).clamp(18.0, largest), self.text_scale());
        let sizes = [usual * scale, usual, 18.0, SMALLEST_TEXT].map(f32::round);
        let size = sizes.into_iter().find(|&size| icon_width + self.width_of(button.name, size) <= face.width());
        // `write` scales it up again.
        let words = Words::new(button.name, size.unwrap_or(SMALLEST_TEXT) / scale).colour(ink);
        match (button.icon, size) {
            (Some(icon), None) => self.tinted(face.at_most(glyph + 2.0, glyph + 2.0), icon, ink),
            (Some(icon), Some(size)) => {
                face = face.at_most(icon_width + self.width_of(button.name, size), f32::MAX);
                self.tinted(face.cut_left(glyph, 6.0).square(), icon, ink);
                self.write(face, words);
            }
            (None, _) => self.write(Rect::from_center_size(face.center(), face.size() + Vec2::X * 8.0), words),
        }
        pressed && button.enabled
    }

    pub fn blank_button(&mut self, area: Rect, button: Button) -> Blank {
        let response = self.control(area, button, Role::Button, None);
        let is_default = button.tone == Tone::Main && button.enabled && self.screen != Screen::Table;
        let by_default = is_default && self.enter_is_pressed();

        let fill = match button.tone {
            _ if !button.enabled => None,
            Tone::Quiet => None,
            Tone::Main => Some(GOLD),
            Tone::Plain => Some(CREAM),
            Tone::Coloured(colour) => Some(colour),
        };
        let lit = response.hovered() && button.enabled;
        let (face, ink) = match fill {
            Some(fill) => {
                let sunk = if response.is_pointer_button_down_on() { DEPTH - 1.0 } else { 0.0 };
                let base = Rect { min: area.min + Vec2::Y * DEPTH, ..area };
                let face = base.moved(Vec2::Y * (sunk - DEPTH));
                self.plate(base.moved(Vec2::new(1.0, 2.0)), RADIUS, Color32::from_black_alpha(110));
                self.plate(base, RADIUS, fill.lerp_to_gamma(Color32::from_rgb(0x4A, 0x28, 0x08), 0.42));
                self.plate(face, RADIUS, fill.lerp_to_gamma(Color32::WHITE, if lit { 0.3 } else { 0.0 }));
                (face, INK)
            }
            None => {
                self.plate(area, RADIUS, if lit { Color32::from_rgb(0x4A, 0x33, 0x20) } else { SHADE });
                (area, if button.enabled { CREAM } else { DISABLED_TEXT })
            }
        };
        self.focus_ring(response.id, area, RADIUS);
        Blank { pressed: response.clicked() || by_default, face, ink }
    }

    /// Whether Enter was pressed with no control in focus.
    pub fn enter_is_pressed(&self) -> bool {
        self.ui.memory(|memory| memory.focused().is_none()) && self.ui.input(|input| input.key_pressed(Key::Enter))
    }

    pub fn pointer_is_released(&self) -> bool {
        self.ui.input(|input| input.pointer.any_released())
    }

    /// A button that stays down. Says whether it was pressed.
    pub fn toggle(&mut self, area: Rect, button: Button, on: bool) -> bool {
        if on {
            return self.choice(area, button, true, |kit, face| kit.fill_with_name(face, button.name));
        }
        let pressed = self.button(area, button);
        self.describe(self.id(button.key), |node| node.set_toggled(false.into()));
        pressed
    }

    /// For a card that is only as wide as its name, so large text has no room to grow.
    pub fn fill_with_name(&mut self, face: Rect, name: &str) {
        self.write(face.inflate(3.0), Words::new(name, 17.0 / self.text_scale()));
    }

    /// One of several options. The chosen one has a tick as well as a gold edge.
    pub fn choice(&mut self, area: Rect, button: Button, chosen: bool, fill: impl FnOnce(&mut Self, Rect)) -> bool {
        self.felt_card(area, button, Some(chosen), fill)
    }

    /// A card that leads somewhere.
    pub fn card_button(&mut self, area: Rect, button: Button, fill: impl FnOnce(&mut Self, Rect)) -> bool {
        self.felt_card(area, button, None, fill)
    }

    fn felt_card(
        &mut self,
        area: Rect,
        button: Button,
        toggled: Option<bool>,
        fill: impl FnOnce(&mut Self, Rect),
    ) -> bool {
        let (response, chosen) = (self.control(area, button, Role::Button, toggled), toggled == Some(true));
        let lit = chosen || response.hovered();
        self.plate(area, RADIUS, if lit { FELT.lerp_to_gamma(DEEP_FELT, 0.1) } else { DEEP_FELT });
        self.outline(
            area,
            RADIUS,
            if chosen { 3.0 } else { 1.0 },
            if chosen { GOLD } else { Color32::from_rgb(0x4F, 0x8C, 0x72) },
        );
        fill(self, area.inflate(-4.0));
        if chosen {
            let badge = Rect::from_center_size(Vec2::new(area.max.x - 6.0, area.min.y + 5.0), Vec2::splat(12.0));
            self.painter().circle(point(badge.center()), 8.5, GOLD, (1.0, INK));
            self.tinted(badge, icon::CHECK, INK);
        }
        self.focus_ring(response.id, area, RADIUS);
        response.clicked()
    }

    /// Says whether the switch was flipped.
    pub fn switch(&mut self, area: Rect, button: Button, on: bool) -> bool {
        let response = self.control(area, button, Role::Switch, Some(on));
        self.plate(area, RADIUS, DEEP_FELT);
        let mut face = area.at_most(area.width() - 24.0, f32::MAX);
        let track = face.cut_right(54.0, 8.0).at_most(54.0, 30.0);
        self.plate(track, 15.0, if on { GOLD } else { SHADE });
        self.outline(track, 15.0, 1.5, if on { GOLD } else { DISABLED_TEXT });
        let knob = Rect::from_center_size(track.center() + Vec2::X * if on { 12.0 } else { -12.0 }, Vec2::splat(14.0));
        self.painter().circle_filled(point(knob.center()), 11.0, if on { INK } else { DISABLED_TEXT });
        if on {
            self.tinted(knob, icon::CHECK, GOLD);
        }
        if let Some(icon) = button.icon {
            self.tinted(face.cut_left(26.0, 8.0).square(), icon, CREAM);
        }
        self.write(face, Words::new(button.name, 18.0).left());
        self.focus_ring(response.id, area, RADIUS);
        response.clicked()
    }

    /// A disabled control can still be focused, so the focus is not lost when Undo runs out.
    fn control(&self, area: Rect, button: Button, role: Role, toggled: Option<bool>) -> Response {
        let response = self.ui.interact(to_egui(area), self.id(button.key), Sense::click());
        self.describe(response.id, |node| {
            node.set_role(role);
            node.set_label(button.name);
            if let Some(description) = button.description {
                node.set_description(description);
            }
            if let Some(toggled) = toggled {
                node.set_toggled(toggled.into());
            }
            if !button.enabled {
                node.set_disabled();
            }
        });
        if response.clicked() {
            // What it changes may already have been drawn in this frame.
            self.keep_awake();
        }
        if button.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }
}
