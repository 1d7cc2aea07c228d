//! The order of a night's players: most wins, then fewest losses, then the games among those still level.

use std::cmp::Reverse;

use super::{Night, Who};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub who: Who,
    /// From 1. Players whom nothing separates share a place.
    pub place: usize,
    pub wins: usize,
    pub losses: usize,
}

impl Night {
    pub fn standings(&self) -> Vec<Standing> {
        let record = |who| (self.wins_of(who), self.results.iter().filter(|game| game.loser() == who).count());
        // Whoever has been deleted since keeps their place, so that nobody moves up into it.
        let mut players = if self.is_in_teams() { Vec::new() } else { self.players.clone() };
        for who in self.results.iter().flat_map(|game| game.players) {
            players.extend(Some(who).filter(|who| !players.contains(who)));
        }
        let rank = |who: Who| {
            let (wins, losses) = record(who);
            let level_beaten =
                self.results.iter().filter(|game| game.winner == who && record(game.loser()) == (wins, losses));
            // Someone who has yet to play is not ahead of those who have.
            (Reverse(wins), wins + losses == 0, losses, Reverse(level_beaten.count()))
        };
        let ranks: Vec<_> = players.iter().map(|&who| rank(who)).collect();
        let standing = |(&who, rank)| {
            let (wins, losses) = record(who);
            Standing { who, place: 1 + ranks.iter().filter(|&other| other < rank).count(), wins, losses }
        };
        let mut standings: Vec<Standing> = players.iter().zip(&ranks).map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }
}
