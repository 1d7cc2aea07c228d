//! Which cloth, dishes and coins are on show.

use bevy::prelude::*;

use super::TableSet;
use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Backdrop, Navigator, Screen};
use crate::game::persistence::Save;
use crate::model::decor::Decor;

#[derive(Resource, Default)]
pub struct ShownDecor {
    pub shown: Decor,
    /// A page that asks for a look. Any other lies on the usual cloth.
    pub page: Option<(Screen, Decor)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownDecor>().add_systems(Update, lay.in_set(TableSet::Arrange));
}

fn lay(mut shown_decor: ResMut<ShownDecor>, navigator: Res<Navigator>, record: Res<GameRecord>, save: Res<Save>) {
    let screen = navigator.current();
    let chosen = save.settings.decor;
    shown_decor.shown = match (screen.backdrop, shown_decor.page) {
        // Gifts must still show what is being chosen.
        (Backdrop::Mat, Some((page, decor))) if page == screen => decor,
        _ if save.settings.high_contrast => Decor::HIGH_CONTRAST,
        (Backdrop::Toys, _) => chosen,
        (Backdrop::Table, _) => record.terms().decor.map_or(chosen, |own| own.with_changes(chosen)),
        (Backdrop::Scenery, Some((page, decor))) if page == screen => decor,
        (Backdrop::Mat | Backdrop::Scenery, _) => Decor { cloth: default(), ..chosen },
    };
}
