//! What a save holds, in a few figures, for the questions that an import asks.

use super::Document;
use crate::model::text::{Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub players: usize,
    pub stars: usize,
    pub lessons: usize,
    pub days: usize,
    pub night_games: usize,
    pub other_games: usize,
    pub scores: usize,
}

impl Tally {
    pub fn of(save: &Document) -> Self {
        let travellers = || save.travels.travellers.iter();
        Self {
            players: save.family.people.len(),
            stars: save.family.stars.len() + travellers().map(|one| one.total_stars() as usize).sum::<usize>(),
            lessons: save.learning.progress.iter().map(|one| one.lessons.len() + one.puzzles as usize).sum(),
            days: travellers().map(|one| one.first_tries()).sum(),
            night_games: save.family.results().count(),
            other_games: save.unfinished_games().filter(|game| !game.is_untouched()).count() + save.post.0.len(),
            scores: save.rivalries.between_friends(),
        }
    }

    /// What `one` holds and `other` lacks.
    pub fn only_in(one: &Document, other: &Document) -> Self {
        let both = Self::of(&other.plus(one.clone()));
        let other = Self::of(other);
        Self {
            players: both.players.saturating_sub(other.players),
            stars: both.stars.saturating_sub(other.stars),
            lessons: both.lessons.saturating_sub(other.lessons),
            days: both.days.saturating_sub(other.days),
            night_games: both.night_games.saturating_sub(other.night_games),
            other_games: both.other_games.saturating_sub(other.other_games),
            scores: both.scores.saturating_sub(other.scores),
        }
    }

    /// `None` for nothing.
    pub fn words(self) -> Option<Phrase> {
        let Self { players, stars, lessons, days, night_games, other_games, scores } = self;
        let figures = [
            (players, say!("tally-players")),
            (stars, say!("tally-stars")),
            (lessons, say!("tally-lessons")),
            (days, say!("tally-days")),
            (night_games, say!("tally-night-games")),
            (other_games, say!("tally-other-games")),
            (scores, say!("tally-scores")),
        ];
        let figures = figures.into_iter().filter(|(count, _)| *count > 0);
        (self != Self::default()).then(|| Phrase::list(figures.map(|(count, words)| words.with("count", count))))
    }
}
