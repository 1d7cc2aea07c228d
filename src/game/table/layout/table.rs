//! The table screen: the mat, the two players, and the controls around them.

use bevy::prelude::*;

use super::face_to_face::holds;
use super::{BundleColumns, FREE_CORNER, GAP, HeapBlocks, RectExt, Rows, TOUCH_TARGET, WaitingEdge};
use crate::game::render::Viewport;
use crate::model::coach::XRay;
use crate::model::family::Seat;
use crate::model::objects::Objects;
use crate::rules::{Position, Secret};

pub(super) const LINE: f32 = 20.0;
pub(super) const NAME_TAG: f32 = 24.0;
pub(super) const TAKE_HEIGHT: f32 = 54.0;
const STRIP: f32 = 32.0;
/// With no panel a strip holds one line of text.
const THIN_STRIP: f32 = 22.0;
/// Words never make the mat, or a lane of it, lower than this.
const LEAST_MAT: f32 = 170.0;
const LEAST_LANE: f32 = 26.0;
pub(super) const WIDEST_NAME: f32 = 128.0;
const LEAST_FACE: f32 = 48.0;
/// Beside the coach's panel a dish is still something to aim at.
const LEAST_DISH: f32 = 52.0;

/// What changes the usual screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// The Hint and X-ray buttons.
    pub aids: bool,
    /// The coach's panel, in place of the line for messages.
    pub panel: bool,
    /// A strip above the panel or the messages, for the mode to draw on. Many rows on a low screen crowd a thin one out.
    pub strip: bool,
    pub x_ray: bool,
    pub binary: bool,
    /// The players sit at opposite edges, and this one is to act.
    pub face_to_face: Option<Seat>,
}

impl Extras {
    /// With the gap under it.
    pub(super) fn strip_room(self) -> f32 {
        if self.strip { 3.0 + if self.panel { STRIP } else { THIN_STRIP } } else { 0.0 }
    }
}

/// What the words round the mat have been measured to need. The mat gives up as much of it as it can.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct TextRoom {
    pub rule_height: f32,
    pub take_height: f32,
    pub messages_height: f32,
    pub name_width: f32,
}

#[derive(Default, Debug, PartialEq)]
pub struct TableLayout {
    pub rule: Rect,
    pub menu: Rect,
    pub help: Rect,
    pub seats: [SeatLayout; 2],
    pub mat: Rect,
    pub rows: Rows,
    pub x_ray_layout: XRayLayout,
    /// What the X-ray shows: the position that the selection would leave.
    pub x_ray: Option<XRay>,
    /// The last move, any notice, and whatever the coach says.
    pub messages: Rect,
    pub strip: Option<Rect>,
    pub undo: Rect,
    pub redo: Rect,
    /// Hint and X-ray.
    pub aids: Option<[Rect; 2]>,
    pub take: Rect,
    /// − and +, where the objects are too small for a finger.
    pub steppers: Option<[Rect; 2]>,
    /// Face to face, `rule` and `take` are those of the player who is to act.
    pub waiting: Option<WaitingEdge>,
}

/// How the X-ray has rearranged the mat.
#[derive(Default, Debug, PartialEq)]
pub enum XRayLayout {
    #[default]
    Unchanged,
    Columns(Box<BundleColumns>),
    Heap(HeapBlocks),
    /// The rows share the mat with a board.
    Board(Rect),
}

#[derive(Default, Debug, PartialEq)]
pub struct SeatLayout {
    pub avatar: Rect,
    pub name: Rect,
    pub dish: Rect,
}

impl TableLayout {
    pub fn new(viewport: Viewport, start: &Position, objects: Objects, extras: Extras) -> Self {
        Self::with_room(viewport, start, objects, extras, TextRoom::default())
    }

    pub fn with_room(viewport: Viewport, start: &Position, objects: Objects, extras: Extras, room: TextRoom) -> Self {
        let frame = |more: TextRoom| {
            let area = viewport.rect().inflate(-GAP);
            let mut layout = match extras.face_to_face {
                Some(reader) => Self::face_to_face(viewport, area, extras, more, reader),
                None if viewport.is_wide() => Self::wide(viewport, area, extras, more),
                None => Self::tall(viewport, area, start, extras, more),
            };
            layout.strip = extras.strip.then(|| layout.messages.cut_top(extras.strip_room() - 3.0, 3.0));
            layout
        };
        let usual = frame(TextRoom { name_width: room.name_width, ..default() });
        if extras.strip && !extras.panel && usual.mat.height() < LEAST_LANE * start.rows().len() as f32 {
            return Self::with_room(viewport, start, objects, Extras { strip: false, ..extras }, room);
        }
        if extras.face_to_face.is_some() && !holds(usual.mat, start, extras) {
            return Self::with_room(viewport, start, objects, Extras { face_to_face: None, ..extras }, room);
        }
        let mut spare = (usual.mat.height() - (LEAST_LANE * start.rows().len() as f32).max(LEAST_MAT)).max(0.0);
        let mut grant = |needed: f32, place: Rect, copies: f32| {
            let more = (needed - place.height()).clamp(0.0, spare / copies);
            spare -= more * copies;
            more
        };
        let edges = if extras.face_to_face.is_some() { 2.0 } else { 1.0 };
        let mut layout = frame(TextRoom {
            take_height: grant(room.take_height, usual.take, edges),
            rule_height: grant(room.rule_height, usual.rule, edges),
            messages_height: grant(room.messages_height, usual.messages, 1.0),
            ..room
        });
        let rows_in = |area| Rows::new(area, start.rows(), objects, TOUCH_TARGET / viewport.zoom.max(1.0));
        (layout.x_ray_layout, layout.rows) = match extras.x_ray.then(|| start.secret()) {
            Some(Secret::NimSum) => {
                let (columns, rows) = BundleColumns::new(layout.mat, start, objects, extras.binary);
                (XRayLayout::Columns(Box::new(columns)), rows)
            }
            Some(Secret::Bundles { .. }) => {
                let (blocks, rows) = HeapBlocks::new(layout.mat, start, objects);
                (XRayLayout::Heap(blocks), rows)
            }
            Some(Secret::SafePairs(_)) => {
                let mut rest = layout.mat;
                let size = layout.mat.size();
                let board = if size.x > size.y {
                    rest.cut_right(0.5 * size.x, -8.0)
                } else {
                    rest.cut_bottom(0.5 * size.y, -8.0)
                };
                (XRayLayout::Board(board.inflate(-10.0)), rows_in(rest))
            }
            Some(Secret::Runs(_)) | None => (XRayLayout::Unchanged, rows_in(layout.mat)),
        };
        if layout.rows.cell.min_element() * viewport.zoom < TOUCH_TARGET {
            let mut steppers = [layout.take.cut_left(TOUCH_TARGET, GAP), layout.take.cut_right(TOUCH_TARGET, GAP)];
            if layout.reader() == Seat::Guest && !start.traits().leaves_gaps {
                steppers.reverse();
            }
            layout.steppers = Some(steppers);
        }
        layout
    }

    /// Take with its steppers: where answers go while nobody is picking.
    pub fn answers(&self) -> Rect {
        self.steppers.into_iter().flatten().fold(self.take, |all, part| all.union(part))
    }

    /// The size of an object held up over the mat: the tossed coin, or the last one taken.
    pub fn showpiece(&self) -> f32 {
        (self.mat.size().min_element() * 0.36).min(130.0)
    }

    /// The heights in `more` are added to the usual ones.
    fn wide(viewport: Viewport, area: Rect, extras: Extras, more: TextRoom) -> Self {
        let mut area = area.at_most(1180.0, 760.0);
        let spare = ((area.height() - 348.0) / 200.0).clamp(0.0, 1.0);
        let gap = 4.0 + 4.0 * spare;
        area.max.y -= 6.0 * spare;

        let mut top = area.cut_top(TOUCH_TARGET + more.rule_height, gap);
        let help = top.cut_left(TOUCH_TARGET, GAP).square();
        let menu = top.cut_right(TOUCH_TARGET, GAP).square();
        let bar = area.cut_bottom(TAKE_HEIGHT + 6.0 * spare + more.take_height, gap - 2.0);
        let mut bar =
            clear_bar(viewport, bar, if extras.aids { 600.0 } else { 0.0 }, if extras.aids { 840.0 } else { 600.0 });
        let aid_width = if extras.aids { (bar.width() * 0.11).max(54.0) } else { 0.0 };
        let side_button = ((bar.width() - 330.0) / 2.0 - aid_width).clamp(TOUCH_TARGET, 116.0);
        let [undo, redo] = [bar.cut_left(side_button, GAP), bar.cut_right(side_button, GAP)];
        let aids = extras.aids.then(|| [bar.cut_left(aid_width, GAP), bar.cut_right(aid_width, GAP)]);

        let (seats, messages) = if extras.panel {
            area.max.y -= 3.0;
            let mut column = area.cut_right((area.width() * 0.35).clamp(232.0, 330.0), gap + 4.0 * spare);
            let seats = if column.height() > 380.0 && more.name_width < column.width() / 2.0 - 60.0 {
                stacked_seats(column.cut_top(column.height() * 0.4, gap))
            } else {
                let height = (column.height() * 0.3).clamp(LEAST_DISH + 10.0, 104.0);
                facing_seats(&mut column, height, gap, more.name_width)
            };
            (seats, column)
        } else {
            let messages =
                area.cut_bottom(LINE + 2.0 + 4.0 * spare + extras.strip_room() + more.messages_height, gap - 1.0);
            // A row of seven needs about 440 points of mat; the players get the rest.
            let side = ((area.width() - 456.0 - 30.0 * spare) / 2.0).min(area.height() * 0.46).max(84.0);
            let side = side.max(more.name_width.min(WIDEST_NAME));
            let seats =
                [area.cut_left(side, gap + 4.0 * spare), area.cut_right(side, gap + 4.0 * spare)].map(|mut column| {
                    let avatar = column.cut_top((column.height() * 0.3).min(side * 0.7), 4.0).square();
                    let name =
                        column.cut_top(NAME_TAG + 4.0 * spare, GAP).at_most(more.name_width.max(116.0), f32::MAX);
                    SeatLayout { avatar, name, dish: column.inflate(-6.0 * spare).square() }
                });
            (seats, messages)
        };
        Self { rule: top, menu, help, seats, mat: area, messages, undo, redo, aids, take: bar, ..Self::default() }
    }

    fn tall(viewport: Viewport, mut area: Rect, start: &Position, extras: Extras, more: TextRoom) -> Self {
        let rule_lines = if start.take_limit().is_some() || start.variant().is_cousin() { 3.0 } else { 2.0 };
        let (players_height, messages_height) = if extras.panel {
            (
                (area.height() * 0.2 - 50.0).clamp(LEAST_DISH + 12.0, 104.0),
                (area.height() * 0.14).clamp(4.0 * LINE + 6.0, 120.0),
            )
        } else {
            ((area.height() * 0.2 - 40.0).clamp(72.0, 124.0), 2.0 * LINE + 2.0)
        };
        let mut rule = area.cut_top(rule_lines * LINE + 8.0 + more.rule_height, GAP);
        let menu = rule.cut_right(TOUCH_TARGET, GAP).square();
        let seats = facing_seats(&mut area, players_height, GAP, more.name_width);

        let tools = area.cut_bottom(TOUCH_TARGET, GAP);
        let tools =
            clear_bar(viewport, tools, if extras.aids { 276.0 } else { 0.0 }, if extras.aids { 440.0 } else { 340.0 });
        let take = area.cut_bottom(TAKE_HEIGHT + more.take_height, 4.0).at_most(440.0, f32::MAX);
        let messages = area.cut_bottom(messages_height + extras.strip_room() + more.messages_height, 4.0);
        Self { rule, menu, seats, mat: area, messages, take, ..Self::with_tools(tools, extras) }
    }

    /// Undo and redo at the ends of a bar, and How to play in its middle.
    pub(super) fn with_tools(mut tools: Rect, extras: Extras) -> Self {
        let half = (tools.width() - TOUCH_TARGET) / 2.0 - GAP;
        let side_button = if extras.aids { (half * 0.42).max(TOUCH_TARGET) } else { half };
        let [undo, redo] = [tools.cut_left(side_button, GAP), tools.cut_right(side_button, GAP)];
        let aid_width = half - side_button - GAP;
        let aids = extras.aids.then(|| [tools.cut_left(aid_width, GAP), tools.cut_right(aid_width, GAP)]);
        Self { help: tools, undo, redo, aids, ..Self::default() }
    }
}

/// A bar along the bottom, clear of the free corner. It is centred, unless that would leave it under `least` wide.
pub(super) fn clear_bar(viewport: Viewport, strip: Rect, least: f32, most: f32) -> Rect {
    let right = strip.max.x.min(viewport.size.x - FREE_CORNER);
    let centred = strip.at_most((2.0 * (right - strip.center().x)).min(most), f32::MAX);
    Rect::new(centred.min.x.min(right - least).max(strip.min.x), strip.min.y, centred.max.x, strip.max.y)
}

/// Cuts a strip off the top, with a player at each end and their dishes between them.
fn facing_seats(area: &mut Rect, height: f32, gap: f32, name_width: f32) -> [SeatLayout; 2] {
    let half = (area.width() - GAP) / 2.0 - 2.0;
    let person_width = (half - height).clamp(LEAST_FACE, 116.0).max(name_width);
    let dish_size = (half - person_width).min(height);
    if dish_size < LEAST_DISH {
        return long_named_seats(area.cut_top(height.max(LEAST_DISH + NAME_TAG + 2.0), gap));
    }
    let mut strip = area.cut_top(height, gap);
    let people = [strip.cut_left(person_width, 2.0), strip.cut_right(person_width, 2.0)];
    let dishes = [strip.cut_left(dish_size, 0.0), strip.cut_right(dish_size, 0.0)];
    [0, 1].map(|seat| {
        let mut person = people[seat].at_most(f32::MAX, 104.0);
        let name = person.cut_bottom(NAME_TAG, 2.0);
        SeatLayout { avatar: person.square(), name, dish: dishes[seat].square() }
    })
}

/// The same, with each name running under both face and dish.
fn long_named_seats(mut strip: Rect) -> [SeatLayout; 2] {
    let names = strip.cut_bottom(NAME_TAG, 2.0).columns(2, GAP);
    let places = strip.columns(4, GAP);
    [0, 1].map(|seat| SeatLayout {
        avatar: places[3 * seat].square(),
        name: names[seat],
        dish: places[1 + seat].square(),
    })
}

/// Each player's face and name in a line, over a large dish.
fn stacked_seats(area: Rect) -> [SeatLayout; 2] {
    let halves = area.columns(2, GAP);
    [0, 1].map(|seat| {
        let mut half = halves[seat];
        let mut person = half.cut_top(54.0, 4.0);
        let avatar = if seat == 0 { person.cut_left(54.0, 3.0) } else { person.cut_right(54.0, 3.0) };
        SeatLayout { avatar, name: person.at_most(f32::MAX, NAME_TAG + 4.0), dish: half.square() }
    })
}
