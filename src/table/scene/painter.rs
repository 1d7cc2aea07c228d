//! The render passes: the menus' pictures once, and in each frame the table, egui, what is above both, and the window.
//!
//! Bevy's 2D meshes and materials could do this, but they are slow to start (docs/performance.md).

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResourcePlugin;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    BufferUsages, Operations, RawBufferVec, RenderPassColorAttachment, RenderPassDescriptor, TextureDescriptor,
    TextureFormat, TextureUsages, TextureView, TextureViewId,
};
use bevy::render::renderer::{RenderContext, RenderQueue, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::render::{GpuResourceAppExt, RenderApp};

use super::objects::IN_HAND;
use super::paints::Paints;
use super::quad::{Finish, Quad};
use super::{ObjectAtlas, TablePicture, Transition, WarmUp};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        ExtractResourcePlugin::<TablePicture>::default(),
        ExtractResourcePlugin::<ObjectAtlas>::default(),
        ExtractResourcePlugin::<Transition>::default(),
    ));
    let warm_up = app.world().resource::<WarmUp>().clone();
    app.sub_app_mut(RenderApp)
        .insert_resource(warm_up)
        .init_resource::<OldPicture>()
        .init_gpu_resource::<Paints>()
        .add_systems(
            Core2d,
            (
                (paint_atlas, keep_old_picture, paint_table).chain().in_set(Core2dSystems::MainPass),
                (paint_in_hand, paint_old_picture, paint_window).chain().after(bevy_egui::render::egui_pass),
            ),
        );
}

/// A copy of the last frame of the screen before, for as long as it is fading.
#[derive(Resource, Default)]
struct OldPicture(Option<TextureView>);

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
        (canvas, quads): (Vec2, &[Quad]),
        source: Option<&TextureView>,
        (target, format): (RenderPassColorAttachment, TextureFormat),
    ) {
        let buffer = self.buffer.get_or_insert_with(|| RawBufferVec::new(BufferUsages::VERTEX));
        buffer.clear();
        buffer.extend(quads.iter().flat_map(|quad| quad.words(canvas)));
        buffer.write_buffer(self.context.render_device(), &self.queue);
        let Some(buffer) = buffer.buffer() else { return };

        let pass = RenderPassDescriptor { color_attachments: &[Some(target)], ..default() };
        let mut pass = self.context.command_encoder().begin_render_pass(&pass);
        pass.set_bind_group(0, &**self.paints.bind(source), &[]);
        pass.set_vertex_buffer(0, *buffer.slice(..));
        let mut painted = 0;
        for alike in quads.chunk_by(|one, next| one.finish == next.finish) {
            pass.set_pipeline(self.paints.pipeline(alike[0].finish, format));
            pass.draw(0..4, painted..painted + alike.len() as u32);
            painted += alike.len() as u32;
        }
    }
}

fn cleared(view: &TextureView) -> RenderPassColorAttachment<'_> {
    RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: Operations::default() }
}

fn whole_picture() -> [Quad; 1] {
    [Quad::flat(Finish::Window, Rect::new(-1.0, -1.0, 1.0, 1.0), 0)]
}

fn paint_atlas(
    mut brush: Brush,
    atlas: Option<Res<ObjectAtlas>>,
    images: Res<RenderAssets<GpuImage>>,
    mut is_painted: Local<bool>,
) {
    let Some(image) = atlas.filter(|_| !*is_painted).and_then(|atlas| images.get(&atlas.0)) else { return };
    let picture = ObjectAtlas::picture();
    brush.paint(
        (picture.canvas, &picture.quads),
        None,
        (cleared(&image.texture_view), image.texture_descriptor.format),
    );
    *is_painted = true;
}

fn paint_table(mut brush: Brush, view: ViewQuery<&ViewTarget>, table: Res<TablePicture>) {
    let view = view.into_inner();
    let quads = &table.0.quads[..table.0.quads.partition_point(|quad| quad.layer < IN_HAND)];
    brush.paint((table.0.canvas, quads), None, (view.get_color_attachment(), view.main_texture_format()));
}

fn paint_in_hand(mut brush: Brush, view: ViewQuery<&ViewTarget>, table: Res<TablePicture>) {
    let view = view.into_inner();
    let quads = &table.0.quads[table.0.quads.partition_point(|quad| quad.layer < IN_HAND)..];
    if !quads.is_empty() {
        brush.paint((table.0.canvas, quads), None, (view.get_color_attachment(), view.main_texture_format()));
    }
}

/// The main texture still holds the last frame, unless a resize has just replaced it.
fn keep_old_picture(
    mut brush: Brush,
    view: ViewQuery<&ViewTarget>,
    transition: Res<Transition>,
    mut old: ResMut<OldPicture>,
    mut painted_last: Local<Option<TextureViewId>>,
) {
    let view = view.into_inner();
    let (source, format) = (view.main_texture_view(), view.main_texture_format());
    if painted_last.replace(source.id()) != Some(source.id()) || transition.quad().is_none() {
        old.0 = None;
    } else if transition.begins {
        let texture = brush.context.render_device().create_texture(&TextureDescriptor {
            label: Some("old picture"),
            size: view.main_texture().size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: view.main_texture().dimension(),
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let copy = old.0.insert(texture.create_view(&default()));
        brush.paint((Vec2::ONE, &whole_picture()), Some(source), (cleared(copy), format));
    }
}

fn paint_old_picture(
    mut brush: Brush,
    view: ViewQuery<&ViewTarget>,
    transition: Res<Transition>,
    old: Res<OldPicture>,
) {
    let view = view.into_inner();
    if let Some((picture, quad)) = old.0.as_ref().zip(transition.quad()) {
        brush.paint((Vec2::ONE, &[quad]), Some(picture), (view.get_color_attachment(), view.main_texture_format()));
    }
}

fn paint_window(mut brush: Brush, view: ViewQuery<&ViewTarget>, warm_up: Res<WarmUp>) {
    let view = view.into_inner();
    let Some(window) = view.out_texture_color_attachment(Some(default())).zip(view.out_texture_view_format()) else {
        return;
    };
    brush.paint((Vec2::ONE, &whole_picture()), Some(view.main_texture_view()), window);
    warm_up.count_frame();
}
