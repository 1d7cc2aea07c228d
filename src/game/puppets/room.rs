//! The wall behind the far edge of the table.

use bevy::prelude::*;

use super::casting::host;
use crate::game::art;
use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Backdrop, Screen};
use crate::game::persistence::Save;
use crate::game::render::{Picture, Viewport, layer};
use crate::game::table::layout::Layout;
use crate::model::family::Seat;

/// It is large, and may be a little out of focus, so it is rasterised more coarsely than it is shown.
const SHARPNESS: f32 = 0.75;
/// In points, so that no gap shows between it and the table.
const UNDER_THE_EDGE: f32 = 2.0;

#[derive(Component)]
pub(super) struct Room;

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((Room, Picture::new(art::room(None)), Visibility::Hidden));
}

/// It covers the strip above the table, and what does not fit is cut from its top and its sides.
pub(super) fn show(
    room: Single<(&mut Picture, &mut Transform, &mut Visibility), With<Room>>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    record: Res<GameRecord>,
    save: Res<Save>,
) {
    let (mut picture, mut transform, mut visibility) = room.into_inner();
    let edge = layout.far_edge(**screen, &viewport);
    visibility.set_if_neq(if edge.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(edge) = edge else { return };
    let drawing = art::room(match screen.backdrop {
        Backdrop::Toys => Some(host(&save)),
        _ => record.terms().room.or(record.player(Seat::Guest).character()),
    });
    let strip = Vec2::new(viewport.size.x, edge + UNDER_THE_EDGE);
    let scale = (strip / drawing.size()).max_element();
    let foot = drawing.size() * Vec2::new(0.5, 1.0);
    let area = Rect::from_center_size(foot - Vec2::Y * strip.y / scale / 2.0, strip / scale);
    *picture = Picture { drawing, area, pivot: foot, tint: Srgba::WHITE, detail: Some(SHARPNESS * scale) };
    let at = viewport.to_world(strip * Vec2::new(0.5, 1.0));
    *transform = Transform::from_translation(at.extend(layer::BEHIND_TABLE)).with_scale(Vec2::splat(scale).extend(1.0));
}
