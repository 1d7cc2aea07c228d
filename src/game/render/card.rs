//! The graphics card.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapperHolder;

use super::Pipelines;

/// The first thing that went wrong on the graphics card. Nothing is painted after it.
#[derive(Resource, Clone, Default, Deref)]
pub struct GraphicsFault(Arc<OnceLock<String>>);

/// In pixels across. Until the card is open, what every desktop's allows.
#[derive(Resource)]
pub struct LargestTexture(pub u32);

pub(super) fn note_limits(pipelines: Res<Pipelines>, mut largest: ResMut<LargestTexture>) {
    largest.0 = pipelines.device.limits().max_texture_dimension_2d;
}

/// Bevy chooses the card, and panics if there is none. WebGL has one only for a `window` that exists.
pub(super) fn open_card(window: Option<RawHandleWrapperHolder>, fault: &GraphicsFault) -> Pipelines {
    let settings = WgpuSettings::default();
    let card = block_on(initialize_renderer(settings.backends.unwrap_or_default(), window, &settings));
    let device = card.0.wgpu_device();
    let lost = fault.clone();
    device.set_device_lost_callback(move |_, cause| _ = lost.set(cause));
    let refused = fault.clone();
    device.on_uncaptured_error(Arc::new(move |error| _ = refused.set(error.to_string())));
    Pipelines::new(card)
}

/// Does not wait for a window, so that a computer with no graphics can be told before one opens.
pub fn open_card_now(app: &mut App) {
    let pipelines = open_card(None, app.world().resource());
    app.insert_resource(pipelines);
}
