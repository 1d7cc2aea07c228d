//! The table in a wide window: the opponent's room along the top, and a dish in two opposite corners.

use bevy::prelude::*;

use super::table::{LEAST_DISH, LINE, NAME_TAG, SeatLayout, TAKE_HEIGHT, WIDEST_NAME, WIDEST_TOOL, clear_bar};
use super::{AudiencePlace, Extras, FREE_CORNER, FarSide, Figure, GAP, RectExt, TOUCH_TARGET, TableLayout, TextRoom};
use crate::game::render::Viewport;

/// Take with − and +. The dish and the tools share what is left of the bar.
const USUAL_TAKE: f32 = 310.0;
const LEAST_GALLERY: f32 = 66.0;
const LARGEST_DISH: f32 = 132.0;
/// A child's palms rest this far in from the bottom edge. Take does nothing until something is picked, but a tool would.
const PALMS: f32 = 32.0;
/// Below this height the mat cannot spare the room that lifts the whole bar clear of them.
const LEAST_FOR_LIFTING: f32 = 336.0;

impl TableLayout {
    /// The heights in `more` are added to the usual ones.
    pub(super) fn wide(viewport: Viewport, area: Rect, extras: Extras, more: TextRoom, figure_height: f32) -> Self {
        let mut area = area.at_most(1180.0, 800.0);
        let spare = ((area.height() - 348.0) / 200.0).clamp(0.0, 1.0);
        let gap = 4.0 + 4.0 * spare;
        let mut layout = far_side(&mut area, more, figure_height, extras.audience == Some(AudiencePlace::Room));

        // A row of seven needs about 440 points of mat; the players get the rest.
        let side = ((area.width() - 456.0 - 30.0 * spare) / 2.0).clamp(84.0, LARGEST_DISH);
        let side = side.max(more.name_width.min(WIDEST_NAME));
        let has_left_column = !extras.panel || area.width() > 860.0;
        let bottom_left = Vec2::new(area.min.x, area.max.y);
        let bar_height = TAKE_HEIGHT + 6.0 * spare + more.take_height;
        let line_height = LINE + 2.0 + 4.0 * spare + extras.strip_room() + more.messages_height;
        let palms = viewport.size.y - PALMS;
        let has_tools = extras.tool_count() > 0.0;
        let is_cramped = has_tools && viewport.size.y < LEAST_FOR_LIFTING;
        if has_tools && !is_cramped {
            area.max.y = area.max.y.min(palms - TOUCH_TARGET + bar_height);
        }
        let line_below = (is_cramped && !extras.panel).then(|| area.cut_bottom(line_height, gap - 1.0));
        let bar = area.cut_bottom(bar_height, gap - 2.0);
        let least_bar = USUAL_TAKE + extras.tool_count() * (TOUCH_TARGET + GAP);
        let right = bar.max.x.min(viewport.size.x - FREE_CORNER);
        // Its middle stays below the mat, so that it is in line with no row.
        let largest = if has_left_column { side.min(84.0 + 48.0 * spare) } else { TAKE_HEIGHT + 6.0 * spare };
        let largest = if extras.panel { largest.min(1.8 * TAKE_HEIGHT) } else { largest };
        let dish_size = (right - bar.min.x - GAP - least_bar).clamp(TAKE_HEIGHT, largest);
        let dish = Rect::from_corners(bottom_left, bottom_left + Vec2::new(dish_size, -dish_size));
        let centred = clear_bar(viewport, bar, least_bar, 440.0 + extras.tool_count() * (WIDEST_TOOL + GAP));
        let left = centred.min.x.max(dish.max.x + GAP);
        let bar = Rect::new(left, bar.min.y, centred.max.x.max(left + least_bar).min(right), bar.max.y);
        if is_cramped {
            layout.lay_cramped_bar(Rect { max: bar.max.with_x(right), ..bar }, palms, extras);
        } else {
            layout.lay_bar(bar, palms, extras);
        }

        let name_width = more.name_width.max(84.0);
        let guest = if extras.panel {
            area.max.y -= 2.0;
            let mut column = area.cut_right((area.width() * 0.35).clamp(232.0, 330.0), gap + 4.0 * spare);
            let mut theirs = column.cut_top(LEAST_DISH + 20.0 * spare, gap);
            let dish = theirs.cut_right(theirs.height(), GAP);
            let name = theirs.cut_right(name_width.min(theirs.width()), 0.0).at_most(f32::MAX, NAME_TAG);
            if is_cramped {
                column.max.y = column.max.y.min(palms - TOUCH_TARGET - 2.0);
            }
            layout.messages = column;
            SeatLayout { figure: None, name: Some(name), dish }
        } else {
            let line = line_below.unwrap_or_else(|| area.cut_bottom(line_height, gap - 1.0));
            layout.messages = line.at_most(line.width() - 2.0 * (dish_size + GAP), f32::MAX);
            let mut column = area.cut_right(side, gap + 4.0 * spare);
            let dish = column.cut_top(side.min(column.height() - NAME_TAG - 4.0), 4.0).square();
            let name = column.cut_top(NAME_TAG, 0.0).at_most(name_width, f32::MAX);
            layout.holder = Some(column);
            SeatLayout { figure: None, name: Some(name), dish }
        };
        layout.strip = extras.cut_strip(&mut layout.messages);
        let column = has_left_column.then(|| area.cut_left(side, gap + 4.0 * spare));
        let column = column.map(|column| Rect { max: column.max.with_y(column.max.y.min(dish.min.y - GAP)), ..column });
        let person = column.filter(|_| extras.near_figure);
        let holder = column.filter(|_| !extras.near_figure).or(layout.holder);
        layout.holder = holder.filter(|place| place.height() > TOUCH_TARGET).map(|place| place.at_most(104.0, 104.0));
        Self { seats: [SeatLayout::new(person, dish), guest], mat: area, ..layout }
    }

    /// Undo and Hint on Take's left, and the X-ray and Redo on its right. No tool reaches below `lowest`.
    fn lay_bar(&mut self, mut bar: Rect, lowest: f32, extras: Extras) {
        self.tool_bar = bar;
        let width = ((bar.width() - USUAL_TAKE) / extras.tool_count().max(1.0) - GAP).clamp(TOUCH_TARGET, WIDEST_TOOL);
        let [undo, hint, x_ray, redo] = extras.tools;
        let [undo, hint] = [undo, hint].map(|has_place| has_place.then(|| bar.cut_left(width, GAP)));
        let [redo, x_ray] = [redo, x_ray].map(|has_place| has_place.then(|| bar.cut_right(width, GAP)));
        let raised = |place: Rect| Rect { max: place.max.with_y(place.max.y.min(lowest)), ..place };
        self.tools = [undo, hint, x_ray, redo].map(|place| place.map(raised));
        self.take = bar;
    }

    /// All the tools on Take's right, where they rise into the coach's panel and not into the mat.
    fn lay_cramped_bar(&mut self, mut bar: Rect, lowest: f32, extras: Extras) {
        self.tool_bar = bar;
        let bottom = bar.max.y.min(lowest);
        for tool in (0..extras.tools.len()).rev().filter(|&tool| extras.tools[tool]) {
            let place = bar.cut_right(TOUCH_TARGET, 4.0);
            self.tools[tool] = Some(Rect::new(place.min.x, bottom - TOUCH_TARGET, place.max.x, bottom));
        }
        self.take = bar;
    }
}

/// Cuts off the room, with the rule on the opponent's left and their bubble on the right.
fn far_side(area: &mut Rect, more: TextRoom, figure_height: f32, has_gallery: bool) -> TableLayout {
    let mut figure = Figure::hanging_from(Vec2::new(area.center().x, area.min.y - 2.0), figure_height);
    let words_height =
        TOUCH_TARGET + more.rule_height.max(more.bubble_height) + if has_gallery { LEAST_GALLERY } else { 0.0 };
    figure.edge.y = figure.edge.y.max(area.min.y + words_height + 1.0);
    let mut wall = Rect { max: area.max.with_y(figure.edge.y - 1.0), ..*area };
    area.min.y = figure.area().max.y;

    let menu = wall.cut_right(TOUCH_TARGET, GAP).cut_top(TOUCH_TARGET, 0.0);
    let beside = figure.area().inflate(GAP);
    let rule = Rect::new(wall.min.x, wall.min.y, beside.min.x, wall.min.y + TOUCH_TARGET + more.rule_height);
    let bubble = Rect::new(beside.max.x + 4.0, wall.min.y, wall.max.x.min(beside.max.x + 330.0), wall.max.y);
    let far_side = FarSide { figure, speaking: figure, bubble: figure.by_the_mouth(bubble) };
    let gallery =
        has_gallery.then(|| Rect::new(wall.min.x, (rule.max.y + GAP).max(wall.max.y - 96.0), beside.min.x, wall.max.y));
    TableLayout { rule, menu, gallery, far_side: Some(far_side), ..default() }
}
