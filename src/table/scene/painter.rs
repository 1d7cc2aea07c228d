//! The render passes: the menus' pictures once, and in each frame the table, then egui, then the window.
//!
//! Bevy's 2D meshes and materials could do this, but they are slow to start (docs/performance.md).

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResourcePlugin;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    BufferUsages, Operations, RawBufferVec, RenderPassColorAttachment, RenderPassDescriptor, TextureFormat, TextureView,
};
use bevy::render::renderer::{RenderContext, RenderQueue, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::render::{GpuResourceAppExt, RenderApp};

use super::paints::Paints;
use super::quad::{Finish, Picture, Quad};
use super::{ObjectAtlas, TablePicture, WarmUp};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        ExtractResourcePlugin::<TablePicture>::default(),
        ExtractResourcePlugin::<ObjectAtlas>::default(),
    ));
    let warm_up = app.world().resource::<WarmUp>().clone();
    app.sub_app_mut(RenderApp).insert_resource(warm_up).init_gpu_resource::<Paints>().add_systems(
        Core2d,
        ((paint_atlas, paint_table).in_set(Core2dSystems::MainPass), paint_window.after(bevy_egui::render::egui_pass)),
    );
}

#[derive(SystemParam)]
struct Brush<'w, 's> {
    context: RenderContext<'w, 's>,
    paints: ResMut<'w, Paints>,
    queue: Res<'w, RenderQueue>,
    buffer: Local<'s, Option<RawBufferVec<u32>>>,
}

impl Brush<'_, '_> {
    fn paint(
        &mut self,
        picture: &Picture,
        source: Option<&TextureView>,
        (target, format): (RenderPassColorAttachment, TextureFormat),
    ) {
        let buffer = self.buffer.get_or_insert_with(|| RawBufferVec::new(BufferUsages::VERTEX));
        buffer.clear();
        buffer.extend(picture.quads.iter().flat_map(|quad| quad.words(picture.canvas)));
        buffer.write_buffer(self.context.render_device(), &self.queue);
        let Some(buffer) = buffer.buffer() else { return };

        let pass = RenderPassDescriptor { color_attachments: &[Some(target)], ..default() };
        let mut pass = self.context.command_encoder().begin_render_pass(&pass);
        pass.set_bind_group(0, &**self.paints.bind(source), &[]);
        pass.set_vertex_buffer(0, *buffer.slice(..));
        let mut painted = 0;
        for alike in picture.quads.chunk_by(|one, next| one.finish == next.finish) {
            pass.set_pipeline(self.paints.pipeline(alike[0].finish, format));
            pass.draw(0..4, painted..painted + alike.len() as u32);
            painted += alike.len() as u32;
        }
    }
}

fn paint_atlas(
    mut brush: Brush,
    atlas: Option<Res<ObjectAtlas>>,
    images: Res<RenderAssets<GpuImage>>,
    mut is_painted: Local<bool>,
) {
    let Some(image) = atlas.filter(|_| !*is_painted).and_then(|atlas| images.get(&atlas.0)) else { return };
    let view = &image.texture_view;
    let target =
        RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: Operations::default() };
    brush.paint(&ObjectAtlas::picture(), None, (target, image.texture_descriptor.format));
    *is_painted = true;
}

fn paint_table(mut brush: Brush, view: ViewQuery<&ViewTarget>, table: Res<TablePicture>) {
    let view = view.into_inner();
    brush.paint(&table.0, None, (view.get_color_attachment(), view.main_texture_format()));
}

fn paint_window(mut brush: Brush, view: ViewQuery<&ViewTarget>, warm_up: Res<WarmUp>) {
    let view = view.into_inner();
    let Some(window) = view.out_texture_color_attachment(Some(default())).zip(view.out_texture_view_format()) else {
        return;
    };
    let whole = Picture { quads: vec![Quad::flat(Finish::Window, Rect::default(), 0)], ..default() };
    brush.paint(&whole, Some(view.main_texture_view()), window);
    warm_up.count_frame();
}
