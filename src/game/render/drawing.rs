//! A piece of vector art, by name.

use std::fmt;
use std::hash::{Hash, Hasher};

use bevy::prelude::*;
use vello_cpu::Pixmap;

use super::artwork::Artwork;
use super::rasterise::rasterise;

/// Room for a part's soft edge, as a share of its longer side.
const MARGIN: f32 = 0.02;

/// An SVG file that the build has compiled, or a part of one. Its units are those of the file, with `y` downwards.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub(super) name: &'static str,
    bytes: &'static [u8],
    pub(super) class: &'static str,
    pub(super) part: Option<&'static str>,
}

/// The [`Drawing`] of a file in `assets/art`, named without its `.svg`.
macro_rules! drawing {
    ($name:literal) => {
        $crate::game::render::Drawing::new($name, include_bytes!(concat!(env!("OUT_DIR"), "/art/", $name, ".bin")))
    };
}
pub(crate) use drawing;

impl Drawing {
    /// Drawings are told apart by their names.
    pub const fn new(name: &'static str, bytes: &'static [u8]) -> Self {
        Self { name, bytes, class: "", part: None }
    }

    /// Shows the groups of this class, and hides those of any other. A file that lacks it is shown as it stands.
    pub const fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Only the group with this id, less any parts inside it. The part "" is all that is in no such group.
    pub const fn part(self, id: &'static str) -> Self {
        Self { part: Some(id), ..self }
    }

    /// That of the whole file.
    pub fn size(self) -> Vec2 {
        Vec2::from_array(postcard::from_bytes(self.bytes).expect("the build wrote it"))
    }

    /// Where it lies in its file. Panics on a part that the file lacks.
    pub fn bounds(self) -> Rect {
        self.find().unwrap_or_else(|| panic!("{} has no part {:?}", self.name, self.part))
    }

    /// The same, or `None`. A part may reach outside the file's own area.
    pub fn find(self) -> Option<Rect> {
        let Some(id) = self.part else { return Some(Rect::from_corners(Vec2::ZERO, self.size())) };
        self.parts().into_iter().find(|(name, _)| *name == id).map(|(_, bounds)| bounds)
    }

    /// The id of each part of its file, and where that lies.
    pub fn parts(self) -> Vec<(&'static str, Rect)> {
        let (_, parts): ([f32; 2], Vec<(&str, [f32; 4])>) =
            postcard::from_bytes(self.bytes).expect("the build wrote it");
        let with_margin = |(name, [left, top, right, bottom]): (_, [f32; 4])| {
            let bounds = Rect::new(left, top, right, bottom);
            (name, bounds.inflate(MARGIN * bounds.size().max_element()))
        };
        parts.into_iter().map(with_margin).collect()
    }

    /// Whether its bytes are all that the build wrote, and nothing else.
    pub(super) fn is_whole(&self) -> bool {
        postcard::take_from_bytes::<Artwork>(self.bytes)
            .is_ok_and(|(art, rest)| rest.is_empty() && !art.classes.is_empty())
    }

    /// Fills a bitmap of this size.
    pub fn rasterise(self, pixels: UVec2) -> Pixmap {
        rasterise(self, self.bounds(), pixels)
    }

    pub(super) fn artwork(self) -> Artwork {
        postcard::from_bytes(self.bytes).expect("the build wrote it")
    }

    fn key(&self) -> (&str, &str, Option<&str>) {
        (self.name, self.class, self.part)
    }
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Drawing {}

impl Hash for Drawing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key().fmt(f)
    }
}
