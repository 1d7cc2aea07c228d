//! Everything a player reads comes from the Fluent catalogue in `assets/text`.

mod errors;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::rules::{Move, row_letter};

const ENGLISH: [&str; 9] = [
    include_str!("../../assets/text/en/coach.ftl"),
    include_str!("../../assets/text/en/command-line.ftl"),
    include_str!("../../assets/text/en/errors.ftl"),
    include_str!("../../assets/text/en/lessons.ftl"),
    include_str!("../../assets/text/en/menus.ftl"),
    include_str!("../../assets/text/en/night.ftl"),
    include_str!("../../assets/text/en/saves.ftl"),
    include_str!("../../assets/text/en/sheets.ftl"),
    include_str!("../../assets/text/en/table.ftl"),
];

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = ENGLISH.concat();
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // egui draws Unicode isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source).expect("the catalogue parses"));
    bundle
});

/// A sentence from the catalogue: `say!("take-button", count = 3, objects = "coins")`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::format($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub(crate) fn format(id: &str, values: Vec<(&str, FluentValue)>) -> String {
    let pattern = CATALOGUE.get_message(id).and_then(|message| message.value());
    let values: FluentArgs = values.into_iter().collect();
    let mut problems = Vec::new();
    let sentence = pattern.map(|pattern| CATALOGUE.format_pattern(pattern, Some(&values), &mut problems).into_owned());
    debug_assert!(sentence.is_some() && problems.is_empty(), "message {id}: {problems:?}");
    sentence.unwrap_or_else(|| id.to_owned())
}

/// A message that may not exist, for parts of the catalogue that are read as data.
pub(crate) fn entry(id: &str) -> Option<String> {
    CATALOGUE.has_message(id).then(|| format(id, Vec::new()))
}

pub(crate) fn attribute(id: &str, name: &str) -> Option<String> {
    let pattern = CATALOGUE.get_message(id)?.get_attribute(name)?.value();
    Some(CATALOGUE.format_pattern(pattern, None, &mut Vec::new()).into_owned())
}

/// Someone's input, made safe to repeat in a message: short, and without control characters.
pub(crate) fn excerpt(input: &str) -> String {
    const MOST: usize = 24;
    let shown =
        input.chars().take(MOST).map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() });
    shown.chain(input.chars().nth(MOST).map(|_| "…".to_owned())).collect()
}

pub(crate) fn letter(row: usize) -> String {
    row_letter(row).to_string()
}

/// "2 from row A or 1 from row C", or `None` for no moves.
pub(crate) fn any_of(moves: &[Move]) -> Option<String> {
    let moves = moves.iter().map(|step| say!("solve-move", count = step.count, row = letter(step.row)));
    moves.reduce(|first, second| say!("solve-either", first = first, second = second))
}
