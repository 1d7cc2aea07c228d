//! The tables that have names.

use super::{Game, Limits, Position, RowRule, Rule, Variant};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NamedTable {
    /// Stands for the rows in a game code.
    pub name: &'static str,
    pub variant: Variant,
    pub rows: &'static [u32],
    row_rules: &'static [RowRule],
    pub take_limit: Option<u32>,
    pub rule: Rule,
}

impl NamedTable {
    pub const NIM: &[Self] = &[
        Self::nim("classic", &[3, 4, 5], None, Rule::Misere),
        Self::nim("marienbad", &[1, 3, 5, 7], None, Rule::Misere),
        Self::nim("21 game", &[21], Some(3), Rule::Misere),
        Self::nim("thirteen", &[13], Some(2), Rule::Normal),
    ];
    const COUSINS: &[Self] = &[
        Self::cousin("wythoff", Variant::Wythoff, &[8, 12]),
        Self::cousin("fibonacci", Variant::Fibonacci, &[20]),
        Self::cousin("kayles", Variant::Kayles, &[3, 4, 5]),
        Self {
            row_rules: &[RowRule::Any, RowRule::only(134), RowRule::Kayles],
            ..Self::cousin("mixed", Variant::Mixed, &[4, 6, 5])
        },
    ];

    const fn nim(name: &'static str, rows: &'static [u32], take_limit: Option<u32>, rule: Rule) -> Self {
        Self { name, variant: Variant::Nim, rows, row_rules: &[], take_limit, rule }
    }

    const fn cousin(name: &'static str, variant: Variant, rows: &'static [u32]) -> Self {
        Self { name, variant, rows, row_rules: &[], take_limit: None, rule: Rule::Normal }
    }

    /// Its usual one comes first.
    pub fn all_of(variant: Variant) -> impl Iterator<Item = &'static Self> {
        Self::NIM.iter().chain(Self::COUSINS).filter(move |table| table.variant == variant)
    }

    pub fn usual_for(variant: Variant) -> &'static Self {
        Self::all_of(variant).next().expect("each game has a table")
    }

    /// The named table with these rows and this limit, under either rule.
    pub fn of(start: &Position) -> Option<&'static Self> {
        let shape = (start.rows(), start.row_rules(), start.take_limit());
        Self::all_of(start.variant()).find(|table| (table.rows, table.row_rules, table.take_limit) == shape)
    }

    /// Panics on a name that is not in [`Self::NIM`].
    pub fn named(name: &str) -> &'static Self {
        Self::NIM.iter().find(|table| table.name == name).expect("a table's name")
    }

    /// Its name in the catalogue and in twins' keys, neither of which may start with a digit.
    #[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only screens name a table"))]
    pub fn key(&self) -> String {
        self.name.replace("21 game", "twenty-one").replace(' ', "-")
    }

    /// 1-3-5-7, 3-4-5 and the 21 Game, in the order in which they are shown.
    pub fn classics() -> [&'static Self; 3] {
        ["marienbad", "classic", "21 game"].map(Self::named)
    }

    #[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only screens set these apart"))]
    pub fn is_classic(&self) -> bool {
        Self::classics().contains(&self)
    }

    /// Such as `3-4-5`.
    pub fn rows_text(&self) -> String {
        super::code::rows_text(self.rows, &[])
    }

    pub(super) fn rows_and_rules(&self) -> (Vec<u32>, Vec<RowRule>) {
        (self.rows.to_vec(), self.row_rules.to_vec())
    }

    pub fn game(&self) -> Game {
        let rows = self.rows.to_vec();
        let start =
            Position::with_row_rules(self.variant, rows, self.row_rules, self.take_limit, self.rule, Limits::TABLE);
        Game::new(start.expect("named tables fit the table"))
    }
}
