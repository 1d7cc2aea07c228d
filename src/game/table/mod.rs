//! The table: where things lie, how they move there, and how they are drawn.

mod dish;
mod flight;
mod holder;
mod holding;
pub mod layout;
mod motion;
mod paw;
mod physics;
mod pieces;
mod piles;
mod quads;
mod shown_decor;
mod sliding;
mod toss;
mod toys;
mod wobble;

use bevy::prelude::*;

pub use dish::{Dish, InDish, Loose};
pub use flight::{Ending, Flight};
pub use holder::Holder;
pub use holding::{Grip, Held, Hold, Holds};
pub use motion::{Hover, Pose};
pub use paw::Paw;
pub use physics::{Physics, Poke};
pub use pieces::{InPlay, Piece};
pub use piles::{InPile, Pile, PilePlace, PileView, Piles};
pub use quads::ObjectAtlas;
pub use shown_decor::ShownDecor;
pub use toss::TOSS_LANDS;
pub use wobble::Wobble;

use crate::game::frame::FrameSet;
use crate::game::plugins::AddOwnPlugins;
use crate::model::objects::{Objects, Surface};

/// Something struck something, and can be heard.
#[derive(Message, Clone, Copy, Debug)]
pub struct Knock {
    pub objects: Objects,
    pub against: Surface,
    /// From 0 to 1.
    pub strength: f32,
}

/// A person has lifted one of these out of a dish, or landed one in it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Jolt(pub Objects);

/// The parts of [`FrameSet::Present`], in order. Each needs what the one before has made.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum TableSet {
    /// The mat, the lanes and the dishes get their rectangles.
    Arrange,
    /// Pieces join and leave piles and dishes, as the record says.
    Reconcile,
    /// Piles and physics say where each piece belongs.
    Place,
    /// The paw goes to those places, and pieces wobble where they are.
    Reach,
    /// A finger or the paw takes hold of pieces, or lets go.
    Hold,
    /// Those in a row slide along it, and shove each other.
    Slide,
    /// Pieces move towards where they belong, or with what holds them.
    Move,
    /// Those that have landed are layered in their dishes.
    Land,
    /// The top layer gets rigid bodies.
    Embody,
}

pub fn plugin(app: &mut App) {
    use TableSet::*;
    app.configure_sets(
        Update,
        (Arrange, Reconcile, Place, Reach, Hold, Slide, Move, Land, Embody).chain().in_set(FrameSet::Present),
    )
    .add_message::<Knock>()
    .add_message::<Jolt>()
    .add_own_plugins(&[layout::plugin, pieces::plugin, piles::plugin, motion::plugin, flight::plugin])
    .add_own_plugins(&[dish::plugin, physics::plugin, toss::plugin, toys::plugin, sliding::plugin, holder::plugin])
    .add_own_plugins(&[holding::plugin, shown_decor::plugin, paw::plugin, quads::plugin, wobble::plugin]);
}
