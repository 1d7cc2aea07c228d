//! The wording of errors. Each is a clause that names the cause, to be set into a longer line.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::{excerpt, letter, say};
use crate::options::OptionError;
use crate::rules::{CodeError, MAX_CODE_BYTES, MoveError, SetupError};

impl Error for SetupError {}
impl Error for MoveError {}
impl Error for CodeError {}

impl Display for SetupError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NothingOnTheTable => say!("error-nothing-on-the-table"),
            Self::TooManyRows { most } => say!("error-too-many-rows", most = most),
            Self::RowTooLong { row, most } => say!("error-row-too-long", row = letter(row), most = most),
            Self::TooManyObjects { total, most } => say!("error-too-many-objects", total = total, most = most),
            Self::TakeLimitOutOfRange { most } => say!("error-limit-range", most = most),
        })
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::GameOver => say!("error-game-over"),
            Self::NoSuchRow { row } => say!("error-no-such-row", row = letter(row)),
            Self::TakesNothing => say!("error-takes-nothing"),
            Self::OverTheLimit { limit } => say!("error-over-the-limit", limit = limit),
            Self::NotEnoughLeft { row, left } => say!("error-not-enough-left", row = letter(row), left = left),
        })
    }
}

impl Display for CodeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLong => say!("error-too-long", most = MAX_CODE_BYTES / 1024),
            Self::StrayCharacter { character } => say!("error-stray-character", text = excerpt(&character.to_string())),
            Self::LeadingZero { number } => say!("error-leading-zero", text = excerpt(number)),
            Self::UnknownWord { word } => say!("error-unknown-word", text = excerpt(word)),
            Self::NoRows => say!("error-no-rows"),
            Self::MissingRow => say!("error-missing-row"),
            Self::UnmatchedBracket => say!("error-unmatched-bracket"),
            Self::MissingNumber { after } => say!("error-missing-number", text = excerpt(after)),
            Self::StrayNumber => say!("error-stray-number"),
            Self::TwoRules => say!("error-two-rules"),
            Self::TwoLimits => say!("error-two-limits"),
            Self::SettingAfterMoves => say!("error-setting-after-moves"),
            Self::Setup(cause) => cause.to_string(),
            Self::IllegalMove { number, cause } => {
                say!("error-illegal-move", number = *number, cause = cause.to_string())
            }
        })
    }
}

impl Display for OptionError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Code(cause) => cause.to_string(),
            Self::NotAChoice { option, value, choices } => {
                say!("error-not-a-choice", option = *option, text = excerpt(value), choices = choices.join(", "))
            }
            Self::NotASeed { value } => say!("error-not-a-seed", text = excerpt(value), most = u64::MAX.to_string()),
        })
    }
}
