//! The wood, the mat, the lanes and the dishes.

use bevy::prelude::*;

use super::TablePicture;
use super::quad::{Finish, Quad};
use crate::objects::Objects;
use crate::play::{Screen, Screens, Selection, Session, TurnState};
use crate::table::Dish;
use crate::table::layout::{Layout, Viewport};

pub fn add(
    mut table: ResMut<TablePicture>,
    (layout, viewport, screens): (Res<Layout>, Res<Viewport>, Res<Screens>),
    (session, selection, turn): (Res<Session>, Res<Selection>, Res<TurnState>),
) {
    // The tag tells `surfaces.wgsl` whether a lane is chosen, and whose a dish is.
    let mut lay = |finish, area, tag| table.0.quads.push(Quad::flat(finish, area, tag));
    lay(Finish::Wood, viewport.rect(), 0);
    if screens.current() == Screen::Title {
        lay(Finish::Mat, layout.title.mat, 0);
        return lay(Finish::Dish, layout.title.dish, 2);
    }
    if !screens.shows_table() {
        return lay(Finish::Mat, layout.page, 0);
    }
    lay(Finish::Mat, layout.table.mat, 0);
    for (row, lane) in layout.table.rows.lanes.iter().enumerate().filter(|_| turn.shows_rows()) {
        lay(Finish::Lane, lane.area, u32::from(selection.row() == Some(row)));
    }
    for dish in Dish::ALL.into_iter().filter(|_| session.setup().objects != Objects::Lamps) {
        if let Dish::Of(seat) = dish {
            lay(Finish::Dish, layout.dish(dish), seat.index() as u32);
        }
    }
}
