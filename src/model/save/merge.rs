//! Joins what two windows each did to the same save, so that neither wipes the other's results.

use std::cmp::Ordering;

use super::Document;
use crate::model::coach::Progress;
use crate::model::family::{GameResult, Night, Who};
use crate::model::journey::Traveller;
use crate::model::post::PostedGame;

impl Document {
    /// Adds to this document whatever `theirs` changed since `base`. Where both changed a thing, ours stands.
    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        keep_changed(&mut self.settings, &base.settings, theirs.settings);
        keep_changed(&mut self.game, &base.game, theirs.game);
        keep_changed(&mut self.night_is_latest, &base.night_is_latest, theirs.night_is_latest);
        keep_changed(&mut self.learning.learner, &base.learning.learner, theirs.learning.learner);
        keep_changed(&mut self.learning.own_moves, &base.learning.own_moves, theirs.learning.own_moves);
        keep_changed(&mut self.setup, &base.setup, theirs.setup);
        keep_changed(&mut self.sheet, &base.sheet, theirs.sheet);
        keep_changed(&mut self.travels.is_latest, &base.travels.is_latest, theirs.travels.is_latest);
        let travellers = &mut self.travels.travellers;
        merge_list(travellers, &base.travels.travellers, theirs.travels.travellers, |one| one.animal, add_travels);
        merge_list(&mut self.post.0, &base.post.0, theirs.post.0, |game| game.id.clone(), keep_the_longer);
        let progress = &mut self.learning.progress;
        merge_list(
            progress,
            &base.learning.progress,
            theirs.learning.progress,
            |progress| progress.learner,
            add_progress,
        );
        let (ours, base, theirs) = (&mut self.family, &base.family, theirs.family);
        keep_changed(&mut ours.ages, &base.ages, theirs.ages);
        merge_list(&mut ours.people, &base.people, theirs.people, |person| person.animal, |_, _, _| {});
        merge_list(&mut ours.stars, &base.stars, theirs.stars, Clone::clone, |_, _, _| {});
        merge_list(&mut ours.nights, &base.nights, theirs.nights, |night| night.id, merge_night);
    }
}

fn keep_changed<T: PartialEq>(ours: &mut T, base: &T, theirs: T) {
    if ours == base {
        *ours = theirs;
    }
}

fn keep_the_longer(ours: &mut PostedGame, _: Option<&PostedGame>, theirs: PostedGame) {
    let progress = |game: &PostedGame| (game.code.0.moves().len(), game.is_sent);
    if progress(&theirs) > progress(ours) {
        *ours = theirs;
    }
}

fn add_progress(ours: &mut Progress, _: Option<&Progress>, theirs: Progress) {
    ours.lessons.extend(theirs.lessons);
    for (lesson, done) in theirs.steps {
        let our_done = ours.steps.entry(lesson).or_default();
        *our_done = done.max(*our_done);
    }
    ours.puzzles = ours.puzzles.max(theirs.puzzles);
    ours.nimatron_token |= theirs.nimatron_token;
}

fn add_travels(ours: &mut Traveller, base: Option<&Traveller>, theirs: Traveller) {
    for (table, stars) in theirs.stars {
        let our_stars = ours.stars.entry(table).or_default();
        *our_stars = stars.max(*our_stars);
    }
    // The first try that was stored first stands.
    ours.days.extend(theirs.days);
    ours.best_run = ours.best_run.max(theirs.best_run);
    ours.opens_all |= theirs.opens_all;
    if (ours.at, ours.losses) == base.map_or((None, 0), |base| (base.at, base.losses)) {
        (ours.at, ours.losses) = (theirs.at, theirs.losses);
    }
    let before = base.map_or(&[][..], |base| &base.attempts);
    merge_list(&mut ours.attempts, before, theirs.attempts, |attempt| attempt.place, |_, _, _| {});
}

/// Both windows played on in one night: every game that either finished counts, and counts once.
fn merge_night(ours: &mut Night, base: Option<&Night>, theirs: Night) {
    let base = base.cloned().unwrap_or_default();
    let played_as = [&theirs, ours].into_iter().find(|night| !night.is_unplayed()).map(|night| night.rules.format);
    // The game on the table of a window that is behind has been finished by the other.
    match ours.results.len().cmp(&theirs.results.len()) {
        Ordering::Less => ours.game = theirs.game,
        Ordering::Equal => keep_changed(&mut ours.game, &base.game, theirs.game),
        Ordering::Greater => {}
    }
    let mut results = theirs.results;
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
    let is_struck_off = |who: &Who| base.players.contains(who) && !theirs.players.contains(who);
    let struck_off: Vec<Who> =
        ours.players.iter().copied().filter(|who| is_struck_off(who) && !ours.has_a_result(*who)).collect();
    let mut attendance = (ours.players.clone(), ours.away.clone());
    keep_changed(&mut attendance, &(base.players, base.away), (theirs.players, theirs.away));
    (ours.players, ours.away) = attendance;
    ours.players.retain(|who| !struck_off.contains(who));
    keep_changed(&mut ours.rules, &base.rules, theirs.rules);
    ours.rules.format = played_as.unwrap_or(ours.rules.format);
    keep_changed(&mut ours.date, &base.date, theirs.date);
    keep_changed(&mut ours.last_day, &base.last_day, theirs.last_day);
    keep_changed(&mut ours.teams, &base.teams, theirs.teams);
    keep_changed(&mut ours.series, &base.series, theirs.series);
    ours.tournament |= theirs.tournament;
    ours.finished |= theirs.finished;
    ours.game.take_if(|game| ours.finished || !game.is_among(&ours.players));
}

/// Each window may have deleted one of its players.
fn keep_deletions(theirs: &mut GameResult, base: &GameResult, ours: &GameResult) {
    let winning_seat = usize::from(theirs.players[1] == theirs.winner);
    for seat in 0..2 {
        keep_changed(&mut theirs.players[seat], &base.players[seat], ours.players[seat]);
    }
    theirs.winner = theirs.players[winning_seat];
    for ((turn, before), our_turn) in theirs.turns.iter_mut().zip(&base.turns).zip(&ours.turns) {
        keep_changed(turn, before, *our_turn);
    }
    let members = theirs.line_ups.iter_mut().flatten().zip(base.line_ups.iter().flatten());
    for ((member, before), our_member) in members.zip(ours.line_ups.iter().flatten()) {
        keep_changed(member, before, *our_member);
    }
}

/// For two results with the same number. The one that was stored first stands.
fn is_same_game(one: &GameResult, other: &GameResult) -> bool {
    let is_within =
        |one: &GameResult, other: &GameResult| one.players.iter().all(|&who| who.is_gone() || other.involves(who));
    one.table == other.table && (is_within(one, other) || is_within(other, one))
}

fn merge_list<T: PartialEq, K: PartialEq>(
    ours: &mut Vec<T>,
    base: &[T],
    theirs: Vec<T>,
    key: impl Fn(&T) -> K,
    both_changed: impl Fn(&mut T, Option<&T>, T),
) {
    let in_base = |item: &T| base.iter().find(|other| key(other) == key(item));
    // What they deleted goes, unless we have changed it since.
    ours.retain(|item| in_base(item) != Some(item) || theirs.iter().any(|other| key(other) == key(item)));
    let added: Vec<K> = ours.iter().filter(|item| in_base(item).is_none()).map(&key).collect();
    let is_ours_alone = |item: &T| added.contains(&key(item));
    for item in theirs.into_iter().filter(|item| in_base(item) != Some(item)) {
        let before = in_base(&item);
        match ours.iter_mut().find(|other| key(other) == key(&item)) {
            Some(our_item) if Some(&*our_item) == before => *our_item = item,
            Some(our_item) => both_changed(our_item, before, item),
            // Before anything that we have added, so that the night we have just begun stays the latest.
            None => ours.insert(ours.iter().position(is_ours_alone).unwrap_or(ours.len()), item),
        }
    }
}
