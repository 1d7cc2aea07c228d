//! Paints a frame straight onto the window, in one pass: the table, egui, and what is above both.
//!
//! Bevy's render world and bevy_egui's could do this, but they are far larger and slower (docs/performance.md).

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{RawHandleWrapper, RawHandleWrapperHolder, RequestRedraw};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiRenderOutput};
use wgpu::TextureViewDescriptor;

use super::graphics::{Glass, GraphicsFault, NoPicture, open_card};
use super::objects::IN_HAND;
use super::paints::{Paints, Sheet};
use super::quad::Picture;
use super::strokes::Strokes;
use super::textures::Textures;
use super::{ObjectAtlas, Painting, TablePicture, Transition, WarmUp};

/// What egui has drawn in this frame.
#[derive(Resource, Default)]
struct Interface {
    output: EguiRenderOutput,
    pixels_per_point: f32,
}

#[derive(Default)]
struct Easel {
    strokes: Strokes,
    textures: Textures,
    /// The last frame of the screen before, for as long as it is fading.
    old_picture: Option<Sheet>,
}

pub fn plugin(app: &mut App) {
    use EguiPostUpdateSet::{PostProcessOutput, ProcessOutput};
    let fault = GraphicsFault::default();
    // So that a computer with no graphics is told before a window opens.
    #[cfg(not(target_arch = "wasm32"))]
    app.insert_resource(Paints::new(open_card(None, &fault)));
    app.insert_resource(fault)
        .init_resource::<Interface>()
        .add_systems(PostUpdate, take_interface.after(ProcessOutput).before(PostProcessOutput))
        .add_systems(Last, (glaze_window, paint_frame.run_if(has_no_fault)).chain().in_set(Painting));
}

fn has_no_fault(fault: Res<GraphicsFault>) -> bool {
    fault.get().is_none()
}

fn glaze_window(
    mut commands: Commands,
    window: Single<(Entity, &RawHandleWrapperHolder), (With<RawHandleWrapper>, Without<Glass>)>,
    paints: Option<Res<Paints>>,
    fault: Res<GraphicsFault>,
) {
    if paints.is_none() {
        commands.insert_resource(Paints::new(open_card(Some(window.1.clone()), &fault)));
    }
    commands.entity(window.0).insert(Glass::default());
}

fn take_interface(egui: Single<(&mut EguiRenderOutput, &EguiOutput)>, mut interface: ResMut<Interface>) {
    let (mut output, pass) = egui.into_inner();
    let EguiRenderOutput { paint_jobs, textures_delta } = std::mem::take(&mut *output);
    // A frame may go unpainted, but its changes to textures may not.
    interface.output.textures_delta.append(textures_delta);
    (interface.output.paint_jobs, interface.pixels_per_point) = (paint_jobs, pass.pixels_per_point);
}

fn paint_frame(
    mut easel: Local<Easel>,
    window: Single<(&Window, &RawHandleWrapper, &mut Glass)>,
    paints: If<ResMut<Paints>>,
    table: Res<TablePicture>,
    mut interface: ResMut<Interface>,
    transition: Res<Transition>,
    atlas: Option<Res<ObjectAtlas>>,
    mut warm_up: ResMut<WarmUp>,
    mut redraw: MessageWriter<RequestRedraw>,
    _main_thread: NonSendMarker,
) {
    let (Easel { strokes, textures, old_picture }, paints) = (&mut *easel, paints.0.into_inner());
    let ((window, handle, mut glass), table) = (window.into_inner(), &table.0);
    let size = window.physical_size().max(UVec2::ONE);
    let (picture, format) = match glass.next_picture(&paints.card, handle, size) {
        Ok(next) => next,
        Err(NoPicture::TryAgain) => {
            redraw.write(RequestRedraw);
            return;
        }
        Err(NoPicture::Hidden) => return,
    };

    if strokes.size != size || transition.quad().is_none() {
        *old_picture = None;
    } else if transition.begins {
        strokes.paint(paints, &old_picture.insert(paints.sheet(size, format)).view);
    }
    if atlas.is_some() && textures.binding(ObjectAtlas::TEXTURE).is_none() {
        let Picture { canvas, quads } = ObjectAtlas::picture();
        let atlas = textures.0.entry(ObjectAtlas::TEXTURE).or_insert(paints.sheet(canvas.as_uvec2(), format));
        strokes.begin(canvas.as_uvec2(), format);
        strokes.add_quads(paints, canvas, &quads, None);
        strokes.paint(paints, &atlas.view);
    }
    let EguiRenderOutput { paint_jobs, textures_delta } = std::mem::take(&mut interface.output);
    for (id, change) in textures_delta.set {
        textures.set(paints, id, change);
    }

    let (lying, in_hand) = table.quads.split_at(table.quads.partition_point(|quad| quad.layer < IN_HAND));
    strokes.begin(size, format);
    strokes.add_quads(paints, table.canvas, lying, None);
    strokes.add_interface(paints, textures, paint_jobs, interface.pixels_per_point);
    strokes.add_quads(paints, table.canvas, in_hand, None);
    if let Some((picture, quad)) = old_picture.as_ref().zip(transition.quad()) {
        strokes.add_quads(paints, Vec2::ONE, &[quad], Some(&picture.binding));
    }
    strokes.paint(paints, &picture.texture.create_view(&TextureViewDescriptor { format: Some(format), ..default() }));
    picture.present();
    warm_up.frames = warm_up.frames.saturating_add(1);
    for id in textures_delta.free {
        textures.0.remove(&id);
    }
}
