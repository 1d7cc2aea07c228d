//! The graphics card.

use std::sync::{Arc, OnceLock};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::tasks::block_on;
use bevy::window::{RawHandleWrapper, RawHandleWrapperHolder};
use wgpu::{DeviceType, PowerPreference};

use super::Pipelines;
use super::surface::can_show;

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
fn low_power() -> WgpuSettings {
    WgpuSettings { power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower), ..default() }
}

/// Bevy chooses the card, and panics if there is none. WebGL has one only for a `window` that exists.
fn request(window: Option<RawHandleWrapperHolder>, settings: &WgpuSettings) -> RenderResources {
    block_on(initialize_renderer(settings.backends.unwrap_or_default(), window, settings))
}

pub(super) fn open_card(window: Option<RawHandleWrapperHolder>, fault: &GraphicsFault) -> Pipelines {
    watch(request(window, &low_power()), fault)
}

fn watch(card: RenderResources, fault: &GraphicsFault) -> Pipelines {
    let device = card.0.wgpu_device();
    let lost = fault.clone();
    device.set_device_lost_callback(move |_, cause| _ = lost.set(cause));
    let refused = fault.clone();
    device.on_uncaptured_error(Arc::new(move |error| _ = refused.set(error.to_string())));
    Pipelines::new(card)
}

/// The card that is tried first.
#[derive(Resource)]
struct PreferredCard(RenderResources);

/// Does not wait for a window, so that a computer with no graphics can be told before one opens.
#[allow(dead_code, reason = "a page has no use for it")]
pub fn desktop_plugin(app: &mut App) {
    let open = open_first_that_works.run_if(resource_exists::<PreferredCard>).before(note_limits);
    app.insert_resource(PreferredCard(request(None, &low_power()))).add_systems(First, open);
}

/// Of a laptop's two cards, one may claim a window that it then cannot show (Bevy issue 21987).
fn open_first_that_works(
    mut commands: Commands,
    handle: Single<&RawHandleWrapper>,
    preferred: Res<PreferredCard>,
    fault: Res<GraphicsFault>,
    _main_thread: NonSendMarker,
) {
    commands.remove_resource::<PreferredCard>();
    let mut card = preferred.0.clone();
    if !can_show(&card, &handle) {
        let adapters = block_on(card.4.enumerate_adapters(wgpu::Backends::all()));
        let mut others: Vec<_> = adapters.iter().map(wgpu::Adapter::get_info).filter(|it| *it != **card.2).collect();
        others.sort_by_key(|other| {
            (other.device_type == DeviceType::Cpu, other.device_type != DeviceType::IntegratedGpu)
        });
        let mut cards = others.into_iter().map(|other| {
            let backends = Some(other.backend.into());
            request(None, &WgpuSettings { adapter_name: Some(other.name), backends, ..default() })
        });
        card = cards.find(|card| can_show(card, &handle)).expect("some GPU can paint this window");
    }
    commands.insert_resource(watch(card, &fault));
}

/// The name of the card that is in use, and of the way that it is driven.
#[allow(dead_code, reason = "a page has no use for it")]
pub fn describe(world: &World) -> String {
    let card = &world.resource::<Pipelines>().card.2;
    format!("{} ({})", card.name, card.backend)
}
