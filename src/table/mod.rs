//! The table: where things lie, how they move there, and how they are drawn.

mod camera;
mod dish;
mod flight;
pub mod layout;
mod motion;
mod physics;
mod pieces;
mod piles;
pub mod scene;
mod toss;
mod toys;

use bevy::prelude::*;

pub use camera::MainCamera;
pub use dish::{Dish, InDish};
pub use flight::{Ending, Flight};
pub use motion::{Hover, Pose};
pub use physics::Poke;
pub use pieces::{InPlay, Piece};
pub use piles::{InPile, Pile, Piles, Place};
pub use toss::TOSS_LANDS;

use crate::frame::FrameSet;
use crate::objects::Objects;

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

/// The parts of [`FrameSet::Present`], in order. Each needs what the one before has made.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum TableSet {
    /// The mat, the lanes and the dishes get their rectangles.
    Arrange,
    /// Pieces join and leave piles and dishes, as the record says.
    Reconcile,
    /// Piles and physics say where each piece belongs.
    Place,
    /// Pieces move towards there.
    Move,
    /// Those that have landed are layered in their dishes.
    Land,
    /// The top layer gets rigid bodies.
    Embody,
}

pub fn plugin(app: &mut App) {
    use TableSet::*;
    app.configure_sets(Update, (Arrange, Reconcile, Place, Move, Land, Embody).chain().in_set(FrameSet::Present))
        .add_message::<Knock>()
        .add_plugins((camera::plugin, layout::plugin, pieces::plugin, piles::plugin, motion::plugin, flight::plugin))
        .add_plugins((dish::plugin, physics::plugin, toss::plugin, toys::plugin));
}
