//! One entity for each object, grouped under its row's [`Pile`], and kept in step with the session.

use bevy::prelude::*;
use rand::RngExt;

use super::layout::{Layout, Viewport};
use super::{Dish, Flight, InDish, Pose};
use crate::dice::dice;
use crate::objects::Objects;
use crate::play::{Screens, Session, Spot, Whereabouts};

/// One row of the game.
#[derive(Component)]
pub struct Pile {
    pub row: usize,
}

#[derive(Component)]
#[relationship(relationship_target = PilePieces)]
pub struct InPile(Entity);

#[derive(Component)]
#[relationship_target(relationship = InPile)]
pub struct PilePieces(Vec<Entity>);

/// A coin, matchstick, pebble or counter.
#[derive(Component, Clone, Copy)]
#[require(Pose)]
pub struct Piece {
    pub objects: Objects,
    /// Decides its markings and how it lies.
    pub seed: u32,
}

impl Piece {
    /// A number from −1 to 1 that is fixed for this piece and `salt`.
    pub fn quirk(&self, salt: u32) -> f32 {
        dice(u64::from(self.seed) << 32 | u64::from(salt)).random_range(-1.0..1.0)
    }
}

/// Marks a piece as part of the game on the table.
#[derive(Component)]
pub struct InPlay {
    /// Its spot at the deal, by which the session knows it.
    pub dealt_at: Spot,
    pub now: Option<Whereabouts>,
}

/// Sets out new entities for a new game. A rematch keeps the old ones, so that they fly back.
pub(super) fn deal(
    mut commands: Commands,
    session: Res<Session>,
    screens: Res<Screens>,
    old: Query<Entity, Or<(With<Pile>, With<InPlay>)>>,
    mut dealt: Local<u64>,
    mut in_view: Local<Option<(Vec<u32>, Objects)>>,
) {
    if !screens.shows_table() {
        *in_view = None;
        return;
    }
    if *dealt == session.deals() && in_view.is_some() {
        return;
    }
    let (rows, objects) = (session.game().start().rows().to_vec(), session.setup().objects);
    let already_there = in_view.replace((rows.clone(), objects)) == *in_view;
    if std::mem::replace(&mut *dealt, session.deals()) == session.deals() || already_there {
        return;
    }

    for entity in &old {
        commands.entity(entity).despawn();
    }
    // Consecutive seeds, so that no two pieces on a table share one.
    let mut seed = dice(session.seed()).random_range(0..900);
    for (row, &size) in rows.iter().enumerate() {
        commands.spawn(Pile { row });
        // Lamps are part of their cabinet, which the interface draws.
        for index in (0..size as usize).filter(|_| objects != Objects::Lamps) {
            seed += 1;
            commands.spawn((
                Piece { objects: objects.material(), seed },
                InPlay { dealt_at: Spot { row, index }, now: None },
            ));
        }
    }
}

/// Sends each piece to where the session says it is. This serves moves, undo, restart and reload alike.
pub(super) fn reconcile(
    mut commands: Commands,
    session: Res<Session>,
    viewport: Res<Viewport>,
    layout: Res<Layout>,
    piles: Query<(Entity, &Pile)>,
    mut pieces: Query<(Entity, &Piece, &mut InPlay, &Pose, Option<&InDish>)>,
) {
    if !session.is_changed() {
        return;
    }
    let whereabouts = session.whereabouts();
    let place_of = |in_play: &InPlay| whereabouts[in_play.dealt_at.row][in_play.dealt_at.index];
    let total = session.game().start().total() as usize;

    let mut in_dishes: Vec<InDish> = (pieces.iter())
        .filter_map(|(_, _, in_play, _, in_dish)| in_dish.filter(|_| in_play.now == Some(place_of(in_play))).copied())
        .collect();
    let mut moving: Vec<_> =
        pieces.iter_mut().filter(|(_, _, in_play, ..)| in_play.now != Some(place_of(in_play))).collect();
    moving.sort_by_key(|(_, _, in_play, ..)| match place_of(in_play) {
        Whereabouts::Taken { order, .. } => (0, order, 0),
        Whereabouts::Row(spot) => (1, spot.row, spot.index),
    });

    let mut flights = Vec::new();
    for (entity, piece, in_play, pose, _) in &mut moving {
        let place = place_of(in_play);
        let before = in_play.now.replace(place);
        let mut commands = commands.entity(*entity);
        match place {
            Whereabouts::Row(spot) => {
                let pile = piles.iter().find(|(_, pile)| pile.row == spot.row).expect("every row has a pile");
                commands.remove::<InDish>().insert(InPile(pile.0));
            }
            Whereabouts::Taken { by, order } => {
                let in_dish = InDish::find_room(Dish::Of(by), piece, order, total, &in_dishes);
                in_dishes.push(in_dish);
                commands.remove::<InPile>().insert(in_dish);
            }
        }
        let flight = match (before, place) {
            // The row closes up by sliding.
            (Some(Whereabouts::Row(_)), Whereabouts::Row(_)) => continue,
            (None, _) => Flight::dealt(piece, &layout, &viewport),
            (Some(_), Whereabouts::Taken { order, .. }) if order + 1 == total => Flight::finale(pose, &viewport),
            (Some(_), _) => Flight::tossed(piece, pose, &viewport),
        };
        flights.push((*entity, flight));
    }
    let count = flights.len();
    for (nth, (entity, flight)) in flights.into_iter().enumerate() {
        commands.entity(entity).insert(flight.staggered(nth, count));
    }
}
