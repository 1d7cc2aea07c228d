//! Sheets to print: one self-contained HTML page each, in black and white.

mod cousins;
mod html;
mod plan;
mod rules;
mod worksheet;

use serde::{Deserialize, Serialize};

use crate::model::options::Choice;
use crate::model::section::merge_value;
use crate::model::text::Catalogue;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SheetKind {
    Rules,
    Worksheet,
    Answers,
    Plan,
}

impl Choice for SheetKind {
    fn all() -> Vec<Self> {
        vec![Self::Rules, Self::Worksheet, Self::Answers, Self::Plan]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Worksheet => "worksheet",
            Self::Answers => "answers",
            Self::Plan => "plan",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub kind: SheetKind,
    /// A worksheet and its answers share the seed, the difficulty and the game.
    pub seed: u64,
    pub hard: bool,
    #[serde(default)]
    pub game: Variant,
    /// Leaves how to win off the rules.
    #[serde(default)]
    pub hides_secret: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { kind: SheetKind::Rules, seed: 1, hard: false, game: Variant::Nim, hides_secret: false }
    }
}

impl Sheet {
    pub fn html(self, catalogue: &Catalogue) -> String {
        match self.kind {
            SheetKind::Rules => rules::page(html::Html(catalogue), self.hides_secret),
            SheetKind::Plan => plan::page(html::Html(catalogue)),
            SheetKind::Worksheet | SheetKind::Answers => worksheet::page(html::Html(catalogue), self),
        }
    }

    pub(in crate::model) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self { kind, seed, hard, game, hides_secret } = theirs;
        merge_value(&mut self.kind, &base.kind, kind);
        merge_value(&mut self.seed, &base.seed, seed);
        merge_value(&mut self.hard, &base.hard, hard);
        merge_value(&mut self.game, &base.game, game);
        merge_value(&mut self.hides_secret, &base.hides_secret, hides_secret);
    }

    pub fn file_name(self) -> String {
        let kind = self.kind.key();
        let level = if self.hard { "hard" } else { "easy" };
        match self.kind {
            SheetKind::Rules | SheetKind::Plan => format!("nim-night-{kind}.html"),
            _ if self.game.is_cousin() => format!("nim-night-{}-{kind}-{level}-{}.html", self.game.key(), self.seed),
            _ => format!("nim-night-{kind}-{level}-{}.html", self.seed),
        }
    }
}
