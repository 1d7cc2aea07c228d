//! The real game with no window, graphics or sound, on a clock that the caller turns.

mod inputs;
mod reports;
mod screenshots;

use std::task::Poll;
use std::time::Duration;

use bevy::a11y::AccessibilityPlugin;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiOutput;

pub use self::reports::PieceReport;
pub use crate::game::gameplay::{AidIntent, GameIntent, PickIntent};
pub use crate::game::input::{PadButton, PadInput};
pub use crate::game::navigation::Container;
pub use crate::game::persistence::{BrowserReducesMotion, CarryRequest};
pub use crate::game::platform::paint_letters;
pub use crate::game::puppets::Act;
pub use crate::game::render::Viewport;
pub use crate::game::render::{Drawing, MainCamera, Picture, TextureCache, layer};
pub use crate::game::table::Dish;
pub use crate::game::table::layout::{AudiencePlace, Extras, FREE_CORNER, TOUCH_TARGET, TableLayout, XRayLayout};
pub use crate::game::ui::{PageTakesText, Twin, Written, theme};
pub use crate::game::window_controls::WindowAbilities;

use crate::game::app::{self, AtRest};
use crate::game::gameplay::{Coaching, GameRecord, Selection, TurnState};
use crate::game::modes::night::Tonight;
use crate::game::navigation::{Launch, Navigator, ScreenLink, WebPage};
use crate::game::notice::{Notice, NoticeKind};
use crate::game::persistence::Save;
use crate::game::platform::speak_aloud;
use crate::game::render::{FetchArt, LateArt};
use crate::game::speech::{SystemVoice, VoiceSearch};
use crate::game::table::Physics;
use crate::game::table::layout::TextRoom;
use crate::game::ui::{Language, LanguageChoice, ScreenNames, SystemFonts, TextLog, Twins, language_choice};
use crate::model::coach::Prompt;
use crate::model::options::{LinkParameters, Options};
use crate::model::save::{Document, MemoryStore, Store};
use crate::model::text::{Catalogue, Locale};

pub struct Headless {
    app: App,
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
        Self::prepared(parameters, store, |app| {
            _ = app.insert_resource(SystemVoice { search: VoiceSearch::Found, is_private: true })
        })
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
        app.add_plugins((
            MinimalPlugins,
            crate::game::input::raw_input_plugin,
            WindowPlugin::default(),
            AccessibilityPlugin,
        ))
        .insert_resource(SystemFonts::new(paint_letters))
        .insert_resource(Physics::built_in())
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

    /// For the art that is asked for from now on.
    pub fn set_art_source(&mut self, fetch: FetchArt) {
        self.app.insert_resource(LateArt::from(fetch));
    }

    pub fn set_voice(&mut self, has_voice: bool) {
        self.app.world_mut().resource_mut::<SystemVoice>().search = VoiceSearch::ended(has_voice);
    }

    /// As on Android.
    pub fn doubt_the_voice(&mut self) {
        self.app.world_mut().resource_mut::<SystemVoice>().is_private = false;
    }

    /// Runs until the words round the mat have all the room that they can get.
    pub fn lay_out(&mut self) {
        self.frames(1);
        let mut before = TextRoom::default();
        self.until(|game| std::mem::replace(&mut before, *game.app.world().resource()) == before);
    }

    pub fn set_today(&mut self, today: fn() -> String) {
        self.app.world_mut().resource_mut::<Save>().today = today;
    }

    /// Whether the notice is shown as a problem, or `None` with no notice.
    pub fn notice_is_a_problem(&self) -> Option<bool> {
        let notice = self.app.world().resource::<Notice>();
        notice.text.as_ref().map(|_| notice.kind == NoticeKind::Problem)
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

    /// What a page would keep in its address.
    pub fn address(&self) -> LinkParameters {
        let navigator = self.app.world().resource::<Navigator>();
        if navigator.has_table_open() {
            self.record().link()
        } else {
            self.app.world().resource::<ScreenLink>().of(navigator.current())
        }
    }

    pub fn document(&self) -> &Document {
        self.app.world().resource::<Save>()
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

    pub fn screen_names(&self) -> &[&'static str] {
        self.app.world().resource::<ScreenNames>()
    }

    pub fn picked_up(&self) -> u32 {
        self.app.world().resource::<Selection>().count()
    }

    /// As if it ran in a browser from now on.
    pub fn set_page(&mut self, address: &str, container: Container) {
        let has_silent_switch = container == Container::ForgetfulFrame;
        let page = WebPage { address: address.to_owned(), has_silent_switch, container };
        self.app.world_mut().resource_mut::<Launch>().page = Some(page);
    }

    /// As if it had been built with this `NIM_NIGHT_ADDRESS`.
    pub fn set_own_address(&mut self, address: &str) {
        self.app.world_mut().resource_mut::<Launch>().own_address = address.to_owned();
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
