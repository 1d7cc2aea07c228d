//! Where the table's parts go, as pure functions of the window and the game.
//!
//! Lengths are points from the top left corner. A point is one logical pixel on a phone, and
//! grows with larger windows so that the whole game does.

mod bundle_columns;
mod face_to_face;
mod figure;
mod heap_blocks;
mod mats;
mod rect_ext;
mod rows;
mod table;
mod tall;
mod title;
mod wide;

use bevy::prelude::*;

use crate::game::navigation::{Backdrop, Screen};
use crate::game::render::Viewport;
pub use bundle_columns::BundleColumns;
pub use face_to_face::WaitingEdge;
pub use figure::{FarSide, Figure};
pub use heap_blocks::HeapBlocks;
pub use mats::FREE_CORNER;
pub use rect_ext::RectExt;
pub use rows::{Lane, Rows, Stretch, Track};
pub use table::{AudiencePlace, Extras, SeatLayout, TableLayout, TextRoom, XRayLayout};

use super::{Dish, TableSet};
use crate::game::gameplay::{Aids, Coaching, GameRecord, Selection, TurnState};
use crate::game::persistence::Save;
use crate::model::coach::{Aid, Machine, XRay};
use crate::model::family::{Player, Seat, Team};
use crate::model::journey::Tool;
use crate::model::objects::Objects;
use crate::rules::{Limits, Position};

/// The smallest thing a finger can be asked to hit.
pub const TOUCH_TARGET: f32 = 44.0;
pub const GAP: f32 = 6.0;

#[derive(Resource, Default)]
pub struct Layout {
    pub table: TableLayout,
    /// The title screen places it among its buttons.
    pub toy_dish: Rect,
}

/// Whether the table's shared words are drawn for the player at the far edge.
#[derive(Resource, Default)]
pub struct UpsideDown(pub bool);

impl Layout {
    pub fn dish(&self, dish: Dish) -> Rect {
        match dish {
            Dish::Of(seat) => self.table.seats[seat.index()].dish,
            Dish::Toys => self.toy_dish,
        }
    }

    /// How far down the window the table begins, where a room shows behind it.
    pub fn far_edge(&self, screen: Screen, viewport: &Viewport) -> Option<f32> {
        match screen.backdrop {
            Backdrop::Toys => Some(viewport.title().host.edge.y),
            Backdrop::Table => self.table.far_side.map(|side| side.figure.edge.y),
            Backdrop::Mat | Backdrop::Scenery => None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<TextRoom>()
        .init_resource::<UpsideDown>()
        .add_systems(Update, arrange.in_set(TableSet::Arrange));
}

fn arrange(
    viewport: Res<Viewport>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    aids: Res<Aids>,
    coaching: Res<Coaching>,
    text_room: Res<TextRoom>,
    save: Res<Save>,
    mut layout: ResMut<Layout>,
    mut upside_down: ResMut<UpsideDown>,
    turn: Res<TurnState>,
    mut reader_before: Local<Option<Seat>>,
) {
    let is_face_to_face = save.settings.face_to_face && record.is_between_people_here();
    // Turning the table would give away a coin that is still in the air.
    let reader =
        if let TurnState::Toss { .. } = *turn { Seat::Home } else { record.winner().unwrap_or(record.seat_to_act()) };
    let face_to_face = is_face_to_face.then_some(reader);
    let seating_changed = std::mem::replace(&mut *reader_before, face_to_face) != face_to_face;
    let game_changed = record.is_changed() || aids.is_changed() || coaching.is_changed() || seating_changed;
    if !(game_changed || viewport.is_changed() || text_room.is_changed() || (aids.x_ray && selection.is_changed())) {
        return;
    }
    let has_place = |tool| {
        let is_allowed = aids.offered || matches!(tool, Tool::Undo | Tool::Redo);
        record.is_replay() || is_allowed && record.terms().tools.contains(&tool)
    };
    let audience = coaching.has_audience.then(|| AudiencePlace::for_window(*viewport, is_face_to_face));
    let dealt = record.game().start();
    let is_sketched = record.terms().sketch.is_some_and(|(_, aid)| aid > Aid::None) && !aids.x_ray;
    let extras = Extras {
        group: dealt.take_limit().filter(|_| is_sketched).map(|limit| limit as usize + 1),
        is_aligned: is_sketched && !dealt.variant().is_cousin(),
        tools: Tool::ALL.map(has_place),
        near_figure: !matches!(record.players()[0], Player::You(_) | Player::Team(Team::AllOfUs)),
        panel: aids.needs_panel,
        strip: coaching.has_strip || audience.is_some_and(|place| place != AudiencePlace::Room),
        chart: coaching.has_chart,
        audience,
        x_ray: aids.x_ray,
        binary: aids.binary,
        face_to_face,
    };
    let objects = record.objects();
    let cabinet = || Position::new(vec![Machine::LAMPS_A_ROW; Machine::ROWS], None, default(), Limits::TABLE).ok();
    let start = (objects == Objects::Lamps).then(cabinet).flatten().unwrap_or_else(|| record.game().start().clone());
    let mut table = TableLayout::with_room(*viewport, &start, objects, extras, *text_room);
    // What the computer has picked up so far is no move, and so has no verdict.
    let now = record.position();
    let previews = record.player(record.seat_to_move()).level().is_none();
    let is_picked = |spot| previews && selection.holds(spot);
    table.x_ray = aids.x_ray.then(|| XRay::of(&if previews { selection.leaves(now) } else { now.clone() }));
    match (&table.x_ray_layout, &table.x_ray, objects) {
        (XRayLayout::Columns(columns), Some(preview), _) => {
            table.rows.places = columns.places(&XRay::of(now), preview, is_picked);
        }
        (XRayLayout::Heap(blocks), Some(preview), _) => {
            table.rows.places = blocks.places(now, &preview.position, is_picked)
        }
        _ if record.is_counted() => {
            table.rows.pin(start.rows(), |row| (record.taken_from(row)..start.rows()[row]).collect())
        }
        (.., Objects::Lamps) => table.rows.pin(start.rows(), |row| start.places(row)),
        _ if start.has_gaps() => {
            table.rows.pin(start.rows(), |row| if now.leaves_gaps(row) { now.places(row) } else { Vec::new() })
        }
        _ if extras.is_aligned => table.rows.pin(&table.rows.lengths.clone(), |row| now.places(row)),
        _ => {}
    }
    upside_down.0 = table.reader() == Seat::Guest;
    layout.table = table;
}
