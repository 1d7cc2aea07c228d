//! The title screen: a character in a room, behind the table that the buttons lie on.

use bevy::prelude::*;

use super::{Figure, GAP, RectExt, TOUCH_TARGET};
use crate::game::render::Viewport;

pub struct TitleLayout {
    pub player: Rect,
    pub globe: Rect,
    pub logo: Rect,
    pub host: Figure,
    pub bubble: Rect,
    /// Along the edge, beside the host. The bubble ends above it while anyone is there.
    pub friends: Rect,
    pub mat: Rect,
}

impl Viewport {
    pub fn title(&self) -> TitleLayout {
        let mut area = self.rect().inflate(-GAP).at_most(if self.is_wide() { 1000.0 } else { 600.0 }, 900.0);
        let mut top = area;
        let mut top = top.cut_top(TOUCH_TARGET + 0.06 * (area.height() - 556.0).clamp(0.0, 400.0), 0.0);
        let player = top.cut_left(TOUCH_TARGET, GAP).square();
        let globe = top.cut_right(TOUCH_TARGET, GAP).square();
        let (host, logo) = if self.is_wide() {
            let host = Figure::hanging_from(top.center().with_y(top.min.y + 2.0), 0.42 * area.height());
            (host, Rect::new(area.min.x, top.max.y + GAP, host.area().min.x - 5.0 * GAP, host.edge.y - GAP))
        } else {
            let height = (0.28 * area.height()).min(0.53 * area.width());
            let x = area.min.x + 0.6 * height * Figure::WIDTH_TO_HEIGHT;
            (Figure::hanging_from(Vec2::new(x, top.max.y + 5.0), height), top)
        };
        let beside = Rect::new(host.area().max.x + 10.0, top.max.y + GAP, area.max.x, host.edge.y - GAP);
        area.min.y = host.area().max.y + 3.0;
        let friends =
            Rect::new(beside.min.x, host.edge.y - (0.42 * beside.height()).min(64.0), area.max.x, host.edge.y);
        TitleLayout {
            friends,
            player,
            globe,
            logo,
            host,
            bubble: host.by_the_mouth(beside),
            mat: area.at_most(820.0, f32::MAX),
        }
    }
}
