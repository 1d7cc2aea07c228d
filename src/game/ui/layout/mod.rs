//! Measured layout. A screen describes itself as a tree of [`Element`]s, and flexbox places them.
//!
//! Where the roomiest arrangement does not fit, tighter ones are tried. Where none does, it scrolls.

mod draw;
mod element;
mod scroll;
mod solve;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

pub use element::{Element, picture, space, text};
pub(crate) use element::{row, stack};

use self::scroll::Scroll;
use self::solve::{Solution, solve};
use super::canvas::Canvas;
use super::theme::LARGE_TEXT;
use crate::game::table::layout::{RectExt, TextRoom};

#[derive(Clone, Copy, PartialEq)]
enum Density {
    Roomy,
    Snug,
    Tight,
}

/// Arrangements, each with a factor on the size of its text, from the best down.
const USUAL: [(Density, f32); 5] = [
    (Density::Roomy, 1.0),
    (Density::Snug, 1.0),
    (Density::Snug, 0.88),
    (Density::Tight, 0.88),
    (Density::Tight, 0.76),
];
const LARGE: [(Density, f32); 3] = [(Density::Roomy, LARGE_TEXT), (Density::Snug, LARGE_TEXT), (Density::Snug, 1.1)];

/// In characters, for a sentence that has no room for a whole name, and for one in a narrow place.
const SHORT_NAME: usize = 10;
const SHORTEST_NAME: usize = 5;

/// The arrangement that a screen is asked for.
#[derive(Clone, Copy)]
pub struct Fit {
    density: Density,
    text_scale: f32,
    longest_name: Option<usize>,
    pub is_wide: bool,
}

impl Fit {
    /// Takes a roomy, a snug and a tight value.
    pub fn pick(self, values: [f32; 3]) -> f32 {
        values[self.density as usize]
    }

    pub fn is_roomy(self) -> bool {
        self.density == Density::Roomy
    }

    /// The last resort before scrolling: a control with a picture of its own may now do without its caption.
    pub fn is_tight(self) -> bool {
        self.density == Density::Tight
    }
}

/// Solved layouts, by the part of the screen and their number in it. One is solved again only when it changes.
#[derive(Default)]
pub struct Layouts(HashMap<(&'static str, usize), Solved>);

impl Layouts {
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

struct Solved {
    fingerprint: u64,
    fit: Fit,
    solution: Solution,
    /// One for each element that can scroll, in reading order.
    scrolls: Vec<Scroll>,
}

type Build<'a> = &'a dyn Fn(Fit) -> Element;

impl Canvas<'_> {
    /// Lays out and draws what `build` describes, in the middle of `area`.
    pub fn place(&mut self, area: Rect, build: Build) {
        self.arrange(area, build, false);
    }

    /// The same for a place round the mat. If it is too low, the table is asked for more `room`.
    pub fn place_by_mat(&mut self, area: Rect, room: fn(&mut TextRoom) -> &mut f32, build: Build) {
        let hidden = self.arrange(area, build, true);
        if hidden > 0.0 {
            self.ask_for_room(room, area.height() + hidden);
        }
    }

    pub fn ask_for_room(&mut self, room: fn(&mut TextRoom) -> &mut f32, needed: f32) {
        if needed > *room(self.text_room.bypass_change_detection()) + 0.1 {
            *room(&mut self.text_room) = needed;
            self.keep_awake();
        }
    }

    /// Returns the height that is scrolled out of view.
    fn arrange(&mut self, area: Rect, build: Build, is_by_mat: bool) -> f32 {
        let place = (self.part, self.placed);
        self.placed += 1;
        let corner = self.viewport.free_corner().intersect(area).moved(-area.min);
        let build = |fit: Fit| {
            let mut root = build(fit).scrolls();
            if let Some(most) = fit.longest_name {
                root.shorten_names(most);
            }
            root
        };
        let fingerprint = |root: &Element| {
            let mut hasher = DefaultHasher::new();
            let corner = if corner.is_empty() { Vec2::ZERO } else { corner.min };
            (root, self.large_text, [area.size(), corner].map(|size| (size * 8.0).as_ivec2())).hash(&mut hasher);
            hasher.finish()
        };

        let before = self.memory.layouts.0.remove(&place).map(|solved| (build(solved.fit), solved));
        let (root, mut solved) = match before {
            Some((root, solved)) if fingerprint(&root) == solved.fingerprint => (root, solved),
            before => {
                let (fit, root, solution) = self.best_fit_for_names(area.size(), corner, &build, is_by_mat);
                // New words by the mat are read from their top. A page stays where it was scrolled to.
                let scrolls = before.filter(|_| !is_by_mat).map(|(_, solved)| solved.scrolls).unwrap_or_default();
                let solved = Solved { fingerprint: fingerprint(&root), fit, solution, scrolls };
                (root, solved)
            }
        };
        self.facing(area, &mut |canvas| draw::draw(canvas, &root, area.min, &mut solved));
        let hidden = solved.solution.hidden_height;
        self.memory.layouts.0.insert(place, solved);
        hidden
    }

    /// Names stay whole, unless they do not fit and shorter ones do better.
    fn best_fit_for_names(&self, size: Vec2, corner: Rect, build: Build, is_by_mat: bool) -> (Fit, Element, Solution) {
        let whole = self.best_fit(size, corner, build, is_by_mat, None);
        let is_too_wide = whole.2.is_too_wide;
        let hidden = whole.2.hidden_height;
        if !is_too_wide && hidden == 0.0 || !build(whole.0).shorten_names(SHORT_NAME) {
            return whole;
        }
        let short = self.best_fit(size, corner, build, is_by_mat, Some(SHORT_NAME));
        if short.2.is_too_wide {
            return self.best_fit(size, corner, build, is_by_mat, Some(SHORTEST_NAME));
        }
        let is_lower = short.2.hidden_height < hidden && (is_by_mat || short.2.hidden_height == 0.0);
        if is_too_wide || is_lower { short } else { whole }
    }

    /// A page that must scroll anyway keeps its captions and its size of text. By the mat, every line counts.
    fn best_fit(
        &self,
        size: Vec2,
        corner: Rect,
        build: Build,
        is_by_mat: bool,
        longest_name: Option<usize>,
    ) -> (Fit, Element, Solution) {
        let attempts = if self.large_text { [&LARGE, &USUAL[1..]].concat() } else { USUAL.to_vec() };
        let mut fallback: Option<(Fit, Element, Solution)> = None;
        for (density, text_scale) in attempts {
            let fit = Fit { density, text_scale, longest_name, is_wide: self.viewport.is_wide() };
            let root = build(fit);
            let solution = solve(self, &root, size, corner, text_scale);
            if !solution.is_too_wide && solution.hidden_height == 0.0 {
                return (fit, root, solution);
            }
            if fallback.as_ref().is_none_or(|(fit, _, other)| is_by_mat || fit.is_roomy() || other.is_too_wide) {
                fallback = Some((fit, root, solution));
            }
        }
        fallback.expect("there are attempts")
    }
}
