//! Where someone sits, and how large.

use bevy::prelude::*;

/// In a puppet's own units, from the table's edge: up to the top of its head and to its mouth, and down to its paws.
const HEAD: f32 = 106.0;
const MOUTH: f32 = 46.0;
const PAWS: f32 = 10.0;
const WIDTH: f32 = 96.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    /// The middle of the edge that it sits behind.
    pub edge: Vec2,
    /// Points to one of the puppet's units.
    pub scale: f32,
}

impl FarSide {
    /// Without motion it stays where it can speak.
    pub fn place(&self, is_speaking: bool, reduced_motion: bool) -> Figure {
        if is_speaking || reduced_motion { self.speaking } else { self.figure }
    }
}

impl Figure {
    pub const WIDTH_TO_HEIGHT: f32 = WIDTH / (HEAD + PAWS);

    /// `height` counts its paws.
    pub(super) fn hanging_from(top: Vec2, height: f32) -> Self {
        let scale = height / (HEAD + PAWS);
        Self { edge: top + Vec2::Y * HEAD * scale, scale }
    }

    /// As large as fits, behind the bottom of `area`.
    pub(super) fn within(area: Rect) -> Self {
        let scale = (area.size() / Vec2::new(WIDTH, HEAD)).min_element();
        Self { edge: Vec2::new(area.center().x, area.max.y), scale }
    }

    pub fn at(self, x: f32) -> Self {
        Self { edge: self.edge.with_x(x), ..self }
    }

    pub fn area(self) -> Rect {
        let corner = |x, y| self.edge + Vec2::new(x, y) * self.scale;
        Rect { min: corner(-WIDTH / 2.0, -HEAD), max: corner(WIDTH / 2.0, PAWS) }
    }

    pub fn mouth(self) -> Vec2 {
        self.edge - Vec2::Y * MOUTH * self.scale
    }

    /// The part of `room` that is level with its mouth, unless that would be too low for a few lines.
    pub(super) fn by_the_mouth(self, room: Rect) -> Rect {
        let top = (2.0 * self.mouth().y - room.max.y).min(room.max.y - 110.0).max(room.min.y);
        Rect { min: room.min.with_y(top), ..room }
    }
}

/// The far side of the table, with a room behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FarSide {
    pub figure: Figure,
    /// While they speak they make room for the bubble.
    pub speaking: Figure,
    pub bubble: Rect,
}
