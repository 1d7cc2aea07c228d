//! Who plays whom. It is worked out afresh from the results, so anyone can leave or join.

use super::{Night, Who};

/// With three or four players that is everyone against everyone.
const GAMES_EACH: usize = 3;
/// A guess at a child's pace, for "about how long".
const MINUTES_A_GAME: usize = 3;

impl Night {
    /// Two players have a series; more have a tournament.
    pub fn is_series(&self) -> bool {
        !self.tournament && self.present().len() <= 2
    }

    pub fn next_pair(&self) -> Option<[Who; 2]> {
        let pair = match self.playable_game() {
            Some(game) => game.players,
            None if self.is_series() => self.present().try_into().ok().filter(|_| self.games_left() != Some(0))?,
            None => {
                // The pair that has waited longest, among those that give nobody an extra game.
                let (even, extra) = self.unplayed_pairs();
                let latest_game = |who| self.results.iter().rposition(|result| result.involves(who));
                let rested = even.into_iter().min_by_key(|&[one, other]| latest_game(one).max(latest_game(other)));
                rested.or(extra.first().copied())?
            }
        };
        Some(if pair[0].animal().is_some() { pair } else { [pair[1], pair[0]] })
    }

    /// At most how many games remain, or `None` for a series with no end.
    pub fn games_left(&self) -> Option<usize> {
        if !self.is_series() {
            let (even, extra) = self.unplayed_pairs();
            return Some(even.len() + extra.len());
        }
        let games = self.rules.length.games()?;
        let Some((_, [one, other])) = self.series_score() else { return Some(0) };
        Some(if one.max(other) > games / 2 { 0 } else { games.saturating_sub(one + other) })
    }

    /// The two who are playing a series, and their wins over each other. A new opponent starts a new one.
    pub fn series_score(&self) -> Option<([Who; 2], [usize; 2])> {
        let pair: [Who; 2] = self.present().try_into().ok().filter(|_| self.is_series())?;
        let wins = |winner, loser| self.games_of(loser).filter(|result| result.winner == winner).count();
        Some((pair, [wins(pair[0], pair[1]), wins(pair[1], pair[0])]))
    }

    pub fn minutes_left(&self) -> Option<usize> {
        self.games_left().map(|games| games * MINUTES_A_GAME)
    }

    /// The pairs still to meet: those in which both need a game, then those in which one plays an extra.
    fn unplayed_pairs(&self) -> (Vec<[Who; 2]>, Vec<[Who; 2]>) {
        let present = self.present();
        let mut games: Vec<usize> = present.iter().map(|&who| self.games_of(who).count()).collect();
        let have_met =
            |[one, other]: [usize; 2]| self.games_of(present[one]).any(|result| result.involves(present[other]));
        let mut open: Vec<[usize; 2]> = round_robin(present.len()).filter(|&pair| !have_met(pair)).collect();

        let mut take_pairs = |wanted: &dyn Fn(usize, usize) -> bool| {
            let taken = open.extract_if(.., |&mut [one, other]| {
                let take = wanted(games[one].min(games[other]), games[one].max(games[other]));
                games[one] += usize::from(take);
                games[other] += usize::from(take);
                take
            });
            taken.map(|pair| pair.map(|nth| present[nth])).collect::<Vec<_>>()
        };
        let even = take_pairs(&|_, most| present.len() <= GAMES_EACH + 1 || most < GAMES_EACH);
        let extra = take_pairs(&|fewest, most| fewest < GAMES_EACH && most <= GAMES_EACH);
        (even, extra)
    }
}

/// Every pair once, in rounds in which nobody plays twice (the circle method).
fn round_robin(players: usize) -> impl Iterator<Item = [usize; 2]> {
    let circle = players.next_multiple_of(2).saturating_sub(1);
    let round = move |round: usize| {
        let across = (1..=circle / 2).map(move |step| [(round + step) % circle, (round + circle - step) % circle]);
        [[round, circle]].into_iter().chain(across)
    };
    (0..circle).flat_map(round).filter(move |pair| pair[1] < players).map(move |pair| {
        // Mirrored, so that it is the last to join who sits out first.
        let [one, other] = pair.map(|nth| players - 1 - nth);
        [one.min(other), one.max(other)]
    })
}
