//! The command line: arguments, then the game or a subcommand.

mod daily;
mod lines;
mod sheet;
mod solve;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::Arg::{Long, Short, Value};

use crate::model::coach::Sheet;
use crate::model::objects::Objects;
use crate::model::options::{Choice, Options};
use crate::model::post::{problem_with_link, read_pasted};
use crate::model::text::{Catalogue, Locale, Phrase, excerpt, say};

const BAD_INPUT: u8 = 2;

enum Invocation {
    Play(Box<Options>),
    Solve { json: bool, code: Option<String> },
    Sheet(Sheet, Option<PathBuf>),
    Print(Phrase),
}

pub(crate) fn run() -> ExitCode {
    #[cfg(windows)]
    join_console();
    let flag = language_flag(lexopt::Parser::from_env());
    let asked_for = flag.clone().ok().flatten();
    let language = asked_for.unwrap_or_else(system_language).catalogue();
    match flag.and_then(|_| read_arguments(lexopt::Parser::from_env())) {
        Ok(Invocation::Play(options)) => match play((*options).clone(), asked_for, system_language()) {
            Ok(()) => ExitCode::SUCCESS,
            Err(cause) => {
                complain(&language, &cause);
                // Nobody is there to close a smoke test's message.
                #[cfg(feature = "game")]
                if !options.is_a_smoke_test {
                    crate::game::platform::show_failure(&language.word(&cause));
                }
                ExitCode::FAILURE
            }
        },
        // Scripts read its lines, so the system's language does not change them.
        Ok(Invocation::Solve { json, code }) => {
            solve::run(json, code, if asked_for.is_some() { &language } else { Catalogue::english() })
        }
        Ok(Invocation::Sheet(sheet, file)) => sheet::run(sheet, file, &language),
        Ok(Invocation::Print(text)) => {
            // A reader that has left, as `head` does, is no error.
            let _ = writeln!(io::stdout(), "{}", language.word(&text));
            ExitCode::SUCCESS
        }
        Err(cause) => {
            complain(&language, &say!("cli-bad-arguments", cause = cause));
            ExitCode::from(BAD_INPUT)
        }
    }
}

#[cfg(feature = "game")]
use crate::game::platform::play;

#[cfg(not(feature = "game"))]
fn play(_: Options, _: Option<&'static Locale>, _: &'static Locale) -> Result<(), Phrase> {
    Err(say!("cli-built-without-game"))
}

/// It fails where there is none, as after a double click. Pipes and redirections stay as they are.
#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows has no safe way to ask")]
fn join_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes a plain number, and touches no memory of ours.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// `eprintln!` would panic on a closed pipe.
fn complain(language: &Catalogue, message: &Phrase) {
    let _ = writeln!(io::stderr(), "{}", language.word(message));
}

/// The first of the system's languages that the game has.
fn system_language() -> &'static Locale {
    // On Linux, C and POSIX ask for no translation, whatever a weaker variable says.
    let is_a_language = |tag: &String| !matches!(tag.as_str(), "C" | "POSIX");
    let mut wanted = sys_locale::get_locales().take_while(is_a_language);
    wanted.find_map(|tag| Locale::closest_to(&tag)).unwrap_or(Locale::english())
}

/// It is read before the other arguments, because it words what is wrong with them.
fn language_flag(mut parser: lexopt::Parser) -> Result<Option<&'static Locale>, Phrase> {
    let mut language = None;
    loop {
        match parser.next() {
            Ok(Some(Long("lang"))) => {
                language = Some(Locale::asked_for(&parser.value().map_err(describe)?.to_string_lossy())?);
            }
            Ok(None) => return Ok(language),
            _ => {}
        }
    }
}

fn read_arguments(mut parser: lexopt::Parser) -> Result<Invocation, Phrase> {
    let is_subcommand = |first: &OsStr| ["solve", "sheet", "daily"].iter().any(|name| first == *name);
    // The language has been read already, and may stand before a subcommand.
    if let Some(mut rest) = parser.try_raw_args()
        && rest
            .next_if(|flag| flag == "--lang" || flag.as_encoded_bytes().starts_with(b"--lang="))
            .is_some_and(|it| it == "--lang")
    {
        rest.next();
    }
    let subcommand = parser.try_raw_args().and_then(|mut rest| rest.next_if(is_subcommand));
    let solving = match subcommand.as_ref().and_then(|name| name.to_str()) {
        Some("sheet") => return sheet::read_arguments(parser),
        Some("daily") => return daily::read_arguments(parser),
        other => other.is_some(),
    };
    let mut options = Options::default();
    let mut json = false;
    // A code typed without quotes arrives as several words.
    let mut words = Vec::new();
    while let Some(argument) = parser.next().map_err(describe)? {
        match argument {
            Short('h') | Long("help") => return Ok(help()),
            Short('V') | Long("version") => {
                return Ok(Invocation::Print(format!("nim-night {}", env!("CARGO_PKG_VERSION")).into()));
            }
            Long("json") if solving => json = true,
            Long(
                name @ ("opponent" | "first" | "objects" | "seed" | "lesson" | "lessons" | "daily" | "riddle" | "hints"
                | "sound"),
            ) if !solving => {
                let name = name.to_owned();
                let value = parser.value().map_err(describe)?;
                options.set(&name, &value.to_string_lossy()).map_err(Phrase::from)?;
            }
            Long("smoke-test") if !solving => options.is_a_smoke_test = true,
            Long("lang") => _ = parser.value(),
            Long("data-dir") => options.data_dir = Some(parser.value().map_err(describe)?.into()),
            Value(word) => words.push(word.to_string_lossy().into_owned()),
            _ => return Err(describe(argument.unexpected())),
        }
    }
    let code = (!words.is_empty()).then(|| words.join(" "));
    if solving {
        return Ok(Invocation::Solve { json, code });
    }
    if let Some(code) = code {
        set_code(&mut options, &code)?;
    }
    problem_with_link(&options).map_or(Ok(Invocation::Play(options.into())), Err)
}

/// A message's code may stand for a game code. Any other stray word is a slip, and is not skipped as it is in a chat.
fn set_code(options: &mut Options, code: &str) -> Result<(), Phrase> {
    let Err(cause) = options.set("game", code) else { return Ok(()) };
    let is_message = |found: &Options| found.get("post").or(found.get("dare")).is_some();
    let found = read_pasted(code).ok().filter(is_message).ok_or(cause)?;
    options.game = found.game;
    options.first = found.first;
    options.others.extend(found.others);
    Ok(())
}

fn describe(error: lexopt::Error) -> Phrase {
    match error {
        lexopt::Error::MissingValue { option: Some(option) } => say!("cli-missing-value", option = option),
        lexopt::Error::UnexpectedValue { option, .. } => say!("cli-unexpected-value", option = option),
        lexopt::Error::UnexpectedOption(option) => say!("cli-unknown-option", option = excerpt(&option)),
        other => other.to_string().into(),
    }
}

fn help() -> Invocation {
    let objects: Vec<&str> = Objects::all().into_iter().map(Choice::key).collect();
    let languages: Vec<&str> = Locale::all().iter().map(|locale| locale.tag).collect();
    Invocation::Print(say!("cli-help", objects = objects.join("|"), languages = languages.join("|")))
}
