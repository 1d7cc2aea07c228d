//! Cuts a typed game code into numbers, words and punctuation.

use super::CodeError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Saturates: every limit is far below `u32::MAX`, so the overflow is still refused.
    Number(u32),
    /// In lower case, with the accent of "misère" removed.
    Word(String),
    /// Before a `t` or `k` that touches a number, as a row's rule does.
    Joint,
    Dash,
    Comma,
    At,
    Open,
    Close,
}

/// `code` has been [folded](super::fold).
pub(super) fn tokens(code: &str) -> Result<Vec<Token>, CodeError> {
    let mut tokens = Vec::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
        let mut length = first.len_utf8();
        match first {
            '0'..='9' => {
                let digits = run(|c| c.is_ascii_digit());
                if digits.len() > 1 && first == '0' {
                    return Err(CodeError::LeadingZero { number: digits.to_owned() });
                }
                length = digits.len();
                tokens.push(Token::Number(digits.parse().unwrap_or(u32::MAX)));
                let next = rest[length..].split(|c: char| !c.is_alphabetic()).next();
                tokens.extend(matches!(next, Some("t" | "T" | "k" | "K")).then_some(Token::Joint));
            }
            '-' => tokens.push(Token::Dash),
            ',' | ';' => tokens.push(Token::Comma),
            '@' => tokens.push(Token::At),
            '(' | '[' | '{' => tokens.push(Token::Open),
            ')' | ']' | '}' => tokens.push(Token::Close),
            _ if first.is_whitespace() => {}
            _ if first.is_alphabetic() => {
                let word = run(char::is_alphabetic);
                length = word.len();
                tokens.push(Token::Word(match word.to_lowercase() {
                    word if word == "misère" => "misere".to_owned(),
                    word => word,
                }));
            }
            character => return Err(CodeError::StrayCharacter { character }),
        }
        rest = &rest[length..];
    }
    Ok(tokens)
}
