//! What the table is laid with. It changes only the look.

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

impl Cloth {
    pub const ALL: [Self; 10] = [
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
        }
    }
}

impl DishKind {
    pub const ALL: [Self; 3] = [Self::Wood, Self::China, Self::Slate];
}

impl Metal {
    pub const ALL: [Self; 4] = [Self::Gold, Self::Silver, Self::Copper, Self::Jade];
}
