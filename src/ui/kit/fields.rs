//! Controls that hold a number or some text.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionData, Role};
use bevy_egui::egui::{self, Align, FontId, Id, Key, Sense, TextBuffer, TextEdit};

use super::{Button, Kit, Words, to_egui};
use crate::art::icon;
use crate::table::layout::{Cut, TOUCH_TARGET};
use crate::text::say;
use crate::ui::theme::{CREAM, DEEP_FELT, INK, MINT};

/// A screen has at most one.
pub const TEXT_FIELD: &str = "text field";

/// Present in a browser, where a real HTML input lies over the field: only that raises a
/// tablet's keyboard and takes a paste.
#[derive(Resource)]
pub struct PageTakesText;

pub struct Typing {
    pub changed: bool,
    pub submitted: bool,
}

impl Kit<'_> {
    /// A value between − and +, each enabled as given. Returns the step asked for: −1, 0 or 1.
    pub fn stepper(&mut self, mut area: Rect, name: &str, value: &str, [may_lower, may_raise]: [bool; 2]) -> i32 {
        self.plate(area, 13.0, DEEP_FELT);
        let (minus, plus) = (area.cut_left(TOUCH_TARGET, 0.0), area.cut_right(TOUCH_TARGET, 0.0));
        let lowered =
            self.button(minus, Button::new(&say!("step-down", name = name)).icon(icon::MINUS).enabled(may_lower));
        self.caption(area, &say!("step-value", name = name, value = value));
        let mut lines = area.at_most(f32::MAX, 44.0);
        self.write(lines.cut_top(20.0, 0.0), Words::new(name, 16.0).colour(MINT));
        self.write(lines, Words::new(value, 20.0));
        let raised = self.button(plus, Button::new(&say!("step-up", name = name)).icon(icon::PLUS).enabled(may_raise));
        i32::from(raised) - i32::from(lowered)
    }

    /// Text that can be selected and copied, but not changed.
    pub fn fixed_text_field(&mut self, area: Rect, name: &str, mut text: &str) {
        self.text_field(area, name, &mut text);
        self.describe(Id::new(TEXT_FIELD), |node| node.set_read_only());
    }

    pub fn text_field(&mut self, area: Rect, name: &str, text: &mut dyn TextBuffer) -> Typing {
        let id = Id::new(TEXT_FIELD);
        self.plate(area, 10.0, CREAM);
        let mut typing = if self.page_takes_text {
            self.ui.interact(to_egui(area), id, Sense::focusable_noninteractive());
            Typing { changed: false, submitted: false }
        } else {
            let field = TextEdit::singleline(text)
                .id(id)
                .frame(egui::Frame::NONE.inner_margin(egui::Margin::symmetric(12, 0)))
                .font(FontId::proportional(18.0))
                .text_color(INK)
                .vertical_align(Align::Center);
            let response = self.ui.put(to_egui(area), field);
            let submitted =
                response.lost_focus() && self.ui.input_mut(|input| input.consume_key(default(), Key::Enter));
            Typing { changed: response.changed(), submitted }
        };
        self.ui.input(|input| {
            for request in input.accesskit_action_requests(id, Action::SetValue) {
                if let Some(ActionData::Value(value)) = &request.data {
                    text.replace_with(value);
                    typing.changed = true;
                }
            }
            typing.submitted |= self.page_takes_text && input.has_accesskit_action_request(id, Action::Click);
        });
        self.describe(id, |node| {
            node.set_role(Role::TextInput);
            node.set_label(name);
            node.set_value(text.as_str());
        });
        self.focus_ring(id, area, 10.0);
        if typing.changed {
            self.keep_awake();
        }
        typing
    }
}
