//! One entity for each object, grouped under its row's [`Pile`], and kept in step with the record.

use bevy::prelude::*;
use rand::RngExt;

use super::holder::Holder;
use super::layout::Layout;
use super::{Dish, Flight, Held, InDish, InPile, Pile, Pose, TableSet};
use crate::game::gameplay::{GameRecord, Spot, Whereabouts};
use crate::game::navigation::Navigator;
use crate::game::render::Viewport;
use crate::model::dice::dice;
use crate::model::objects::Objects;
use crate::model::sorting::Sort;

/// A coin, matchstick, pebble, counter or skittle.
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

/// One object of the game on the table. A lamp has no [`Piece`]: it is part of its cabinet, which the interface draws.
#[derive(Component)]
pub struct InPlay {
    /// Its spot at the deal, by which the record knows it.
    pub dealt_at: Spot,
    pub now: Option<Whereabouts>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (deal, reconcile).chain().in_set(TableSet::Reconcile));
}

/// Sets out new entities for a new game. A rematch keeps the old ones, so that they fly back.
fn deal(
    mut commands: Commands,
    record: Res<GameRecord>,
    navigator: Res<Navigator>,
    old: Query<Entity, Or<(With<Pile>, With<InPlay>)>>,
    mut dealt: Local<u64>,
    mut in_view: Local<Option<Vec<(u32, Objects)>>>,
) {
    if !navigator.shows_table() {
        *in_view = None;
    }
    if std::mem::replace(&mut *dealt, record.deals()) == record.deals() {
        return;
    }
    let rows = record.game().start().rows().iter().enumerate();
    let rows: Vec<(u32, Objects)> = rows.map(|(row, &size)| (size, record.objects_in(row))).collect();
    if in_view.replace(rows.clone()) == *in_view {
        return;
    }

    for entity in &old {
        commands.entity(entity).despawn();
    }
    // Consecutive seeds, so that no two pieces on a table share one.
    let mut seed = dice(record.seed()).random_range(0..900);
    for (row, &(size, objects)) in rows.iter().enumerate() {
        commands.spawn(Pile { row });
        for index in 0..size as usize {
            seed += 1;
            let mut object = commands.spawn(InPlay { dealt_at: Spot { row, index }, now: None });
            if objects != Objects::Lamps {
                object.insert(Piece { objects: objects.material(), seed });
            }
        }
    }
}

/// Sends each piece to where the record says it is. This serves moves, undo, restart and reload alike.
fn reconcile(
    mut commands: Commands,
    record: Res<GameRecord>,
    viewport: Res<Viewport>,
    layout: Res<Layout>,
    piles: Query<(Entity, &Pile)>,
    mut pieces: Query<(Entity, &mut InPlay, Option<(&Piece, &Pose, Option<&Held>)>, Option<&InDish>)>,
) {
    if !record.is_changed() {
        return;
    }
    let whereabouts = record.whereabouts();
    let place_of = |in_play: &InPlay| whereabouts[in_play.dealt_at.row][in_play.dealt_at.index];
    let total = record.game().start().total() as usize;

    let mut in_dishes: Vec<InDish> = (pieces.iter())
        .filter_map(|(_, in_play, _, in_dish)| in_dish.filter(|_| in_play.now == Some(place_of(in_play))).copied())
        .collect();
    let mut moving: Vec<_> =
        pieces.iter_mut().filter(|(_, in_play, ..)| in_play.now != Some(place_of(in_play))).collect();
    moving.order_by_key(|(_, in_play, ..)| match place_of(in_play) {
        Whereabouts::Taken { order, .. } => (0, order, 0),
        Whereabouts::InRow => (1, in_play.dealt_at.row, in_play.dealt_at.index),
    });

    let mut flights = Vec::new();
    for (entity, in_play, piece, _) in &mut moving {
        let place = place_of(in_play);
        let before = in_play.now.replace(place);
        let mut commands = commands.entity(*entity);
        if place == Whereabouts::InRow {
            let pile = piles.iter().find(|(_, pile)| pile.row == in_play.dealt_at.row).expect("every row has a pile");
            commands.remove::<InDish>().insert(InPile(pile.0));
        } else {
            commands.remove_with_requires::<InPile>();
        }
        let Some((piece, pose, held)) = *piece else { continue };
        if let Whereabouts::Taken { by, order } = place {
            let mut in_dish = InDish::find_room(Dish::Of(by), piece, order, total, &in_dishes);
            if let Some(held) = held {
                in_dish.skid_at(held.hold.velocity, &layout);
            }
            in_dishes.push(in_dish);
            commands.insert(in_dish);
        }
        let is_taken = place != Whereabouts::InRow;
        // What is taken waits for its turn in the air, where the row can close under it.
        let pose = &Pose { lift: pose.lift.max(f32::from(is_taken)), ..*pose };
        let flight = match (before, place, held) {
            (None, ..) => Flight::dealt(piece, Holder::of(&record), &layout, &viewport),
            (Some(_), Whereabouts::Taken { order, .. }, _) if order + 1 == total => Flight::finale(pose, &viewport),
            (Some(_), Whereabouts::Taken { .. }, Some(held)) => {
                Flight::dropped(piece, pose, held.hold.velocity, &viewport)
            }
            (Some(_), ..) => Flight::tossed(piece, pose, &viewport),
        };
        flights.push((*entity, flight, is_taken));
    }
    let count = flights.len();
    for (nth, (entity, flight, is_taken)) in flights.into_iter().enumerate() {
        commands.entity(entity).insert(flight.staggered(nth, count, is_taken));
    }
}
