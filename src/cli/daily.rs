//! `nim-night daily`: the game code of a day's table, or of its riddle.

use lexopt::Arg::{Long, Short, Value};

use super::{Invocation, describe};
use crate::model::journey::{Day, riddle_of, table_of};
use crate::model::text::Phrase;
use crate::rules::Game;

pub fn read_arguments(mut parser: lexopt::Parser) -> Result<Invocation, Phrase> {
    // A date with spaces in it arrives as several words.
    let mut words = Vec::new();
    let mut is_riddle = false;
    while let Some(argument) = parser.next().map_err(describe)? {
        match argument {
            Short('h') | Long("help") => return Ok(super::help()),
            Long("riddle") => {
                is_riddle = true;
                words.extend(parser.optional_value().map(|date| date.to_string_lossy().into_owned()));
            }
            Long("lang") => _ = parser.value(),
            Value(word) => words.push(word.to_string_lossy().into_owned()),
            _ => return Err(describe(argument.unexpected())),
        }
    }
    let today = Day::read(&chrono::Local::now().date_naive().to_string())?;
    let day = Day::read_or_today(&words.join(" "), today)?;
    let table = if is_riddle { riddle_of(day) } else { table_of(day) };
    Ok(Invocation::Print(Game::new(table).to_string().into()))
}
