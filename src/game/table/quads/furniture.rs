//! The wood, the mat, the lanes, the tracks and the dishes.

use bevy::prelude::*;

use crate::game::gameplay::{GameRecord, Selection, TurnState};
use crate::game::navigation::{Backdrop, Navigator};
use crate::game::render::{FramesPainted, Material, Quad, Scene, Viewport, layer};
use crate::game::table::layout::{Lane, Layout, Track};
use crate::game::table::{Dish, Pile, ShownDecor};
use crate::model::objects::Objects;

const EDGE_OUT_OF_VIEW: f32 = 10.0;

pub fn add(
    mut scene: ResMut<Scene>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    navigator: Res<Navigator>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    shown_decor: Res<ShownDecor>,
    piles: Query<(&Pile, &Lane)>,
    frames: Res<FramesPainted>,
) {
    if navigator.current().backdrop == Backdrop::Scenery {
        return;
    }
    // The tags tell `surfaces.wgsl` the cloth's colour, whether it has stars or a lane is chosen, and what a dish is
    // made of and whose it is.
    let [red, green, blue] = shown_decor.shown.cloth.colour();
    let cloth = |flag: bool| u32::from_be_bytes([flag.into(), red, green, blue]);
    let mat = cloth(shown_decor.shown.cloth.has_stars());
    let dish_kind = (shown_decor.shown.dish as u32) << 2;
    let mut top = scene.view.inflate(EDGE_OUT_OF_VIEW);
    // The room is missing from the first frame.
    if let Some(edge) = layout.far_edge(navigator.current(), &viewport).filter(|_| frames.0 > 0) {
        top.min.y = edge;
    }
    scene.add(Quad::flat(Material::Wood, layer::WOOD, top, 0));
    let mut lay = |material, area, tag| scene.add(Quad::flat(material, layer::MAT, area, tag));
    match navigator.current().backdrop {
        Backdrop::Toys => {
            lay(Material::Mat, viewport.title().mat, mat);
            // It comes with its toys, after the first frame.
            if frames.0 > 0 {
                lay(Material::Dish, layout.toy_dish, dish_kind | 2);
            }
            return;
        }
        Backdrop::Mat | Backdrop::Scenery => return lay(Material::Mat, viewport.page_mat(), mat),
        Backdrop::Table => lay(Material::Mat, layout.table.mat, mat),
    }
    let rows = &layout.table.rows;
    // One winding row needs no lane besides its track.
    let has_lanes = rows.lanes.len() > 1 || rows.track(0).is_none();
    for (pile, lane) in piles.iter().filter(|_| turn.shows_rows() && has_lanes) {
        lay(Material::Lane, lane.area, cloth(selection.row() == Some(pile.row) || selection.count_in(pile.row) > 0));
    }
    for row in (0..rows.lanes.len()).filter(|_| turn.shows_rows() && record.objects() != Objects::Lamps) {
        let Some(Track { area, columns, lines }) = rows.track(row) else { continue };
        // Where objects keep their places, it keeps its length.
        let length =
            if rows.places.get(row).is_none_or(Vec::is_empty) { record.position() } else { record.game().start() }
                .rows()[row];
        let is_long = record.objects().shape().is_long();
        if length > 0 {
            lay(Material::Track, area, u32::from_le_bytes([columns as u8, lines as u8, length as u8, is_long.into()]));
        }
    }
    for dish in Dish::ALL.into_iter().filter(|_| record.objects() != Objects::Lamps) {
        if let Dish::Of(seat) = dish {
            lay(Material::Dish, layout.dish(dish), dish_kind | seat.index() as u32);
        }
    }
}
