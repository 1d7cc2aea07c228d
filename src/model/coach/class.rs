//! The lessons that a teacher has put into one link.

use std::fmt;

use super::Lesson;
use crate::model::options::Options;
use crate::model::text::{Phrase, excerpt, say};

/// In the order of playing, and each only once.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassLessons(pub Vec<u32>);

impl ClassLessons {
    /// Those of the printed plan.
    pub fn planned() -> Self {
        Self(vec![2, 3, 4, 8])
    }

    /// Those that flags or a link ask for, if they do. The error names the cause.
    pub fn linked(options: &Options) -> Option<Result<Self, Phrase>> {
        let list = options.get("lessons")?;
        let error = |text| say!("error-no-such-lesson", text = excerpt(text), most = Lesson::count());
        let mut lessons = Vec::new();
        for word in list.split([',', ';', ' ', '+', '、']).filter(|word| !word.is_empty()) {
            match word.parse().ok().filter(|number| (1..=Lesson::count()).contains(number)) {
                Some(number) => lessons.extend(Some(number).filter(|number| !lessons.contains(number))),
                None => return Some(Err(error(word))),
            }
        }
        Some(if lessons.is_empty() { Err(error(list)) } else { Ok(Self(lessons)) })
    }

    pub fn after(&self, lesson: u32) -> Option<u32> {
        self.0.iter().copied().skip_while(|&other| other != lesson).nth(1)
    }
}

/// As a link writes them.
impl fmt::Display for ClassLessons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
    }
}
