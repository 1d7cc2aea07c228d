//! Vector art as the build stores it: plain paths, with every transform applied. `build/svg` shares this file.

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Artwork {
    /// It and the parts come first, so that they can be read alone.
    pub size: [f32; 2],
    /// The id of each group that has one, with its left, top, right and bottom. The rest is the part named "".
    pub parts: Vec<(String, [f32; 4])>,
    /// Each class with its operations, in order. The first is the file as an SVG viewer shows it.
    pub classes: Vec<(String, Vec<usize>)>,
    pub operations: Vec<Operation>,
}

impl Artwork {
    /// Points are rounded to multiples of this, which makes them small to download. Whole numbers stay exact.
    pub fn grid(&self) -> f64 {
        1.0 / (5000.0 / f64::from(self.size[0].max(self.size[1]))).ceil()
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Operation {
    Paint { part: usize, pen: Pen, brush: Brush, outline: Outline },
    BeginLayer { opacity: f32 },
    EndLayer,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub verbs: Vec<Verb>,
    /// From each point to the next, in steps of the grid.
    pub offsets: Vec<[i32; 2]>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Verb {
    Move,
    Line,
    Quadratic,
    Cubic,
    Close,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Pen {
    Fill,
    FillEvenOdd,
    Stroke { width: f32, cap: Cap, join: Join },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Cap {
    Butt,
    Round,
    Square,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Join {
    Miter { limit: f32 },
    Round,
    Bevel,
}

/// Colours are sRGB and alpha.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Brush {
    Solid([u8; 4]),
    Linear { from: [f32; 2], to: [f32; 2], gradient: Gradient },
    Radial { focus: [f32; 2], centre: [f32; 2], radius: f32, gradient: Gradient },
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Gradient {
    /// In the order of SVG's `matrix()`.
    pub transform: [f32; 6],
    pub spread: Spread,
    pub stops: Vec<(f32, [u8; 4])>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Spread {
    Pad,
    Reflect,
    Repeat,
}
