//! `nim-night sheet`: a page to print, to a file or to standard output.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::Arg::{Long, Short, Value};

use super::{Invocation, complain, describe};
use crate::model::coach::Sheet;
use crate::model::options::{Options, choice};
use crate::model::text::{Catalogue, Phrase, excerpt, say};

pub fn read_arguments(mut parser: lexopt::Parser) -> Result<Invocation, Phrase> {
    let mut kind = None;
    let mut hard = false;
    let mut hides_secret = false;
    let mut file = None;
    let mut options = Options::default();
    let mut game = Sheet::default().game;
    while let Some(argument) = parser.next().map_err(describe)? {
        match argument {
            Short('h') | Long("help") => return Ok(super::help()),
            Short('o') | Long("output") => file = Some(parser.value().map_err(describe)?.into()),
            Long(level @ ("easy" | "hard")) => hard = level == "hard",
            Long("no-secret") => hides_secret = true,
            Long("game") => {
                game = choice("game", &parser.value().map_err(describe)?.to_string_lossy()).map_err(Phrase::from)?
            }
            Long("lang") => _ = parser.value(),
            Long("seed") => {
                let seed = parser.value().map_err(describe)?;
                options.set("seed", &seed.to_string_lossy()).map_err(Phrase::from)?;
            }
            Value(word) if kind.is_none() => {
                kind = Some(choice("sheet", &word.to_string_lossy()).map_err(Phrase::from)?);
            }
            Value(word) => return Err(say!("cli-one-sheet", text = excerpt(&word.to_string_lossy()))),
            _ => return Err(describe(argument.unexpected())),
        }
    }
    let kind = kind.ok_or_else(|| say!("cli-which-sheet"))?;
    Ok(Invocation::Sheet(
        Sheet { kind, hard, game, hides_secret, seed: options.seed.unwrap_or(Sheet::default().seed) },
        file,
    ))
}

pub fn run(sheet: Sheet, file: Option<PathBuf>, language: &Catalogue) -> ExitCode {
    let html = sheet.html(language);
    let written = match &file {
        Some(path) => std::fs::write(path, html),
        None => io::stdout().write_all(html.as_bytes()),
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let place = file.map_or_else(|| say!("cli-standard-output"), |path| path.display().to_string().into());
            complain(language, &say!("cli-cannot-write", place = place, cause = error.kind().to_string()));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
