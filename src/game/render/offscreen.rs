//! Paints without a window, for the picture tests.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use wgpu::{
    BufferDescriptor, BufferUsages, COPY_BYTES_PER_ROW_ALIGNMENT, MapMode, PollType, TexelCopyBufferInfo,
    TexelCopyBufferLayout, TextureFormat,
};

use super::card::open_card;
use super::painter::{self, Painter};
use super::{GraphicsFault, Pipelines, RenderSet};
use crate::game::plugins::AddOwnPlugins;

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

pub fn plugin(app: &mut App) {
    app.add_own_plugins(&[painter::plugin]).add_systems(Last, prepare.in_set(RenderSet::Paint));
    app.insert_resource(open_card(None, app.world().resource()));
}

fn prepare(mut painter: Painter, window: Single<&Window, With<PrimaryWindow>>) {
    painter.prepare(window.physical_size(), FORMAT);
}

/// The latest frame's size and its RGBA pixels from the top left, or what the graphics card refused.
pub fn screenshot(
    mut painter: Painter,
    window: Single<&Window, With<PrimaryWindow>>,
    fault: Res<GraphicsFault>,
) -> std::result::Result<(UVec2, Vec<u8>), String> {
    let size = window.physical_size();
    let target = painter.pipelines.texture(size, FORMAT);
    painter.paint(&target.view);

    let Pipelines { device, queue, .. } = &*painter.pipelines;
    let padded_row = (4 * size.x).next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = device.create_buffer(&BufferDescriptor {
        label: None,
        size: u64::from(padded_row * size.y),
        usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let mut encoder = device.create_command_encoder(&default());
    let layout = TexelCopyBufferLayout { bytes_per_row: Some(padded_row), ..default() };
    let destination = TexelCopyBufferInfo { buffer: &buffer, layout };
    encoder.copy_texture_to_buffer(target.texture.as_image_copy(), destination, target.texture.size());
    queue.submit([encoder.finish()]);
    buffer.slice(..).map_async(MapMode::Read, drop);
    device.poll(PollType::wait_indefinitely()).map_err(|cause| cause.to_string())?;
    if let Some(cause) = fault.get() {
        return Err(cause.clone());
    }
    let bytes = buffer.slice(..).get_mapped_range();
    Ok((size, bytes.chunks(padded_row as usize).flat_map(|row| &row[..4 * size.x as usize]).copied().collect()))
}
