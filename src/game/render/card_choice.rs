//! Choosing among a desktop's graphics cards.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapper;
use wgpu::DeviceType;

use super::card::{low_power, note_limits, request, watch};
use super::surface::can_show;
use super::{GraphicsFault, Pipelines};

/// The card that is tried first.
#[derive(Resource)]
struct PreferredCard(RenderResources);

/// Does not wait for a window, so that a computer with no graphics can be told before one opens.
pub fn plugin(app: &mut App) {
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
pub fn describe(world: &World) -> String {
    let card = &world.resource::<Pipelines>().card.2;
    format!("{} ({})", card.name, card.backend)
}
