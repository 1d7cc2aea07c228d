//! A tie for first place, and the short knockout that can settle it.

use super::{Format, Night, Who};
use crate::model::sorting::Sort;

impl Night {
    /// Those here who are level at the top on wins and losses, if they have not had a play-off.
    pub fn tied_for_first(&self) -> Vec<Who> {
        let standings = self.standings();
        let top = standings.first().filter(|top| top.wins > 0).map(|top| (top.wins, top.losses));
        let is_level = |who: &Who| standings.iter().any(|one| one.who == *who && Some((one.wins, one.losses)) == top);
        let tied: Vec<Who> = self.contenders().into_iter().filter(is_level).collect();
        let is_a_tie = tied.len() > 1 && self.play_off.is_empty() && self.rules.format != Format::AllOfUs;
        if is_a_tie { tied } else { Vec::new() }
    }

    /// A game that is still on the table is dropped.
    pub fn begin_play_off(&mut self) {
        self.play_off = self.tied_for_first();
        self.clear_the_table();
    }

    pub(super) fn is_knocked_out(&self, who: Who) -> bool {
        self.results.iter().any(|result| result.is_play_off && result.loser() == who)
    }

    /// Whoever has waited longest first, or `None` if there is no play-off.
    pub(super) fn still_in_play_off(&self) -> Option<Vec<Who>> {
        let mut left = self.contenders();
        left.retain(|who| self.play_off.contains(who) && !self.is_knocked_out(*who));
        left.order_by_key(|&who| self.results.iter().rposition(|result| result.is_play_off && result.involves(who)));
        (!self.play_off.is_empty()).then_some(left)
    }
}
