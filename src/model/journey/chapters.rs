//! The chapters and their tables. The data is `assets/journey.json`, and the words are in `journey.ftl`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Present, Recipe, Tool};
use crate::model::coach::{Aid, FIRST_OR_SECOND_LESSON};
use crate::model::decor::Decor;
use crate::model::objects::Objects;
use crate::model::strategy::{Idea, Knowledge, Level};
use crate::model::text::Phrase;
use crate::rules::{Position, Rule, Variant};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub key: String,
    pub idea: Idea,
    pub host: Level,
    lesson: u32,
    pub objects: Objects,
    #[serde(default)]
    misere: bool,
    #[serde(default)]
    pub game: Variant,
    /// The key of the chapter that opens it, where that is not the one before.
    after: Option<String>,
    /// Those that its host hands over.
    #[serde(default)]
    tools: Vec<Tool>,
    /// Its own look, which whoever beats its host may use anywhere.
    pub decor: Decor,
    pub present: Present,
    tables: Vec<Recipe>,
}

static CHAPTERS: LazyLock<Vec<Chapter>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../assets/journey.json")).expect("the Journey parses"));

impl Chapter {
    pub fn all() -> &'static [Self] {
        &CHAPTERS
    }

    /// The chapter whose tables open this one.
    pub fn before(chapter: usize) -> Option<usize> {
        match &CHAPTERS[chapter].after {
            Some(key) => CHAPTERS.iter().position(|other| other.key == *key),
            None => chapter.checked_sub(1),
        }
    }

    pub fn title(&self) -> Phrase {
        Phrase::message(format!("chapter-{}", self.key))
    }
}

/// One of the Journey's tables. They are ordered as they are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stage {
    /// Both count from 0.
    pub chapter: usize,
    pub nth: usize,
}

impl Stage {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..CHAPTERS.len()).flat_map(Self::of_chapter)
    }

    pub fn of_chapter(chapter: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..CHAPTERS[chapter].tables.len()).map(move |nth| Self { chapter, nth })
    }

    pub fn last_of(chapter: usize) -> Self {
        Self { chapter, nth: CHAPTERS[chapter].tables.len() - 1 }
    }

    /// The first of the chapter that teaches what this lesson does, or else of the one on bundles.
    pub fn first_to_teach(lesson: u32) -> Self {
        let with_idea = |idea| Self::all().find(|stage| stage.chapter().idea == idea);
        let found = match lesson {
            FIRST_OR_SECOND_LESSON => with_idea(Idea::Seat),
            _ => Self::all().find(|stage| stage.lesson() == lesson).or(with_idea(Idea::Bundles)),
        };
        Self { nth: 0, ..found.unwrap_or_default() }
    }

    pub fn summit() -> Self {
        Self::last_of(CHAPTERS.iter().rposition(|chapter| !chapter.game.is_cousin()).expect("a chapter of Nim"))
    }

    pub fn is_last(self) -> bool {
        self == Self::last_of(self.chapter)
    }

    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn recipe(self) -> &'static Recipe {
        &self.chapter().tables[self.nth]
    }

    pub fn deal(self, seed: u64) -> Position {
        let rule = if self.chapter().misere { Rule::Misere } else { Rule::Normal };
        self.recipe().deal(self.chapter().idea, self.chapter().game, rule, seed)
    }

    /// How many games in a row must be won.
    pub fn rounds(self) -> u32 {
        self.recipe().rounds.unwrap_or(1)
    }

    /// A host learns the chapter's idea table by table, and Sage knows it all along. `None` is `perfect` herself.
    pub fn knowledge(self) -> Option<Knowledge> {
        let chapter = self.chapter();
        let reach = self.recipe().host_reach;
        match () {
            () if self == Self::summit() => None,
            () if self.is_last() || chapter.host == Level::Perfect => Some(Knowledge::knowing(chapter.idea)),
            () => Some(Knowledge { idea: chapter.idea, reach }),
        }
    }

    /// In the first chapter a win is enough for all three stars, so nothing has to be said about them.
    pub fn has_goals(self) -> bool {
        self.chapter > 0
    }

    /// Those that have become useful by here. The X-ray is not among them: it comes as a pair of spectacles.
    pub fn tools(self) -> impl Iterator<Item = Tool> {
        let chapters = std::iter::successors(Some(self.chapter), |&chapter| Chapter::before(chapter));
        chapters.flat_map(|chapter| CHAPTERS[chapter].tools.clone()).filter(|&tool| tool != Tool::XRay)
    }

    pub fn gives_spectacles(self) -> bool {
        self.chapter().tools.contains(&Tool::XRay)
    }

    /// It fades through the chapter, and comes back a step with each loss at this table.
    pub fn aid(self, losses: u32) -> Aid {
        let is_early = 2 * self.nth < self.chapter().tables.len();
        let usual = self.recipe().aid.unwrap_or(match self.nth {
            0 => Aid::Full,
            _ if is_early => Aid::Part,
            _ => Aid::None,
        });
        (0..losses.min(2)).fold(usual, |aid, _| if aid == Aid::None { Aid::Part } else { Aid::Full })
    }

    /// Where the X-ray is the picture of the chapter's idea, it is the full aid.
    pub fn deals_x_ray(self, aid: Aid) -> bool {
        self.recipe().x_ray || aid == Aid::Full && self.chapter().idea == Idea::Bundles
    }

    pub fn lesson(self) -> u32 {
        self.recipe().lesson.unwrap_or(self.chapter().lesson)
    }

    pub fn title(self) -> Phrase {
        Phrase::message(format!("stage-{}", self.recipe().key))
    }

    /// What the host says to point the way.
    pub fn tip(self) -> Phrase {
        Phrase::message(format!("stage-{}.tip", self.recipe().key))
    }
}
