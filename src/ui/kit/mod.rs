//! The parts that screens are made of. Look, target size, focus and accessible names are decided here.

mod button;
mod cards;
mod confetti;
mod fields;
mod page;
mod pictures;
mod words;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Live, Role};
use bevy_egui::egui::{self, Color32, Id, Sense, StrokeKind};
use bevy_egui::{EguiContext, EguiTextureHandle, EguiUserTextures};

pub use button::{Button, Tone};
pub use cards::{CARD_GAP, HEADING};
pub use fields::{PageTakesText, TEXT_FIELD};
pub use pictures::Textures;
pub use words::{Misfits, Words};

use super::moments::Moments;
use super::{Showing, theme};
use crate::play::{Screen, Settings};
use crate::table::layout::Viewport;
use crate::table::scene::ObjectAtlas;

const FADE_IN_SECONDS: f32 = 0.16;
const DOUBLE_TAP_SECONDS: f32 = 0.45;

/// What a screen's system asks for in order to draw.
#[derive(SystemParam)]
pub struct Easel<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    textures: ResMut<'w, Textures>,
    user_textures: ResMut<'w, EguiUserTextures>,
    misfits: ResMut<'w, Misfits>,
    atlas: Option<Res<'w, ObjectAtlas>>,
    page_takes_text: Option<Res<'w, PageTakesText>>,
    viewport: Res<'w, Viewport>,
    showing: Res<'w, Showing>,
    moments: Res<'w, Moments>,
    settings: Res<'w, Settings>,
}

impl Easel<'_, '_> {
    /// `part` tells apart the systems that draw one screen.
    pub fn kit(&mut self, part: &str) -> Kit<'_> {
        let builder = egui::UiBuilder::new().max_rect(to_egui(self.viewport.rect()));
        let atlas =
            self.atlas.as_ref().map(|atlas| self.user_textures.add_image(EguiTextureHandle::Weak(atlas.0.id())));
        let mut kit = Kit {
            ui: egui::Ui::new(self.context.get_mut().clone(), Id::new(part), builder),
            textures: &mut self.textures,
            misfits: &mut self.misfits,
            atlas,
            page_takes_text: self.page_takes_text.is_some(),
            screen: self.showing.0,
            viewport: *self.viewport,
            moments: &self.moments,
            reduced_motion: self.settings.reduced_motion,
            large_text: self.settings.large_text,
        };
        let arrival = kit.progress(kit.moments.screen_opened, FADE_IN_SECONDS);
        kit.fade(0.3 + 0.7 * arrival);
        kit
    }
}

pub struct Kit<'a> {
    ui: egui::Ui,
    textures: &'a mut Textures,
    misfits: &'a mut Misfits,
    atlas: Option<egui::TextureId>,
    page_takes_text: bool,
    large_text: bool,
    pub screen: Screen,
    pub viewport: Viewport,
    pub moments: &'a Moments,
    pub reduced_motion: bool,
}

impl Kit<'_> {
    pub fn painter(&self) -> &egui::Painter {
        self.ui.painter()
    }

    /// Asks for another frame.
    pub fn keep_awake(&self) {
        self.ui.ctx().request_repaint();
    }

    /// How far an animation of `seconds` has come at `age`, from 0 to 1. It keeps frames coming until 1.
    pub fn progress(&self, age: f32, seconds: f32) -> f32 {
        if self.reduced_motion || age >= seconds {
            return 1.0;
        }
        self.keep_awake();
        (age / seconds).max(0.0)
    }

    /// Whether the second half of a double tap could still land, `age` after the first. Frames keep coming until not.
    pub fn may_be_double_tap(&self, age: f32) -> bool {
        let too_soon = age < DOUBLE_TAP_SECONDS;
        if too_soon {
            self.keep_awake();
        }
        too_soon
    }

    /// Sets the opacity of everything drawn from now on.
    pub fn fade(&mut self, opacity: f32) {
        self.ui.set_opacity(opacity);
    }

    pub fn plate(&self, area: Rect, radius: f32, fill: Color32) {
        self.painter().rect_filled(to_egui(area), radius, fill);
    }

    pub fn outline(&self, area: Rect, radius: f32, width: f32, colour: Color32) {
        self.painter().rect_stroke(to_egui(area), radius, (width, colour), StrokeKind::Inside);
    }

    /// A card of felt lying above the table.
    pub fn card(&self, area: Rect) {
        let shadow = egui::Shadow { offset: [3, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(190) };
        self.painter().add(shadow.as_shape(to_egui(area), 18));
        self.plate(area, 18.0, theme::DEEP_FELT);
        self.outline(area, 18.0, 2.0, theme::GOLD);
    }

    /// Adds to what [`Self::status`] said in this frame.
    pub fn also_announce(&self, text: &str) {
        self.describe(Id::new("status"), |node| node.set_label(format!("{text} {}", node.label().unwrap_or_default())));
    }

    /// What a screen reader should announce. A later call in the same frame replaces an earlier one.
    pub fn status(&self, text: &str) {
        self.describe(Id::new("status"), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(text);
        });
    }

    /// An object on the table: it can be focused and activated, but the table handles its taps and keys.
    pub fn object_twin(&self, id: Id, area: Rect, name: &str, picked: bool) -> ObjectTwin {
        self.ui.interact(to_egui(area), id, Sense::focusable_noninteractive());
        self.describe(id, |node| {
            node.set_role(Role::Button);
            node.set_label(name);
            node.set_toggled(picked.into());
            node.add_action(accesskit::Action::Click);
        });
        self.focus_ring(id, area.inflate(-3.0), 10.0);
        let activated = self.ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click));
        ObjectTwin { activated, focused: self.has_focus(id) }
    }

    pub fn give_focus(&self, id: Id) {
        self.ui.memory_mut(|memory| memory.request_focus(id));
    }

    fn has_focus(&self, id: Id) -> bool {
        self.ui.memory(|memory| memory.has_focus(id))
    }

    /// Light within dark, so that it shows on anything.
    fn focus_ring(&self, id: Id, area: Rect, radius: f32) {
        if self.has_focus(id) {
            self.outline(area.inflate(5.0), radius + 5.0, 5.0, theme::INK);
            self.outline(area.inflate(4.0), radius + 4.0, 2.5, Color32::WHITE);
        }
    }

    fn id(&self, key: &str) -> Id {
        Id::new((self.screen, key))
    }

    fn describe(&self, id: Id, write: impl FnOnce(&mut accesskit::Node)) {
        self.ui.ctx().accesskit_node_builder(id, write);
    }
}

pub struct ObjectTwin {
    pub activated: bool,
    pub focused: bool,
}

pub fn to_egui(area: Rect) -> egui::Rect {
    egui::Rect { min: point(area.min), max: point(area.max) }
}

pub fn point(at: Vec2) -> egui::Pos2 {
    egui::pos2(at.x, at.y)
}
