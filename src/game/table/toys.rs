//! The dish of things to play with on the title screen.

use bevy::prelude::*;

use super::{Dish, InDish, Piece};
use crate::model::objects::Objects::{Coins, Counters, Matchsticks, Pebbles};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_out);
}

fn set_out(mut commands: Commands) {
    let toys = [
        Matchsticks,
        Matchsticks,
        Matchsticks,
        Coins,
        Coins,
        Pebbles,
        Coins,
        Counters,
        Coins,
        Pebbles,
        Counters,
        Coins,
    ];
    let mut placed = Vec::new();
    for (order, objects) in toys.into_iter().enumerate() {
        let piece = Piece { objects, seed: order as u32 };
        let in_dish = InDish::find_room(Dish::Toys, &piece, order, toys.len(), &placed);
        placed.push(in_dish);
        commands.spawn((piece, in_dish));
    }
}
