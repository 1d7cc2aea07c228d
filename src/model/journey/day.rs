//! A day of the calendar, and the ways in which people write one.

use std::fmt::{self, Display, Formatter};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::model::text::{Phrase, excerpt, say};
use crate::rules::{fold, unquoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

#[derive(Clone, Debug, PartialEq)]
pub enum DateError {
    NotADate(String),
    ShortYear(String),
    /// The two days that it could mean.
    DayOrMonth(String, [Day; 2]),
    NoSuchMonth(u32),
    /// With the first day of that month.
    NoSuchDay(u32, Day),
}

impl Day {
    /// Takes the year first, or last where day and month cannot be mixed up.
    pub fn read(text: &str) -> Result<Self, DateError> {
        let is_joint = |letter: char| letter.is_whitespace() || "-/._".contains(letter);
        let folded = fold(text);
        let parts: Vec<&str> = unquoted(&folded).split(is_joint).filter(|part| !part.is_empty()).take(4).collect();
        let is_number = |part: &&str| part.len() <= 8 && part.bytes().all(|byte| byte.is_ascii_digit());
        let number = |part: &str| part.parse().unwrap_or_default();
        let of = |year: &str, month: &str, day: &str| Self::new(number(year), number(month), number(day));
        let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
        match (&parts[..], &lengths[..]) {
            _ if !parts.iter().all(is_number) => Err(DateError::NotADate(excerpt(text))),
            ([whole], [8]) => of(&whole[..4], &whole[4..6], &whole[6..]),
            ([year, month, day], [4, 0..=2, 0..=2]) => of(year, month, day),
            ([one, other, year], [0..=2, 0..=2, 4]) => match (of(year, other, one), of(year, one, other)) {
                (Ok(day), Ok(swapped)) if day != swapped => Err(DateError::DayOrMonth(excerpt(text), [day, swapped])),
                (Err(DateError::NoSuchMonth(_)), month_first) => month_first,
                (day_first, _) => day_first,
            },
            (_, [0..=2, 0..=2, 0..=2]) => Err(DateError::ShortYear(excerpt(text))),
            _ => Err(DateError::NotADate(excerpt(text))),
        }
    }

    /// The same, where nothing or `today` asks for no day in particular.
    pub fn read_or_today(text: &str, today: Self) -> Result<Self, DateError> {
        let word = unquoted(text);
        if word.is_empty() || word.eq_ignore_ascii_case("today") { Ok(today) } else { Self::read(text) }
    }

    fn new(year: u32, month: u32, day: u32) -> Result<Self, DateError> {
        let first = NaiveDate::from_ymd_opt(year as i32, month, 1).ok_or(DateError::NoSuchMonth(month))?;
        first.with_day(day).map(Self).ok_or(DateError::NoSuchDay(day, Self(first)))
    }

    /// Counted so that every seventh, from 0, is a Monday.
    pub(super) fn number(self) -> i32 {
        self.0.num_days_from_ce() - 1
    }

    pub fn plus(self, days: i32) -> Self {
        NaiveDate::from_num_days_from_ce_opt(self.0.num_days_from_ce() + days).map_or(self, Self)
    }

    /// Whether this day has begun in some time zone, where it is `today` here.
    pub fn has_begun_somewhere(self, today: Self) -> bool {
        self <= today.plus(1)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    pub fn of_month(self) -> u32 {
        self.0.day()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - self.of_month() as i32)
    }

    pub fn days_in_month(self) -> u32 {
        self.0.num_days_in_month().into()
    }

    /// Gives `message` a `$day`, `$month`, `$year` and `$weekday`.
    pub fn named_in(self, message: Phrase) -> Phrase {
        let message = message.with("day", self.of_month()).with("month", self.0.month());
        message.with("year", self.0.year().to_string()).with("weekday", self.weekday() + 1)
    }
}

impl Display for Day {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).map_err(|_| "not a day")
    }
}

impl From<DateError> for Phrase {
    fn from(error: DateError) -> Self {
        match error {
            DateError::NotADate(text) => say!("error-not-a-date", text = text),
            DateError::ShortYear(text) => say!("error-short-year", text = text),
            DateError::DayOrMonth(text, [one, other]) => {
                say!("error-day-or-month", text = text, one = one.to_string(), other = other.to_string())
            }
            DateError::NoSuchMonth(month) => say!("error-no-such-month", number = month),
            DateError::NoSuchDay(day, month) => {
                month.named_in(say!("error-no-such-day", number = day, most = month.days_in_month()))
            }
        }
    }
}
