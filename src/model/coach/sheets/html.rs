//! The parts that sheets are made of. Every phrase is escaped.

use super::SheetKind;
use crate::model::options::Choice;
use crate::model::text::{Catalogue, Phrase, any_of, letter, say};
use crate::rules::{Game, Move, Position, RowRule, Spot};

const STYLE: &str = include_str!("../../../../assets/sheet.css");
/// The distance between two objects in a diagram.
const PITCH: u32 = 10;
/// A longer row wraps.
const LONGEST_LINE: u32 = 11;

/// Writes HTML in one language.
#[derive(Clone, Copy)]
pub struct Html<'a>(pub &'a Catalogue);

impl Html<'_> {
    pub fn document(self, kind: SheetKind, title: Phrase, body: &[String]) -> String {
        let head = self.tag("title", title.clone());
        let heading = self.tag("h1", title);
        let body = body.join("\n");
        let class = kind.key();
        let language = self.0.language();
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width\">{head}\n<style>\n{STYLE}</style></head>\n\
             <body class=\"{class}\">\n{heading}\n{body}\n</body>\n</html>\n"
        )
    }

    fn escape(self, text: &Phrase) -> String {
        self.0.word(text).replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
    }

    pub fn tag(self, name: &str, text: Phrase) -> String {
        format!("<{name}>{}</{name}>", self.escape(&text))
    }

    pub fn list(self, name: &str, texts: Vec<Phrase>) -> String {
        group(name, "list", &texts.into_iter().map(|text| self.tag("li", text)).collect::<Vec<_>>())
    }

    /// The first cell of each line is its heading.
    pub fn table(self, class: &str, lines: Vec<Vec<Phrase>>) -> String {
        let line = |cells: Vec<Phrase>| {
            let cells =
                cells.into_iter().enumerate().map(|(nth, cell)| self.tag(if nth == 0 { "th" } else { "td" }, cell));
            format!("<tr>{}</tr>", cells.collect::<String>())
        };
        group("table", class, &lines.into_iter().map(line).collect::<Vec<_>>())
    }

    /// A diagram of `table` with `crossed` crossed off, between a title and a caption.
    pub fn figure(self, title: Phrase, table: &Position, crossed: Option<Move>, caption: Phrase) -> String {
        let title = self.tag("h3", title);
        let caption = self.tag("figcaption", caption);
        let code = Game::new(table.clone());
        format!("<figure data-code=\"{code}\">{title}{}{caption}</figure>\n", self.diagram(table, crossed))
    }

    fn diagram(self, table: &Position, crossed: Option<Move>) -> String {
        let mut shapes = String::new();
        let mut top = 0;
        let crossed = crossed.map(|step| table.spots_of(step)).unwrap_or_default();
        for (row, &size) in table.rows().iter().enumerate() {
            shapes += &format!("<text x=\"0\" y=\"{}\">{}</text>", top + 7, letter(row));
            for index in 0..size {
                let x = 12 + index % LONGEST_LINE * PITCH;
                let y = top + 5 + index / LONGEST_LINE * PITCH;
                shapes += &match table.row_rules().get(row) {
                    Some(RowRule::Only(_)) => {
                        format!("<rect x=\"{}\" y=\"{}\" width=\"8\" height=\"8\"/>", x - 4, y - 4)
                    }
                    Some(RowRule::Kayles) => format!("<ellipse cx=\"{x}\" cy=\"{y}\" rx=\"2\" ry=\"4.4\"/>"),
                    _ => format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"4\"/>"),
                };
                if crossed.contains(&Spot {
                    row,
                    index: if table.leaves_gaps(row) { index } else { size - 1 - index } as usize,
                }) {
                    shapes += &format!("<path d=\"M{} {}l8 8m0-8l-8 8\"/>", x - 4, y - 4);
                }
            }
            top += size.div_ceil(LONGEST_LINE).max(1) * PITCH;
        }
        let width = 7 + table.rows().iter().copied().max().unwrap_or(0).min(LONGEST_LINE) * PITCH;
        let label = self.escape(&say!("sheet-diagram", rows = Phrase::list(table.rows().iter().copied())));
        format!(
            "<svg viewBox=\"0 0 {width} {top}\" style=\"--width: {width}\" role=\"img\" aria-label=\"{label}\">{shapes}</svg>"
        )
    }
}

pub fn group(name: &str, class: &str, parts: &[String]) -> String {
    format!("<{name} class=\"{class}\">{}</{name}>", parts.concat())
}

/// The rule and any take limit, in a few words.
pub fn terms(table: &Position) -> Phrase {
    if table.variant().is_cousin() {
        return say!("variant-name", game = table.variant().key());
    }
    say!("sheet-terms", rule = table.rule().to_string(), limit = table.take_limit().unwrap_or(0))
}

/// Every winning move, or that there is none.
pub fn answer(table: &Position) -> Phrase {
    match any_of(&table.winning_moves()) {
        Some(moves) => say!("sheet-first-wins", moves = moves),
        None => say!("sheet-second-wins"),
    }
}
