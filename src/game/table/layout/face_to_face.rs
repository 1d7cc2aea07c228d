//! The table for a device that lies flat: the same things along each player's edge, and the shared ones between.

use bevy::prelude::*;

use super::table::{LINE, SeatLayout, TAKE_HEIGHT, WIDEST_NAME, clear_bar};
use super::{Extras, FREE_CORNER, Figure, GAP, RectExt, TOUCH_TARGET, TableLayout, TextRoom};
use crate::game::render::Viewport;
use crate::model::family::Seat;
use crate::rules::Position;

const THIN_GAP: f32 = 4.0;

/// Two edges can leave a small phone too little mat for many rows, or for the X-ray. Then there is only one.
pub(super) fn holds(mat: Rect, start: &Position, extras: Extras) -> bool {
    let rows = 14.0 + LINE * start.rows().len() as f32;
    mat.size()
        .cmpge(if extras.x_ray { Vec2::new(290.0, (rows + 40.0).max(140.0)) } else { Vec2::new(200.0, rows) })
        .all()
}

/// The edge of the player who is waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WaitingEdge {
    pub seat: Seat,
    pub rule: Rect,
    pub take: Rect,
}

#[derive(Clone, Copy)]
struct Edge {
    person: Rect,
    dish: Rect,
    rule: Rect,
    take: Rect,
}

impl TableLayout {
    /// What is shared turns to face `reader`.
    pub(super) fn face_to_face(viewport: Viewport, area: Rect, extras: Extras, more: TextRoom, reader: Seat) -> Self {
        let mut middle = area.at_most(1180.0, if viewport.is_wide() { 760.0 } else { f32::MAX });
        let spare = ((middle.height() - if viewport.is_wide() { 308.0 } else { 556.0 }) / 230.0).clamp(0.0, 1.0);
        let near = Edge::cut(viewport, &mut middle, spare, more);
        let turned = |seat, part: Rect| if seat == Seat::Home { part } else { part.turned_about(area.center()) };
        middle.min.y = turned(Seat::Guest, middle).min.y;

        let seats = Seat::BOTH.map(|seat| {
            let SeatLayout { figure, name, dish } = SeatLayout::new(Some(near.person), near.dish);
            let turn = |figure: Figure| Figure {
                edge: turned(seat, Rect::from_corners(figure.edge, figure.edge)).min,
                ..figure
            };
            SeatLayout { figure: figure.map(turn), name: name.map(|name| turned(seat, name)), dish: turned(seat, dish) }
        });
        let seat = reader.other();
        let waiting = Some(WaitingEdge { seat, rule: turned(seat, near.rule), take: turned(seat, near.take) });
        let shared = if viewport.is_wide() { beside_the_mat } else { round_the_mat };
        let rule = turned(reader, near.rule);
        let take = turned(reader, near.take);
        let shared = shared(middle, extras, spare, more, reader);
        Self { seats, waiting, rule, take, ..shared }
    }

    /// Whose way up the shared things are.
    pub fn reader(&self) -> Seat {
        self.waiting.map_or(Seat::Home, |edge| edge.seat.other())
    }

    /// Whether this player's own things are drawn upside down.
    pub fn is_across(&self, seat: Seat) -> bool {
        self.waiting.is_some() && seat == Seat::Guest
    }
}

impl Edge {
    /// Cuts the near one off the bottom of `area`.
    fn cut(viewport: Viewport, area: &mut Rect, spare: f32, more: TextRoom) -> Self {
        let person_width = (60.0 + 36.0 * spare).max(more.name_width.min(WIDEST_NAME));
        if viewport.is_wide() {
            let height = 60.0 + 32.0 * spare;
            let mut bar = area.cut_bottom(height + more.take_height.max(more.rule_height), THIN_GAP);
            bar.max.x = bar.max.x.min(viewport.size.x - FREE_CORNER);
            let person = bar.cut_left(person_width, THIN_GAP);
            let dish = bar.cut_left(height, GAP).square();
            let rule = bar.cut_right(0.38 * bar.width(), GAP).at_most(f32::MAX, 62.0 + more.rule_height);
            return Self { person, dish, rule, take: bar.at_most(440.0, 62.0 + more.take_height) };
        }
        let take = area.cut_bottom(TAKE_HEIGHT + 4.0 * spare + more.take_height, THIN_GAP);
        let height = 68.0 + 36.0 * spare;
        let mut strip = area.cut_bottom(height + more.rule_height, THIN_GAP);
        let person = strip.cut_left(person_width, THIN_GAP);
        let dish = strip.cut_right(height, THIN_GAP).square();
        let rule = strip.at_most(f32::MAX, 68.0 + more.rule_height);
        Self { person, dish, rule, take: clear_bar(viewport, take, 266.0, 440.0) }
    }
}

/// The messages lie on the reader's side of the mat, and a line of tools on the other.
fn round_the_mat(mut mat: Rect, extras: Extras, _spare: f32, more: TextRoom, reader: Seat) -> TableLayout {
    let strip = cut_fixed_strip(&mut mat, extras);
    let height = if extras.panel { 4.0 } else { 2.0 } * LINE + 4.0 + more.messages_height;
    // Equally high, so that the objects stay where they are.
    let tools_height = if extras.panel { TOUCH_TARGET } else { height };
    let [tools, messages] = match reader {
        Seat::Home => [mat.cut_top(tools_height, THIN_GAP), mat.cut_bottom(height, THIN_GAP)],
        Seat::Guest => [mat.cut_bottom(tools_height, THIN_GAP), mat.cut_top(height, THIN_GAP)],
    };
    let mut tools = tools.at_most(250.0 + 60.0 * extras.tool_count(), TOUCH_TARGET);
    let menu = tools.cut_right(TOUCH_TARGET, GAP);
    TableLayout { menu, mat, messages, strip, tools: extras.tools_along(tools), tool_bar: tools, ..default() }
}

/// A column of tools on each side.
fn beside_the_mat(mut mat: Rect, extras: Extras, spare: f32, more: TextRoom, reader: Seat) -> TableLayout {
    let width = 68.0 + 36.0 * spare;
    let [left, right] = [mat.cut_left(width, THIN_GAP), mat.cut_right(width, THIN_GAP)]
        .map(|column| column.at_most(f32::MAX, 190.0).rows(3, GAP));
    let (messages, strip) = if extras.panel {
        let mut panel = mat.cut_right((0.4 * mat.width()).clamp(190.0, 300.0), THIN_GAP);
        let strip = extras.cut_strip(&mut panel);
        (panel, strip)
    } else {
        let strip = cut_fixed_strip(&mut mat, extras);
        let height = LINE + 4.0 * spare + more.messages_height;
        ([mat.cut_bottom(height, 1.0), mat.cut_top(height, 1.0)][reader.index()], strip)
    };
    let places = [left[1], right[1], right[2], left[2]];
    let tools = std::array::from_fn(|nth| extras.tools[nth].then_some(places[nth]));
    TableLayout { menu: right[0], tools, tool_bar: left[1].union(left[2]), mat, messages, strip, ..default() }
}

fn cut_fixed_strip(area: &mut Rect, extras: Extras) -> Option<Rect> {
    extras.cut_strip(&mut area.cut_bottom(extras.strip_room(), 0.0))
}
