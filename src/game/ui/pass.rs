//! What every egui pass needs before and after the screen itself: scale, input and focus.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::egui::{self, FocusDirection, Key, accesskit};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass,
    PrimaryEguiContext,
};

use super::canvas::{Memory, TEXT_FIELD, TextLog, point, to_egui};
use super::table::object_id;
use super::{Language, TwinAction, theme};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{GameRecord, Spot};
use crate::game::input::{DoubleTap, FocusStep, KeyFocus, PadButton, PadFocus, Phase, PointerEvent, PointerEvents};
use crate::game::navigation::Screen;
use crate::game::render::MainCamera;
use crate::game::render::Viewport;
use crate::model::text::say;

const OFF_SCREEN: egui::Pos2 = egui::pos2(-1000.0, -1000.0);

/// What draws one screen. Bevy prepares a schedule when it is first run, so the start waits for no screen but its own.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawScreen(pub Screen);

/// The parts of a pass, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum PassSet {
    Begin,
    Screen,
    /// Drawn over any screen.
    Overlay,
    /// Only now is it known what has the focus.
    End,
}

pub(super) fn plugin(app: &mut App) {
    use PassSet::*;
    app.add_plugins(EguiPlugin::default())
        .add_message::<TwinAction>()
        .configure_sets(EguiPrimaryContextPass, (Begin, Screen, Overlay, End).chain())
        .add_systems(PostStartup, attach_to_camera)
        .add_systems(PreUpdate, prepare_input.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(Update, (pass_on_input, pass_on_gamepad).chain().in_set(FrameSet::Accompany))
        .add_systems(EguiPrimaryContextPass, (begin.in_set(Begin), draw_screen.in_set(Screen), end.in_set(End)));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
}

fn draw_screen(world: &mut World) {
    world.run_schedule(DrawScreen(**world.resource::<State<Screen>>()));
}

fn attach_to_camera(
    mut commands: Commands,
    camera: Single<Entity, With<MainCamera>>,
    mut settings: ResMut<EguiGlobalSettings>,
) {
    // `pass_on_input` takes the place of these.
    let systems = &mut settings.input_system_settings;
    systems.run_write_window_pointer_moved_messages_system = false;
    systems.run_write_pointer_button_messages_system = false;
    systems.run_write_window_touch_messages_system = false;

    let mut context = EguiContext::default();
    theme::install(context.get_mut());
    context.get_mut().enable_accesskit();
    context.get_mut().options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A child's tap can be slow, and can wander.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 32.0;
    });
    commands.entity(*camera).insert((context, PrimaryEguiContext));
}

fn prepare_input(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    viewport: Res<Viewport>,
    window: Single<&Window>,
    mut actions: MessageReader<TwinAction>,
) {
    let (mut context, mut input) = egui.into_inner();
    // Set directly: `set_zoom_factor` and bevy_egui's own screen size each lag by a frame.
    context.get_mut().options_mut(|options| options.zoom_factor = viewport.zoom);
    input.screen_rect = Some(to_egui(viewport.rect()));
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(window.scale_factor());
    for TwinAction(request) in actions.read() {
        if request.action == accesskit::Action::Blur {
            drop_focus(context.get_mut());
        } else {
            input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
        }
    }
}

/// egui has one pointer. It follows the latest press, so a hand resting on the screen blocks nothing.
fn pass_on_input(
    mut input: Single<&mut EguiInput>,
    events: Res<PointerEvents>,
    screen: Res<State<Screen>>,
    mut keys: MessageReader<KeyboardInput>,
    mut following: Local<Option<u64>>,
    mut is_down: Local<bool>,
) {
    // A held key presses one control, and not each that appears after it.
    if keys.read().filter(|key| key.repeat).count() > 0 {
        input
            .events
            .retain(|event| !matches!(event, egui::Event::Key { key: Key::Enter | Key::Space, pressed: true, .. }));
    }
    // The keys of this frame were meant for the screen before, and must not press anything on a new one.
    if screen.is_changed() {
        input.events.retain(|event| !matches!(event, egui::Event::Key { pressed: true, .. }));
    }
    for &PointerEvent { finger, at, phase } in &events.this_frame {
        if phase == Phase::Press || finger.is_none() {
            *following = finger;
        } else if *following != finger {
            continue;
        }
        let pos = point(at);
        let modifiers = input.modifiers;
        let pressed = phase == Phase::Press;
        let button =
            |pos, pressed| egui::Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers };
        // egui would give this tap to whatever the resting finger lies on, so that one slides off and lets go.
        if pressed && *is_down {
            input.events.extend([egui::Event::PointerMoved(OFF_SCREEN), button(OFF_SCREEN, false)]);
        }
        *is_down = pressed || (*is_down && !matches!(phase, Phase::Release | Phase::Cancel));
        input.events.push(egui::Event::PointerMoved(pos));
        if matches!(phase, Phase::Press | Phase::Release) {
            input.events.push(button(pos, pressed));
        }
        if phase == Phase::Cancel || (phase == Phase::Release && finger.is_some()) {
            input.events.push(egui::Event::PointerGone);
        }
    }
}

/// egui knows only keys.
fn pass_on_gamepad(
    mut input: Single<&mut EguiInput>,
    pad: Res<PadFocus>,
    memory: Res<Memory>,
    screen: Res<State<Screen>>,
) {
    let scroll = |shoulder| if shoulder == PadButton::LeftShoulder { Key::PageUp } else { Key::PageDown };
    let key = match (pad.step, pad.shoulder) {
        _ if screen.is_changed() => return,
        (Some(FocusStep::Towards(PadButton::Up)), _) => Key::ArrowUp,
        (Some(FocusStep::Towards(PadButton::Down)), _) => Key::ArrowDown,
        (Some(FocusStep::Towards(PadButton::Left)), _) => Key::ArrowLeft,
        (Some(FocusStep::Towards(_)), _) => Key::ArrowRight,
        (Some(FocusStep::Next | FocusStep::Previous), _) => Key::Tab,
        (Some(FocusStep::Press), _) => Key::Enter,
        (None, Some(shoulder)) if !memory.has_tabs => scroll(shoulder),
        (None, _) => return,
    };
    let modifiers = if pad.step == Some(FocusStep::Previous) { egui::Modifiers::SHIFT } else { egui::Modifiers::NONE };
    input.events.extend([true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    }));
}

fn drop_focus(context: &egui::Context) {
    context.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
}

fn begin(
    mut context: Single<&mut EguiContext>,
    screen: Res<State<Screen>>,
    language: Res<Language>,
    focus: Res<KeyFocus>,
    mut memory: ResMut<Memory>,
    mut double_tap: ResMut<DoubleTap>,
    log: Option<ResMut<TextLog>>,
) {
    let context = context.get_mut();
    let name = language.word(&say!("game-name"));
    context.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(name));
    memory.begin_frame();
    memory.focus_before = context.memory(|memory| memory.focused());
    double_tap.begin_frame();
    if let Some(mut log) = log {
        log.0.clear();
    }
    if screen.is_changed() {
        drop_focus(context);
    }
    if screen.is_changed() || language.is_changed() {
        memory.forget_words();
    }
    let arrow = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]
        .into_iter()
        .any(|key| context.input(|input| input.key_pressed(key)));
    if **screen == Screen::TABLE {
        if arrow {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        // A key for the table has taken the focus back from a button.
        if focus.is_changed() && *focus == KeyFocus::Table {
            drop_focus(context);
        }
    } else if arrow && context.memory(|memory| memory.focused().is_none()) {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}

fn end(mut context: Single<&mut EguiContext>, record: Res<GameRecord>, mut focus: ResMut<KeyFocus>) {
    let context = context.get_mut();
    // Also one that has just been taken: egui keeps the focus on it for a frame.
    let is_object = |id| {
        let mut rows = record.game().start().rows().iter().enumerate();
        rows.any(|(row, &size)| (0..size as usize).any(|index| object_id(Spot { row, index }) == id))
    };
    // Unmarked, so that `begin` notices only the keyboard's changes.
    *focus.bypass_change_detection() = match context.memory(|memory| memory.focused()) {
        Some(id) if id == egui::Id::new(TEXT_FIELD) => KeyFocus::TextField,
        Some(id) if !is_object(id) => KeyFocus::Control,
        _ => KeyFocus::Table,
    };
}
