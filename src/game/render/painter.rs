//! Puts a frame together for one pass: the scene, egui's triangles, and what is above both.
//!
//! Bevy's render world and bevy_egui's could do this, but they are far larger and slower (docs/architecture.md).

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::epaint::Primitive;
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiRenderOutput};
use wgpu::{TextureFormat, TextureView};

use super::crossfade::{self, Crossfade};
use super::draw_list::DrawList;
use super::pipelines::GpuTexture;
use super::textures::Textures;
use super::{DrawingTextures, GraphicsFault, Material, Pipelines, Scene, layer};
use crate::game::frame::FrameSet;
use crate::model::sorting::Sort;

/// How many frames have been painted.
#[derive(Resource, Default)]
pub struct FramesPainted(pub u32);

/// What the painter keeps from frame to frame.
#[derive(Resource, Default)]
struct FrameState {
    draw_list: DrawList,
    textures: Textures,
    /// The last frame of the screen before, for as long as it is fading.
    old_screen: Option<GpuTexture>,
    /// What egui has drawn since the last frame was painted.
    interface: EguiRenderOutput,
    pixels_per_point: f32,
}

pub(super) fn plugin(app: &mut App) {
    use EguiPostUpdateSet::{PostProcessOutput, ProcessOutput};
    app.init_resource::<Scene>()
        .init_resource::<GraphicsFault>()
        .init_resource::<FramesPainted>()
        .init_resource::<FrameState>()
        .init_resource::<Crossfade>()
        .add_systems(Update, crossfade::advance.in_set(FrameSet::Accompany))
        .add_systems(PostUpdate, take_interface.after(ProcessOutput).before(PostProcessOutput));
}

fn take_interface(egui: Single<(&mut EguiRenderOutput, &EguiOutput)>, mut state: ResMut<FrameState>) {
    let (mut output, pass) = egui.into_inner();
    let EguiRenderOutput { paint_jobs, textures_delta } = std::mem::take(&mut *output);
    // A frame may go unpainted, but its changes to textures may not.
    state.interface.textures_delta.append(textures_delta);
    state.interface.paint_jobs = paint_jobs;
    state.pixels_per_point = pass.pixels_per_point;
}

#[derive(SystemParam)]
pub struct Painter<'w> {
    pub pipelines: ResMut<'w, Pipelines>,
    state: ResMut<'w, FrameState>,
    scene: ResMut<'w, Scene>,
    drawings: ResMut<'w, DrawingTextures>,
    crossfade: Res<'w, Crossfade>,
    pub frames: ResMut<'w, FramesPainted>,
}

impl Painter<'_> {
    /// Lists this frame's draws, for a target of this size and sRGB format.
    pub fn prepare(&mut self, size: UVec2, format: TextureFormat) {
        let pipelines = &mut *self.pipelines;
        let FrameState { draw_list, textures, old_screen, interface, pixels_per_point } = &mut *self.state;
        if draw_list.size != size || self.crossfade.quad().is_none() {
            *old_screen = None;
        } else if self.crossfade.begins {
            draw_list.paint(pipelines, &old_screen.insert(pipelines.texture(size, format)).view);
        }
        if let Some((size, quads)) = self.scene.atlas.take() {
            // The first tap would wait for these, and for the card to finish whatever it was painting.
            [Material::Crossfade, Material::Lane]
                .into_iter()
                .for_each(|material| _ = pipelines.pipeline(material, format));
            let atlas = pipelines.texture(size, format);
            draw_list.begin(size, format);
            draw_list.add_quads(pipelines, textures, Rect::from_corners(Vec2::ZERO, size.as_vec2()), &quads);
            draw_list.paint(pipelines, &atlas.view);
            textures.insert(Scene::ATLAS, atlas);
        }
        let EguiRenderOutput { paint_jobs, textures_delta } = std::mem::take(interface);
        for (id, change) in textures_delta.set {
            textures.apply(pipelines, id, change);
        }
        self.drawings.upload(pipelines, textures);

        let Scene { view, quads, .. } = &mut *self.scene;
        quads.order_by(|one, other| one.layer.total_cmp(&other.layer));
        let mut rest = quads.as_slice();
        let mut take_below =
            |limit| rest.split_off(..rest.partition_point(|quad| quad.layer < limit)).unwrap_or_default();
        draw_list.begin(size, format);
        draw_list.add_quads(pipelines, textures, *view, take_below(layer::OVER_CONTROLS));
        for job in paint_jobs {
            match job.primitive {
                Primitive::Mesh(mesh) => {
                    draw_list.add_mesh(pipelines, textures, mesh, job.clip_rect, *pixels_per_point)
                }
                Primitive::Callback(_) => draw_list.add_quads(pipelines, textures, *view, take_below(layer::OVER_ALL)),
            }
        }
        draw_list.add_quads(pipelines, textures, *view, rest);
        if let Some((old_screen, quad)) = old_screen.as_ref().zip(self.crossfade.quad()) {
            draw_list.add_batch(pipelines, &old_screen.binding, *view, &[quad]);
        }
        for id in textures_delta.free {
            textures.remove(id);
        }
        self.frames.0 = self.frames.0.saturating_add(1);
    }

    /// Paints the frame that was last prepared.
    pub fn paint(&mut self, target: &TextureView) {
        self.state.draw_list.paint(&self.pipelines, target);
    }
}
