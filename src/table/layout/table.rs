//! The table screen: the mat, the two players, and the controls around them.

use bevy::math::Rect;

use super::{Cut, FREE_CORNER, GAP, Rows, TOUCH_TARGET, Viewport};
use crate::options::Objects;
use crate::rules::Position;

const LINE: f32 = 20.0;
const NAME_TAG: f32 = 24.0;
const TAKE_HEIGHT: f32 = 54.0;

#[derive(Default, Debug, PartialEq)]
pub struct TableLayout {
    pub rule: Rect,
    pub menu: Rect,
    pub help: Rect,
    pub seats: [SeatLayout; 2],
    pub mat: Rect,
    pub rows: Rows,
    /// The last move, and any notice.
    pub messages: Rect,
    pub undo: Rect,
    pub redo: Rect,
    pub take: Rect,
    /// − and +, where the objects are too small for a finger.
    pub steppers: Option<[Rect; 2]>,
}

#[derive(Default, Debug, PartialEq)]
pub struct SeatLayout {
    pub avatar: Rect,
    pub name: Rect,
    pub dish: Rect,
}

impl TableLayout {
    pub fn new(viewport: Viewport, start: &Position, objects: Objects) -> Self {
        let area = viewport.rect().inflate(-GAP);
        let mut layout = if viewport.is_wide() { Self::wide(area) } else { Self::tall(area, start) };
        layout.rows = Rows::new(layout.mat, start.rows(), objects, TOUCH_TARGET / viewport.zoom.max(1.0));
        if layout.rows.cell.min_element() * viewport.zoom < TOUCH_TARGET {
            layout.steppers = Some([layout.take.cut_left(TOUCH_TARGET, GAP), layout.take.cut_right(TOUCH_TARGET, GAP)]);
        }
        layout
    }

    fn wide(area: Rect) -> Self {
        let mut area = area.at_most(1180.0, 760.0);
        let spare = ((area.height() - 348.0) / 200.0).clamp(0.0, 1.0);
        let gap = 4.0 + 4.0 * spare;
        area.max.y -= 6.0 * spare;

        let mut top = area.cut_top(TOUCH_TARGET, gap);
        let (help, menu) = (top.cut_left(TOUCH_TARGET, GAP), top.cut_right(TOUCH_TARGET, GAP));
        let mut bar = area.cut_bottom(TAKE_HEIGHT + 6.0 * spare, gap - 2.0);
        bar = bar.at_most((bar.width() - 2.0 * FREE_CORNER).min(600.0), f32::MAX);
        let side_button = ((bar.width() - 330.0) / 2.0).min(116.0);
        let [undo, redo] = [bar.cut_left(side_button, GAP), bar.cut_right(side_button, GAP)];
        let messages = area.cut_bottom(LINE + 2.0 + 4.0 * spare, gap - 1.0);

        // A row of seven needs about 440 points of mat; the players get the rest.
        let side = ((area.width() - 456.0 - 30.0 * spare) / 2.0).min(area.height() * 0.46).max(84.0);
        let seats =
            [area.cut_left(side, gap + 4.0 * spare), area.cut_right(side, gap + 4.0 * spare)].map(|mut column| {
                let avatar = column.cut_top((column.height() * 0.3).min(side * 0.7), 4.0).square();
                let name = column.cut_top(NAME_TAG + 4.0 * spare, GAP).at_most(116.0, f32::MAX);
                SeatLayout { avatar, name, dish: column.inflate(-6.0 * spare).square() }
            });
        Self { rule: top, menu, help, seats, mat: area, messages, undo, redo, take: bar, ..Self::default() }
    }

    fn tall(mut area: Rect, start: &Position) -> Self {
        let rule_lines = if start.take_limit().is_some() { 3.0 } else { 2.0 };
        let players_height = (area.height() * 0.2 - 40.0).clamp(72.0, 124.0);
        let mut rule = area.cut_top(rule_lines * LINE + 8.0, GAP);
        let menu = rule.cut_right(TOUCH_TARGET, GAP).square();

        let mut players = area.cut_top(players_height, GAP);
        let mut tools = area.cut_bottom(TOUCH_TARGET, GAP);
        tools = tools.at_most((tools.width() - 2.0 * (FREE_CORNER - GAP)).min(340.0), f32::MAX);
        let side_button = (tools.width() - TOUCH_TARGET) / 2.0 - GAP;
        let [undo, redo] = [tools.cut_left(side_button, GAP), tools.cut_right(side_button, GAP)];
        let take = area.cut_bottom(TAKE_HEIGHT, 4.0).at_most(440.0, f32::MAX);
        let messages = area.cut_bottom(2.0 * LINE + 2.0, 4.0);

        let half = (players.width() - GAP) / 2.0;
        let person_width = (half * 0.44).clamp(80.0, 116.0);
        let dish_size = (half - person_width - 2.0).min(players_height);
        let people = [players.cut_left(person_width, 2.0), players.cut_right(person_width, 2.0)];
        let dishes = [players.cut_left(dish_size, 0.0), players.cut_right(dish_size, 0.0)];
        let seats = [0, 1].map(|seat| {
            let mut person = people[seat].at_most(f32::MAX, 104.0);
            let name = person.cut_bottom(NAME_TAG, 2.0);
            SeatLayout { avatar: person.square(), name, dish: dishes[seat].square() }
        });
        Self { rule, menu, help: tools, seats, mat: area, messages, undo, redo, take, ..Self::default() }
    }
}
