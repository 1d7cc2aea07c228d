//! The table: where things lie, how they move there, and how they are drawn.

mod camera;
mod dish;
mod flight;
pub mod layout;
mod motion;
mod physics;
mod pieces;
pub mod scene;
mod toss;
mod toys;

use bevy::prelude::*;

pub use camera::{MainCamera, spawn_camera};
pub use dish::{Dish, InDish};
pub use flight::{Ending, Flight};
pub use motion::{Hover, Pose};
pub use physics::Poke;
pub use pieces::{InPlay, Piece, Pile, PilePieces};
pub use toss::TOSS_LANDS;

use crate::objects::Objects;
use crate::play::Step;

/// Something struck something, and can be heard.
#[derive(Message, Clone, Copy, Debug)]
pub struct Knock {
    pub objects: Objects,
    pub against: Surface,
    /// From 0 to 1.
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Felt,
    Dish,
    AnotherObject,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(physics::plugin)
        .init_resource::<layout::Viewport>()
        .init_resource::<layout::Layout>()
        .init_resource::<Hover>()
        .init_resource::<Ending>()
        .add_message::<Knock>()
        .add_systems(Startup, (spawn_camera, toys::set_out))
        .add_systems(First, layout::measure_window)
        .add_systems(
            Update,
            (
                layout::arrange,
                pieces::deal,
                pieces::reconcile,
                toss::flip_coin,
                physics::follow_bodies,
                physics::poke,
                motion::shake_refused,
                motion::advance,
                flight::watch_finale,
                dish::sort_layers,
                physics::match_bodies_to_top_layer,
            )
                .chain()
                .in_set(Step::Present),
        );
}
