//! A line of text that can be typed or copied.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, ActionData, Role};
use bevy_egui::egui::{self, Align, FontId, Id, Key, Sense, TextBuffer, TextEdit};

use super::{Canvas, to_egui};
use crate::text::Phrase;
use crate::ui::action::Action;
use crate::ui::theme::{CREAM, INK};

/// A screen has at most one.
pub const TEXT_FIELD: &str = "text field";

/// Present in a browser, where a real HTML input lies over the field: only that raises a
/// tablet's keyboard and takes a paste.
#[derive(Resource)]
pub struct PageTakesText;

pub struct Field {
    pub key: &'static str,
    pub name: Phrase,
    pub text: String,
    /// Without it, the text can be selected and copied, but not changed.
    pub on_change: Option<Box<dyn Fn(String) -> Action>>,
    pub on_enter: Option<Action>,
}

impl Canvas<'_> {
    /// Says whether it has the focus.
    pub(in crate::ui) fn field(&mut self, area: Rect, field: &Field) -> bool {
        let (id, mut typed, mut fixed) = (Id::new(TEXT_FIELD), field.text.clone(), field.text.as_str());
        let text: &mut dyn TextBuffer = if field.on_change.is_some() { &mut typed } else { &mut fixed };
        self.plate(area, 10.0, CREAM);
        let mut is_entered = if self.page_takes_text {
            self.ui.interact(to_egui(area), id, Sense::focusable_noninteractive());
            false
        } else {
            let edit = TextEdit::singleline(text)
                .id(id)
                .frame(egui::Frame::NONE.inner_margin(egui::Margin::symmetric(12, 0)))
                .font(FontId::proportional(18.0))
                .text_color(INK)
                .vertical_align(Align::Center);
            self.ui.put(to_egui(area), edit).lost_focus()
                && self.ui.input_mut(|input| input.consume_key(default(), Key::Enter))
        };
        self.ui.input(|input| {
            for request in input.accesskit_action_requests(id, accesskit::Action::SetValue) {
                if let Some(ActionData::Value(value)) = &request.data {
                    text.replace_with(value);
                }
            }
            is_entered |= self.page_takes_text && input.has_accesskit_action_request(id, accesskit::Action::Click);
        });
        self.twin(id, area, Role::TextInput, field.key);
        self.describe(id, &|node| {
            node.set_label(self.catalogue.word(&field.name));
            node.set_value(text.as_str());
            if field.on_change.is_none() {
                node.set_read_only();
            }
        });

        let change = field.on_change.as_ref().filter(|_| typed != field.text).map(|on_change| on_change(typed));
        for action in change.into_iter().chain(field.on_enter.clone().filter(|_| is_entered)) {
            self.request(action);
        }
        self.focus_ring(id, area, 10.0)
    }
}
