//! The order of a night's players: most wins, then those who stayed, then fewest losses, then a play-off, and then
//! the games among those still level.

use std::cmp::Reverse;

use super::{Night, Who};
use crate::model::sorting::Sort;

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
        let counted = || self.results.iter().filter(|game| !game.is_play_off);
        let record = |who| {
            (counted().filter(|game| game.winner == who).count(), counted().filter(|game| game.loser() == who).count())
        };
        // Whoever has been deleted since keeps their place, so that nobody moves up into it.
        let mut players = if self.is_in_teams() { Vec::new() } else { self.players.clone() };
        for who in self.results.iter().flat_map(|game| game.players) {
            players.extend(Some(who).filter(|who| !players.contains(who)));
        }
        let most_games = players.iter().map(|&who| record(who)).map(|(wins, losses)| wins + losses).max().unwrap_or(0);
        let rank = |who: Who| {
            let (wins, losses) = record(who);
            let level_beaten = counted().filter(|game| game.winner == who && record(game.loser()) == (wins, losses));
            // Someone who has yet to play is not ahead of those who have, and going home saves nobody a loss.
            let has_left_early = self.away.contains(&who) && wins + losses < most_games;
            (
                Reverse(wins),
                wins + losses == 0,
                has_left_early,
                losses,
                self.is_knocked_out(who),
                Reverse(level_beaten.count()),
            )
        };
        let ranks: Vec<_> = players.iter().map(|&who| rank(who)).collect();
        let standing = |(&who, rank)| {
            let (wins, losses) = record(who);
            Standing { who, place: 1 + ranks.iter().filter(|&other| other < rank).count(), wins, losses }
        };
        let mut standings: Vec<Standing> = players.iter().zip(&ranks).map(standing).collect();
        standings.order_by_key(|standing| standing.place);
        standings
    }
}
