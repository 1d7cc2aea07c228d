//! Where everything goes, as pure functions of the window and the table.
//!
//! Lengths are points from the top left corner. A point is one logical pixel on a phone, and
//! grows with larger windows so that the whole game does.

mod bays;
mod cut;
mod rows;
mod table;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

pub use bays::Bays;
pub use cut::Cut;
pub use rows::Rows;
pub use table::{Extras, TableLayout};

use super::Dish;
use crate::coach::{Machine, Study, XRay};
use crate::objects::Objects;
use crate::play::{Aids, Selection, Session, Settings};
use crate::rules::{Limits, Position};

/// The smallest thing a finger can be asked to hit.
pub const TOUCH_TARGET: f32 = 44.0;
pub const GAP: f32 = 6.0;
/// itch.io lays its fullscreen button over this much of the bottom right corner.
pub const FREE_CORNER: f32 = 48.0;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// Logical pixels to a point.
    pub zoom: f32,
    wide: bool,
}

impl Viewport {
    pub fn new(window: Vec2) -> Self {
        Self::magnified(window, 1.0)
    }

    /// Everything is larger by `factor`, or by as much of it as still fits.
    fn magnified(window: Vec2, factor: f32) -> Self {
        let window = window.max(Vec2::ONE);
        // A nearly square window is laid out tall, if it is high enough for that.
        let wide = window.x > window.y * if window.y < 568.0 { 1.0 } else { 1.1 };
        // Beyond this size the layouts are magnified.
        let roomy = if wide { Vec2::new(940.0, 560.0) } else { Vec2::new(480.0, 800.0) };
        let zoom =
            (factor * (window / roomy).min_element().max(1.0)).min((window / smallest_window(wide)).min_element());
        Self { size: window / zoom, zoom, wide }
    }

    pub fn is_wide(&self) -> bool {
        self.wide
    }

    pub fn rect(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }

    /// `area`, narrowed if it would reach into the free corner.
    pub fn clear_of_corner(&self, mut area: Rect) -> Rect {
        if area.max.y > self.size.y - FREE_CORNER {
            area.max.x = area.max.x.min(self.size.x - FREE_CORNER);
        }
        area
    }
}

/// The smallest that the layouts fit.
pub fn smallest_window(wide: bool) -> Vec2 {
    if wide { Vec2::new(568.0, 320.0) } else { Vec2::new(320.0, 568.0) }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(Vec2::new(1280.0, 720.0))
    }
}

#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    pub table: TableLayout,
    pub title: TitleLayout,
    /// The mat on which set-up, settings and help are laid out.
    pub page: Rect,
}

impl Layout {
    pub fn dish(&self, dish: Dish) -> Rect {
        match dish {
            Dish::Of(seat) => self.table.seats[seat.index()].dish,
            Dish::Toys => self.title.dish,
        }
    }

    pub fn is_on_a_dish(&self, point: Vec2, at_table: bool) -> bool {
        Dish::ALL.into_iter().any(|dish| (dish != Dish::Toys) == at_table && self.dish(dish).contains(point))
    }
}

#[derive(Default, PartialEq)]
pub struct TitleLayout {
    pub mat: Rect,
    pub name: Rect,
    pub dish: Rect,
    pub buttons: Rect,
}

impl TitleLayout {
    fn new(viewport: Viewport) -> Self {
        let margin = (viewport.size.min_element() * 0.1 - 24.0).max(GAP);
        let mat = viewport.rect().inflate(-margin).at_most(900.0, 820.0);
        let mut area = mat.inflate(-18.0);
        if viewport.is_wide() {
            let mut words = area.cut_left((area.width() * 0.5).max(280.0), GAP).at_most(340.0, 430.0);
            let name = words.cut_top(words.height() * 0.33 - 24.0, words.height() * 0.06 - 13.0);
            Self { mat, name, dish: area.inflate(-8.0).square(), buttons: words }
        } else {
            // Clear of the free corner, so that the buttons stay centred.
            area.max.y = area.max.y.min(viewport.size.y - FREE_CORNER);
            let name = area.cut_top((area.height() * 0.17).min(120.0), GAP);
            let buttons = area.cut_bottom((area.height() * 0.53).min(280.0), 2.0 * GAP).at_most(360.0, f32::MAX);
            Self { mat, name, dish: area.inflate(-4.0).square(), buttons }
        }
    }
}

pub(super) fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut viewport: ResMut<Viewport>,
) {
    viewport.set_if_neq(if settings.large_text {
        Viewport::magnified(window.size(), 2.0)
    } else {
        Viewport::new(window.size())
    });
}

pub(super) fn arrange(
    (viewport, session, selection, aids): (Res<Viewport>, Res<Session>, Res<Selection>, Res<Aids>),
    mut layout: ResMut<Layout>,
) {
    if viewport.is_changed() || session.is_changed() || aids.is_changed() || (aids.x_ray && selection.is_changed()) {
        let largest_page = if viewport.is_wide() { Vec2::new(880.0, 510.0) } else { Vec2::new(540.0, 800.0) };
        layout.set_if_neq(Layout {
            table: lay_table(*viewport, &session, &selection, &aids),
            title: TitleLayout::new(*viewport),
            page: viewport.rect().inflate(-2.0).at_most(largest_page.x, largest_page.y),
        });
    }
}

fn lay_table(viewport: Viewport, session: &Session, selection: &Selection, aids: &Aids) -> TableLayout {
    let (objects, study) = (session.setup().objects, session.study());
    let is_review = session.open_review().is_some();
    let extras = Extras {
        aids: aids.offered || is_review,
        panel: aids.needs_panel(session),
        strip: is_review || study.and_then(Study::run).is_some_and(|run| !run.chart().is_empty()),
        x_ray: aids.x_ray,
        binary: aids.binary,
    };
    let cabinet = || Position::new(vec![Machine::LAMPS_A_ROW; Machine::ROWS], None, default(), Limits::TABLE).ok();
    let start = (objects == Objects::Lamps).then(cabinet).flatten().unwrap_or_else(|| session.game().start().clone());
    let mut table = TableLayout::new(viewport, &start, objects, extras);
    match (&table.bays, objects) {
        (Some(bays), _) => {
            let (now, preview) = (XRay::of(session.position()), XRay::of(&selection.leaves(session.position())));
            table.rows.places = bays.places(&now, &preview, |spot| selection.holds(spot));
            table.x_ray = Some(preview);
        }
        (None, Objects::Numbers) => table.rows.pin(start.rows(), |row| session.taken_from(row)),
        (None, Objects::Lamps) => table.rows.pin(start.rows(), |_| 0),
        _ => {}
    }
    table
}
