//! Who plays whom. It is worked out afresh from the results, so anyone can leave or join.

use super::schedule::fairest_pairs;
use super::{Format, Night, Who};

/// A guess at a child's pace, for "about how long".
const MINUTES_A_GAME: usize = 3;

impl Night {
    /// Two players or teams have a series; more have a tournament.
    pub fn is_series(&self) -> bool {
        let present = self.contenders();
        let is_resumed = self.series.is_some_and(|pair| pair.iter().all(|who| present.contains(who)));
        present.len() <= 2 && (!self.tournament || is_resumed || self.is_in_teams())
    }

    pub fn next_pair(&self) -> Option<[Who; 2]> {
        let pair = match (self.playable_game(), self.still_in_play_off()) {
            (Some(game), _) => game.players,
            (None, Some(left)) => *left.first_chunk()?,
            _ if self.is_series() => self.contenders().try_into().ok().filter(|_| self.games_left() != Some(0))?,
            _ => *self.pairs_to_come().first()?,
        };
        Some(if pair[0].is_computer() { [pair[1], pair[0]] } else { pair })
    }

    /// At most how many games remain, or `None` for a series with no end.
    pub fn games_left(&self) -> Option<usize> {
        if let Some(left) = self.still_in_play_off() {
            return Some(left.len().saturating_sub(1));
        }
        if self.rules.format == Format::AllOfUs {
            return Some(self.climb().games_left());
        }
        if !self.is_series() {
            return Some(usize::from(self.playable_game().is_some()) + self.pairs_to_come().len());
        }
        let games = self.rules.length.games()?;
        let Some((_, [one, other])) = self.series_score() else { return Some(0) };
        Some(if one.max(other) > games / 2 { 0 } else { games.saturating_sub(one + other) })
    }

    /// The two who are playing a series, and their wins over each other. A new opponent starts a new one.
    pub fn series_score(&self) -> Option<([Who; 2], [usize; 2])> {
        let pair: [Who; 2] = self.contenders().try_into().ok().filter(|_| self.is_series())?;
        let wins = |winner, loser| self.games_of(loser).filter(|result| result.winner == winner).count();
        Some((pair, [wins(pair[0], pair[1]), wins(pair[1], pair[0])]))
    }

    pub fn minutes_left(&self) -> Option<usize> {
        self.games_left().map(|games| games * MINUTES_A_GAME)
    }

    /// After any game on the table. The pair that has waited longest comes first.
    fn pairs_to_come(&self) -> Vec<[Who; 2]> {
        let present = self.present();
        let on_the_table = self.playable_game().map(|game| game.players);
        let played: Vec<[Option<usize>; 2]> = (self.results.iter().map(|result| result.players).chain(on_the_table))
            .map(|pair| pair.map(|who| present.iter().position(|&other| other == who)))
            .collect();
        fairest_pairs(present.len(), &played).into_iter().map(|pair| pair.map(|nth| present[nth])).collect()
    }
}
