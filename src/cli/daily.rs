//! `nim-night daily`: the game code of a day's table.

use lexopt::Arg::{Long, Short, Value};

use super::{Invocation, describe};
use crate::model::journey::{Day, table_of};
use crate::model::text::Phrase;
use crate::rules::Game;

pub fn read_arguments(mut parser: lexopt::Parser) -> Result<Invocation, Phrase> {
    // A date with spaces in it arrives as several words.
    let mut words = Vec::new();
    while let Some(argument) = parser.next().map_err(describe)? {
        match argument {
            Short('h') | Long("help") => return Ok(super::help()),
            Long("lang") => _ = parser.value(),
            Value(word) => words.push(word.to_string_lossy().into_owned()),
            _ => return Err(describe(argument.unexpected())),
        }
    }
    let today = Day::read(&chrono::Local::now().date_naive().to_string())?;
    let day = Day::read_or_today(&words.join(" "), today)?;
    Ok(Invocation::Print(Game::new(table_of(day)).to_string().into()))
}
