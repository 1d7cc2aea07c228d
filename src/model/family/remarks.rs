//! Something true and kind to say about each player's night.

use std::mem::discriminant;

use super::{Night, Who};
use crate::model::text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    WonEveryGame,
    WonThePlayOff,
    GuessedBest(usize),
    GaveGoodTips(usize),
    BeatTheWinner,
    WonFromTheHarderSeat,
    BouncedBack,
    WinningMoves(u32),
    TookOnTheHarderSeat,
    PlayedToTheEnd(usize),
    TookTurns(usize),
    Joined,
}

impl Remark {
    pub fn text(self) -> Phrase {
        match self {
            Self::WonEveryGame => say!("remark-won-every-game"),
            Self::WonThePlayOff => say!("remark-won-play-off"),
            Self::GuessedBest(count) => say!("remark-guessed-best", count = count),
            Self::GaveGoodTips(count) => say!("remark-good-tips", count = count),
            Self::BeatTheWinner => say!("remark-beat-the-winner"),
            Self::WonFromTheHarderSeat => say!("remark-won-from-harder-seat"),
            Self::BouncedBack => say!("remark-bounced-back"),
            Self::WinningMoves(count) => say!("remark-winning-moves", count = count),
            Self::TookOnTheHarderSeat => say!("remark-took-harder-seat"),
            Self::PlayedToTheEnd(count) => say!("remark-played", count = count),
            Self::TookTurns(count) => say!("remark-took-turns", count = count),
            Self::Joined => say!("remark-joined"),
        }
    }
}

impl Night {
    /// One for each player, in the order of the standings, and different ones where possible.
    pub fn remarks(&self) -> Vec<Remark> {
        let standings = self.standings();
        let winners: Vec<Who> =
            standings.iter().filter(|standing| standing.place == 1).map(|standing| standing.who).collect();
        let mut given: Vec<Remark> = Vec::new();
        for standing in standings {
            let true_ones = self.true_of(standing.who, &winners);
            let fresh =
                true_ones.iter().find(|remark| given.iter().all(|other| discriminant(other) != discriminant(remark)));
            given.push(fresh.or(true_ones.first()).copied().unwrap_or(Remark::Joined));
        }
        given
    }

    /// For a member of a team.
    pub fn remark_on_turns(&self, who: Who) -> Remark {
        let (all, winning) = self
            .turns()
            .filter(|&(by, _)| by == who)
            .fold((0, 0), |(all, winning), (_, won)| (all + 1, winning + u32::from(won)));
        let tips = self.results.iter().flat_map(|result| &result.tips).filter(|&&tip| tip == (who, true)).count();
        match (all, winning) {
            _ if tips > 0 => Remark::GaveGoodTips(tips),
            (0, _) => Remark::Joined,
            (_, 0) => Remark::TookTurns(all),
            _ => Remark::WinningMoves(winning),
        }
    }

    /// The best first.
    fn true_of(&self, who: Who, winners: &[Who]) -> Vec<Remark> {
        let games: Vec<_> = self.games_of(who).collect();
        let wins = || games.iter().filter(|game| game.winner == who);
        let winning_moves = games
            .iter()
            .map(|game| game.winning_moves[usize::from(game.players[1] == who)])
            .fold(0, u32::saturating_add);
        let (guessers, guesses) = self.best_guessers().unwrap_or_default();
        [
            (Remark::WonEveryGame, games.len() > 1 && wins().count() == games.len()),
            (Remark::WonThePlayOff, winners == [who] && wins().any(|game| game.is_play_off)),
            (Remark::GuessedBest(guesses), guessers.contains(&who)),
            (Remark::BeatTheWinner, !winners.contains(&who) && wins().any(|game| winners.contains(&game.loser()))),
            (Remark::WonFromTheHarderSeat, wins().any(|game| game.had_the_harder_seat(who))),
            (Remark::BouncedBack, games.windows(2).any(|pair| pair[0].winner != who && pair[1].winner == who)),
            (Remark::WinningMoves(winning_moves), winning_moves > 0),
            (Remark::TookOnTheHarderSeat, games.iter().any(|game| game.had_the_harder_seat(who))),
            (Remark::PlayedToTheEnd(games.len()), !games.is_empty()),
        ]
        .into_iter()
        .filter_map(|(remark, is_true)| is_true.then_some(remark))
        .collect()
    }
}
