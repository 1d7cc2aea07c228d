//! Each piece and its shadow, as quads.

use bevy::prelude::*;

use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Navigator, Screen};
use crate::game::render::{FramesPainted, Material, Quad, Scene, layer};
use crate::game::table::wobble::Wobble;
use crate::game::table::{Dish, Flight, Held, InDish, Piece, Pose, ShownDecor};
use crate::model::decor::Metal;
use crate::model::objects::Shape;

/// The table is seen from slightly in front, which shows the edge of a coin. `objects.wgsl` knows this angle.
const VIEW_TILT: f32 = -0.3;
/// Away from the lamp at the upper left.
const SHADOW_DIRECTION: Vec2 = Vec2::new(0.55, 0.83);
/// In radians from straight up.
const STANDING_SHADOW: f32 = 1.75;

/// What `objects.wgsl` reads from a quad's tag.
#[derive(Default)]
pub struct Shading {
    is_shadow: bool,
    seat: usize,
    /// The selection ring's strength, or a shadow's blur, from 0 to 1.
    amount: f32,
    buried: usize,
    metal: Metal,
}

impl Shading {
    pub fn of_metal(metal: Metal) -> Self {
        Self { metal, ..default() }
    }

    fn tag(&self, piece: &Piece) -> u32 {
        let amount = (self.amount.clamp(0.0, 1.0) * 255.0) as u32;
        let flags = u32::from(self.is_shadow) << 2 | (self.seat as u32) << 3 | (self.buried.min(7) as u32) << 4;
        piece.objects.shape() as u32 | flags | amount << 8 | piece.seed << 16 | (self.metal as u32) << 30
    }

    pub fn quad(&self, piece: &Piece, pose: &Pose, layer: f32) -> Quad {
        let tilt = if piece.objects.shape() == Shape::Disc { VIEW_TILT } else { 0.0 };
        let lean = Quat::from_rotation_x(tilt) * Quat::from_scaled_axis(pose.tilt.yx().extend(0.0));
        // A skittle rolls about its length, where the others turn end over end.
        let axis = if piece.objects.shape() == Shape::Pin { Vec3::Y } else { Vec3::X };
        let turn = lean * Quat::from_rotation_z(-pose.angle) * Quat::from_axis_angle(axis, pose.flip);
        let radius = (0.5 * pose.drawn_size()).max(0.01);
        Quad {
            material: Material::Object(piece.objects.material()),
            texture: None,
            cell: Quad::WHOLE,
            layer,
            centre: pose.at,
            axes: [Vec3::X, Vec3::Y].map(|axis| turn * axis * radius),
            tag: self.tag(piece),
        }
    }
}

pub fn add(
    mut scene: ResMut<Scene>,
    pieces: Query<(&Piece, &Pose, Option<&InDish>, Option<&Wobble>, Option<&Held>, Has<Flight>)>,
    navigator: Res<Navigator>,
    record: Res<GameRecord>,
    frames: Res<FramesPainted>,
    shown_decor: Res<ShownDecor>,
) {
    // The toys need a shader each, which would hold up the first frame.
    let shows_toys = navigator.current() == Screen::TITLE && frames.0 > 0;
    for (piece, pose, in_dish, wobble, held, flying) in &pieces {
        let is_toy = in_dish.is_some_and(|in_dish| in_dish.dish == Dish::Toys);
        let shown = if is_toy { shows_toys } else { navigator.shows_table() };
        if !shown {
            continue;
        }
        let pose = wobble.map_or(*pose, |wobble| wobble.apply(piece, *pose));
        let air = match held {
            // A finger carries a piece above the buttons.
            Some(held) if !held.is_by_paw => layer::OVER_ALL,
            _ if flying || held.is_some() => layer::AIR,
            _ => 0.0,
        };
        let order = in_dish.map_or(0, |in_dish| in_dish.order);
        let layer = layer::OBJECTS + order as f32 + air + 30.0 * pose.lift;
        let seat = match in_dish {
            Some(&InDish { dish: Dish::Of(seat), .. }) => seat,
            _ => record.seat_to_move(),
        };
        let buried = in_dish.filter(|_| air == 0.0).map_or(0, |in_dish| in_dish.depth);

        let cast = shadow(piece, pose);
        let object =
            Shading { is_shadow: false, seat: seat.index(), amount: pose.glow, buried, metal: shown_decor.shown.coin };
        let shade = Shading { is_shadow: true, amount: pose.lift / 6.0, ..default() };
        // The shadows of a flock fall on the table, and not on each other's objects.
        let beneath = if air > 0.0 { air } else { layer - 0.5 };
        scene.add(shade.quad(piece, &cast, beneath));
        scene.add(object.quad(piece, &pose, layer));
    }
}

/// That of a standing skittle is shorter, and runs from its foot.
fn shadow(piece: &Piece, pose: Pose) -> Pose {
    let thickness = if piece.objects.shape() == Shape::Stick { 0.03 } else { 0.06 * (1.0 - pose.upright) };
    let shrinks = 0.45 * pose.upright * pose.size;
    let to_foot = Vec2::from_angle(pose.angle).perp() * 0.42 * shrinks;
    let at = pose.at + to_foot + SHADOW_DIRECTION * pose.size * (thickness + 0.085 * pose.lift);
    Pose { at, size: pose.size - shrinks, lift: 0.0, ..pose }.tipped(STANDING_SHADOW * pose.upright)
}
