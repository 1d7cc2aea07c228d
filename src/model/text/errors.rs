//! The wording of errors. Each is a clause that names the cause, to be set into a longer line.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::io::{self, ErrorKind};

use super::{Phrase, about_amounts, excerpt, letter, say};
use crate::model::options::OptionError;
use crate::rules::{CodeError, MAX_CODE_BYTES, MoveError, SetupError};

/// The library's errors display in English.
macro_rules! public_errors {
    ($($error:ty),*) => {$(
        impl Error for $error {}

        impl Display for $error {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.write_str(&Phrase::from(Clone::clone(self)).in_english())
            }
        }
    )*};
}
public_errors!(SetupError, MoveError, CodeError);

impl From<SetupError> for Phrase {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::NothingOnTheTable => say!("error-nothing-on-the-table"),
            SetupError::TooManyRows { most } => say!("error-too-many-rows", most = most),
            SetupError::RowTooLong { row, most } => say!("error-row-too-long", row = letter(row), most = most),
            SetupError::TooManyObjects { total, most } => say!("error-too-many-objects", total = total, most = most),
            SetupError::TakeLimitOutOfRange { most } => say!("error-limit-range", most = most),
            SetupError::WrongNumberOfRows { game, wanted, given } => {
                say!("error-number-of-rows", game = game, wanted = wanted, given = given)
            }
            SetupError::TooFewObjects { game, least } => say!("error-too-few-objects", game = game, least = least),
            SetupError::HasNoMisere { game } => say!("error-no-misere", game = game),
            SetupError::HasNoTakeLimit { game } => say!("error-no-take-limit", game = game),
        }
    }
}

impl From<MoveError> for Phrase {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::GameOver => say!("error-game-over"),
            MoveError::NoSuchRow { row } => say!("error-no-such-row", row = letter(row)),
            MoveError::TakesNothing => say!("error-takes-nothing"),
            MoveError::OverTheLimit { limit } => say!("error-over-the-limit", limit = limit),
            MoveError::NotEnoughLeft { row, left } => say!("error-not-enough-left", row = letter(row), left = left),
            MoveError::OneRowOnly => say!("error-one-row-only"),
            MoveError::Unequal => say!("error-unequal"),
            MoveError::AllAtOnce => say!("error-all-at-once"),
            MoveError::OverTwice { limit } => say!("error-over-twice", limit = limit),
            MoveError::NeedsAPlace => say!("error-needs-a-place"),
            MoveError::HasNoPlaces => say!("error-has-no-places"),
            MoveError::NotStanding { row, place } => say!("error-not-standing", row = letter(row), place = place),
            MoveError::NotSideBySide => say!("error-not-side-by-side"),
            MoveError::NotAnAmount { row, amounts } => {
                about_amounts(say!("error-not-an-amount", row = letter(row)), amounts)
            }
        }
    }
}

impl From<CodeError> for Phrase {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::TooLong => say!("error-too-long", most = MAX_CODE_BYTES / 1024),
            CodeError::StrayCharacter { character } => {
                say!("error-stray-character", text = excerpt(&character.to_string()))
            }
            CodeError::LeadingZero { number } => say!("error-leading-zero", text = excerpt(&number)),
            CodeError::UnknownWord { word } => say!("error-unknown-word", text = excerpt(&word)),
            CodeError::NoRows => say!("error-no-rows"),
            CodeError::MissingRow => say!("error-missing-row"),
            CodeError::UnmatchedBracket => say!("error-unmatched-bracket"),
            CodeError::MissingNumber { after } => say!("error-missing-number", text = excerpt(&after)),
            CodeError::StrayNumber => say!("error-stray-number"),
            CodeError::TwoRules => say!("error-two-rules"),
            CodeError::TwoGames => say!("error-two-games"),
            CodeError::NotMixed { row } => say!("error-not-mixed", row = letter(row)),
            CodeError::BadRowRule { row } => say!("error-bad-row-rule", row = letter(row)),
            CodeError::TwoLimits => say!("error-two-limits"),
            CodeError::SettingAfterMoves => say!("error-setting-after-moves"),
            CodeError::Setup(cause) => cause.into(),
            CodeError::IllegalMove { number, cause } => {
                say!("error-illegal-move", number = number, cause = cause)
            }
        }
    }
}

impl From<OptionError> for Phrase {
    fn from(error: OptionError) -> Self {
        match error {
            OptionError::Code(cause) => cause.into(),
            OptionError::NotAChoice { option, value, choices } => {
                say!("error-not-a-choice", option = option, text = excerpt(&value), choices = Phrase::list(choices))
            }
            OptionError::NotASeed { value } => {
                say!("error-not-a-seed", text = excerpt(&value), most = u64::MAX.to_string())
            }
        }
    }
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("error-disk-full"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!("error-no-permission"),
            other => say!("error-file-system", cause = other.to_string()),
        }
    }
}
