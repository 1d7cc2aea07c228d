//! The real game with no window, graphics or sound, on a clock that the caller turns.

use std::task::Poll;
use std::time::Duration;

use bevy::a11y::AccessibilityPlugin;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Action, ActionData};

use super::reports;
use crate::app::{self, AtRest};
use crate::coach::Prompt;
use crate::gameplay::{Coaching, GameRecord, Intent, Intents, Selection, TurnState};
use crate::input::DoubleTap;
use crate::modes::night::Tonight;
use crate::navigation::{Launch, Navigator, Page};
use crate::notice::Notice;
use crate::options::Options;
use crate::persistence::{FileArrived, Save};
use crate::platform::{paint_letters, speak_aloud};
use crate::save::{Document, MemoryStore, Store};
use crate::speech::HasVoice;
use crate::table::layout::{TextRoom, Viewport};
use crate::text::{Catalogue, Locale};
use crate::ui::{
    Language, LanguageChoice, Presses, SystemFonts, TextLog, Twin, TwinAction, Twins, Written, language_choice,
};

pub struct Headless {
    pub(super) app: App,
    window: Entity,
    step: Duration,
}

/// What languages come over.
pub enum Network {
    Fine,
    Slow,
    Down,
}

impl Headless {
    /// Opens the game as a link with these parameters would.
    pub fn new(parameters: &[(&str, &str)]) -> Self {
        Self::with_store(parameters, MemoryStore::default())
    }

    pub fn with_store(parameters: &[(&str, &str)], store: impl Store + 'static) -> Self {
        Self::prepared(parameters, store, |app| _ = app.insert_resource(HasVoice(true)))
    }

    /// It speaks through this computer's own speech service.
    pub fn with_real_voice(parameters: &[(&str, &str)]) -> Self {
        Self::prepared(parameters, MemoryStore::default(), speak_aloud)
    }

    fn prepared(parameters: &[(&str, &str)], store: impl Store + 'static, prepare: fn(&mut App)) -> Self {
        let mut options = Options::default();
        for (name, value) in parameters {
            options.set(name, value).expect("a valid option");
        }
        let language = options.get("lang").and_then(Locale::closest_to);
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin, InputPlugin, WindowPlugin::default(), AccessibilityPlugin))
            .add_plugins(AssetPlugin::default())
            .init_asset::<Image>()
            .init_asset::<Shader>()
            .insert_resource(SystemFonts::new(paint_letters))
            .add_plugins(reports::plugin);
        app::add_game(
            &mut app,
            Launch { options, language, ..default() },
            Save::open(Box::new(store), || "2026-12-25".to_owned()),
        );
        prepare(&mut app);
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).expect("a window");
        let mut game = Self { app, window, step: Duration::from_secs(1) / 30 };
        game.frames(2);
        game
    }

    pub fn set_frame_time(&mut self, seconds: f32) {
        self.step = Duration::from_secs_f32(seconds);
    }

    pub fn frames(&mut self, count: u32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(self.step));
        (0..count).for_each(|_| self.app.update());
    }

    pub fn wait(&mut self, seconds: f32) {
        self.frames((seconds / self.step.as_secs_f32()).round() as u32);
    }

    /// Runs until `done` and returns the game time that took. Panics after a minute of it.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> f32 {
        let mut waited = 0.0;
        while !done(self) {
            assert!(waited < 60.0, "still waiting in {}: {}", self.code(), self.status());
            self.frames(1);
            waited += self.step.as_secs_f32();
        }
        waited
    }

    /// Runs until the game asks for no more frames.
    #[track_caller]
    pub fn settle(&mut self) -> f32 {
        self.frames(1);
        self.until(|game| game.app.world().resource::<AtRest>().0)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).expect("a window").resolution.set(width, height);
        self.lay_out();
    }

    /// From the next frame on.
    pub fn set_language(&mut self, catalogue: Catalogue) {
        let font = Locale::closest_to(&catalogue.language()).and_then(|locale| locale.built_in).unwrap_or_default().1;
        self.app.insert_resource(Language::new(catalogue, font.into()).expect("a font"));
    }

    /// The tag of the language that is shown.
    pub fn language(&self) -> String {
        self.app.world().resource::<Language>().language()
    }

    pub fn set_system_language(&mut self, tag: &str) {
        self.app.world_mut().resource_mut::<Launch>().system_language = Locale::closest_to(tag);
        self.frames(2);
    }

    pub fn set_network(&mut self, network: Network) {
        self.app.world_mut().resource_mut::<LanguageChoice>().fetch = match network {
            Network::Slow => |_| Poll::Pending,
            Network::Down => |_| Poll::Ready(None),
            Network::Fine => language_choice::built_in,
        };
    }

    pub fn set_voice(&mut self, has_voice: bool) {
        self.app.insert_resource(HasVoice(has_voice));
    }

    /// Runs until the words round the mat have all the room that they can get.
    pub fn lay_out(&mut self) {
        self.frames(1);
        let mut before = TextRoom::default();
        self.until(|game| std::mem::replace(&mut before, *game.app.world().resource()) == before);
    }

    pub fn intend(&mut self, intent: impl Into<Intent>) {
        self.app.world_mut().resource_mut::<Intents>().push(intent);
    }

    /// Types keys such as `"b 2 Enter Ctrl+z"`, all within one frame, and lets them take effect.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let downs = chord.split('+').map(|name| (name, ButtonState::Pressed));
            for (name, state) in downs.chain(chord.rsplit('+').map(|name| (name, ButtonState::Released))) {
                self.send_key(name, KeyCode::Unidentified(NativeKeyCode::Unidentified), state, false);
            }
        }
        self.follow_through();
    }

    /// One press of a key as a keyboard sends it: what it types, where it lies, and whether it is being held.
    pub fn key_at(&mut self, name: &str, key_code: KeyCode, repeat: bool) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send_key(name, key_code, state, repeat);
        }
        self.follow_through();
    }

    fn send_key(&mut self, name: &str, key_code: KeyCode, state: ButtonState, repeat: bool) {
        let (logical_key, window) = (key_named(name), self.window);
        self.app.world_mut().write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat, window });
    }

    /// As an input method does: it shows each draft in turn, and then commits `text`.
    pub fn compose(&mut self, drafts: &[&str], text: &str) {
        let window = self.window;
        let draft =
            |value: &str| Ime::Preedit { window, value: value.to_owned(), cursor: Some((value.len(), value.len())) };
        let commit = Ime::Commit { window, value: text.to_owned() };
        for events in drafts.iter().map(|it| vec![draft(it)]).chain([vec![draft(""), commit]]) {
            self.app.world_mut().write_message_batch(events);
            self.follow_through();
        }
    }

    /// As the browser's Back does. Says whether there was a screen to go back to.
    pub fn go_back(&mut self) -> bool {
        let mut navigator = self.app.world_mut().resource_mut::<Navigator>();
        let stays = navigator.depth() > 0;
        navigator.back();
        self.follow_through();
        stays
    }

    pub fn set_today(&mut self, today: fn() -> String) {
        self.app.world_mut().resource_mut::<Save>().today = today;
    }

    /// Whether the notice is shown as a problem, or `None` with no notice.
    pub fn notice_is_a_problem(&self) -> Option<bool> {
        let notice = self.app.world().resource::<Notice>();
        notice.text.as_ref().map(|_| notice.is_a_problem)
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, position: Vec2) {
        self.point(Some(finger), phase, position);
        self.frames(1);
    }

    /// What a finger or, with `None`, the mouse does. The next frame hears of it.
    pub fn point(&mut self, finger: Option<u64>, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        let moved = WindowEvent::CursorMoved(CursorMoved { window, position, delta: None });
        let click =
            |state| WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, state, window });
        self.app.world_mut().write_message_batch(match (finger, phase) {
            (Some(id), _) => vec![WindowEvent::TouchInput(TouchInput { phase, position, window, force: None, id })],
            (None, TouchPhase::Started) => vec![moved, click(ButtonState::Pressed)],
            (None, TouchPhase::Moved) => vec![moved],
            (None, TouchPhase::Ended) => vec![moved, click(ButtonState::Released)],
            (None, TouchPhase::Canceled) => vec![WindowEvent::CursorLeft(CursorLeft { window })],
        });
    }

    pub fn tap_at(&mut self, position: Vec2) {
        self.touch(0, TouchPhase::Started, position);
        self.touch(0, TouchPhase::Ended, position);
        self.follow_through();
    }

    /// Taps the place where a control is drawn, and waits until whatever appears there can be tapped too.
    #[track_caller]
    pub fn tap(&mut self, key: &str) {
        let centre = self.control(key).centre();
        self.tap_at(centre);
        self.until(|game| !game.is_shielding());
    }

    /// Whether something has just appeared under a tap, and so has no twin yet.
    pub fn is_shielding(&self) -> bool {
        self.app.world().resource::<DoubleTap>().is_shielding
    }

    /// Activates a control as a screen reader does, or gives a text field its `text`.
    #[track_caller]
    pub fn activate(&mut self, key: &str, text: Option<&str>) {
        let action = if text.is_some() { Action::SetValue } else { Action::Click };
        let action = TwinAction::on(&self.control(key).id, action, text.map(|text| ActionData::Value(text.into())));
        self.app.world_mut().write_message_batch(action);
        self.follow_through();
    }

    fn follow_through(&mut self) {
        self.frames(2);
        self.until(|game| {
            game.app.world().resource::<Intents>().is_empty() && game.app.world().resource::<Presses>().is_empty()
        });
    }

    pub fn twins(&mut self) -> Vec<Twin> {
        self.tree().twins
    }

    #[track_caller]
    pub fn control(&mut self, key: &str) -> Twin {
        let controls: Vec<Twin> = self.twins().into_iter().filter(Twin::is_control).collect();
        let found: Vec<String> = controls.iter().map(|twin| format!("{}={}", twin.key, twin.name)).collect();
        let Some(control) = controls.into_iter().find(|twin| twin.is(key)) else {
            panic!("no {key:?} among {found:?}")
        };
        control
    }

    pub fn focused(&mut self) -> Option<Twin> {
        let tree = self.tree();
        tree.twins.into_iter().find(|twin| twin.id == tree.focus)
    }

    pub fn status(&mut self) -> String {
        self.tree().status
    }

    fn tree(&mut self) -> Twins {
        let world = self.app.world_mut();
        Twins::of(world.query::<&EguiOutput>().single(world).expect("egui runs"), world.resource::<Viewport>().zoom)
    }

    pub fn size_in_points(&self) -> Vec2 {
        self.app.world().resource::<Viewport>().size
    }

    /// All the text that the last frame drew.
    pub fn written(&self) -> &[Written] {
        &self.app.world().resource::<TextLog>().0
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.app.world().resource::<Coaching>().prompt.clone()
    }

    pub fn tonight(&self) -> &Tonight {
        self.app.world().resource()
    }

    pub fn record(&self) -> &GameRecord {
        self.app.world().resource()
    }

    pub fn document(&self) -> &Document {
        self.app.world().resource::<Save>()
    }

    /// As if the player had chosen this file to import.
    pub fn offer_file(&mut self, bytes: Vec<u8>) {
        self.app.world_mut().write_message(FileArrived(Document::import(&bytes)));
        self.follow_through();
    }

    pub fn code(&self) -> String {
        self.record().game().to_string()
    }

    /// As the page's `data-turn`.
    pub fn turn(&self) -> &'static str {
        self.app.world().resource::<TurnState>().key(self.app.world().resource::<Navigator>())
    }

    pub fn screen(&self) -> String {
        self.app.world().resource::<Navigator>().current().name.to_owned()
    }

    pub fn picked_up(&self) -> u32 {
        self.app.world().resource::<Selection>().count()
    }

    /// As if it ran in a browser from now on.
    pub fn set_page(&mut self, address: &str, is_framed: bool) {
        self.app.world_mut().resource_mut::<Launch>().page =
            Some(Page { address: address.to_owned(), is_framed, ..default() });
    }

    /// As if it ran on an iPhone, in another site's frame.
    pub fn set_page_on_iphone(&mut self) {
        let page = Page { address: default(), is_framed: true, has_silent_switch: true, may_lose_storage: true };
        self.app.world_mut().resource_mut::<Launch>().page = Some(page);
    }
}

impl Twin {
    /// Whether it is the control with this key. `take=Take 2 coins` also insists on its name.
    pub fn is(&self, key: &str) -> bool {
        let (key, name) = key.split_once('=').unwrap_or((key, &self.name));
        self.is_control() && self.key == key && self.name == name
    }

    pub fn is_control(&self) -> bool {
        !matches!(self.role, "text" | "heading")
    }

    pub fn rect(&self) -> Rect {
        let [x, y, width, height] = self.area;
        Rect::new(x, y, x + width, y + height)
    }

    pub fn centre(&self) -> Vec2 {
        self.rect().center()
    }
}

fn key_named(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        "Space" => Key::Space,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        "PageDown" => Key::PageDown,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        typed => Key::Character(typed.into()),
    }
}
