//! The desktop window, and what to say when there cannot be one.

mod file_dialogs;
mod files;
mod gamepad;
mod orca;
mod screen_reader;
mod sound;
pub mod system_fonts;
pub mod voice;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowCreated, WindowMode, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiClipboard;

use super::clipboard::CopyRequests;
use super::engine::add_engine;
use crate::game::frame::FrameSet;
use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Launch, Navigator};
use crate::game::persistence::Save;
use crate::game::plugins::AddOwnPlugins;
use crate::game::render::{FramesPainted, GraphicsFault, RenderSet, drawing};
use crate::game::table::Physics;
use crate::game::ui::{Language, SystemFonts};
use crate::game::window_controls::{ToggleFullScreen, WindowAbilities};
use crate::game::{app, render};
use crate::model::family::Seat;
use crate::model::options::Options;
use crate::model::save::{Folder, MemoryStore, Store};
use crate::model::text::{Locale, Phrase, say};

/// Set once the first frames have been drawn.
static STARTED: OnceLock<()> = OnceLock::new();

pub fn play(
    options: Options,
    language: Option<&'static Locale>,
    system_language: &'static Locale,
) -> Result<(), Phrase> {
    // Bevy reports a missing display or graphics driver by panicking, and offers no way to ask first.
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if STARTED.get().is_some() {
            usual_report(info);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| build(&options, language, system_language).run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(say!("desktop-graphics-failed")),
        Err(_) if STARTED.get().is_some() => Err(say!("page-crashed")),
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            Err(explain(message.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()))
        }
    }
}

/// A program that was double-clicked on Windows or macOS has no terminal to complain in.
pub fn show_failure(cause: &str) {
    if cfg!(any(windows, target_os = "macos")) && !io::stderr().is_terminal() {
        rfd::MessageDialog::new().set_title(say!("game-name").in_english()).set_description(cause).show();
    }
}

fn explain(panic: &str) -> Phrase {
    if panic.contains("event loop") {
        say!("desktop-no-display")
    } else if panic.contains("GPU") {
        say!("desktop-no-graphics")
    } else {
        say!("desktop-cannot-start", cause = panic)
    }
}

fn build(options: &Options, language: Option<&'static Locale>, system_language: &'static Locale) -> App {
    let window = Window {
        title: say!("game-name").in_english(),
        name: Some("nim-night".to_owned()),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(LogPlugin { level: Level::ERROR, ..default() });
    add_engine(&mut app, window);
    let folder = options.data_dir.clone().unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("nim-night"));
    let store: Box<dyn Store> =
        if options.is_a_smoke_test { Box::new(MemoryStore::default()) } else { Box::new(Folder(folder)) };
    let save = Save::open(store, || chrono::Local::now().date_naive().to_string());
    // Small enough to read out. The standard library seeds its hashers from the system.
    let fresh_seed = RandomState::new().hash_one(()) % 1_000_000;
    let system_language = Some(system_language);
    let own_address = option_env!("NIM_NIGHT_ADDRESS").unwrap_or_default().to_owned();
    app::add_game(
        &mut app,
        Launch { options: options.clone(), language, system_language, own_address, fresh_seed, ..default() },
        save,
    );
    app::add_presentation(&mut app);
    app.insert_resource(SystemFonts::new(system_fonts::paint))
        .insert_resource(Physics::built_in())
        .add_own_plugins(&[
            render::card_choice::plugin,
            screen_reader::plugin,
            files::plugin,
            gamepad::plugin,
            sound::plugin,
            voice::plugin,
        ])
        .insert_resource(WindowAbilities { is_full_screen: Some(false), can_quit: true })
        .add_systems(First, show_code_in_title)
        .add_systems(Update, toggle_full_screen.in_set(FrameSet::Input))
        .add_systems(Last, (set_icon, note_start, copy_to_clipboard, quit_on_graphics_fault.after(RenderSet::Paint)));
    if options.is_a_smoke_test {
        app.add_systems(Last, end_smoke_test.after(quit_on_graphics_fault));
    }
    app
}

/// By the third frame every shader of the title has been compiled and used.
fn end_smoke_test(world: &mut World) {
    if world.resource::<FramesPainted>().0 < 3 {
        world.write_message(RequestRedraw);
    } else if world.resource::<Messages<AppExit>>().is_empty() {
        let _ =
            writeln!(io::stdout(), "nim-night {}: {}", env!("CARGO_PKG_VERSION"), render::card_choice::describe(world));
        world.write_message(AppExit::Success);
    }
}

/// The code can be read off and typed elsewhere. It changes in the frame after the move is saved:
/// Bevy can lose a change to the window that is made at the very end of a frame.
fn show_code_in_title(
    record: Res<GameRecord>,
    navigator: Res<Navigator>,
    language: Res<Language>,
    mut window: Single<&mut Window>,
) {
    if record.is_changed() || navigator.is_changed() || language.is_changed() {
        let title = if navigator.has_table_open() {
            // A bare code means this seat, wherever flags and links take one.
            let code = if record.starter() == Seat::Home { record.game().to_string() } else { record.shared_code() };
            say!("window-title", code = code)
        } else {
            say!("game-name")
        };
        window.reborrow().map_unchanged(|window| &mut window.title).set_if_neq(language.word(&title));
    }
}

fn toggle_full_screen(
    mut requests: MessageReader<ToggleFullScreen>,
    mut keys: MessageReader<KeyboardInput>,
    mut window: Single<&mut Window>,
    mut abilities: ResMut<WindowAbilities>,
) {
    let presses =
        keys.read().filter(|key| key.logical_key == Key::F11 && key.state.is_pressed() && !key.repeat).count();
    if (presses + requests.read().count()) % 2 == 1 {
        let fills_screen = window.mode == WindowMode::Windowed;
        window.mode = if fills_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
        abilities.is_full_screen = Some(fills_screen);
    }
}

fn note_start(frames: Res<FramesPainted>) {
    if frames.0 > 0 {
        STARTED.get_or_init(|| ());
    }
}

fn quit_on_graphics_fault(fault: Res<GraphicsFault>, mut exit: MessageWriter<AppExit>) {
    if let Some(cause) = fault.get() {
        error!("{cause}");
        exit.write(AppExit::error());
    }
}

fn copy_to_clipboard(mut requests: CopyRequests, mut clipboard: ResMut<EguiClipboard>) {
    let copy = |text: &str| {
        clipboard.set_text(text);
        true
    };
    requests.answer(|_| false, copy);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    for created in created.read() {
        let pixels = drawing!("icon").rasterise(UVec2::splat(SIDE)).take_unpremultiplied();
        let bytes = pixels.into_iter().flat_map(|pixel| pixel.to_u8_array()).collect();
        let icon = winit::window::Icon::from_rgba(bytes, SIDE, SIDE).ok();
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(created.window).map(|window| window.set_window_icon(icon)));
    }
}
