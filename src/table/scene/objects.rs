//! Gives each piece a quad and a shadow, and keeps them on its pose.

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::materials::{Finish, Stock};
use super::{visible_if, world_position};
use crate::objects::Shape;
use crate::play::{Screen, Screens, Session};
use crate::table::motion::Wobble;
use crate::table::{Dish, Flight, InDish, Piece, Pose};

/// The table is seen from slightly in front, which shows the edge of a coin.
const VIEW_TILT: f32 = -0.3;
/// Away from the lamp at the upper left.
const SHADOW_DIRECTION: Vec2 = Vec2::new(0.55, 0.83);

/// A shadow is no child of its piece, because it must not turn or rise with it.
#[derive(Component)]
#[relationship(relationship_target = Shadow)]
pub struct ShadowOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = ShadowOf, linked_spawn)]
pub struct Shadow(Entity);

/// What `objects.wgsl` reads from the mesh tag.
#[derive(Default)]
pub struct Look {
    pub is_shadow: bool,
    pub seat: usize,
    /// The selection ring's strength, or a shadow's blur, from 0 to 1.
    pub amount: f32,
    pub buried: usize,
}

impl Look {
    pub fn tag(&self, piece: &Piece) -> MeshTag {
        let amount = (self.amount.clamp(0.0, 1.0) * 255.0) as u32;
        let flags = u32::from(self.is_shadow) << 2 | (self.seat as u32) << 3 | (self.buried.min(7) as u32) << 4;
        MeshTag(piece.objects.shape() as u32 | flags | amount << 8 | piece.seed << 16)
    }
}

pub fn transform_of(piece: &Piece, pose: &Pose, layer: f32) -> Transform {
    let tilt = if piece.objects.shape() == Shape::Disc { VIEW_TILT } else { 0.0 };
    Transform {
        translation: world_position(pose.at, layer),
        rotation: Quat::from_rotation_x(tilt) * Quat::from_rotation_z(-pose.angle) * Quat::from_rotation_x(pose.flip),
        scale: Vec3::splat((0.5 * pose.size * (1.0 + 0.055 * pose.lift)).max(0.01)),
    }
}

pub fn dress(mut commands: Commands, new: Query<(Entity, &Piece), Added<Piece>>, stock: Res<Stock>) {
    for (entity, piece) in &new {
        commands.entity(entity).insert(stock.quad(Finish::Object(piece.objects)));
        commands.spawn((ShadowOf(entity), stock.quad(Finish::Shadow)));
    }
}

pub fn place(
    pieces: Query<(Entity, &Piece, &Pose, &Shadow, Option<&InDish>, Option<&Wobble>, Has<Flight>)>,
    mut quads: Query<(&mut Transform, &mut MeshTag, &mut Visibility)>,
    (screens, session): (Res<Screens>, Res<Session>),
) {
    for (entity, piece, pose, shadow, in_dish, wobble, flying) in &pieces {
        let is_toy = in_dish.is_some_and(|in_dish| in_dish.dish == Dish::Toys);
        let shown = if is_toy { screens.current() == Screen::Title } else { screens.shows_table() };
        let pose = wobble.map_or(*pose, |wobble| wobble.apply(*pose));
        let in_the_air = if flying { 200.0 } else { 0.0 } + 30.0 * pose.lift;
        let layer = 10.0 + in_dish.map_or(0.0, |in_dish| in_dish.order as f32) + in_the_air;
        let seat = match in_dish {
            Some(&InDish { dish: Dish::Of(seat), .. }) => seat,
            _ => session.seat_to_move(),
        };
        let buried = in_dish.filter(|_| !flying).map_or(0, |in_dish| in_dish.depth);

        let thickness = if piece.objects.shape() == Shape::Stick { 0.03 } else { 0.06 };
        let cast =
            Pose { at: pose.at + SHADOW_DIRECTION * pose.size * (thickness + 0.085 * pose.lift), lift: 0.0, ..pose };
        let object = Look { is_shadow: false, seat: seat.index(), amount: pose.glow, buried };
        let shade = Look { is_shadow: true, amount: pose.lift / 6.0, ..default() };
        for (entity, look, placed) in [
            (entity, object, transform_of(piece, &pose, layer)),
            (shadow.0, shade, transform_of(piece, &cast, layer - 0.5)),
        ] {
            if let Ok((mut transform, mut tag, mut visibility)) = quads.get_mut(entity) {
                transform.set_if_neq(placed);
                tag.set_if_neq(look.tag(piece));
                visibility.set_if_neq(visible_if(shown));
            }
        }
    }
}
