//! The tables that have names.

use super::Rule;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NamedTable {
    /// Stands for the rows in a game code.
    pub name: &'static str,
    pub rows: &'static [u32],
    pub take_limit: Option<u32>,
    pub rule: Rule,
}

impl NamedTable {
    pub const ALL: &[Self] = &[
        Self { name: "classic", rows: &[3, 4, 5], take_limit: None, rule: Rule::Misere },
        Self { name: "marienbad", rows: &[1, 3, 5, 7], take_limit: None, rule: Rule::Misere },
        Self { name: "21 game", rows: &[21], take_limit: Some(3), rule: Rule::Misere },
        Self { name: "thirteen", rows: &[13], take_limit: Some(2), rule: Rule::Normal },
    ];

    /// The named table with these rows and this limit, under either rule.
    pub fn of(start: &super::Position) -> Option<&'static Self> {
        Self::ALL.iter().find(|table| table.rows == start.rows() && table.take_limit == start.take_limit())
    }

    /// Panics on a name that is not in [`Self::ALL`].
    pub fn named(name: &str) -> &'static Self {
        Self::ALL.iter().find(|table| table.name == name).expect("a table's name")
    }

    /// Its name in the catalogue and in twins' keys, neither of which may start with a digit.
    #[cfg(feature = "game")]
    pub fn key(&self) -> String {
        self.name.replace("21 game", "twenty-one").replace(' ', "-")
    }

    /// Such as `3-4-5`.
    pub fn rows_text(&self) -> String {
        super::code::rows_text(self.rows)
    }

    pub fn game(&self) -> super::Game {
        let start = super::Position::new(self.rows.to_vec(), self.take_limit, self.rule, super::Limits::TABLE);
        super::Game::new(start.expect("named tables fit the table"))
    }
}
