//! The unfinished games outside a night: the latest, and a few before it.

use super::Document;
use crate::model::section::{merge_list, merge_value};
use crate::model::single::SingleGame;

const MOST_EARLIER: usize = 4;

impl Document {
    /// The latest first.
    pub fn unfinished_games(&self) -> impl Iterator<Item = &SingleGame> {
        self.game.iter().chain(self.earlier_games.iter().rev())
    }

    /// The stored copy of that game, at whatever move.
    pub fn saved_copy_of(&self, game: &SingleGame) -> Option<&SingleGame> {
        self.unfinished_games().find(|saved| saved.is_same_deal(game))
    }

    /// Makes it the latest. The one before is kept, if anyone has moved in it.
    pub fn keep_game(&mut self, game: SingleGame) {
        self.earlier_games.extend(self.game.replace(game));
        self.tidy_earlier_games();
    }

    pub fn forget_game(&mut self, game: &SingleGame) {
        self.game.take_if(|saved| saved.is_same_deal(game));
        self.earlier_games.retain(|saved| !saved.is_same_deal(game));
    }

    pub fn forget_all_but_the_latest_game(&mut self) {
        self.game = self.game.take().or(self.earlier_games.pop());
        self.earlier_games.clear();
    }

    /// From an import, oldest first. They never take a game here back, nor push one out.
    pub(super) fn add_games(&mut self, games: Vec<SingleGame>) {
        for game in games.into_iter().rev() {
            match self.game.iter_mut().chain(&mut self.earlier_games).find(|saved| saved.is_same_deal(&game)) {
                Some(saved) if game.can_replace(saved) => {
                    *saved = SingleGame { is_aided: saved.is_aided || game.is_aided, ..game }
                }
                Some(_) => {}
                None => self.earlier_games.insert(0, game),
            }
        }
        self.tidy_earlier_games();
    }

    pub(super) fn merge_games(&mut self, base: &Self, latest: Option<SingleGame>, earlier: Vec<SingleGame>) {
        merge_list(&mut self.earlier_games, &base.earlier_games, earlier, SingleGame::deal, |_, _, _| {});
        // If each window has played a game of its own, both are kept.
        let is_news = |game: &SingleGame| self.game != base.game && base.game.as_ref() != Some(game);
        if let Some(theirs) = latest.clone().filter(is_news) {
            self.earlier_games.retain(|saved| !saved.is_same_deal(&theirs));
            self.earlier_games.push(theirs);
        }
        merge_value(&mut self.game, &base.game, latest);
        self.tidy_earlier_games();
    }

    fn tidy_earlier_games(&mut self) {
        let latest = self.game.as_ref().map(SingleGame::deal);
        self.earlier_games.retain(|game| !game.is_untouched() && Some(game.deal()) != latest);
        self.earlier_games.drain(..self.earlier_games.len().saturating_sub(MOST_EARLIER));
    }
}
