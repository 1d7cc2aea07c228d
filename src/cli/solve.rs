//! `nim-night solve`: who wins, and how.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::lines::Lines;
use super::{BAD_INPUT, complain};
use crate::model::text::{Catalogue, Phrase, any_of, say};
use crate::rules::{CodeError, Game, Limits, MAX_CODE_BYTES, Move};

pub(super) fn run(json: bool, code: Option<String>, language: &Catalogue) -> ExitCode {
    let mut any_bad = false;
    let mut respond = |game: Result<Game, Phrase>| match game {
        Ok(game) if json => writeln!(io::stdout(), "{}", serde_json::to_string(&Answer::of(&game))?),
        Ok(game) => writeln!(io::stdout(), "{}", language.word(&sentence(&game))),
        Err(cause) => {
            complain(language, &cause);
            any_bad = true;
            Ok(())
        }
    };
    let outcome = match code {
        Some(code) => respond(parse(&code).map_err(|cause| say!("solve-bad-code", cause = cause))),
        None => (1_u64..).zip(Lines::new(io::stdin().lock(), MAX_CODE_BYTES + 1)).try_for_each(|(number, line)| {
            match read_line(&line?) {
                Some(game) => respond(game.map_err(|cause| say!("solve-bad-line", number = number, cause = cause))),
                None => Ok(()),
            }
        }),
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(language, &say!("solve-cannot-continue", cause = error.to_string()));
            ExitCode::FAILURE
        }
        _ if any_bad => ExitCode::from(BAD_INPUT),
        _ => ExitCode::SUCCESS,
    }
}

fn parse(code: &str) -> Result<Game, Phrase> {
    Game::parse(code, Limits::SOLVER).map_err(Phrase::from)
}

/// `None` for a line with nothing to answer.
fn read_line(line: &[u8]) -> Option<Result<Game, Phrase>> {
    let code = line.split(|&byte| byte == b'#').next()?;
    if code.len() > MAX_CODE_BYTES {
        return Some(Err(CodeError::TooLong.into()));
    }
    // Zero bytes are how UTF-16 looks from here.
    let Some(code) = str::from_utf8(code).ok().filter(|code| !code.contains('\0')) else {
        return Some(Err(say!("solve-not-utf8")));
    };
    let is_blank = code.chars().all(|c| c.is_whitespace() || c == '\u{FEFF}');
    (!is_blank).then(|| parse(code))
}

#[derive(Serialize)]
struct Answer<'a> {
    code: String,
    piles: &'a [u32],
    nim_sum: Option<u32>,
    over: bool,
    mover_wins: Option<bool>,
    winning_moves: Vec<String>,
}

impl<'a> Answer<'a> {
    fn of(game: &'a Game) -> Self {
        let position = game.position();
        Self {
            code: game.to_string(),
            piles: position.rows(),
            nim_sum: position.traits().has_nim_sum.then(|| position.nim_sum()),
            over: position.is_over(),
            mover_wins: position.mover_wins(),
            winning_moves: position.winning_moves().iter().map(Move::to_string).collect(),
        }
    }
}

fn sentence(game: &Game) -> Phrase {
    let code = game.to_string();
    let position = game.position();
    match any_of(&position.winning_moves()) {
        _ if position.is_over() => say!("solve-over", code = code, rule = position.rule().to_string()),
        Some(moves) => say!("solve-won", code = code, moves = moves),
        None => say!("solve-lost", code = code),
    }
}
