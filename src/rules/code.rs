//! The game code: `1-3-5-7 misere D3 B1`. The format is in `docs/interfaces.md`.

use std::fmt;

use super::tables::NamedTable;
use super::tokens::{Token, tokens};
use super::{Amounts, Game, Limits, Move, MoveError, Position, Reach, RowRule, Rule, SetupError, Variant, fold};

pub(crate) const MAX_CODE_BYTES: usize = 64 * 1024;

/// Why some text is not a game code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum CodeError {
    TooLong,
    StrayCharacter {
        character: char,
    },
    LeadingZero {
        number: String,
    },
    UnknownWord {
        word: String,
    },
    /// The code does not begin with rows or a table's name.
    NoRows,
    /// A separator stands where a row's size should, as in `3,,5` or `3,-4`.
    MissingRow,
    UnmatchedBracket,
    MissingNumber {
        after: String,
    },
    StrayNumber,
    TwoRules,
    TwoLimits,
    SettingAfterMoves,
    Setup(SetupError),
    /// `number` counts the moves from 1.
    IllegalMove {
        number: usize,
        cause: MoveError,
    },
    /// It names more than one cousin.
    TwoGames,
    /// This row, counted from 0, has a rule of its own, but the code does not say `mixed`.
    NotMixed {
        row: usize,
    },
    /// Its amounts do not rise from 1, or it has two rules.
    BadRowRule {
        row: usize,
    },
}

impl Game {
    /// Reads a game code, as the game writes it or as a person might type it.
    ///
    /// ```
    /// use nim_night::rules::{Game, Limits};
    ///
    /// let game = Game::parse("(1, 3, 5, 7) Misère d3", Limits::TABLE)?;
    /// assert_eq!(game.to_string(), "1-3-5-7 misere D3");
    /// # Ok::<(), nim_night::rules::CodeError>(())
    /// ```
    pub fn parse(code: &str, limits: Limits) -> Result<Self, CodeError> {
        Self::parse_with_starter(code, limits).map(|(game, _)| game)
    }

    /// Also gives `you` or `opponent`, where the code ends by saying who was `first`.
    pub(crate) fn parse_with_starter(code: &str, limits: Limits) -> Result<(Self, Option<String>), CodeError> {
        if code.len() > MAX_CODE_BYTES {
            return Err(CodeError::TooLong);
        }
        let mut all = tokens(unquoted(&fold(code)))?;
        let variant = read_cousin(&mut all)?;
        let mut rest = all.as_slice();
        let starter = read_starter(&mut rest);
        let has_rows = !matches!(rest, [] | [Token::Word(_), ..]);
        let named = read_name(&mut rest).or((variant.is_cousin() && !has_rows).then(|| NamedTable::usual_for(variant)));
        let (rows, row_rules) = match named {
            Some(table) => table.rows_and_rules(),
            None => read_rows(&mut rest, variant)?,
        };
        let tail = read_tail(rest, variant)?;
        let take_limit = tail.take_limit.or(named.and_then(|table| table.take_limit));
        let usual = named.filter(|table| table.variant == variant).unwrap_or(NamedTable::usual_for(variant));

        let rule = tail.rule.unwrap_or(usual.rule);
        let start = Position::with_row_rules(variant, rows, &row_rules, take_limit, rule, limits);
        let mut game = Self::new(start.map_err(CodeError::Setup)?);
        for (number, step) in (1..).zip(tail.moves) {
            game.play(step).map_err(|cause| CodeError::IllegalMove { number, cause })?;
        }
        Ok((game, starter))
    }
}

/// Takes a cousin's word from the front. Anywhere else it stays, to part the rows from what follows.
fn read_cousin(tokens: &mut Vec<Token>) -> Result<Variant, CodeError> {
    let named = |token: &Token| {
        Variant::COUSINS.into_iter().find(|cousin| matches!(token, Token::Word(word) if word == cousin.traits().word))
    };
    match tokens.iter().filter_map(named).collect::<Vec<_>>()[..] {
        [] if tokens.contains(&Token::At) => Err(CodeError::StrayCharacter { character: '@' }),
        [] => Ok(Variant::Nim),
        [cousin] => {
            if named(&tokens[0]).is_some() {
                let parted = tokens[1..].iter().take_while(|token| matches!(token, Token::Comma)).count();
                tokens.drain(..=parted);
            }
            Ok(cousin)
        }
        _ => Err(CodeError::TwoGames),
    }
}

/// Without the quotes and the full stop that come along from a sentence.
pub(crate) fn unquoted(text: &str) -> &str {
    let is_quote = |c: char| c.is_whitespace() || "\"'`“”„‘’«»「」".contains(c);
    text.trim_start_matches(is_quote).trim_end_matches(|c: char| is_quote(c) || ".!?:…。".contains(c))
}

fn read_starter(rest: &mut &[Token]) -> Option<String> {
    let [before @ .., Token::Word(first), Token::Word(who)] = *rest else { return None };
    (first == "first" && matches!(who.as_str(), "you" | "opponent")).then(|| {
        *rest = before;
        who.clone()
    })
}

pub(super) fn rows_text(rows: &[u32], rules: &[RowRule]) -> String {
    let text = |(row, size): (usize, &u32)| format!("{size}{}", rules.get(row).unwrap_or(&RowRule::Any));
    rows.iter().enumerate().map(text).collect::<Vec<_>>().join("-")
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rows_text(self.start().rows(), self.start().row_rules()))?;
        if let Some(limit) = self.start().take_limit() {
            write!(f, " max{limit}")?;
        }
        if self.start().variant().is_cousin() {
            write!(f, " {}", self.start().traits().word)?;
        }
        write!(f, " {}", self.start().rule())?;
        self.moves().iter().try_for_each(|step| write!(f, " {step}"))
    }
}

fn read_name(rest: &mut &[Token]) -> Option<&'static NamedTable> {
    NamedTable::NIM.iter().find(|table| {
        let after = tokens(table.name).ok().and_then(|name| rest.strip_prefix(name.as_slice()));
        after.map(|after| *rest = after).is_some()
    })
}

fn read_rows(rest: &mut &[Token], variant: Variant) -> Result<(Vec<u32>, Vec<RowRule>), CodeError> {
    use Token::{Close, Comma, Dash, Number, Open, Word};

    let bracketed = rest.first() == Some(&Open);
    *rest = &rest[usize::from(bracketed)..];
    let mut rows = Vec::new();
    let mut rules = Vec::new();
    loop {
        match *rest {
            [Number(size), after @ ..] => {
                *rest = after;
                rules.push(read_row_rule(rest, rows.len(), variant)?);
                rows.push(*size);
            }
            [Dash | Comma, Number(_), ..] if !rows.is_empty() => *rest = &rest[1..],
            _ => break,
        }
    }
    // Spreadsheets pad a short line with commas.
    while let [Comma, after @ ..] = *rest {
        *rest = after;
    }
    match *rest {
        [Number(_), ..] | [Dash] | [Dash, Dash | Comma | Number(_) | Close, ..] => Err(CodeError::MissingRow),
        [Word(word), ..] if rows.is_empty() && !is_keyword(word) => Err(CodeError::UnknownWord { word: word.clone() }),
        _ if rows.is_empty() => Err(CodeError::NoRows),
        [Close, after @ ..] if bracketed => {
            *rest = after;
            Ok((rows, rules))
        }
        _ if bracketed => Err(CodeError::UnmatchedBracket),
        _ => Ok((rows, rules)),
    }
}

/// What follows the size of `row`. On a table that has a row T or K, that letter may begin a move instead.
fn read_row_rule(rest: &mut &[Token], row: usize, variant: Variant) -> Result<RowRule, CodeError> {
    let is_joined = rest.first() == Some(&Token::Joint);
    let [Token::Word(letter), after @ ..] = &rest[usize::from(is_joined)..] else { return Ok(RowRule::Any) };
    let is_mixed = variant == Variant::Mixed;
    let may_be_a_move = row_named(letter).is_some_and(|named| named <= row) && matches!(after, [Token::Number(_), ..]);
    let is_before_the_word = || after.contains(&Token::Word(variant.traits().word.to_owned()));
    let (rule, after) = match (letter.as_str(), after) {
        ("t" | "k", _) if !is_mixed && is_joined && !may_be_a_move => return Err(CodeError::NotMixed { row }),
        _ if !is_mixed || may_be_a_move && !is_joined && !is_before_the_word() => return Ok(RowRule::Any),
        ("k", _) => (Some(RowRule::Kayles), after),
        ("t", [Token::Number(digits), after @ ..]) => (Amounts::from_digits(*digits).map(RowRule::Only), after),
        ("t" | "kt" | "tk", _) => (None, after),
        _ => return Ok(RowRule::Any),
    };
    *rest = after;
    rule.filter(|_| after.first() != Some(&Token::Joint)).ok_or(CodeError::BadRowRule { row })
}

/// What may follow the rows.
#[derive(Default)]
struct Tail {
    rule: Option<Rule>,
    take_limit: Option<u32>,
    moves: Vec<Move>,
}

fn read_tail(tokens: &[Token], variant: Variant) -> Result<Tail, CodeError> {
    let mut tail = Tail::default();
    let mut tokens = tokens.iter().peekable();
    while let Some(token) = tokens.next() {
        let word = match token {
            Token::Word(word) => word.as_str(),
            Token::Dash | Token::Comma | Token::Joint => continue,
            Token::Open | Token::Close => return Err(CodeError::UnmatchedBracket),
            Token::Number(_) => return Err(CodeError::StrayNumber),
            Token::At => return Err(CodeError::StrayCharacter { character: '@' }),
        };
        let number = |token: Option<&Token>, after: &str| match token {
            Some(&Token::Number(number)) => Ok(number),
            _ => Err(CodeError::MissingNumber { after: after.to_owned() }),
        };
        let is_cousins_word = variant.is_cousin() && word == variant.traits().word;
        if let Some(row) = row_named(word) {
            let count = number(tokens.next(), word)?;
            let place = tokens.next_if_eq(&&Token::At).map(|_| number(tokens.next(), "@")).transpose()?;
            tail.moves.push(Move { row, count, reach: place.map_or(Reach::Row, Reach::Place) });
        } else if variant.is_cousin() && matches!(word, "ab" | "ba") {
            tail.moves.push(Move { row: 0, count: number(tokens.next(), word)?, reach: Reach::BothRows });
        } else if !is_keyword(word) && !is_cousins_word {
            return Err(CodeError::UnknownWord { word: word.to_owned() });
        } else if !tail.moves.is_empty() {
            return Err(CodeError::SettingAfterMoves);
        } else if let Some(rule) = rule_named(word) {
            if tail.rule.replace(rule).is_some() {
                return Err(CodeError::TwoRules);
            }
        } else if !is_cousins_word && tail.take_limit.replace(number(tokens.next(), word)?).is_some() {
            return Err(CodeError::TwoLimits);
        }
    }
    Ok(tail)
}

fn is_keyword(word: &str) -> bool {
    word == "max" || rule_named(word).is_some()
}

fn rule_named(word: &str) -> Option<Rule> {
    [Rule::Normal, Rule::Misere].into_iter().find(|rule| rule.to_string() == word)
}

fn row_named(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}
