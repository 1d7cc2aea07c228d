//! The table in a tall window: the opponent's room at the top, and the near player's things at the bottom.

use bevy::prelude::*;

use super::table::{LEAST_DISH, LEAST_FIGURE, LINE, NAME_TAG, SeatLayout, TAKE_HEIGHT, WIDEST_NAME, clear_bar};
use super::{Extras, FarSide, Figure, GAP, RectExt, TOUCH_TARGET, TableLayout, TextRoom};
use crate::game::render::Viewport;

/// A lower figure leaves too little room beside it for a bubble. It stands beside the rule instead.
const LEAST_UNDER_THE_RULE: f32 = 112.0;
const NARROWEST_RULE: f32 = 200.0;
const NARROWEST_NAME: f32 = 72.0;

impl TableLayout {
    /// The heights in `more` are added to the usual ones.
    pub(super) fn tall(viewport: Viewport, mut area: Rect, extras: Extras, more: TextRoom, figure_height: f32) -> Self {
        let spare = ((area.height() - 556.0) / 230.0).clamp(0.0, 1.0);
        let (mut layout, guest) = far_side(&mut area, more, figure_height, spare);

        // A child's palms rest on the bottom edge. Take does nothing until something is picked, but a tool would.
        layout.take = clear_bar(viewport, area.cut_bottom(TAKE_HEIGHT + more.take_height, 4.0), 266.0, 440.0);
        let mut home = SeatLayout::default();
        let has_tools = extras.tool_count() > 0.0;
        let mut bar = match () {
            () if extras.panel => area.cut_bottom(LEAST_DISH + 2.0, 4.0),
            () if has_tools => area.cut_bottom(TOUCH_TARGET, GAP),
            () => Rect::default(),
        };
        if extras.panel {
            home.dish = bar.cut_left(bar.height(), 4.0);
        }
        layout.tool_bar = bar.at_most(440.0, TOUCH_TARGET);
        layout.tools = extras.tools_along(layout.tool_bar);

        if extras.panel {
            let height = 4.0 * LINE + 6.0 + 26.0 * spare;
            layout.messages = area.cut_bottom(height + extras.strip_room() + more.messages_height, 4.0);
            layout.strip = extras.cut_strip(&mut layout.messages);
        } else {
            let dish_size = LEAST_DISH + 2.0 + 36.0 * spare;
            let height = dish_size + if extras.near_figure { NAME_TAG + 1.0 } else { 0.0 };
            let mut near = area.cut_bottom(height + extras.strip_room() + more.messages_height, 4.0);
            layout.strip = extras.cut_strip(&mut near);
            home = near_seat(&mut near, dish_size, extras.near_figure.then_some(more.name_width));
            layout.messages = near;
        }
        Self { seats: [home, guest], mat: area, ..layout }
    }
}

/// Cuts the dish off the left. A player with a name sits beside it, and the name runs under both.
fn near_seat(area: &mut Rect, dish_size: f32, name_width: Option<f32>) -> SeatLayout {
    let Some(name_width) = name_width else { return SeatLayout::new(None, area.cut_left(dish_size, GAP).square()) };
    let width = (1.9 * dish_size).max(name_width.min(WIDEST_NAME));
    let mut seat = area.cut_left(width, GAP).cut_bottom(dish_size + NAME_TAG + 1.0, 0.0);
    let name = seat.cut_bottom(NAME_TAG, 0.0);
    let dish = seat.cut_right(dish_size, 0.0).cut_top(dish_size, 0.0);
    SeatLayout { figure: Some(Figure::within(seat)), name: Some(name), dish }
}

/// Cuts off the room, and the strip of table that the opponent's dish lies on.
fn far_side(area: &mut Rect, more: TextRoom, figure_height: f32, spare: f32) -> (TableLayout, SeatLayout) {
    let mut rule = area.cut_top(2.0 * LINE + 8.0 + more.rule_height, 2.0);
    let menu = rule.cut_right(TOUCH_TARGET, GAP).cut_top(TOUCH_TARGET, 0.0);
    let is_under_the_rule = figure_height >= LEAST_UNDER_THE_RULE;
    let figure = if is_under_the_rule {
        Figure::hanging_from(Vec2::new(area.center().x, area.min.y), figure_height)
    } else {
        let widest = ((rule.width() - NARROWEST_RULE) / Figure::WIDTH_TO_HEIGHT).max(LEAST_FIGURE);
        let height = figure_height.min(widest);
        let place = rule.cut_left(height * Figure::WIDTH_TO_HEIGHT, 3.0);
        let figure = Figure::hanging_from(place.center().with_y(place.min.y), height);
        Figure { edge: figure.edge.with_y(figure.edge.y.max(rule.max.y + 3.0)), ..figure }
    };
    area.min.y = figure.edge.y + GAP;

    let dish_size = LEAST_DISH + 14.0 * spare;
    let mut strip = area.cut_top(dish_size + if is_under_the_rule { 0.0 } else { more.bubble_height }, 4.0);
    let dish = strip.cut_right(dish_size, GAP).square();
    let far_side = if is_under_the_rule {
        let speaking = figure.at(area.min.x + 0.57 * figure.area().width());
        let beside = Rect::new(speaking.area().max.x + GAP, rule.max.y + GAP, area.max.x, figure.edge.y - 4.0);
        FarSide { figure, speaking, bubble: figure.by_the_mouth(beside) }
    } else {
        FarSide { figure, speaking: figure, bubble: strip }
    };
    let name = strip.cut_right(more.name_width.clamp(NARROWEST_NAME, WIDEST_NAME), 0.0).cut_bottom(NAME_TAG, 0.0);
    let holder = Some(if is_under_the_rule { strip.cut_left(dish_size, 0.0) } else { strip.cut_right(dish_size, 0.0) });
    (
        TableLayout { rule, menu, holder, far_side: Some(far_side), ..default() },
        SeatLayout { figure: None, name: Some(name), dish },
    )
}
