//! Buttons, cards and switches: one description, and several looks.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::input::PadButton;
use crate::game::render::Drawing;
use crate::game::ui::canvas::{DEPTH, Look, point};
use crate::game::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// The one main action. Away from the table, Enter presses it when nothing has the focus.
    Main,
    Plain,
    /// Flat and dark.
    Quiet,
    /// Quiet, and almost gone while it is disabled.
    Faint,
    Coloured(Color32),
}

#[derive(Clone)]
pub struct Button {
    pub name: Phrase,
    /// The same in every language, and different for each control on a screen.
    pub key: String,
    pub action: Action,
    pub description: Option<Phrase>,
    pub icon: Option<Drawing>,
    pub tone: Tone,
    pub enabled: bool,
    /// For one that stays down.
    pub is_on: Option<bool>,
    /// Its action runs even while it is disabled, to say why.
    pub says_why_not: bool,
    /// For a moment after it has appeared under a finger. Keys and screen readers still press it.
    pub ignores_taps: bool,
    /// Dragging it to the other half of the window presses it too.
    pub crosses_over: bool,
    /// Overrides what its tone says about Enter.
    pub takes_enter: Option<bool>,
    /// For a tab: the gamepad's button that presses it.
    pub shoulder: Option<PadButton>,
}

impl Button {
    /// Its key is the id of its name's message.
    pub fn new(name: Phrase, action: Action) -> Self {
        Self {
            key: name.id().unwrap_or_default().to_owned(),
            name,
            action,
            description: None,
            icon: None,
            tone: Tone::Plain,
            enabled: true,
            is_on: None,
            says_why_not: false,
            ignores_taps: false,
            crosses_over: false,
            takes_enter: None,
            shoulder: None,
        }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn icon(self, icon: Drawing) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn description(self, description: Phrase) -> Self {
        Self { description: Some(description), ..self }
    }

    /// With its icon, if it has one, and its name.
    pub fn labelled(self) -> Element {
        let size = if self.tone == Tone::Main { 21.0 } else { 19.0 };
        self.labelled_at(size)
    }

    pub fn labelled_at(self, size: f32) -> Element {
        let face = row![
            self.icon.map(|icon| glyph(icon, (size + 2.0).min(30.0))),
            Element::from(Label::short(self.name.clone(), size))
        ];
        self.holding(face.gap(5.0).pad(2.0, 0.0))
    }

    pub fn icon_only(self) -> Element {
        let face = row![self.icon.map(|icon| glyph(icon, 24.0))];
        self.holding(face)
    }

    pub fn holding(self, face: Element) -> Element {
        self.with_look(Look::Button, face).pad_unevenly(4.0, 0.0, DEPTH)
    }

    /// A card that leads somewhere.
    pub fn card(self, face: Element) -> Element {
        self.with_look(Look::Card, face).pad(3.0, 2.0)
    }

    /// Its face is all that is drawn.
    pub fn bare(self, face: Element) -> Element {
        self.with_look(Look::Bare, face)
    }

    /// One of several options.
    pub fn choice(self, is_chosen: bool, face: Element) -> Element {
        Self { is_on: Some(is_chosen), ..self }.card(face)
    }

    pub fn word_choice(self, is_chosen: bool) -> Element {
        let face = Element::from(Label::short(self.name.clone(), 17.0)).pad(1.0, 0.0);
        self.choice(is_chosen, face)
    }

    pub fn switch(self, is_on: bool) -> Element {
        let name = text(self.name.clone(), 18.0).left().grow(1.0);
        self.switch_showing(Some(name), is_on)
    }

    /// Its icon stands for its name.
    pub fn bare_switch(self, is_on: bool) -> Element {
        self.switch_showing(None, is_on)
    }

    fn switch_showing(self, name: Option<Element>, is_on: bool) -> Element {
        let track = picture(54.0, 30.0, move |canvas, area| switch_track(canvas, area.at_most(54.0, 30.0), is_on));
        let face = row![self.icon.map(|icon| glyph(icon, 26.0)), name, track].gap(GAP);
        Self { is_on: Some(is_on), ..self }.with_look(Look::Switch, face).pad(11.0, 2.0)
    }

    fn with_look(self, look: Look, face: Element) -> Element {
        stack![face.grow(1.0)].least_width(TOUCH_TARGET).least_height(TOUCH_TARGET).into_control(self, look)
    }
}

fn switch_track(canvas: &mut Canvas, track: Rect, is_on: bool) {
    canvas.plate(track, 15.0, if is_on { GOLD } else { SHADE });
    canvas.outline(track, 15.0, 1.5, if is_on { GOLD } else { DISABLED_TEXT });
    let knob = track.center() + Vec2::X * if is_on { 12.0 } else { -12.0 };
    canvas.painter().circle_filled(point(knob), 11.0, if is_on { INK } else { DISABLED_TEXT });
    if is_on {
        canvas.tinted(Rect::from_center_size(knob, Vec2::splat(14.0)), icon::CHECK, GOLD);
    }
}
