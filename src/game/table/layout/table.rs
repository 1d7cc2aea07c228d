//! The table screen: the mat, the two players, and the controls around them.

use bevy::prelude::*;

use super::face_to_face::holds;
use super::{BundleColumns, FREE_CORNER, FarSide, Figure, GAP, HeapBlocks, RectExt, Rows, TOUCH_TARGET, WaitingEdge};
use crate::game::render::Viewport;
use crate::model::coach::XRay;
use crate::model::family::Seat;
use crate::model::journey::Tool;
use crate::model::objects::Objects;
use crate::rules::{Position, Secret};

pub(super) const LINE: f32 = 20.0;
pub(super) const NAME_TAG: f32 = 24.0;
pub(super) const TAKE_HEIGHT: f32 = 54.0;
/// The least height of a chart: two lines of cells, with two figures in each.
const CHART: f32 = 104.0;
const LEAST_ROWS_WIDTH: f32 = 170.0;
const STRIP: f32 = 32.0;
/// With no panel a strip holds one line of text.
const THIN_STRIP: f32 = 22.0;
/// Words never make the mat, or a lane of it, lower than this.
const LEAST_MAT: f32 = 170.0;
const LEAST_LANE: f32 = 26.0;
/// Nor does the opponent make it lower than this, which the result needs, or than the X-ray needs.
const LEAST_MAT_BY_OPPONENT: [f32; 2] = [190.0, 240.0];
pub(super) const WIDEST_NAME: f32 = 128.0;
pub(super) const WIDEST_TOOL: f32 = 110.0;
pub(super) const LEAST_FIGURE: f32 = 48.0;
/// Beside the coach's panel a dish is still something to aim at.
pub(super) const LEAST_DISH: f32 = 52.0;

/// What changes the usual screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// Which have a place, in the order of [`Tool::ALL`].
    pub tools: [bool; 4],
    /// Whether the near player is shown. Someone who plays alone needs no picture, and all of us are in the audience.
    pub near_figure: bool,
    /// The coach's panel, in place of the line for messages.
    pub panel: bool,
    /// A strip above the panel or the messages, for the mode to draw on. Many rows on a low screen crowd a thin one out.
    pub strip: bool,
    /// A part of the mat for the mode to draw on. The X-ray takes its place.
    pub chart: bool,
    /// Room for the faces of everyone at a game night.
    pub audience: Option<AudiencePlace>,
    pub x_ray: bool,
    pub binary: bool,
    /// A lone row lies in groups of this many.
    pub group: Option<usize>,
    /// The rows all begin at the left, so that their lengths can be compared.
    pub is_aligned: bool,
    /// The players sit at opposite edges, and this one is to act.
    pub face_to_face: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AudiencePlace {
    /// Behind the far edge, beside the opponent.
    Room,
    /// On a strip that is high enough for buttons.
    HighStrip,
    ThinStrip,
}

impl AudiencePlace {
    pub fn for_window(viewport: Viewport, is_face_to_face: bool) -> Self {
        match (viewport.is_wide(), is_face_to_face) {
            (true, false) if viewport.size.y >= 480.0 => Self::Room,
            (false, false) => Self::HighStrip,
            (_, true) if viewport.size.y >= if viewport.is_wide() { 520.0 } else { 700.0 } => Self::HighStrip,
            _ => Self::ThinStrip,
        }
    }
}

impl Extras {
    /// With the gap under it.
    pub(super) fn strip_room(self) -> f32 {
        match (self.strip, self.panel, self.audience) {
            (false, ..) => 0.0,
            (_, true, _) => 3.0 + STRIP,
            (.., Some(AudiencePlace::HighStrip)) => 3.0 + TOUCH_TARGET,
            _ => 3.0 + THIN_STRIP,
        }
    }

    pub(super) fn cut_strip(self, area: &mut Rect) -> Option<Rect> {
        self.strip.then(|| area.cut_top(self.strip_room() - 3.0, 3.0))
    }

    pub(super) fn tool_count(self) -> f32 {
        self.tools.iter().filter(|&&has_place| has_place).count() as f32
    }

    /// The tools' places, side by side in the middle of `bar`.
    pub(super) fn tools_along(self, bar: Rect) -> [Option<Rect>; 4] {
        let count = self.tool_count();
        let mut places = bar.at_most(count * (WIDEST_TOOL + GAP), f32::MAX).columns(count as usize, GAP).into_iter();
        self.tools.map(|has_place| has_place.then(|| places.next()).flatten())
    }
}

/// What the words round the mat have been measured to need. The mat gives up as much of it as it can.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct TextRoom {
    pub rule_height: f32,
    pub take_height: f32,
    pub messages_height: f32,
    pub bubble_height: f32,
    pub name_width: f32,
}

#[derive(Default, Debug, PartialEq)]
pub struct TableLayout {
    pub rule: Rect,
    pub menu: Rect,
    pub seats: [SeatLayout; 2],
    /// Face to face there is none.
    pub far_side: Option<FarSide>,
    pub mat: Rect,
    /// Where the matchbox or the purse rests, if there is room on the wood.
    pub holder: Option<Rect>,
    pub rows: Rows,
    pub x_ray_layout: XRayLayout,
    /// What the X-ray shows: the position that the selection would leave.
    pub x_ray: Option<XRay>,
    /// The last move, any notice, and whatever the coach says.
    pub messages: Rect,
    pub strip: Option<Rect>,
    pub chart: Option<Rect>,
    /// For an audience in the room.
    pub gallery: Option<Rect>,
    /// In the order of [`Tool::ALL`].
    pub tools: [Option<Rect>; 4],
    /// What a question's answers may cover besides Take. In a wide window it includes Take.
    pub tool_bar: Rect,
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
    /// They share it with the Nim rows that they are worth, which lie level with them.
    Values(Rect),
}

#[derive(Clone, Copy, Default, Debug, PartialEq)]
pub struct SeatLayout {
    /// Behind the name tag, for a player who is not in the room.
    pub figure: Option<Figure>,
    pub name: Option<Rect>,
    pub dish: Rect,
}

impl SeatLayout {
    /// With the name along the bottom of `person`.
    pub(super) fn new(person: Option<Rect>, dish: Rect) -> Self {
        let Some(mut person) = person else { return Self { figure: None, name: None, dish } };
        let name = person.cut_bottom(NAME_TAG, 0.0);
        Self { figure: Some(Figure::within(person)), name: Some(name), dish }
    }
}

impl TableLayout {
    pub fn new(viewport: Viewport, start: &Position, objects: Objects, extras: Extras) -> Self {
        Self::with_room(viewport, start, objects, extras, TextRoom::default())
    }

    pub fn with_room(viewport: Viewport, start: &Position, objects: Objects, extras: Extras, room: TextRoom) -> Self {
        let frame = |more: TextRoom, figure_height: f32| {
            let area = viewport.rect().inflate(-GAP);
            match extras.face_to_face {
                Some(reader) => Self::face_to_face(viewport, area, extras, more, reader),
                None if viewport.is_wide() => Self::wide(viewport, area, extras, more, figure_height),
                None => Self::tall(viewport, area, extras, more, figure_height),
            }
        };
        let lanes = LEAST_LANE * start.rows().len() as f32;
        let usual = frame(TextRoom { name_width: room.name_width, ..default() }, LEAST_FIGURE);
        if extras.strip && !extras.panel && usual.mat.height() < lanes {
            let is_high = extras.audience == Some(AudiencePlace::HighStrip);
            let thinner = Extras { strip: is_high, audience: None, ..extras };
            return Self::with_room(viewport, start, objects, thinner, room);
        }
        if extras.face_to_face.is_some() && !holds(usual.mat, start, extras) {
            return Self::with_room(viewport, start, objects, Extras { face_to_face: None, ..extras }, room);
        }
        let mut spare = (usual.mat.height() - lanes.max(LEAST_MAT)).max(0.0);
        let mut grant = |needed: f32, place: Rect, copies: f32| {
            let more = (needed - place.height()).clamp(0.0, spare / copies);
            spare -= more * copies;
            more
        };
        let edges = if extras.face_to_face.is_some() { 2.0 } else { 1.0 };
        let more = TextRoom {
            take_height: grant(room.take_height, usual.take, edges),
            rule_height: grant(room.rule_height, usual.rule, edges),
            messages_height: grant(room.messages_height, usual.messages, if extras.panel { 1.0 } else { edges }),
            bubble_height: usual.far_side.map_or(0.0, |side| grant(room.bubble_height, side.bubble, 1.0)),
            ..room
        };

        // The opponent is as large as leaves the objects fit for a finger, or as large as they could be.
        let touch_target = TOUCH_TARGET / viewport.zoom.max(1.0);
        let mut layout = frame(more, LEAST_FIGURE).with_rows(start, objects, extras, touch_target);
        let least_cell = layout.rows.cell.min_element().min(touch_target + 0.01) - 0.001;
        let least_length = if objects.shape().is_long() { layout.rows.object_size.min(touch_target) } else { 0.0 };
        let least_mat =
            layout.mat.height().min(LEAST_MAT_BY_OPPONENT[usize::from(extras.x_ray || extras.chart)].max(lanes));
        let least_columns = layout.rows.columns.min(7);
        let mut low = LEAST_FIGURE;
        let mut high = (0.37 * viewport.size.y).min(0.53 * viewport.size.x).min(250.0);
        let mut height = high;
        while high - low > 2.0 && layout.far_side.is_some() {
            let larger = Some(frame(more, height)).filter(|larger| larger.mat.height() >= least_mat);
            let larger = larger.map(|larger| larger.with_rows(start, objects, extras, touch_target));
            let is_fit = |Self { rows, .. }: &Self| {
                rows.cell.min_element() >= least_cell
                    && rows.object_size >= least_length
                    && rows.columns >= least_columns
            };
            if let Some(larger) = larger.filter(is_fit) {
                layout = larger;
                low = height;
            } else {
                high = height;
            }
            height = (low + high) / 2.0;
        }

        if layout.rows.cell.min_element() * viewport.zoom < TOUCH_TARGET {
            let mut steppers = [layout.take.cut_left(TOUCH_TARGET, GAP), layout.take.cut_right(TOUCH_TARGET, GAP)];
            if layout.reader() == Seat::Guest && !start.has_gaps() {
                steppers.reverse();
            }
            layout.steppers = Some(steppers);
        }
        layout
    }

    fn with_rows(mut self, start: &Position, objects: Objects, extras: Extras, touch_target: f32) -> Self {
        let longest = start.rows().iter().copied().max().filter(|_| extras.is_aligned);
        let sizes: Vec<u32> = start.rows().iter().map(|&size| longest.unwrap_or(size)).collect();
        let rows_in = |area| Rows::new(area, &sizes, extras.group, objects, touch_target);
        (self.x_ray_layout, self.rows) = match extras.x_ray.then(|| start.secret()) {
            Some(Secret::NimSum) => {
                let (columns, rows) = BundleColumns::new(self.mat, start, objects, extras.binary);
                (XRayLayout::Columns(Box::new(columns)), rows)
            }
            Some(Secret::Bundles { .. }) => {
                let (blocks, rows) = HeapBlocks::new(self.mat, start, objects);
                (XRayLayout::Heap(blocks), rows)
            }
            Some(Secret::SafePairs(_)) => {
                let mut rest = self.mat;
                let size = self.mat.size();
                let board = if size.x > size.y {
                    rest.cut_right(0.5 * size.x, -8.0)
                } else {
                    rest.cut_bottom(0.5 * size.y, -8.0)
                };
                (XRayLayout::Board(board.inflate(-10.0)), rows_in(rest))
            }
            Some(Secret::Values(_)) => {
                let mut rest = self.mat;
                let values = rest.cut_right((0.36 * self.mat.width()).min(self.mat.width() - LEAST_ROWS_WIDTH), -6.0);
                (XRayLayout::Values(values), rows_in(rest))
            }
            None if extras.chart => {
                let mut rest = self.mat;
                self.chart =
                    Some(rest.cut_bottom((0.44 * self.mat.height()).clamp(CHART, 2.0 * CHART), -8.0).inflate(-8.0));
                (XRayLayout::Unchanged, rows_in(rest))
            }
            Some(Secret::Runs(_)) | None => (XRayLayout::Unchanged, rows_in(self.mat)),
        };
        self
    }

    pub fn tool(&self, tool: Tool) -> Option<Rect> {
        self.tools[tool as usize]
    }

    /// What a mode pins a player's badge to: their figure by the name tag, or else their dish.
    pub fn badge_holder(&self, seat: Seat) -> Rect {
        let SeatLayout { figure, dish, .. } = self.seats[seat.index()];
        match figure {
            Some(figure) if self.is_across(seat) => figure.area().turned_about(figure.edge),
            Some(figure) => figure.area(),
            None => dish,
        }
    }

    /// Take with its steppers: where answers go while nobody is picking.
    pub fn answers(&self) -> Rect {
        self.steppers.into_iter().flatten().fold(self.take, |all, part| all.union(part))
    }

    /// The size of an object held up over the mat: the tossed coin, or the last one taken.
    pub fn showpiece(&self) -> f32 {
        (self.mat.size().min_element() * 0.36).min(130.0)
    }
}

/// A bar along the bottom, clear of the free corner. It is centred, unless that would leave it under `least` wide.
pub(super) fn clear_bar(viewport: Viewport, strip: Rect, least: f32, most: f32) -> Rect {
    let right = strip.max.x.min(viewport.size.x - FREE_CORNER);
    let centred = strip.at_most((2.0 * (right - strip.center().x)).min(most), f32::MAX);
    Rect::new(centred.min.x.min(right - least).max(strip.min.x), strip.min.y, centred.max.x, strip.max.y)
}
