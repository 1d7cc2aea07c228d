//! The wood, the mat, the lanes and the dishes.

use bevy::prelude::*;

use super::TablePicture;
use super::quad::{Finish, Quad};
use crate::game::gameplay::{GameRecord, Selection, TurnState};
use crate::game::navigation::{Backdrop, Navigator};
use crate::game::table::layout::{Lane, Layout, Viewport};
use crate::game::table::{Dish, Laying, Pile};
use crate::model::decor::Cloth;
use crate::model::objects::Objects;

pub fn add(
    mut table: ResMut<TablePicture>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    navigator: Res<Navigator>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    laying: Res<Laying>,
    piles: Query<(&Pile, &Lane)>,
) {
    // The tags tell `surfaces.wgsl` the cloth's colour, whether it has stars or a lane is chosen, and what a dish is
    // made of and whose it is.
    let [red, green, blue] = laying.shown.cloth.colour();
    let cloth = |flag: bool| u32::from_be_bytes([flag.into(), red, green, blue]);
    let (mat, ware) = (cloth(laying.shown.cloth == Cloth::Starry), (laying.shown.dish as u32) << 2);
    let mut lay = |finish, area, tag| table.0.quads.push(Quad::flat(finish, area, tag));
    lay(Finish::Wood, viewport.rect(), 0);
    match navigator.current().backdrop {
        Backdrop::Toys => {
            lay(Finish::Mat, viewport.title_mat(), mat);
            return lay(Finish::Dish, layout.toy_dish, ware | 2);
        }
        Backdrop::Mat => return lay(Finish::Mat, viewport.page_mat(), mat),
        Backdrop::Table => lay(Finish::Mat, layout.table.mat, mat),
    }
    for (pile, lane) in piles.iter().filter(|_| turn.shows_rows()) {
        lay(Finish::Lane, lane.area, cloth(selection.row() == Some(pile.row) || selection.count_in(pile.row) > 0));
    }
    for dish in Dish::ALL.into_iter().filter(|_| record.objects() != Objects::Lamps) {
        if let Dish::Of(seat) = dish {
            lay(Finish::Dish, layout.dish(dish), ware | seat.index() as u32);
        }
    }
}
