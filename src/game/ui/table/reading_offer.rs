//! A newcomer's first table offers to read aloud, with a picture that needs no reading.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Aids, Coaching, GameRecord, TurnState};
use crate::game::input::LastDevice;
use crate::game::narration::Commentary;
use crate::game::persistence::{Save, Settings};
use crate::game::table::Piles;
use crate::game::table::layout::{Layout, TableLayout};
use crate::game::ui::prelude::*;
use crate::game::ui::read_aloud::ask_for_reading;

/// It takes the largest that fits.
const SIDES: [f32; 4] = [104.0, 80.0, 60.0, 46.0];
const LEAST_BESIDE_THE_DISH: f32 = 52.0;
const LABEL: f32 = 24.0;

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
    aids: Res<Aids>,
    commentary: Res<Commentary>,
    save: Res<Save>,
    settings: Res<Settings>,
) {
    let is_a_newcomer = !save.settings.has_moved && !save.settings.reads_aloud && !record.terms().is_anonymous;
    let mut canvas = ui.canvas("reading offer");
    // Whatever waits for a reply may be using the cloth.
    let has_the_cloth = turn.shows_rows() && !coaching.waits_for_a_reply();
    if !is_a_newcomer || !has_the_cloth || !canvas.has_voice || settings.voices_level() == 0.0 {
        return;
    }
    let mut messages = layout.table.messages;
    let may_be_told = commentary.notice.is_some() || aids.offered && canvas.device != LastDevice::Pointer;
    let has_no_message = record.game().moves().is_empty() && !aids.needs_panel && !may_be_told;
    let side = messages.size().min_element().min(SIDES[0]);
    let area = match has_no_message && side >= LEAST_BESIDE_THE_DISH && !canvas.viewport.is_wide() {
        true => Some(messages.cut_right(side, 0.0).square()),
        false => (on_the_wall(&layout.table).filter(|_| !coaching.has_audience))
            .or_else(|| free_corner(layout.table.mat.inflate(-12.0), &piles))
            .or_else(|| on_the_wood(&layout.table)),
    };
    let Some(area) = area else { return };
    let accept = Action::change_settings(|settings| settings.reads_aloud = true).then(Action::run(ask_for_reading));
    canvas.drawing(area, art::READ_TO_ME);
    canvas.area_button(area, &Button::new(say!("read-to-me"), accept));
}

/// Under the rule.
fn on_the_wall(table: &TableLayout) -> Option<Rect> {
    let far_side = table.far_side?;
    let corner = Vec2::new(table.rule.min.x, table.rule.max.y) + 8.0;
    let taken = [far_side.figure.area(), far_side.speaking.area(), far_side.bubble, table.mat];
    let is_free = |area: &Rect| taken.iter().all(|other| other.intersect(*area).is_empty());
    let mut areas = SIDES[..3].iter().map(|&side| Rect::from_corners(corner, corner + side));
    areas.find(|area| area.max.y < far_side.figure.edge.y && is_free(area))
}

/// In the place of the matchbox or the purse.
fn on_the_wood(table: &TableLayout) -> Option<Rect> {
    let is_free = |area: &Rect| table.far_side.is_none_or(|side| side.bubble.intersect(*area).is_empty());
    table.holder.map(|place| place.square()).filter(|area| area.width() >= TOUCH_TARGET && is_free(area))
}

/// The lower ones first, since a row's count is written at its top.
fn free_corner(cloth: Rect, piles: &Piles) -> Option<Rect> {
    let lanes = piles.rows().into_iter().map(|pile| pile.lane);
    // A letter or a count is one line in the middle of its place.
    let labels = lanes.flat_map(|lane| {
        [lane.letter, lane.count].map(|label| label.at_most(f32::MAX, LABEL)).into_iter().chain(lane.rule)
    });
    let taken: Vec<Rect> = piles.places().iter().map(|place| place.target).chain(labels).collect();
    let mut corners = SIDES.into_iter().flat_map(|side| {
        let reach = 0.5 * (cloth.size() - side);
        let corner =
            move |way: [f32; 2]| Rect::from_center_size(cloth.center() + reach * Vec2::from(way), Vec2::splat(side));
        [[-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].map(corner)
    });
    corners.find(|area| taken.iter().all(|other| other.intersect(*area).is_empty()))
}
