//! How a control looks, hears a press and describes itself.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Role};
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Color32, CursorIcon, Id, Key, Response, Sense};

use super::{Canvas, from_egui, point, to_egui};
use crate::game::art::icon;
use crate::game::input::LastDevice;
use crate::game::navigation::Screen;
use crate::game::table::layout::RectExt;
use crate::game::ui::theme::{CREAM, DISABLED_TEXT, GOLD, INK, SHADE, felt};
use crate::game::ui::widgets::{Button, Tone};
use crate::model::decor::Cloth;
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::text::{letter, say};

const RADIUS: f32 = 13.0;
/// How far a button stands up from the table.
pub const DEPTH: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// As its [`Tone`] says.
    Button,
    /// Of felt.
    Card,
    Switch,
    /// Nothing but its face.
    Bare,
}

/// What an object's name is made from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ObjectName {
    pub objects: Objects,
    pub rows: usize,
    pub row: usize,
    pub number: u32,
    pub size: u32,
}

pub struct ObjectTwin {
    pub activated: bool,
    pub focused: bool,
}

impl Canvas<'_> {
    /// Draws a control, with `fill` drawing what is on its face, that many points down. Says whether it has the focus.
    pub(in crate::game::ui) fn control(
        &mut self,
        area: Rect,
        button: &Button,
        look: Look,
        fill: &mut dyn FnMut(&mut Self, f32),
    ) -> bool {
        let response = self.hear(area, button, look);
        let outer_ink = self.ink;
        let first_shape = self.next_shape();
        let sunk = match look {
            Look::Button => self.button_face(area, button, &response),
            Look::Card => self.card_face(area, button.is_on == Some(true), response.hovered()),
            Look::Switch => self.card_ground(area, self.deep_felt()),
            Look::Bare => -2.0 * f32::from(response.hovered() && button.enabled),
        };
        fill(self, sunk);
        self.ink = outer_ink;
        // A tick as well as a gold edge, so that colour is not the only sign.
        if look == Look::Card && button.is_on == Some(true) {
            let badge = Rect::from_center_size(Vec2::new(area.max.x - 5.0, area.min.y + 3.0), Vec2::splat(11.0));
            self.painter().circle(point(badge.center()), 7.5, GOLD, (1.0, INK));
            self.tinted(badge, icon::CHECK, INK);
        }
        if let Some(pull) = response.total_drag_delta().filter(|_| button.crosses_over) {
            let end = self.next_shape();
            let along = TSTransform::from_translation(pull);
            self.ui
                .ctx()
                .graphics_mut(|layers| layers.entry(self.ui.layer_id()).transform_range(first_shape, end, along));
        }
        let has_focus = self.focus_ring(response.id, area, RADIUS);
        self.pad_prompt(area, button, has_focus || self.is_pressed_by_enter(button));
        has_focus
    }

    /// While nothing has the focus.
    fn is_pressed_by_enter(&self, button: &Button) -> bool {
        let takes_enter = button.takes_enter.unwrap_or(button.tone == Tone::Main && self.screen != Screen::TABLE);
        takes_enter && self.ui.memory(|memory| memory.focused().is_none())
    }

    /// A disabled control can still be focused, so the focus is not lost when Undo runs out.
    fn hear(&mut self, area: Rect, button: &Button, look: Look) -> Response {
        let id = self.id(&button.key);
        // It has no twin either, so that a script waits for it as it would for any control that is not there yet.
        let in_view = self.on_screen(area.intersect(from_egui(self.ui.clip_rect())));
        let is_shielded = self.double_tap.shields_control(id.value(), in_view);
        let sense = if button.crosses_over && button.enabled { Sense::click_and_drag() } else { Sense::click() };
        let response =
            self.ui.interact(to_egui(self.on_screen(area)), id, if is_shielded { Sense::hover() } else { sense });
        if !is_shielded {
            self.control_twin(id, area, button, look);
        }

        let is_tap = self.ui.input(|input| input.pointer.any_released());
        let is_on_the_left = |x: f32| x < self.viewport.size.x / 2.0;
        let dropped_at = response.interact_pointer_pos().filter(|_| response.drag_stopped());
        let has_crossed = dropped_at.is_some_and(|at| is_on_the_left(at.x) != is_on_the_left(area.center().x));
        let is_clicked = has_crossed || response.clicked() && !(is_tap && (self.ignores_taps || button.ignores_taps));
        self.memory.has_tabs |= button.shoulder.is_some();
        let is_clicked = is_clicked || button.shoulder.is_some() && button.shoulder == self.shoulder;
        let is_entered = self.is_pressed_by_enter(button) && self.ui.input(|input| input.key_pressed(Key::Enter));
        if (is_clicked || is_entered) && (button.enabled || button.says_why_not) {
            self.request(button.action.clone());
        }
        if button.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    fn control_twin(&self, id: Id, area: Rect, button: &Button, look: Look) {
        self.twin(id, area, if look == Look::Switch { Role::Switch } else { Role::Button }, &button.key);
        self.describe(id, &|node| {
            node.set_label(self.language.word(&button.name));
            if let Some(description) = &button.description {
                node.set_description(self.language.word(description));
            }
            if let Some(is_on) = button.is_on {
                node.set_toggled(is_on.into());
            }
            if !button.enabled {
                node.set_disabled();
            }
        });
    }

    fn button_face(&mut self, area: Rect, button: &Button, response: &Response) -> f32 {
        let lit = response.hovered() && button.enabled;
        let fill = match button.tone {
            Tone::Main if button.enabled => GOLD,
            Tone::Plain if button.enabled => CREAM,
            Tone::Coloured(colour) if button.enabled => colour,
            Tone::Faint if !button.enabled => {
                self.ink = DISABLED_TEXT.gamma_multiply(0.5);
                return DEPTH / 2.0;
            }
            _ => {
                self.plate(area, RADIUS, if lit { Color32::from_rgb(0x4A, 0x33, 0x20) } else { SHADE });
                self.ink = if button.enabled { CREAM } else { DISABLED_TEXT };
                return DEPTH / 2.0;
            }
        };
        let sunk = if response.is_pointer_button_down_on() && !self.ignores_taps { DEPTH - 1.0 } else { 0.0 };
        let base = Rect { min: area.min + Vec2::Y * DEPTH, ..area };
        self.plate(base.moved(Vec2::new(1.0, 2.0)), RADIUS, Color32::from_black_alpha(110));
        self.plate(base, RADIUS, fill.lerp_to_gamma(Color32::from_rgb(0x4A, 0x28, 0x08), 0.42));
        let face = fill.lerp_to_gamma(Color32::WHITE, if lit { 0.3 } else { 0.0 });
        self.plate(base.moved(Vec2::Y * (sunk - DEPTH)), RADIUS, face);
        self.ink = INK;
        sunk
    }

    fn card_face(&mut self, area: Rect, chosen: bool, hovered: bool) -> f32 {
        let sunk =
            self.card_ground(area, if chosen || hovered { felt(self.decor.cloth, 1.07) } else { self.deep_felt() });
        let edge =
            felt(self.decor.cloth, 1.3).lerp_to_gamma(CREAM, if self.decor.cloth == Cloth::Black { 0.6 } else { 0.2 });
        let (width, colour) = if chosen { (3.0, GOLD) } else { (1.0, edge) };
        self.outline(area, RADIUS, width, colour);
        sunk
    }

    fn card_ground(&mut self, area: Rect, fill: Color32) -> f32 {
        self.plate(area, RADIUS, fill);
        self.ink = CREAM;
        0.0
    }

    /// An object on the table: it can be focused and activated, but the table handles its taps and keys.
    /// `key` is the number in its twin's key.
    pub fn object_twin(&mut self, id: Id, area: Rect, key: u32, name: ObjectName, picked: bool) -> ObjectTwin {
        // A gamepad's shoulders pass over the objects.
        let sense = if self.device == LastDevice::Gamepad { Sense::hover() } else { Sense::focusable_noninteractive() };
        self.ui.interact(to_egui(area), id, sense);
        if self.double_tap.shields_object(area) {
            return ObjectTwin { activated: false, focused: false };
        }
        let (key, name) = self.memory.object_names.entry((key, name)).or_insert_with(|| {
            let ObjectName { objects, rows, row, number, size } = name;
            let name = say!(
                "object-name",
                rows = rows,
                row = letter(row),
                objects = objects.key(),
                number = number,
                size = size
            );
            (format!("object-{}-{}", letter(row).to_lowercase(), key), self.language.word(&name))
        });
        self.ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(Role::Button);
            node.set_bounds(accesskit::Rect::new(
                area.min.x.into(),
                area.min.y.into(),
                area.max.x.into(),
                area.max.y.into(),
            ));
            node.set_author_id(key.as_str());
            node.set_label(name.as_str());
            node.set_toggled(picked.into());
            node.add_action(accesskit::Action::Click);
        });
        let activated = self.ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click));
        ObjectTwin { activated, focused: self.focus_ring(id, area.inflate(-3.0), 10.0) }
    }

    /// A part of the table that is a button for the moment, however small it is.
    pub fn area_button(&mut self, area: Rect, button: &Button) {
        self.control(area, button, Look::Bare, &mut |_, _| {});
    }

    /// A dish: keys and screen readers press it as a button, but the table handles its taps.
    pub fn dish_twin(&mut self, area: Rect, button: &Button) {
        let id = self.id(&button.key);
        let response = self.ui.interact(to_egui(area), id, Sense::click());
        self.control_twin(id, area, button, Look::Card);
        if response.clicked() && !self.ui.input(|input| input.pointer.any_released()) {
            self.request(button.action.clone());
        }
        self.focus_ring(id, area, area.width());
    }

    /// ← and → move the focus along these. At first ← gives it to the first, and → to the second.
    pub fn step_focus_through(&self, buttons: &[Button]) {
        let [left, right] = [Key::ArrowLeft, Key::ArrowRight].map(|key| self.ui.input(|input| input.key_pressed(key)));
        if left != right {
            let goes_on = right != self.is_upside_down;
            let last = buttons.len() - 1;
            let now = buttons.iter().position(|button| self.memory.focus_before == Some(self.id(&button.key)));
            let next = match (now, goes_on) {
                (None, true) => last.min(1),
                (None, false) => 0,
                (Some(now), true) => (now + 1).min(last),
                (Some(now), false) => now.saturating_sub(1),
            };
            self.give_focus(self.id(&buttons[next].key));
        }
    }

    pub fn give_focus(&self, id: Id) {
        self.ui.memory_mut(|memory| memory.request_focus(id));
    }

    /// Light within dark, so that it shows on anything. Says whether it has the focus.
    pub(super) fn focus_ring(&self, id: Id, area: Rect, radius: f32) -> bool {
        let has_focus = self.ui.memory(|memory| memory.has_focus(id));
        if has_focus {
            self.outline(area.inflate(5.0), radius + 5.0, 5.0, INK);
            self.outline(area.inflate(4.0), radius + 4.0, 2.5, Color32::WHITE);
        }
        has_focus
    }
}
