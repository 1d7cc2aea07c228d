//! The graphics card.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapperHolder;
use wgpu::PowerPreference;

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

/// A board game needs no card that spins a laptop's fans.
pub(super) fn low_power() -> WgpuSettings {
    WgpuSettings { power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower), ..default() }
}

/// Bevy chooses the card, and panics if there is none. WebGL has one only for a `window` that exists.
pub(super) fn request(window: Option<RawHandleWrapperHolder>, settings: &WgpuSettings) -> RenderResources {
    block_on(initialize_renderer(settings.backends.unwrap_or_default(), window, settings))
}

pub(super) fn open_card(window: Option<RawHandleWrapperHolder>, fault: &GraphicsFault) -> Pipelines {
    watch(request(window, &low_power()), fault)
}

pub(super) fn watch(card: RenderResources, fault: &GraphicsFault) -> Pipelines {
    let device = card.0.wgpu_device();
    let lost = fault.clone();
    device.set_device_lost_callback(move |_, cause| _ = lost.set(cause));
    let refused = fault.clone();
    device.on_uncaptured_error(Arc::new(move |error| _ = refused.set(error.to_string())));
    Pipelines::new(card)
}
