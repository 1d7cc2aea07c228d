//! Tells where a game code starts and ends among other words. The text is in lower case.

use super::letter::TAGS;
use crate::model::family::Animal;
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::rules::{Limits, Variant};

/// More than the longest game has, with a space in every move.
const MOST_WORDS: usize = 256;

pub(super) enum Found {
    Code(String),
    /// Three or more small numbers joined by dashes, which may as well be a date or a score.
    Rows(String),
    /// The end of a message's code, without the game before it.
    LooseTag,
}

impl Found {
    pub fn rows(&self) -> Option<&str> {
        if let Self::Rows(rows) = self { Some(rows) } else { None }
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    /// What stands between it and the word before.
    gap: &'a str,
    text: &'a str,
}

impl Word<'_> {
    fn is_number(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// A number, with any rule that a row of a mixed table has after it.
    fn is_row(self) -> bool {
        let rule = self.text.trim_start_matches(|c: char| c.is_ascii_digit());
        rule != self.text && matches!(rule.trim_end_matches(|c: char| c.is_ascii_digit()), "" | "t" | "k")
    }

    /// Whether a code can go on into it.
    fn follows_on(self) -> bool {
        self.gap.chars().all(|c| c.is_whitespace() || "-,:()*_".contains(c))
    }

    /// The rows of one code are all joined alike, which parts them from a time or a date before them.
    fn joint(self) -> (Option<char>, bool) {
        (self.gap.trim().chars().next(), self.gap.starts_with(' '))
    }
}

pub(super) fn codes_in(text: &str) -> Vec<Found> {
    let words = words(text);
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(&word) = words.get(at) {
        let is_inside_a_number = at > 0 && words[at - 1].is_row() && !word.gap.contains(' ');
        let code = if is_inside_a_number { None } else { code_at(&words[at..]) };
        let length = code.as_ref().map_or(1, |(_, length)| *length);
        found.extend(code.map(|(code, _)| code).or(starts_a_tag(&words[at..]).then_some(Found::LooseTag)));
        at += length;
    }
    found
}

fn words(mut text: &str) -> Vec<Word<'_>> {
    let belongs = |c: char| c.is_ascii_alphanumeric() || c == '@';
    let mut words = Vec::new();
    while let Some((gap, rest)) = text.find(belongs).map(|start| text.split_at(start)) {
        let (word, rest) = rest.split_at(rest.find(|c| !belongs(c)).unwrap_or(rest.len()));
        words.push(Word { gap, text: word });
        text = rest;
    }
    words
}

/// The code that begins with the first word, and how many words it takes.
fn code_at(words: &[Word]) -> Option<(Found, usize)> {
    let named = usize::from(is_cousin(words[0].text) && words.get(1).is_some_and(|word| word.follows_on()));
    let rest = &words[named..];
    let is_row = |&(nth, word): &(usize, &Word)| {
        word.is_row()
            && (nth == 0
                || matches!(word.joint().0, None | Some('-' | ','))
                    && word.follows_on()
                    && word.joint() == rest[1].joint())
    };
    let rows = rest.iter().take(Limits::SOLVER.rows).enumerate().take_while(is_row).count();
    let mut end = named + rows;
    while let Some(length) = part_at(&words[end..]).filter(|_| rows > 0 && end < MOST_WORDS) {
        end += length;
    }
    let has_setting = words[..end].iter().any(|word| is_setting(word.text) || word.text == "max");
    let is_sure = rows > 0 && has_setting || rows > 1 && end > rows;
    let may_be_rows = rows > 2 && rest[1].gap.contains('-') && rest[..rows].iter().all(|row| row.text.len() == 1);
    if is_sure && starts_a_tag(&words[end..]) && words[end].follows_on() {
        end = words.len().min(end + 4);
        let is_objects = |word: &Word| word.gap.contains('-') && Objects::all().iter().any(|it| it.key() == word.text);
        end += usize::from(words.get(end).is_some_and(is_objects));
        // The game joins rows with dashes, so this may be a number from the sentence before.
        if rows > 1 && !rest[1].gap.contains('-') {
            return Some((Found::LooseTag, end));
        }
    }
    let code = || words[..end].iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
    match (is_sure, may_be_rows) {
        (true, _) => Some((Found::Code(code()), end)),
        (_, true) => Some((Found::Rows(code()), end)),
        _ => None,
    }
}

/// How many words the setting, move or starter at the front takes.
fn part_at(words: &[Word]) -> Option<usize> {
    let first = words.first().filter(|word| word.follows_on())?;
    let second = words.get(1).filter(|word| word.follows_on());
    match (first.text, second) {
        ("first", Some(Word { text: "you" | "opponent", .. })) => Some(2),
        ("max" | "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" | "ab", Some(second)) if second.is_number() => Some(2),
        (word, _) => is_part_of_a_code(word).then_some(1),
    }
}

pub(super) fn is_part_of_a_code(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '@');
    let is_move = letters != word && (matches!(letters, "ab" | "ba") || matches!(letters.as_bytes(), [b'a'..=b'z']));
    is_move || is_setting(word)
}

fn is_setting(word: &str) -> bool {
    let is_limit = word.strip_prefix("max").is_some_and(|limit| limit.parse::<u64>().is_ok());
    is_limit || is_cousin(word) || matches!(word, "normal" | "misere")
}

fn is_cousin(word: &str) -> bool {
    Variant::COUSINS.iter().any(|cousin| cousin.key() == word)
}

fn starts_a_tag(words: &[Word]) -> bool {
    matches!(words, [tag, animal, ..] if TAGS.contains(&tag.text) && Animal::with_key(animal.text).is_some())
}
