//! Joins what two windows each did to one family, so that neither wipes the other's results.

use std::cmp::Ordering;

use super::{Family, GameResult, Night, NightRules, Person, WarmUp, Who};
use crate::model::section::{merge_list, merge_value};

impl Family {
    /// Makes an imported family's results begin with those of `here`, so that a merge only adds to them.
    pub(in crate::model) fn line_up_results_with(&mut self, here: &Self) {
        for night in &mut self.nights {
            let Some(ours) = here.night(night.id) else { continue };
            for result in &ours.results {
                let twin = night.results.iter().position(|other| other == result);
                if let Some(twin) = twin.or_else(|| night.results.iter().position(|other| is_same_game(result, other)))
                {
                    night.results.remove(twin);
                }
            }
            night.results.splice(..0, ours.results.iter().cloned());
        }
    }

    pub(in crate::model) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self { people, ages, never_compared, nights, stars } = theirs;
        merge_list(&mut self.people, &base.people, people, |person| person.animal, merge_person);
        // These two make sense only together.
        if self.ages == base.ages && self.never_compared == base.never_compared {
            self.ages = ages;
            self.never_compared = never_compared;
        }
        merge_list(&mut self.nights, &base.nights, nights, |night| night.id, merge_night);
        merge_list(&mut self.stars, &base.stars, stars, Clone::clone, |_, _, _| {});
    }
}

fn merge_person(ours: &mut Person, base: Option<&Person>, theirs: Person) {
    let Person { animal, name, helping_hand, tokens, new_to_nim } = theirs;
    let base = base.cloned().unwrap_or_else(|| Person::new(animal));
    merge_value(&mut ours.name, &base.name, name);
    merge_value(&mut ours.helping_hand, &base.helping_hand, helping_hand);
    merge_value(&mut ours.tokens, &base.tokens, tokens);
    merge_value(&mut ours.new_to_nim, &base.new_to_nim, new_to_nim);
}

/// Both windows played on in one night: every game that either finished counts, and counts once.
fn merge_night(ours: &mut Night, base: Option<&Night>, theirs: Night) {
    let base = base.cloned().unwrap_or_default();
    let played_as = [&theirs, ours].into_iter().find(|night| !night.is_unplayed()).map(|night| night.rules.format);
    let Night {
        id: _,
        date,
        last_day,
        rules,
        players,
        away,
        tournament,
        series,
        teams,
        warm_up,
        mut results,
        play_off,
        bets,
        consultations,
        game,
        finished,
    } = theirs;
    // The game on the table of a window that is behind has been finished by the other.
    let has_warmed_up = |warm_up: Option<WarmUp>| warm_up.is_none_or(|warm_up| warm_up.is_over);
    match (ours.results.len(), has_warmed_up(ours.warm_up)).cmp(&(results.len(), has_warmed_up(warm_up))) {
        Ordering::Less => {
            ours.game = game;
            ours.bets = bets;
            ours.consultations = consultations;
        }
        Ordering::Equal => {
            merge_value(&mut ours.game, &base.game, game);
            merge_list(&mut ours.bets, &base.bets, bets, |&(backer, _)| backer, |_, _, _| {});
            merge_value(&mut ours.consultations, &base.consultations, consultations);
        }
        Ordering::Greater => {}
    }
    let mut ours_alone = Vec::new();
    for (number, our_result) in std::mem::take(&mut ours.results).into_iter().enumerate() {
        match (results.get_mut(number), base.results.get(number)) {
            (Some(result), Some(before)) => keep_deletions(result, before, &our_result),
            (Some(result), None) if is_same_game(result, &our_result) => {}
            _ => ours_alone.push(our_result),
        }
    }
    ours.results = [results, ours_alone].concat();

    // Whoever they struck off stays off, whatever we did to the list.
    let is_struck_off = |who: &Who| base.players.contains(who) && !players.contains(who);
    let struck_off: Vec<Who> =
        ours.players.iter().copied().filter(|who| is_struck_off(who) && !ours.has_a_result(*who)).collect();
    if ours.players == base.players && ours.away == base.away {
        ours.players = players;
        ours.away = away;
    }
    ours.players.retain(|who| !struck_off.contains(who));
    merge_rules(&mut ours.rules, &base.rules, rules);
    ours.rules.format = played_as.unwrap_or(ours.rules.format);
    merge_value(&mut ours.date, &base.date, date);
    merge_value(&mut ours.last_day, &base.last_day, last_day);
    merge_value(&mut ours.teams, &base.teams, teams);
    merge_value(&mut ours.series, &base.series, series);
    merge_value(&mut ours.warm_up, &base.warm_up, warm_up);
    merge_value(&mut ours.play_off, &base.play_off, play_off);
    ours.tournament |= tournament;
    ours.finished |= finished;
    ours.game.take_if(|game| ours.finished || !game.is_among(&ours.players));
}

fn merge_rules(ours: &mut NightRules, base: &NightRules, theirs: NightRules) {
    let NightRules { start, length, tables, win, hints, format } = theirs;
    merge_value(&mut ours.start, &base.start, start);
    merge_value(&mut ours.length, &base.length, length);
    merge_value(&mut ours.tables, &base.tables, tables);
    merge_value(&mut ours.win, &base.win, win);
    merge_value(&mut ours.hints, &base.hints, hints);
    merge_value(&mut ours.format, &base.format, format);
}

/// Each window may have deleted one of its players.
fn keep_deletions(theirs: &mut GameResult, base: &GameResult, ours: &GameResult) {
    let winning_seat = usize::from(theirs.players[1] == theirs.winner);
    for seat in 0..2 {
        merge_value(&mut theirs.players[seat], &base.players[seat], ours.players[seat]);
    }
    theirs.winner = theirs.players[winning_seat];
    let lists = [
        (&mut theirs.turns, &base.turns, &ours.turns),
        (&mut theirs.bets, &base.bets, &ours.bets),
        (&mut theirs.tips, &base.tips, &ours.tips),
    ];
    for (theirs, base, ours) in lists {
        theirs.iter_mut().zip(base).zip(ours).for_each(|((theirs, before), ours)| merge_value(theirs, before, *ours));
    }
    let members = theirs.line_ups.iter_mut().flatten().zip(base.line_ups.iter().flatten());
    for ((member, before), our_member) in members.zip(ours.line_ups.iter().flatten()) {
        merge_value(member, before, *our_member);
    }
}

/// For two results with the same number. The one that was stored first stands.
fn is_same_game(one: &GameResult, other: &GameResult) -> bool {
    let is_within =
        |one: &GameResult, other: &GameResult| one.players.iter().all(|&who| who.is_gone() || other.involves(who));
    one.table == other.table && (is_within(one, other) || is_within(other, one))
}
