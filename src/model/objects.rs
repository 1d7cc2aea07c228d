//! The kinds of object, and how each lies, moves and sounds.

use serde::{Deserialize, Serialize};

use crate::rules::{NamedTable, Position, RowRule, Variant};

/// What the game is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Objects {
    #[default]
    Coins,
    Matchsticks,
    Pebbles,
    Counters,
    Skittles,
    Biscuits,
    Buttons,
    Shells,
    /// Numbered counters, taken in order: the game as counting up.
    Numbers,
    /// On a mixed table, where [`Self::in_row`] gives each row a kind of its own.
    Pieces,
    /// Only in the exhibits.
    #[serde(skip_deserializing)]
    Lamps,
}

/// Decides how an object is laid out, lies, collides and casts its shadow. `objects.wgsl` knows these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Disc = 0,
    Stick = 1,
    Stone = 2,
    /// It stands in its row, and lies anywhere else.
    Pin = 3,
}

impl Shape {
    pub fn is_long(self) -> bool {
        matches!(self, Self::Stick | Self::Pin)
    }

    /// Its greatest width, as a part of its size. A pebble's size is only its mean width.
    pub fn girth(self) -> f32 {
        match self {
            Self::Disc => 1.0,
            Self::Stick => 0.165,
            Self::Stone => 1.1,
            Self::Pin => 0.355,
        }
    }

    /// The width of a ring round it, as a part of its length.
    pub fn slimness(self) -> f32 {
        if self.is_long() { 0.45 } else { 1.0 }
    }
}

/// One tone of a struck thing: hertz, relative strength, and seconds to fall to a third.
pub type Resonance = (f32, f32, f32);

pub struct Nature {
    /// Its name in flags, links, the catalogue and the shader.
    pub key: &'static str,
    pub shape: Shape,
    /// How often it turns over on the way to a dish.
    pub flips: f32,
    pub bounce: f32,
    pub drag: f32,
    /// How much it moves whatever it lands on.
    pub weight: f32,
    pub modes: &'static [Resonance],
}

impl Objects {
    /// Those with a look and a sound of their own.
    pub const MATERIALS: &[Self] = &[
        Self::Coins,
        Self::Matchsticks,
        Self::Pebbles,
        Self::Counters,
        Self::Skittles,
        Self::Biscuits,
        Self::Buttons,
        Self::Shells,
    ];

    pub fn nature(self) -> Nature {
        match self {
            Self::Coins => Nature {
                key: "coins",
                shape: Shape::Disc,
                flips: 2.0,
                bounce: 0.55,
                drag: 3.2,
                weight: 0.7,
                // Close pairs, which beat against each other and shimmer.
                modes: &[
                    (2_630.0, 1.0, 0.12),
                    (2_647.0, 0.6, 0.11),
                    (4_410.0, 0.5, 0.09),
                    (6_080.0, 0.42, 0.06),
                    (6_125.0, 0.3, 0.06),
                    (9_870.0, 0.14, 0.03),
                ],
            },
            Self::Matchsticks => Nature {
                key: "matchsticks",
                shape: Shape::Stick,
                flips: 1.0,
                bounce: 0.25,
                drag: 5.0,
                weight: 0.25,
                modes: &[(1_240.0, 0.7, 0.008), (2_180.0, 1.0, 0.007), (3_420.0, 0.6, 0.005), (5_600.0, 0.3, 0.003)],
            },
            Self::Pebbles => Nature {
                key: "pebbles",
                shape: Shape::Stone,
                flips: 1.0,
                bounce: 0.3,
                drag: 4.4,
                weight: 1.2,
                modes: &[(1_720.0, 0.8, 0.010), (2_790.0, 1.0, 0.009), (3_950.0, 0.8, 0.006), (6_900.0, 0.4, 0.003)],
            },
            Self::Counters => Nature {
                key: "counters",
                shape: Shape::Disc,
                flips: 1.0,
                bounce: 0.5,
                drag: 3.6,
                weight: 0.5,
                modes: &[(1_050.0, 0.7, 0.016), (1_930.0, 1.0, 0.018), (3_170.0, 0.5, 0.012), (4_800.0, 0.25, 0.007)],
            },
            Self::Skittles => Nature {
                key: "skittles",
                shape: Shape::Pin,
                flips: 2.0,
                bounce: 0.45,
                drag: 2.8,
                weight: 0.9,
                // A bar of hard wood: one hollow note, and overtones far above it.
                modes: &[(610.0, 1.0, 0.034), (655.0, 0.5, 0.028), (1_680.0, 0.7, 0.016), (3_290.0, 0.35, 0.008)],
            },
            Self::Biscuits => Nature {
                key: "biscuits",
                shape: Shape::Disc,
                flips: 1.0,
                bounce: 0.2,
                drag: 5.0,
                weight: 0.4,
                modes: &[(720.0, 1.0, 0.009), (1_310.0, 0.8, 0.007), (2_450.0, 0.5, 0.005), (4_100.0, 0.3, 0.003)],
            },
            Self::Buttons => Nature {
                key: "buttons",
                shape: Shape::Disc,
                flips: 2.0,
                bounce: 0.55,
                drag: 3.4,
                weight: 0.35,
                modes: &[(1_560.0, 0.7, 0.012), (2_720.0, 1.0, 0.013), (4_350.0, 0.5, 0.008), (6_400.0, 0.25, 0.005)],
            },
            Self::Shells => Nature {
                key: "shells",
                shape: Shape::Stone,
                flips: 1.0,
                bounce: 0.35,
                drag: 4.2,
                weight: 0.5,
                modes: &[(2_140.0, 0.8, 0.022), (3_380.0, 1.0, 0.018), (5_230.0, 0.6, 0.012), (7_900.0, 0.3, 0.006)],
            },
            Self::Numbers => Nature { key: "numbers", ..self.material().nature() },
            Self::Pieces => Nature { key: "pieces", ..self.material().nature() },
            Self::Lamps => Nature { key: "lamps", ..self.material().nature() },
        }
    }

    pub fn material(self) -> Self {
        match self {
            Self::Numbers | Self::Lamps => Self::Counters,
            Self::Pieces => Self::Coins,
            material => material,
        }
    }

    /// The kind that lies in one row of `table`.
    pub fn in_row(self, table: &Position, row: usize) -> Self {
        let usual = |rule: &RowRule| match rule {
            RowRule::Any => Self::Coins,
            RowRule::Only(_) => Self::Pebbles,
            RowRule::Kayles => Self::Skittles,
        };
        let usual: Vec<Self> = table.row_rules().iter().map(usual).collect();
        let repeats = |&row: &usize| usual[..row].contains(&usual[row]);
        match usual.get(row) {
            None => self,
            Some(&kind) if !repeats(&row) => kind,
            Some(&kind) => {
                use Objects::*;
                let spare = [Counters, Matchsticks, Buttons, Shells, Biscuits, Pebbles, Coins, Skittles].into_iter();
                spare.filter(|kind| !usual.contains(kind)).nth((0..row).filter(repeats).count()).unwrap_or(kind)
            }
        }
    }

    pub fn shape(self) -> Shape {
        self.nature().shape
    }

    pub fn usual_for(table: &Position) -> Self {
        match NamedTable::of(table).map(|table| table.name) {
            _ if table.variant() == Variant::Mixed => Self::Pieces,
            _ if table.has_gaps() => Self::Skittles,
            _ if table.traits().spans_rows => Self::Pebbles,
            Some("marienbad") => Self::Matchsticks,
            Some("thirteen") => Self::Counters,
            _ => Self::Coins,
        }
    }

    /// Whether they are taken in order from the head of their row, and counted up as they go.
    pub fn are_counted_on(self, table: &Position) -> bool {
        self == Self::Numbers || table.rows() == [21] && table.take_limit() == Some(3)
    }

    /// These, or what takes their place where they do not suit `table`.
    pub fn suited_to(self, table: &Position) -> Self {
        match self {
            _ if self == Self::Pieces || table.variant() == Variant::Mixed => Self::usual_for(table),
            // They go in order, so they cannot leave gaps.
            Self::Numbers if table.has_gaps() || table.traits().spans_rows => self.material(),
            _ => self,
        }
    }
}

/// What an object can knock against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Felt,
    Dish,
    AnotherObject,
}
