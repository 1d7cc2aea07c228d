//! Joins what two windows each did to the same save, so that neither wipes the other's results.

use super::Document;
use crate::coach::Progress;
use crate::family::Night;

impl Document {
    /// Adds to this document whatever `theirs` changed since `base`. Where both changed a thing, ours stands.
    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        keep_changed(&mut self.settings, &base.settings, theirs.settings);
        keep_changed(&mut self.game, &base.game, theirs.game);
        keep_changed(&mut self.night_is_latest, &base.night_is_latest, theirs.night_is_latest);
        keep_changed(&mut self.learning.learner, &base.learning.learner, theirs.learning.learner);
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

fn add_progress(ours: &mut Progress, _: Option<&Progress>, theirs: Progress) {
    ours.lessons.extend(theirs.lessons);
    ours.puzzles = ours.puzzles.max(theirs.puzzles);
    ours.nimatron_token |= theirs.nimatron_token;
}

/// Both windows played on in one night: every game that either finished counts.
fn merge_night(ours: &mut Night, base: Option<&Night>, theirs: Night) {
    let base = base.cloned().unwrap_or_default();
    let our_new_results = ours.results.split_off(base.results.len().min(ours.results.len()));
    // They may have deleted a player, and so may we.
    let (mut results, their_new_results) =
        (theirs.results.clone(), theirs.results.into_iter().skip(base.results.len()));
    if ours.results != base.results {
        results = ours.results.drain(..).chain(their_new_results).collect();
    }
    ours.results = [results, our_new_results].concat();

    let mut attendance = (ours.players.clone(), ours.away.clone());
    keep_changed(&mut attendance, &(base.players, base.away), (theirs.players, theirs.away));
    (ours.players, ours.away) = attendance;
    keep_changed(&mut ours.rules, &base.rules, theirs.rules);
    keep_changed(&mut ours.game, &base.game, theirs.game);
    ours.tournament |= theirs.tournament;
    ours.finished |= theirs.finished;
    ours.game.take_if(|game| ours.finished || game.players.iter().any(|who| !ours.players.contains(who)));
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
