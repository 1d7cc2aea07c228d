//! What every egui pass needs before and after the screen itself: scale, input and focus.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, FocusDirection, Key, accesskit};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiInput, PrimaryEguiContext};

use super::kit::{Misfits, TEXT_FIELD, Textures, point, to_egui};
use super::table::object_id;
use super::{Showing, TwinAction, theme};
use crate::input::{KeyFocus, Phase, PointerEvent, PointerEvents};
use crate::play::{Screen, Screens, Session};
use crate::table::MainCamera;
use crate::table::layout::{Layout, Viewport};
use crate::text::say;

pub fn attach_to_camera(
    mut commands: Commands,
    camera: Single<Entity, With<MainCamera>>,
    mut settings: ResMut<EguiGlobalSettings>,
) {
    // `pass_on_pointer` takes the place of these.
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

pub fn prepare_input(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    viewport: Res<Viewport>,
    mut actions: MessageReader<TwinAction>,
) {
    let (mut context, mut input) = egui.into_inner();
    // Set directly: `set_zoom_factor` and bevy_egui's own screen size each lag by a frame.
    context.get_mut().options_mut(|options| options.zoom_factor = viewport.zoom);
    input.screen_rect = Some(to_egui(viewport.rect()));
    for TwinAction(request) in actions.read() {
        if request.action == accesskit::Action::Blur {
            drop_focus(context.get_mut());
        } else {
            input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
        }
    }
}

/// egui has one pointer. It follows the latest press, so a hand resting on the screen blocks nothing.
pub fn pass_on_pointer(
    mut input: Single<&mut EguiInput>,
    events: Res<PointerEvents>,
    mut following: Local<Option<u64>>,
) {
    for &PointerEvent { finger, at, phase } in &events.this_frame {
        if phase == Phase::Press || finger.is_none() {
            *following = finger;
        } else if *following != finger {
            continue;
        }
        let (pos, modifiers, pressed) = (point(at), input.modifiers, phase == Phase::Press);
        input.events.push(egui::Event::PointerMoved(pos));
        if matches!(phase, Phase::Press | Phase::Release) {
            input.events.push(egui::Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers,
            });
        }
        if phase == Phase::Cancel || (phase == Phase::Release && finger.is_some()) {
            input.events.push(egui::Event::PointerGone);
        }
    }
}

/// The keys of this frame were meant for the screen before, and must not press anything on a new one.
pub fn follow_screen(screens: Res<Screens>, mut showing: ResMut<Showing>, mut input: Single<&mut EguiInput>) {
    if std::mem::replace(&mut showing.0, screens.current()) != screens.current() {
        input.events.retain(|event| !matches!(event, egui::Event::Key { pressed: true, .. }));
    }
}

fn drop_focus(context: &egui::Context) {
    context.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
}

pub fn begin(
    mut context: Single<&mut EguiContext>,
    showing: Res<Showing>,
    focus: Res<KeyFocus>,
    mut misfits: ResMut<Misfits>,
    mut textures: ResMut<Textures>,
) {
    let context = context.get_mut();
    context.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(say!("game-name")));
    misfits.0.clear();
    textures.forget_if_many();
    let arrow = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]
        .into_iter()
        .any(|key| context.input(|input| input.key_pressed(key)));
    if showing.0 == Screen::Table {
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

pub fn end(
    mut context: Single<&mut EguiContext>,
    (showing, screens): (Res<Showing>, Res<Screens>),
    (layout, session): (Res<Layout>, Res<Session>),
    mut focus: ResMut<KeyFocus>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let context = context.get_mut();
    if showing.0 != screens.current() {
        drop_focus(context);
        redraw.write(RequestRedraw);
    }
    let is_object =
        |id| layout.table.rows.targets(session.game().start().rows()).any(|(spot, _)| object_id(spot) == id);
    // Unmarked, so that `begin` notices only the keyboard's changes.
    *focus.bypass_change_detection() = match context.memory(|memory| memory.focused()) {
        Some(id) if id == egui::Id::new(TEXT_FIELD) => KeyFocus::TextField,
        Some(id) if !is_object(id) => KeyFocus::Control,
        _ => KeyFocus::Table,
    };
}
