//! The real game with no window, graphics or sound, on a clock that the caller turns.

use std::time::Duration;

use avian2d::prelude::{RigidBody, Sleeping};
use bevy::a11y::AccessibilityPlugin;
use bevy::ecs::query::QueryFilter;
use bevy::ecs::system::RunSystemOnce;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Action, ActionData};

use crate::app::{self, AtRest};
use crate::audio::Cue;
use crate::audio::synth::Clip;
use crate::coach::Prompt;
use crate::decor::Decor;
use crate::gameplay::{Coaching, GameRecord, Intent, Intents, Selection, TurnState};
use crate::input::DoubleTap;
use crate::modes::night::Tonight;
use crate::navigation::{Launch, Navigator, Page};
use crate::notice::Notice;
use crate::options::Options;
use crate::persistence::{FileArrived, FileRequest, Picture, Save, ShareRequest};
use crate::save::{Document, MemoryStore, Store};
use crate::table::layout::{TextRoom, Viewport};
use crate::table::{Flight, Held, InDish, InPlay, Laying, Paw, Piles, Pose};
use crate::text::Catalogue;
use crate::ui::{Language, Presses, TextLog, Twin, TwinAction, Twins, Written};
use crate::vibration::{CanVibrate, Vibration};

pub struct Headless {
    app: App,
    window: Entity,
    step: Duration,
}

/// One of the game's objects.
#[derive(Clone, Copy, Debug)]
pub struct PieceReport {
    pub entity: Entity,
    /// In logical pixels.
    pub at: Vec2,
    pub lift: f32,
    pub angle: f32,
    pub held: bool,
    pub flying: bool,
    pub in_dish: Option<InDish>,
}

/// Every sound asked for, with its strength and time.
#[derive(Resource, Default)]
struct Heard(Vec<(Clip, f32, f64)>);

/// In milliseconds.
#[derive(Resource, Default)]
struct Felt(Vec<u32>);

#[derive(Resource, Default)]
struct Shared(Vec<String>, Vec<Picture>);

impl Headless {
    /// Opens the game as a link with these parameters would.
    pub fn new(parameters: &[(&str, &str)]) -> Self {
        Self::with_store(parameters, MemoryStore::default())
    }

    pub fn with_store(parameters: &[(&str, &str)], store: impl Store + 'static) -> Self {
        let mut options = Options::default();
        for (name, value) in parameters {
            options.set(name, value).expect("a valid option");
        }
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin, InputPlugin, WindowPlugin::default(), AccessibilityPlugin))
            .add_plugins(AssetPlugin::default())
            .init_asset::<Image>()
            .init_asset::<Shader>()
            .init_resource::<Heard>()
            .init_resource::<TextLog>()
            .init_resource::<Felt>()
            .init_resource::<Shared>()
            .add_systems(Last, |mut requests: MessageReader<ShareRequest>, mut shared: ResMut<Shared>| {
                shared.0.extend(requests.read().map(|request| request.0.clone()));
            })
            .add_systems(Last, |mut requests: MessageReader<FileRequest>, mut shared: ResMut<Shared>| {
                for request in requests.read() {
                    if let FileRequest::SharePicture(picture) = request {
                        shared.1.push(picture.clone());
                    }
                }
            })
            .insert_resource(CanVibrate(true))
            .add_systems(Last, |mut vibrations: MessageReader<Vibration>, mut felt: ResMut<Felt>| {
                felt.0.extend(vibrations.read().map(|vibration| vibration.0));
            })
            .add_systems(Last, |mut cues: MessageReader<Cue>, time: Res<Time<Real>>, mut heard: ResMut<Heard>| {
                heard.0.extend(cues.read().map(|cue| (cue.0, cue.1, time.elapsed_secs_f64())));
            });
        app::add_game(
            &mut app,
            Launch { options, ..default() },
            Save::open(Box::new(store), || "2026-12-25".to_owned()),
        );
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
        self.app.insert_resource(Language(catalogue));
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

    /// How many entities each `Pile` holds.
    pub fn piles(&mut self) -> Vec<u32> {
        let count = |piles: Piles| piles.rows().iter().map(|pile| pile.places.len() as u32).collect::<Vec<_>>();
        self.app.world_mut().run_system_once(count).expect("queries need nothing")
    }

    pub fn pieces(&mut self) -> Vec<PieceReport> {
        self.pieces_where::<With<InPlay>>()
    }

    pub fn toys(&mut self) -> Vec<PieceReport> {
        self.pieces_where::<(Without<InPlay>, With<InDish>)>()
    }

    fn pieces_where<F: QueryFilter>(&mut self) -> Vec<PieceReport> {
        let world = self.app.world_mut();
        let zoom = world.resource::<Viewport>().zoom;
        (world.query_filtered::<(Entity, &Pose, Has<Held>, Has<Flight>, Option<&InDish>), F>().iter(world))
            .map(|(entity, pose, held, flying, in_dish)| PieceReport {
                entity,
                at: pose.at * zoom,
                lift: pose.lift,
                angle: pose.angle,
                held,
                flying,
                in_dish: in_dish.copied(),
            })
            .collect()
    }

    /// The tip of the opponent's paw, while that is out.
    pub fn paw(&self) -> Option<Vec2> {
        Some(self.app.world().resource::<Paw>().at? * self.app.world().resource::<Viewport>().zoom)
    }

    /// The vibrations asked for since the last call.
    pub fn felt(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Felt>().0)
    }

    pub fn shared(&self) -> &[String] {
        &self.app.world().resource::<Shared>().0
    }

    pub fn shared_pictures(&self) -> &[Picture] {
        &self.app.world().resource::<Shared>().1
    }

    /// As if it ran in a browser from now on.
    pub fn set_page(&mut self, address: &str, is_framed: bool) {
        self.app.world_mut().resource_mut::<Launch>().page = Some(Page { address: address.to_owned(), is_framed });
    }

    pub fn decor(&self) -> Decor {
        self.app.world().resource::<Laying>().shown
    }

    /// How many moving bodies there are, and how many of them are awake.
    pub fn bodies(&mut self) -> (usize, usize) {
        let world = self.app.world_mut();
        let mut bodies = world.query::<(&RigidBody, Has<Sleeping>)>();
        let asleep: Vec<bool> =
            bodies.iter(world).filter(|(body, _)| body.is_dynamic()).map(|(_, asleep)| asleep).collect();
        (asleep.len(), asleep.iter().filter(|&&asleep| !asleep).count())
    }

    /// The sounds asked for since the last call, with their strengths and times.
    pub fn heard(&mut self) -> Vec<(Clip, f32, f64)> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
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
