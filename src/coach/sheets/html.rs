//! The parts that sheets are made of. Functions that take `text` escape it.

use super::SheetKind;
use crate::options::Choice;
use crate::rules::{Game, Move, Position};
use crate::text::{any_of, letter, say};

const STYLE: &str = include_str!("../../../assets/sheet.css");
/// The distance between two objects in a diagram.
const PITCH: u32 = 10;
/// A longer row wraps.
const LONGEST_LINE: u32 = 11;

pub fn document(kind: SheetKind, title: &str, body: &[String]) -> String {
    let (head, heading, body) = (tag("title", title), tag("h1", title), body.join("\n"));
    let class = kind.key();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\">{head}\n<style>\n{STYLE}</style></head>\n\
         <body class=\"{class}\">\n{heading}\n{body}\n</body>\n</html>\n"
    )
}

pub fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", text.replace('&', "&amp;").replace('<', "&lt;"))
}

pub fn group(name: &str, class: &str, parts: &[String]) -> String {
    format!("<{name} class=\"{class}\">{}</{name}>", parts.concat())
}

pub fn list(name: &str, texts: &[String]) -> String {
    group(name, "list", &texts.iter().map(|text| tag("li", text)).collect::<Vec<_>>())
}

/// The first cell of each line is its heading.
pub fn table(class: &str, lines: &[Vec<String>]) -> String {
    let line = |cells: &Vec<String>| {
        let cells = cells.iter().enumerate().map(|(nth, cell)| tag(if nth == 0 { "th" } else { "td" }, cell));
        format!("<tr>{}</tr>", cells.collect::<String>())
    };
    group("table", class, &lines.iter().map(line).collect::<Vec<_>>())
}

/// A diagram of `table` with `crossed` crossed off, between a title and a caption.
pub fn figure(title: &str, table: &Position, crossed: Option<Move>, caption: &str) -> String {
    let (title, caption) = (tag("h3", title), tag("figcaption", caption));
    let code = Game::new(table.clone());
    format!("<figure data-code=\"{code}\">{title}{}{caption}</figure>\n", diagram(table, crossed))
}

fn diagram(table: &Position, crossed: Option<Move>) -> String {
    let (mut shapes, mut top) = (String::new(), 0);
    for (row, &size) in table.rows().iter().enumerate() {
        shapes += &format!("<text x=\"0\" y=\"{}\">{}</text>", top + 7, letter(row));
        for index in 0..size {
            let (x, y) = (12 + index % LONGEST_LINE * PITCH, top + 5 + index / LONGEST_LINE * PITCH);
            shapes += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"4\"/>");
            if crossed.is_some_and(|step| step.row == row && index + step.count >= size) {
                shapes += &format!("<path d=\"M{} {}l8 8m0-8l-8 8\"/>", x - 4, y - 4);
            }
        }
        top += size.div_ceil(LONGEST_LINE).max(1) * PITCH;
    }
    let width = 7 + table.rows().iter().copied().max().unwrap_or(0).min(LONGEST_LINE) * PITCH;
    let rows: Vec<String> = table.rows().iter().map(u32::to_string).collect();
    let label = say!("sheet-diagram", rows = rows.join(", "));
    format!(
        "<svg viewBox=\"0 0 {width} {top}\" style=\"--width: {width}\" role=\"img\" aria-label=\"{label}\">{shapes}</svg>"
    )
}

/// The rule and any take limit, in a few words.
pub fn terms(table: &Position) -> String {
    let limit = table.take_limit().map(|limit| say!("take-limit", limit = limit));
    let parts = [Some(say!("rule-short", rule = table.rule().to_string())), limit];
    parts.into_iter().flatten().map(|part| part + ".").collect::<Vec<_>>().join(" ")
}

/// Every winning move, or that there is none.
pub fn answer(table: &Position) -> String {
    match any_of(&table.winning_moves()) {
        Some(moves) => say!("sheet-first-wins", moves = moves),
        None => say!("sheet-second-wins"),
    }
}
