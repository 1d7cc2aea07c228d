//! The wall behind the far edge of the table.

use std::task::Poll;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::game::art;
use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Backdrop, Screen};
use crate::game::persistence::Save;
use crate::game::render::{LateArt, Picture, Viewport, layer};
use crate::game::table::layout::Layout;
use crate::model::family::Seat;
use crate::model::journey::{Room, Stage};

/// It is large, and may be a little out of focus, so it is rasterised more coarsely than it is shown.
const SHARPNESS: f32 = 0.75;
/// In points, so that no gap shows between it and the table.
const UNDER_THE_EDGE: f32 = 2.0;
/// A room of the house before any of its lamps is lit, and the share of its light that comes on in a second.
const UNLIT: Srgba = Srgba::rgb(0.5, 0.54, 0.8);
const BRIGHTENS: f32 = 0.4;

#[derive(Component)]
pub(super) struct Wall;

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((Wall, Picture::new(art::KITCHEN_WALL), Visibility::Hidden));
}

/// The key of the room on the title, or else of the one that the game is played in.
pub fn room_shown(backdrop: Backdrop, record: &GameRecord, save: &Save) -> &'static str {
    match backdrop {
        Backdrop::Toys => &Room::of(save.traveller().next_place().stage().unwrap_or_else(Stage::summit)).key,
        _ => record.terms().room.unwrap_or(art::home(record.player(Seat::Guest).character())),
    }
}

/// It covers the strip above the table, and what does not fit is cut from its top and its sides.
pub(super) fn show(
    wall: Single<(&mut Picture, &mut Transform, &mut Visibility), With<Wall>>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    record: Res<GameRecord>,
    save: Res<Save>,
    time: Res<Time>,
    mut late_art: ResMut<LateArt>,
    mut light: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut picture, mut transform, mut visibility) = wall.into_inner();
    let own_room = record.terms().room.filter(|_| screen.backdrop == Backdrop::Table);
    let room = room_shown(screen.backdrop, &record, &save);
    let mut fetch = || match room {
        "kitchen" => Some(art::KITCHEN_WALL),
        _ if let Poll::Ready(wall) = late_art.poll("rooms", room) => Some(wall.unwrap_or(art::KITCHEN_WALL)),
        _ => None,
    };
    let shown = layout.far_edge(**screen, &viewport).and_then(|edge| Some((edge, fetch()?)));
    visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some((edge, drawing)) = shown else { return };

    let lit = own_room
        .and_then(Room::named)
        .filter(|room| room.chapter().is_some())
        .map_or(1.0, |room| save.traveller().light_in(room));
    let step = if screen.is_changed() { 1.0 } else { time.delta_secs() * BRIGHTENS };
    *light += (lit - *light).clamp(-step, step);
    redraw.write_batch(((lit - *light).abs() > 0.001).then_some(RequestRedraw));
    let strip = Vec2::new(viewport.size.x, edge + UNDER_THE_EDGE);
    let scale = (strip / drawing.size()).max_element();
    let foot = drawing.size() * Vec2::new(0.5, 1.0);
    let area = Rect::from_center_size(foot - Vec2::Y * strip.y / scale / 2.0, strip / scale);
    *picture =
        Picture { drawing, area, pivot: foot, tint: UNLIT.mix(&Srgba::WHITE, *light), detail: Some(SHARPNESS * scale) };
    let at = viewport.to_world(strip * Vec2::new(0.5, 1.0));
    *transform = Transform::from_translation(at.extend(layer::BEHIND_TABLE)).with_scale(Vec2::splat(scale).extend(1.0));
}
