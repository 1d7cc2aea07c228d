//! What a screen draws on. Look, focus, accessible names and keys are decided here.

mod confetti;
mod controls;
mod field;
mod miniatures;
mod pad_prompts;
mod pictures;
mod row_rule;
mod sketching;
mod turning;
mod writing;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::accesskit::{self, Live, Role};
use bevy_egui::egui::{self, Color32, Id, Sense, StrokeKind};

pub use controls::{DEPTH, Look, ObjectName};
pub use field::{Field, PageTakesText, TEXT_FIELD};
pub use writing::{LINE_HEIGHT, Label, TextLog, Written};

use super::action::{Action, Presses};
use super::borrowed_letters::SystemFonts;
use super::layout::Layouts;
use super::moments::Moments;
use super::read_aloud::Script;
use super::{Language, theme};
use crate::game::input::{DOUBLE_TAP_SECONDS, DoubleTap, LastDevice, PadButton, PadFocus};
use crate::game::navigation::Screen;
use crate::game::persistence::{Save, Settings};
use crate::game::render::{DrawingTextures, Viewport};
use crate::game::speech::SystemVoice;
use crate::game::table::ShownDecor;
use crate::game::table::layout::{TextRoom, UpsideDown};
use crate::model::bindings::Bindings;
use crate::model::decor::Decor;
use crate::model::journey::Travels;
use crate::model::text::Phrase;

const MOST_NAMES: usize = 500;

/// What the canvas keeps between systems and between frames.
#[derive(Resource, Default)]
pub struct Memory {
    letters: pictures::LetterTextures,
    /// The keys asked for by text in this frame.
    keys: Vec<String>,
    /// Wording a hundred objects' keys and names in every frame would slow a move down.
    object_names: HashMap<(u32, ObjectName), (String, String)>,
    pub(super) layouts: Layouts,
    /// As the last frame left it.
    pub(super) focus_before: Option<Id>,
    pub(super) has_tabs: bool,
}

impl Memory {
    pub(super) fn begin_frame(&mut self) {
        self.keys.clear();
        self.has_tabs = false;
        self.letters.end_frame();
        if self.object_names.len() > MOST_NAMES {
            self.object_names.clear();
        }
    }

    /// For a new screen or a new language.
    pub(super) fn forget_words(&mut self) {
        self.layouts.clear();
        self.object_names.clear();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Memory>();
}

/// What a screen's system asks for in order to draw.
#[derive(SystemParam)]
pub struct Ui<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    memory: ResMut<'w, Memory>,
    drawings: ResMut<'w, DrawingTextures>,
    presses: ResMut<'w, Presses>,
    double_tap: ResMut<'w, DoubleTap>,
    text_room: ResMut<'w, TextRoom>,
    log: Option<ResMut<'w, TextLog>>,
    page_takes_text: Option<Res<'w, PageTakesText>>,
    language: Res<'w, Language>,
    system_fonts: Res<'w, SystemFonts>,
    script: ResMut<'w, Script>,
    voice: Res<'w, SystemVoice>,
    device: Res<'w, LastDevice>,
    pad: Res<'w, PadFocus>,
    viewport: Res<'w, Viewport>,
    screen: Res<'w, State<Screen>>,
    moments: Res<'w, Moments>,
    settings: Res<'w, Settings>,
    save: Res<'w, Save>,
    shown_decor: Res<'w, ShownDecor>,
    upside_down: Res<'w, UpsideDown>,
}

impl Ui<'_, '_> {
    /// `part` tells apart the systems that draw one screen.
    pub fn canvas(&mut self, part: &'static str) -> Canvas<'_> {
        let builder = egui::UiBuilder::new().max_rect(to_egui(self.viewport.rect()));
        Canvas {
            ui: egui::Ui::new(self.context.get_mut().clone(), Id::new(part), builder),
            part,
            placed: 0,
            ignores_taps: false,
            memory: &mut self.memory,
            drawings: &mut self.drawings,
            presses: &mut self.presses,
            double_tap: &mut self.double_tap,
            travels: &self.save.travels,
            speed: self.settings.speed,
            is_unsaved: self.save.is_in_trouble(),
            text_room: self.text_room.reborrow(),
            log: self.log.as_deref_mut(),
            page_takes_text: self.page_takes_text.is_some(),
            language: &self.language,
            system_fonts: &self.system_fonts,
            script: &mut self.script,
            has_voice: self.voice.may_speak(),
            device: *self.device,
            pad_buttons: &self.save.settings.pad_buttons,
            shoulder: self.pad.shoulder,
            screen: **self.screen,
            viewport: *self.viewport,
            moments: &self.moments,
            reduced_motion: self.settings.reduced_motion,
            large_text: self.settings.large_text,
            ink: theme::CREAM,
            decor: self.shown_decor.shown,
            is_upside_down: self.upside_down.0 && **self.screen == Screen::TABLE,
            pivot: None,
        }
    }
}

pub struct Canvas<'a> {
    pub(super) ui: egui::Ui,
    pub(super) part: &'static str,
    /// How many layouts it has placed.
    pub(super) placed: usize,
    /// Set while a finger is scrolling.
    pub(super) ignores_taps: bool,
    pub(super) memory: &'a mut Memory,
    pub(super) text_room: Mut<'a, TextRoom>,
    pub(super) large_text: bool,
    pub(super) is_unsaved: bool,
    drawings: &'a mut DrawingTextures,
    presses: &'a mut Presses,
    double_tap: &'a mut DoubleTap,
    /// For who wears which hat.
    travels: &'a Travels,
    /// The factor on the clocks in `moments`.
    speed: f32,
    log: Option<&'a mut TextLog>,
    page_takes_text: bool,
    pub(super) screen: Screen,
    pub language: &'a Language,
    system_fonts: &'a SystemFonts,
    pub(super) script: &'a mut Script,
    pub has_voice: bool,
    pub device: LastDevice,
    pub pad_buttons: &'a Bindings<PadButton>,
    /// The one that has just been pressed.
    shoulder: Option<PadButton>,
    pub viewport: Viewport,
    pub moments: &'a Moments,
    pub reduced_motion: bool,
    /// The colour of words and icons that name none.
    pub ink: Color32,
    /// What pictures of coins, and cards, are made of.
    pub decor: Decor,
    /// Face to face, it starts out as the player to act needs it. See [`Self::facing`].
    pub is_upside_down: bool,
    pivot: Option<Vec2>,
}

impl Canvas<'_> {
    pub fn painter(&self) -> &egui::Painter {
        self.ui.painter()
    }

    /// Asks for another frame.
    pub fn keep_awake(&self) {
        self.ui.ctx().request_repaint();
    }

    pub fn request(&mut self, action: Action) {
        self.presses.0.push(action);
        self.keep_awake();
    }

    /// How far an animation of `seconds` has come at `age`, from 0 to 1. It keeps frames coming until 1.
    pub fn progress(&self, age: f32, seconds: f32) -> f32 {
        if self.reduced_motion { 1.0 } else { self.fading(age, seconds) }
    }

    /// The same for a change of opacity, which reduced motion keeps.
    pub fn fading(&self, age: f32, seconds: f32) -> f32 {
        if age >= seconds {
            return 1.0;
        }
        self.keep_awake();
        (age / seconds).max(0.0)
    }

    /// Whether the second half of a double tap could still land, `age` after the first. Frames keep coming until not.
    pub fn may_be_double_tap(&self, age: f32) -> bool {
        let too_soon = age < DOUBLE_TAP_SECONDS * self.speed;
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

    /// A darker piece of the cloth that is on the table.
    pub fn deep_felt(&self) -> Color32 {
        theme::felt(self.decor.cloth, 0.7)
    }

    /// A card of felt lying above the table.
    pub fn card(&self, area: Rect) {
        let shadow = egui::Shadow { offset: [3, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(190) };
        self.painter().add(shadow.as_shape(to_egui(area), 18));
        self.plate(area, 18.0, self.deep_felt());
        self.outline(area, 18.0, 2.0, theme::GOLD);
    }

    pub fn speech_bubble(&self, area: Rect, mouth: Vec2) {
        let inner = area.inflate(-12.0);
        let root = mouth.clamp(inner.min.min(inner.max), inner.max.max(inner.min));
        let way = (mouth - root).clamp_length_max(30.0);
        let across = 10.0 * way.normalize_or_zero().perp();
        let tail = [root - across, root + way, root + across].map(point);
        self.plate(Rect { min: area.min + 2.0, max: area.max + 2.0 }, 14.0, Color32::from_black_alpha(90));
        self.painter().add(egui::Shape::convex_polygon(tail.into(), theme::CREAM, egui::Stroke::NONE));
        self.plate(area, 14.0, theme::CREAM);
    }

    /// What a screen reader should announce. A later call in the same frame replaces an earlier one.
    pub fn status(&self, words: &Phrase) {
        self.describe(Id::new("status"), &|node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(self.language.word(words));
        });
    }

    /// Puts `words` before what [`Self::status`] said in this frame.
    pub fn also_announce(&self, words: &Phrase) {
        self.describe(Id::new("status"), &|node| {
            let both = Phrase::Sentences(vec![words.clone(), node.label().unwrap_or_default().into()]);
            node.set_label(self.language.word(&both));
        });
    }

    /// Text for screen readers alone, where the screen says it in a picture or more briefly.
    pub fn caption(&mut self, area: Rect, key: &str, words: &Phrase) {
        self.text_twin(area, Role::Label, key, words);
    }

    pub(super) fn text_twin(&mut self, area: Rect, role: Role, key: &str, words: &Phrase) {
        // The lines of a list share a message, so later ones are numbered.
        let before = self.memory.keys.iter().filter(|&other| other == key).count();
        self.memory.keys.push(key.to_owned());
        let key = if before == 0 { key.to_owned() } else { format!("{key}-{}", before + 1) };
        let id = self.id(&key).with("words");
        let name = self.language.word(words);
        self.ui.interact(to_egui(self.on_screen(area)), id, Sense::hover());
        self.twin(id, area, role, &key);
        self.describe(id, &|node| if role == Role::Label { node.set_value(&*name) } else { node.set_label(&*name) });
    }

    /// What is scrolled out of view keeps a sliver at the edge, from which it can be focused.
    fn twin(&self, id: Id, area: Rect, role: Role, key: &str) {
        let clip = self.ui.clip_rect();
        let top = area.min.y.max(clip.min.y).min(clip.max.y - 1.0);
        let bottom = area.max.y.min(clip.max.y).max(top + 1.0);
        let Rect { min, max } = self.on_screen(Rect { min: area.min.with_y(top), max: area.max.with_y(bottom) });
        self.describe(id, &|node| {
            node.set_role(role);
            node.set_author_id(key);
            node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
        });
    }

    pub(super) fn id(&self, key: &str) -> Id {
        Id::new((self.screen, key))
    }

    fn describe(&self, id: Id, write: &dyn Fn(&mut accesskit::Node)) {
        self.ui.ctx().accesskit_node_builder(id, write);
    }
}

pub fn to_egui(area: Rect) -> egui::Rect {
    egui::Rect { min: point(area.min), max: point(area.max) }
}

pub fn from_egui(area: egui::Rect) -> Rect {
    Rect { min: Vec2::new(area.min.x, area.min.y), max: Vec2::new(area.max.x, area.max.y) }
}

pub fn point(at: Vec2) -> egui::Pos2 {
    egui::pos2(at.x, at.y)
}
