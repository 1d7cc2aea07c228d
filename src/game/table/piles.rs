//! Each row is a [`Pile`] of entities. What lies where, and what a finger is on, is decided here.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::{Lane, Layout, Stretch};
use super::{InPlay, TableSet};
use crate::game::gameplay::{GameRecord, Spot};

#[derive(Component)]
#[require(Lane)]
pub struct Pile {
    pub row: usize,
}

#[derive(Component)]
#[relationship(relationship_target = PilePieces)]
#[require(PilePlace)]
pub struct InPile(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = InPile)]
pub struct PilePieces(Vec<Entity>);

/// Where a piece belongs in its pile. Input is tested against this, and not against the moving piece.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct PilePlace {
    pub spot: Spot,
    /// Its touch target.
    pub target: Rect,
    pub(super) stretch: Option<Stretch>,
}

impl PilePlace {
    /// Otherwise it lies in one of the X-ray's bundles.
    pub fn is_in_line(&self) -> bool {
        self.stretch.is_some()
    }
}

/// The piles and their pieces, in reading order.
#[derive(SystemParam)]
pub struct Piles<'w, 's> {
    piles: Query<'w, 's, (&'static Pile, &'static Lane, Option<&'static PilePieces>)>,
    places: Query<'w, 's, &'static PilePlace>,
}

pub struct PileView {
    pub row: usize,
    pub lane: Lane,
    pub places: Vec<PilePlace>,
}

impl Piles<'_, '_> {
    pub fn rows(&self) -> Vec<PileView> {
        let row = |row| {
            let (_, lane, pieces) = self.piles.iter().find(|(pile, ..)| pile.row == row)?;
            let pieces = pieces.map_or(&[][..], |pieces| &pieces.0);
            let mut places = vec![PilePlace::default(); pieces.len()];
            for place in self.places.iter_many(pieces) {
                places[place.spot.index] = *place;
            }
            Some(PileView { row, lane: *lane, places })
        };
        (0..).map_while(row).collect()
    }

    pub fn places(&self) -> Vec<PilePlace> {
        self.rows().into_iter().flat_map(|pile| pile.places).collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out_piles.in_set(TableSet::Place));
}

/// A piece's place is its rank among those still in its pile, so a row closes up unless the layout pins it.
fn lay_out_piles(
    layout: Res<Layout>,
    record: Res<GameRecord>,
    mut piles: Query<(&Pile, &mut Lane, Option<&PilePieces>)>,
    objects: Query<&InPlay>,
    mut places: Query<&mut PilePlace>,
) {
    if !layout.is_changed() && !record.is_changed() {
        return;
    }
    let rows = &layout.table.rows;
    for (&Pile { row }, mut lane, pieces) in &mut piles {
        lane.set_if_neq(rows.lanes[row]);
        let pieces = pieces.map_or(&[][..], |pieces| &pieces.0);
        let dealt: Vec<usize> = objects.iter_many(pieces).map(|object| object.dealt_at.index).collect();
        for (&piece, dealt_at) in pieces.iter().zip(&dealt) {
            let spot = Spot { row, index: dealt.iter().filter(|&other| other < dealt_at).count() };
            if let Ok(mut place) = places.get_mut(piece) {
                let target = rows.target(spot, pieces.len() as u32);
                place.set_if_neq(PilePlace { spot, target, stretch: rows.stretch(row, target) });
            }
        }
    }
}
