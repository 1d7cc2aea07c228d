//! Where things are in the house, and where the house is in the window. `docs/art.md` has the same places.
//!
//! The house is measured in the units of its pictures, with `y` downwards.

use bevy::prelude::*;

use crate::game::render::Viewport;
use crate::game::ui::prelude::*;
use crate::model::journey::{Room, Stage};

pub const ROOM_SIDE: f32 = 400.0;
const WHOLE: Rect = Rect { min: Vec2::new(1620.0, 640.0), max: Vec2::new(3110.0, 2910.0) };
/// With the sky round it, as far as the nearest room.
pub const MOON: Rect = Rect { min: Vec2::new(2820.0, 640.0), max: Vec2::new(3140.0, 960.0) };

/// From a room's top left corner. Whoever walks is placed by their feet, and all else by its middle.
pub const HOST: Vec2 = Vec2::new(270.0, 267.0);
pub const ANIMAL: Vec2 = Vec2::new(148.0, 390.0);
pub const BOOK: Vec2 = Vec2::new(45.0, 326.0);
pub const PRESENT: Vec2 = Vec2::new(369.0, 362.0);

const FOOTER: f32 = 54.0;

pub fn area(room: &Room) -> Rect {
    Rect::from_corners(room.at.into(), Vec2::from(room.at) + ROOM_SIDE)
}

/// The strip of its room, from ceiling to shelf, that holds a table's lamp, its stars and its prize.
pub fn bay(stage: Stage) -> Rect {
    let room = area(Room::of(stage));
    Rect { max: room.max.with_y(room.min.y + 192.0), ..room }.columns(Stage::of_chapter(stage.chapter).len(), 0.0)
        [stage.nth]
}

/// The corners of a walk along floors and up or down the stairs. House and garden meet on the ground floor.
pub fn route(from: Vec2, room: &Room, spot: Vec2) -> Vec<Vec2> {
    let to = area(room).min + spot;
    let nearest = Room::all().iter().map(|it| it.stairs).min_by_key(|x| (x - from.x).abs() as u32).unwrap_or(from.x);
    let ground = area(Room::of(Stage::default())).min.y + ANIMAL.y;
    let crossing = if nearest == room.stairs { from.y } else { ground };
    let mut corners = vec![from];
    if (from.y - to.y).abs() > ROOM_SIDE / 2.0 || crossing != from.y {
        corners.extend([from.with_x(nearest), Vec2::new(nearest, crossing)]);
        corners.extend([Vec2::new(room.stairs, crossing), to.with_x(room.stairs)]);
    }
    corners.push(to);
    corners
}

pub fn length(route: &[Vec2]) -> f32 {
    route.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

/// The point that `part` of the way along it.
pub fn along(route: &[Vec2], part: f32) -> Vec2 {
    let mut left = part * length(route);
    route.iter().copied().fold(route[0], |at, corner| {
        let next = at.move_towards(corner, left.max(0.0));
        left -= at.distance(corner);
        next
    })
}

/// What the camera sees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// The point of the house in the middle of the window.
    pub centre: Vec2,
    /// Points to a unit.
    pub scale: f32,
}

impl Framing {
    /// One room or the whole house, as large as fits in `place`.
    fn of(room: Option<&Room>, place: Rect, viewport: &Viewport) -> Self {
        let shown = room.map_or(WHOLE, area);
        let scale = (place.size() / shown.size()).min_element();
        Self { centre: shown.center() - (place.center() - viewport.rect().center()) / scale, scale }
    }

    /// With the controls clear of it.
    pub fn usual(room: Option<&Room>, viewport: &Viewport) -> Self {
        Self::of(room, HouseLayout::new(viewport, room.is_none()).picture, viewport)
    }

    /// In the whole window.
    pub fn filling(room: Option<&Room>, viewport: &Viewport) -> Self {
        Self::of(room, viewport.rect().inflate(-GAP), viewport)
    }

    pub fn towards(self, other: Self, part: f32) -> Self {
        let part = EaseFunction::CubicInOut.sample_clamped(part);
        Self {
            centre: self.centre.lerp(other.centre, part),
            scale: 1.0 / self.scale.recip().lerp(other.scale.recip(), part),
        }
    }

    pub fn view(self, viewport: &Viewport) -> Rect {
        Rect::from_center_size(self.centre, viewport.size / self.scale)
    }

    pub fn on_screen(self, area: Rect, viewport: &Viewport) -> Rect {
        Rect::from_center_size(
            viewport.size / 2.0 + (area.center() - self.centre) * self.scale,
            area.size() * self.scale,
        )
    }
}

/// In points.
pub struct HouseLayout {
    pub bar: Rect,
    /// What the controls leave to the house.
    pub picture: Rect,
    pub card: Rect,
    pub footer: Rect,
}

impl HouseLayout {
    pub fn new(viewport: &Viewport, is_whole: bool) -> Self {
        let mut picture = viewport.rect();
        let width = (0.36 * picture.width()).clamp(248.0, 340.0);
        let side = if viewport.is_wide() { picture.cut_right(width, 0.0) } else { picture.at_most(520.0, f32::MAX) };
        let mut card = side.inflate(-GAP);
        let bar = card.cut_top(TOUCH_TARGET, GAP);
        let mut footer = card.cut_bottom(FOOTER, GAP);
        let inset = (footer.max.x - viewport.free_corner().min.x).max(0.0);
        footer.max.x -= inset;
        if !viewport.is_wide() {
            footer.min.x += inset;
            let height = if is_whole { 0.0 } else { (card.height() - picture.width() - GAP).clamp(124.0, 230.0) };
            card = card.cut_bottom(height, 0.0);
            picture = Rect::new(0.0, bar.max.y + GAP, picture.max.x, card.min.y - GAP);
        }
        Self { bar, picture, card, footer }
    }
}
