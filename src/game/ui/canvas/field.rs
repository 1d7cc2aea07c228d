//! A line of text that can be typed or copied.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, ActionData, Role};
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align, FontId, Id, Key, Sense, TextBuffer, TextEdit};

use super::{Canvas, to_egui};
use crate::game::ui::action::Action;
use crate::game::ui::borrowed_letters;
use crate::game::ui::theme::{CREAM, INK};
use crate::model::text::Phrase;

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

impl Field {
    /// Its text can be selected and copied.
    pub fn read_only(key: &'static str, name: Phrase, text: String) -> Self {
        Self { key, name, text, on_change: None, on_enter: None }
    }
}

impl Canvas<'_> {
    /// Says whether it has the focus.
    pub(in crate::game::ui) fn field(&mut self, area: Rect, field: &Field) -> bool {
        let id = Id::new(TEXT_FIELD);
        let mut typed = field.text.clone();
        let mut fixed = field.text.as_str();
        let text: &mut dyn TextBuffer = if field.on_change.is_some() { &mut typed } else { &mut fixed };
        self.plate(area, 10.0, CREAM);
        let mut is_entered = if self.page_takes_text {
            self.ui.interact(to_egui(area), id, Sense::focusable_noninteractive());
            false
        } else {
            self.edit(area, id, text)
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
            node.set_label(self.language.word(&field.name));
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

    /// Says whether Enter was pressed in it.
    fn edit(&mut self, area: Rect, id: Id, text: &mut dyn TextBuffer) -> bool {
        let system_fonts = self.system_fonts;
        let language = self.language;
        let mut stand_ins = Vec::new();
        let mut set = |ui: &egui::Ui, text: &dyn TextBuffer, _: f32| {
            let format = TextFormat { line_height: Some(25.0), ..TextFormat::simple(FontId::proportional(18.0), INK) };
            let mut job =
                LayoutJob { break_on_newline: false, ..LayoutJob::single_section(text.as_str().into(), format) };
            stand_ins = system_fonts.make_room(&mut job, language, true);
            ui.painter().layout_job(job)
        };
        let edit = TextEdit::singleline(text)
            .id(id)
            .frame(egui::Frame::NONE.inner_margin(egui::Margin::symmetric(12, 0)))
            .font(FontId::proportional(18.0))
            .layouter(&mut set)
            .vertical_align(Align::Center);
        let filling = egui::Layout::centered_and_justified(egui::Direction::TopDown);
        let place = egui::UiBuilder::new().max_rect(to_egui(area)).layout(filling);
        let shown = self.ui.scope_builder(place, |ui| edit.show(ui)).inner;

        let window = self.ui.clip_rect();
        self.ui.set_clip_rect(shown.text_clip_rect.with_min_y(area.min.y).with_max_y(area.max.y).intersect(window));
        let mut runs = borrowed_letters::runs(&shown.galley, &stand_ins);
        runs.retain(|run| self.ui.clip_rect().intersects(to_egui(run.area).translate(shown.galley_pos.to_vec2())));
        self.borrowed_letters(shown.galley_pos, runs, INK);
        self.ui.set_clip_rect(window);
        shown.response.lost_focus() && self.ui.input_mut(|input| input.consume_key(default(), Key::Enter))
    }
}
