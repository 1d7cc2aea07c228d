//! A newcomer's first table offers to read aloud, with a picture that needs no reading.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Coaching, GameRecord, TurnState};
use crate::game::persistence::{Save, Settings};
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::read_aloud::ask_for_reading;
use crate::model::sound::Channel;

/// It takes the largest that finds a corner of the cloth to itself.
const SIDES: [f32; 4] = [104.0, 80.0, 60.0, 46.0];

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Rule, offer);
}

fn offer(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    coaching: Res<Coaching>,
    save: Res<Save>,
    settings: Res<Settings>,
) {
    let is_a_newcomer = !save.settings.has_moved && !save.settings.reads_aloud && !record.terms().is_anonymous;
    let mut canvas = ui.canvas("reading offer");
    // Whatever waits for a reply may be using the cloth.
    let has_the_cloth = turn.shows_rows() && !coaching.waits_for_a_reply();
    if !is_a_newcomer || !has_the_cloth || !canvas.has_voice || settings.levels[Channel::Voices as usize] == 0.0 {
        return;
    }
    let cloth = layout.table.mat.inflate(-12.0);
    let places = piles.places();
    let mut corners = SIDES.into_iter().flat_map(|side| {
        let reach = 0.5 * (cloth.size() - side);
        let corner =
            move |way: [f32; 2]| Rect::from_center_size(cloth.center() + reach * Vec2::from(way), Vec2::splat(side));
        [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]].map(corner)
    });
    let is_free = |area: &Rect| places.iter().all(|place| place.target.intersect(*area).is_empty());
    let Some(area) = corners.find(is_free) else { return };
    let accept = Action::change_settings(|settings| settings.reads_aloud = true).then(Action::run(ask_for_reading));
    canvas.drawing(area, art::READ_TO_ME);
    canvas.area_button(area, &Button::new(say!("read-to-me"), accept));
}
