//! Paints each frame straight onto the window.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{RawHandleWrapper, RawHandleWrapperHolder, RequestRedraw, WindowOccluded};
use wgpu::TextureViewDescriptor;

use super::card::open_card;
use super::painter::{self, Painter};
use super::surface::{NoTexture, WindowSurface};
use super::{GraphicsFault, Pipelines, RenderSet};
use crate::game::plugins::AddOwnPlugins;

pub fn plugin(app: &mut App) {
    app.add_own_plugins(&[painter::plugin])
        .add_systems(Last, (create_surface, paint_window.run_if(has_no_fault)).chain().in_set(RenderSet::Paint));
}

fn has_no_fault(fault: Res<GraphicsFault>) -> bool {
    fault.get().is_none()
}

fn create_surface(
    mut commands: Commands,
    window: Single<(Entity, &RawHandleWrapperHolder), (With<RawHandleWrapper>, Without<WindowSurface>)>,
    pipelines: Option<Res<Pipelines>>,
    fault: Res<GraphicsFault>,
) {
    if pipelines.is_none() {
        commands.insert_resource(open_card(Some(window.1.clone()), &fault));
    }
    commands.entity(window.0).insert(WindowSurface::default());
}

fn paint_window(
    window: Single<(&Window, &RawHandleWrapper, &mut WindowSurface)>,
    If(mut painter): If<Painter>,
    mut covers: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    mut redraw: MessageWriter<RequestRedraw>,
    _main_thread: NonSendMarker,
) {
    let (window, handle, mut surface) = window.into_inner();
    let size = window.physical_size();
    *is_covered = covers.read().last().map_or(*is_covered, |cover| cover.occluded);
    // The first frames are wanted even so: a page that is scrolled out of view would never finish loading.
    if size.min_element() == 0 || *is_covered && painter.frames.0 > 1 {
        return;
    }
    match surface.next_texture(&painter.pipelines.card, handle, size) {
        Ok((frame, format)) => {
            painter.prepare(size, format);
            painter.paint(&frame.texture.create_view(&TextureViewDescriptor { format: Some(format), ..default() }));
            frame.present();
        }
        Err(NoTexture::TryAgain) => _ = redraw.write(RequestRedraw),
        Err(NoTexture::Hidden) => {}
    }
}
