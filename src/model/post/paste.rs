//! Finds the one game in whatever was pasted: a code, a link, or a whole chat message round them.

use super::letter::{KEPT, TAGS, objects_in, parts_of, split_tag};
use super::problem_with_link;
use super::prose::{Found, codes_in, is_part_of_a_code};
use crate::model::options::Options;
use crate::model::text::{Phrase, say};
use crate::rules::{MAX_CODE_BYTES, fold};

/// A link opens something if it has one of these.
const DESTINATIONS: [&str; 9] =
    ["game", "daily", "riddle", "lesson", "lessons", "book", "journey", "puzzle", "exhibit"];
/// The flags that a teacher's command may go on with.
const SWITCHES: [&str; 2] = ["hints", "sound"];
/// A word with one of these goes on from a link that a line break has cut.
const LINK_MARKS: [char; 4] = ['+', '&', '=', '%'];

type Reading = Result<Options, Phrase>;

pub fn read_pasted(text: &str) -> Reading {
    if text.len() > MAX_CODE_BYTES {
        return Err(say!("error-paste-too-long"));
    }
    let text = tidy(text);
    let bare = read_code(&text);
    if bare.is_ok() {
        return bare;
    }
    let (mut readings, prose) = cut_out_links(&text);
    let found = codes_in(&prose);
    readings.extend(found.iter().filter_map(|found| match found {
        Found::Code(code) => Some(read_code(code)),
        Found::LooseTag => Some(Err(say!("error-tag-without-game"))),
        Found::Rows(_) => None,
    }));
    // With no time or date in it, it was meant as a code.
    let starts_with_a_number = text.trim_start_matches(|c: char| !c.is_alphanumeric()).starts_with(char::is_numeric);
    if readings.is_empty() && starts_with_a_number && !text.contains([':', '/']) {
        return bare;
    }
    if readings.is_empty() {
        readings.extend(found.iter().filter_map(Found::rows).map(read_code));
    }
    the_only_one(&readings)
}

/// Folded, in lower case, and without the marks that mail programs add.
fn tidy(text: &str) -> String {
    fold(text).to_lowercase().replace("&amp;", "&").replace('è', "e").replace('>', " ")
}

/// A game code, with or without a tag.
fn read_code(code: &str) -> Reading {
    let tagged = TAGS.into_iter().find_map(|name| Some((name, code.split_once(name)?)));
    match tagged.filter(|(_, (_, tag))| split_tag(tag).count() <= 3 + usize::from(objects_in(tag).is_some())) {
        Some((name, (game, tag))) => read_parameters([("game", game), (name, tag)]),
        None => read_parameters([("game", code)]),
    }
}

fn read_parameters<T: AsRef<str>>(parameters: impl IntoIterator<Item = (T, T)>) -> Reading {
    let mut options = Options::default();
    for (name, value) in parameters {
        options.set(name.as_ref(), value.as_ref())?;
    }
    problem_with_link(&options).map_or(Ok(options), Err)
}

/// What each link to the game asks for, and the words that are left. The desktop's `--daily DATE` counts as a link.
fn cut_out_links(text: &str) -> (Vec<Reading>, String) {
    let mut readings = Vec::new();
    let mut prose = String::new();
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        if let Some(name) = word.strip_prefix('-').map(|flag| flag.trim_start_matches('-'))
            && ["daily", "riddle", "lesson", "lessons"].contains(&name)
        {
            let mut flags = vec![(name, words.next().unwrap_or_default())];
            while let Some(flag) =
                words.next_if(|flag| flag.starts_with('-') && SWITCHES.contains(&flag.trim_start_matches('-')))
            {
                let value = words.next().unwrap_or_default().trim_matches(|c: char| !c.is_alphanumeric());
                flags.push((flag.trim_start_matches('-'), value));
            }
            readings.push(read_parameters(flags));
            continue;
        }
        // "Ready?https://…"
        let (lead, word) = word.split_at(word.find("http").filter(|&at| !word[..at].contains(['/', '='])).unwrap_or(0));
        prose.extend([lead, " "]);
        let Some((_, query)) =
            word.split_once(['?', '#']).filter(|(_, query)| query.contains('=') || word.contains("://"))
        else {
            prose.extend([word, " "]);
            continue;
        };
        let mut query = query.to_owned();
        loop {
            let goes_on =
                |next: &&str| next.contains(LINK_MARKS) || query.ends_with(LINK_MARKS) || query.ends_with('-');
            let has_lost_a_plus = query.rsplit('&').next().is_some_and(|last| last.starts_with("game="));
            match words.next_if(|next| goes_on(next) && !next.contains("://")) {
                Some(next) => query.push_str(next),
                None => match words.next_if(|next| has_lost_a_plus && is_part_of_a_code(next.trim_end_matches('.'))) {
                    Some(next) => query.extend(["+", next]),
                    None => break,
                },
            }
        }
        let is_mended_by = |next: &&str| matches!(read_link(&format!("{query}{next}")), Some(Ok(_)));
        if let Some(next) = words.next_if(|next| matches!(read_link(&query), Some(Err(_))) && is_mended_by(next)) {
            query.push_str(next);
        }
        readings.extend(read_link(&query));
        // A full stop, so that no code runs on across the link.
        prose.extend([". ", split_off_link(&query).1.split(['?', '#']).next().unwrap_or_default(), " "]);
    }
    (readings, prose)
}

/// In some scripts the next sentence follows with no space.
fn split_off_link(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && !"-._~%+&=@,#/".contains(c)).unwrap_or(text.len()))
}

/// As on the page, a game in the fragment overrides the query.
fn read_link(query: &str) -> Option<Reading> {
    let query = split_off_link(query).0;
    let (query, fragment) = query.split_once('#').unwrap_or((query, ""));
    let parameters = || form_urlencoded::parse(if fragment.contains("game=") { fragment } else { query }.as_bytes());
    if parameters().any(|(name, _)| DESTINATIONS.contains(&&*name)) {
        return Some(read_parameters(parameters().filter(|(name, _)| name != KEPT)));
    }
    // Mail and social sites wrap a link in one of their own.
    parameters().find_map(|(_, value)| read_link(value.split_once("://")?.1.split_once('?')?.1))
}

/// A message gives its game twice, as a link and as a code, so one of them may be damaged or cut short.
fn the_only_one(readings: &[Reading]) -> Reading {
    let sound = || readings.iter().flatten();
    // A reply may quote the messages before it. The first of the longest is the news, with its objects if it names any.
    let length = |options: &Options| options.game.as_ref().map_or(0, |game| game.moves().len());
    let names_objects = |options: &Options| TAGS.iter().any(|name| options.get(name).and_then(objects_in).is_some());
    let tagged = sound().rev().filter(|options| tag_of(options).is_some());
    let tagged = tagged.max_by_key(|options| (length(options), names_objects(options)));
    if let (None, Some(problem)) = (tagged, readings.iter().find(|reading| reading.is_err())) {
        return problem.clone();
    }
    let chosen = tagged.or(sound().next()).ok_or_else(|| say!("error-paste-no-code"))?;
    let agrees = |other: &Options| match (&chosen.game, &other.game) {
        (Some(whole), Some(part))
            if tagged.is_some() && (tag_of(other).is_none() || is_the_same_post(chosen, other)) =>
        {
            whole.start() == part.start() && whole.moves().starts_with(part.moves())
        }
        (None, None) => DESTINATIONS.iter().all(|name| chosen.get(name) == other.get(name)),
        (one, another) => {
            let seats_agree = chosen.first.zip(other.first).is_none_or(|(one, other)| one == other);
            one == another && tag_of(chosen) == tag_of(other) && (seats_agree || chosen.get("post").is_some())
        }
    };
    if sound().all(agrees) { Ok(chosen.clone()) } else { Err(say!("error-paste-two-codes")) }
}

/// The animals may differ, since whoever is invited answers as their own.
fn is_the_same_post(one: &Options, other: &Options) -> bool {
    let id = |options: &Options| parts_of(options.get("post")?).pop();
    id(one).is_some() && id(one) == id(other)
}

fn tag_of(options: &Options) -> Option<Vec<String>> {
    TAGS.into_iter().find_map(|name| options.get(name)).map(parts_of)
}
