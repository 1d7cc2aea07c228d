//! What the table is laid with, and what an animal wears. It changes only the look.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decor {
    pub cloth: Cloth,
    pub dish: DishKind,
    pub coin: Metal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cloth {
    #[default]
    Green,
    Blue,
    Wine,
    Plum,
    Teal,
    Charcoal,
    Starry,
    Cocoa,
    Olive,
    Berry,
    Ginger,
    Comet,
    /// Only for high contrast.
    #[serde(skip)]
    Black,
}

/// `surfaces.wgsl` has them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DishKind {
    #[default]
    Wood,
    China,
    Slate,
}

/// `objects.wgsl` has them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Metal {
    #[default]
    Gold,
    Silver,
    Copper,
    Jade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hat {
    Party,
    Top,
    Straw,
    Wizard,
    Crown,
    Scholar,
}

impl Decor {
    pub const HIGH_CONTRAST: Self = Self { cloth: Cloth::Black, dish: DishKind::Slate, coin: Metal::Gold };

    /// A room's own look, with each part that the player has changed from the usual one laid over it.
    pub fn with_changes(self, chosen: Self) -> Self {
        let usual = Self::default();
        Self {
            cloth: if chosen.cloth == usual.cloth { self.cloth } else { chosen.cloth },
            dish: if chosen.dish == usual.dish { self.dish } else { chosen.dish },
            coin: if chosen.coin == usual.coin { self.coin } else { chosen.coin },
        }
    }
}

impl Cloth {
    pub const ALL: [Self; 12] = [
        Self::Green,
        Self::Blue,
        Self::Wine,
        Self::Plum,
        Self::Teal,
        Self::Charcoal,
        Self::Starry,
        Self::Cocoa,
        Self::Olive,
        Self::Berry,
        Self::Ginger,
        Self::Comet,
    ];

    /// In sRGB. None is lighter than the green, or gold text under the lamp would lose its contrast.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Green => [24, 87, 65],
            Self::Blue => [30, 72, 122],
            Self::Wine => [112, 32, 50],
            Self::Plum => [84, 48, 112],
            Self::Teal => [12, 80, 98],
            Self::Charcoal => [58, 58, 64],
            Self::Starry => [28, 33, 82],
            Self::Cocoa => [86, 56, 40],
            Self::Olive => [66, 76, 28],
            Self::Berry => [116, 40, 88],
            Self::Ginger => [122, 52, 16],
            Self::Comet => [70, 26, 112],
            Self::Black => [6, 6, 8],
        }
    }

    pub fn has_stars(self) -> bool {
        matches!(self, Self::Starry | Self::Ginger | Self::Comet)
    }
}

impl DishKind {
    pub const ALL: [Self; 3] = [Self::Wood, Self::China, Self::Slate];
}

impl Metal {
    pub const ALL: [Self; 4] = [Self::Gold, Self::Silver, Self::Copper, Self::Jade];
}
