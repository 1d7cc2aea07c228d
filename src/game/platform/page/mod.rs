//! The game's side of the web page. The other side is `web/src/bridge.js`.

mod art;
mod carrying;
mod files;
mod language;
mod link;
mod physics;
mod sound;
mod storage;
pub mod system_fonts;
pub mod voice;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::egui::accesskit::{Action, ActionData, TreeUpdate};
use bevy_egui::{EguiGlobalSettings, EguiOutput};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use self::storage::LocalStorage;
use super::clipboard::CopyRequests;
use super::engine::add_engine;
use crate::game::app;
use crate::game::gameplay::{GameRecord, TurnState};
use crate::game::input::{PadButton, PadInput};
use crate::game::navigation::{Launch, Navigator, ScreenLink, WebPage};
use crate::game::persistence::{Autosave, BrowserReducesMotion, Save, ShareClosed, ShareRequest, StorageNotPromised};
use crate::game::plugins::AddOwnPlugins;
use crate::game::render::{FramesPainted, GraphicsFault, RenderSet, Viewport};
use crate::game::ui::{PageTakesText, SystemFonts, TwinAction, Twins};
use crate::game::vibration::{CanVibrate, Vibration};
use crate::game::window_controls::{ToggleFullScreen, WindowAbilities};
use crate::model::text::{Locale, say};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = launchDetails)]
    fn launch_details() -> String;
    #[wasm_bindgen(js_name = prepareCanvas)]
    fn prepare_canvas() -> Vec<u32>;
    #[wasm_bindgen(js_name = firstFrameDrawn)]
    fn first_frame_drawn();
    #[wasm_bindgen(js_name = onAction)]
    fn on_action(wake: &Closure<dyn Fn()>);
    #[wasm_bindgen(js_name = takeActions)]
    fn take_actions() -> String;
    #[wasm_bindgen(js_name = endFrame)]
    fn end_frame(changed_state: Option<String>);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str) -> bool;
    #[wasm_bindgen(js_name = openShareSheet)]
    fn open_share_sheet(text: &str) -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> Option<bool>;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    fn toggle_full_screen();
    fn vibrate(milliseconds: u32);
    fn crashed(cause: &str);
    fn today() -> String;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LaunchDetails {
    parameters: Vec<(String, String)>,
    own_address: String,
    page: WebPage,
    system_language: String,
    fresh_seed: u64,
    reduced_motion: bool,
    can_vibrate: bool,
}

#[derive(Deserialize)]
struct PageAction {
    twin: String,
    kind: String,
    text: Option<String>,
    button: Option<PadButton>,
}

#[derive(Serialize, PartialEq)]
struct PageState {
    code: String,
    turn: &'static str,
    /// The parameters that bring this game back after a reload.
    link: Vec<(&'static str, String)>,
    /// How many screens the browser's Back has to go through.
    depth: usize,
}

#[derive(Serialize)]
struct WithTwins<'a> {
    #[serde(flatten)]
    state: &'a PageState,
    #[serde(flatten)]
    twins: Twins,
}

pub fn run_in_page() -> ExitCode {
    std::panic::set_hook(Box::new(|info| crashed(&info.to_string())));
    let details: LaunchDetails = serde_json::from_str(&launch_details()).expect("the page sends launch details");
    let window = Window {
        title: say!("game-name").in_english(),
        canvas: Some("#game canvas".to_owned()),
        fit_canvas_to_parent: true,
        // It would swallow Tab and the browser's shortcuts. The page prevents what it must.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    add_engine(&mut app, window);
    let launch = Launch {
        system_language: Locale::closest_to(&details.system_language),
        own_address: details.own_address,
        page: Some(details.page),
        fresh_seed: details.fresh_seed,
        ..link::launch(&details.parameters)
    };
    app::add_game(&mut app, launch, Save::open(Box::new(LocalStorage), today));
    app::add_presentation(&mut app);
    app.insert_resource(BrowserReducesMotion(details.reduced_motion)).insert_resource(CanVibrate(details.can_vibrate));
    app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
    app.insert_resource(PageTakesText)
        .insert_resource(SystemFonts::new(system_fonts::paint))
        .add_own_plugins(&[storage::plugin, files::plugin, carrying::plugin, language::plugin, art::plugin])
        .add_own_plugins(&[physics::plugin, sound::plugin, voice::plugin])
        .add_systems(Startup, wake_on_actions)
        .add_systems(First, hear_page)
        .add_systems(Last, (tell_page.after(Autosave), copy_to_clipboard, pass_on_vibrations, pass_on_full_screen))
        .add_systems(Last, (uncover, report_graphics_fault).after(RenderSet::Paint).after(tell_page));

    let [width, height] = prepare_canvas()[..] else { return ExitCode::FAILURE };
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        // A hidden frame has no size until it is shown.
        window.resolution = (width.max(1), height.max(1)).into();
    }
    app.run();
    ExitCode::SUCCESS
}

fn uncover(frames: Res<FramesPainted>, mut is_told: Local<bool>) {
    if frames.0 > 0 && !std::mem::replace(&mut *is_told, true) {
        first_frame_drawn();
    }
}

fn report_graphics_fault(fault: Res<GraphicsFault>, mut is_told: Local<bool>) {
    if let Some(cause) = fault.get().filter(|_| !std::mem::replace(&mut *is_told, true)) {
        crashed(cause);
    }
}

fn wake_on_actions(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    // Sending fails only once the game has stopped.
    let wake = Closure::new(move || event_loop.send_event(WinitUserEvent::WakeUp).unwrap_or_default());
    on_action(&wake);
    wake.forget();
}

fn hear_page(
    mut actions: MessageWriter<TwinAction>,
    mut shares: MessageWriter<ShareRequest>,
    mut closings: MessageWriter<ShareClosed>,
    mut refusals: MessageWriter<StorageNotPromised>,
    mut pads: MessageWriter<PadInput>,
    mut window: ResMut<WindowAbilities>,
    mut navigator: ResMut<Navigator>,
) {
    window.is_full_screen = is_full_screen();
    for PageAction { twin, kind, text, button } in serde_json::from_str::<Vec<_>>(&take_actions()).unwrap_or_default() {
        let action = match kind.as_str() {
            "back" => {
                navigator.back();
                continue;
            }
            "gamepad" => {
                pads.write(button.map_or(PadInput::Released, PadInput::Pressed));
                continue;
            }
            "share" => {
                shares.write(ShareRequest(text.unwrap_or_default()));
                continue;
            }
            "share-closed" => {
                closings.write(ShareClosed);
                continue;
            }
            "storage-not-promised" => {
                refusals.write(StorageNotPromised);
                continue;
            }
            "click" => Action::Click,
            "focus" => Action::Focus,
            "blur" => Action::Blur,
            _ => Action::SetValue,
        };
        actions.write_batch(TwinAction::on(&twin, action, text.map(|text| ActionData::Value(text.into()))));
    }
}

fn copy_to_clipboard(mut requests: CopyRequests) {
    requests.answer(open_share_sheet, copy_text);
}

fn pass_on_vibrations(mut vibrations: MessageReader<Vibration>) {
    vibrations.read().for_each(|vibration| vibrate(vibration.0));
}

fn pass_on_full_screen(mut requests: MessageReader<ToggleFullScreen>) {
    requests.read().for_each(|_| toggle_full_screen());
}

fn tell_page(
    output: Single<&EguiOutput>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    navigator: Res<Navigator>,
    screen_link: Res<ScreenLink>,
    viewport: Res<Viewport>,
    mut told: Local<Option<(PageState, Option<TreeUpdate>, f32)>>,
) {
    let in_play = navigator.has_table_open();
    let state = PageState {
        code: if in_play { record.game().to_string() } else { String::new() },
        turn: turn.key(&navigator),
        link: if in_play { record.link() } else { screen_link.of(navigator.current()) },
        depth: navigator.depth(),
    };
    // Comparing the trees is much quicker than writing a hundred objects' twins as JSON.
    let tree = &output.platform_output.accesskit_update;
    if told.as_ref().is_some_and(|told| (&told.0, &told.1, told.2) == (&state, tree, viewport.zoom)) {
        return end_frame(None);
    }
    let whole = WithTwins { state: &state, twins: Twins::of(&output, viewport.zoom) };
    end_frame(Some(serde_json::to_string(&whole).expect("plain data serialises")));
    *told = Some((state, tree.clone(), viewport.zoom));
}
