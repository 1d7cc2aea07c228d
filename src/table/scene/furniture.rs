//! The wood, the mat, the lanes and the dishes.

use bevy::prelude::*;

use super::TablePicture;
use super::quad::{Finish, Quad};
use crate::gameplay::{GameRecord, Selection, TurnState};
use crate::navigation::{Backdrop, Navigator};
use crate::objects::Objects;
use crate::table::layout::{Lane, Layout, Viewport};
use crate::table::{Dish, Pile};

pub fn add(
    mut table: ResMut<TablePicture>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    navigator: Res<Navigator>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    piles: Query<(&Pile, &Lane)>,
) {
    // The tag tells `surfaces.wgsl` whether a lane is chosen, and whose a dish is.
    let mut lay = |finish, area, tag| table.0.quads.push(Quad::flat(finish, area, tag));
    lay(Finish::Wood, viewport.rect(), 0);
    match navigator.current().backdrop {
        Backdrop::Toys => {
            lay(Finish::Mat, viewport.title_mat(), 0);
            return lay(Finish::Dish, layout.toy_dish, 2);
        }
        Backdrop::Mat => return lay(Finish::Mat, viewport.page_mat(), 0),
        Backdrop::Table => lay(Finish::Mat, layout.table.mat, 0),
    }
    for (pile, lane) in piles.iter().filter(|_| turn.shows_rows()) {
        lay(Finish::Lane, lane.area, u32::from(selection.row() == Some(pile.row)));
    }
    for dish in Dish::ALL.into_iter().filter(|_| record.objects() != Objects::Lamps) {
        if let Dish::Of(seat) = dish {
            lay(Finish::Dish, layout.dish(dish), seat.index() as u32);
        }
    }
}
