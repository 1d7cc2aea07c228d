//! The wood, the mat, the lanes and the dishes.

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::materials::{Finish, Stock};
use super::{visible_if, world_position};
use crate::objects::Objects;
use crate::play::{Screen, Screens, Selection, Session, TurnState};
use crate::rules::Limits;
use crate::table::Dish;
use crate::table::layout::{Layout, Viewport};

#[derive(Component, Clone, Copy)]
pub enum Furniture {
    Wood,
    Mat,
    Lane(usize),
    Dish(Dish),
}

pub fn spawn(mut commands: Commands, stock: Res<Stock>) {
    let lanes = (0..Limits::TABLE.rows).map(Furniture::Lane);
    for furniture in [Furniture::Wood, Furniture::Mat].into_iter().chain(lanes).chain(Dish::ALL.map(Furniture::Dish)) {
        let finish = match furniture {
            Furniture::Wood => Finish::Wood,
            Furniture::Mat => Finish::Mat,
            Furniture::Lane(_) => Finish::Lane,
            Furniture::Dish(_) => Finish::Dish,
        };
        commands.spawn((furniture, stock.quad(finish)));
    }
}

pub fn place(
    mut furniture: Query<(&Furniture, &mut Transform, &mut MeshTag, &mut Visibility)>,
    (layout, viewport, screens): (Res<Layout>, Res<Viewport>, Res<Screens>),
    (session, selection, turn): (Res<Session>, Res<Selection>, Res<TurnState>),
) {
    let (at_table, on_title) = (screens.shows_table(), screens.current() == Screen::Title);
    let rows_matter = at_table && turn.shows_rows();
    let has_dishes = at_table && session.setup().objects != Objects::Lamps;
    for (&furniture, mut transform, mut tag, mut visibility) in &mut furniture {
        // The tag tells `surfaces.wgsl` whether a lane is chosen, and whose a dish is.
        let (layer, variant, area) = match furniture {
            Furniture::Wood => (0, 0, Some(viewport.rect())),
            Furniture::Mat if at_table => (1, 0, Some(layout.table.mat)),
            Furniture::Mat => (1, 0, Some(if on_title { layout.title.mat } else { layout.page })),
            Furniture::Lane(row) => {
                let lane = layout.table.rows.lanes.get(row).filter(|_| rows_matter);
                (2, u32::from(selection.row() == Some(row)), lane.map(|lane| lane.area))
            }
            Furniture::Dish(dish @ Dish::Of(seat)) => (3, seat.index() as u32, has_dishes.then(|| layout.dish(dish))),
            Furniture::Dish(Dish::Toys) => (3, 2, on_title.then_some(layout.title.dish)),
        };
        visibility.set_if_neq(visible_if(area.is_some()));
        if let Some(area) = area {
            let position = world_position(area.center(), layer as f32);
            transform.set_if_neq(Transform::from_translation(position).with_scale(area.half_size().extend(1.0)));
            tag.set_if_neq(MeshTag(variant));
        }
    }
}
