//! Joins what two windows each did to the same save, so that neither wipes the other's results.

use super::Document;
use crate::family::Night;

impl Document {
    /// Adds to this document whatever `theirs` changed since `base`. Where both changed a thing, ours stands.
    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        keep_changed(&mut self.settings, &base.settings, theirs.settings);
        keep_changed(&mut self.game, &base.game, theirs.game);
        keep_changed(&mut self.night_is_latest, &base.night_is_latest, theirs.night_is_latest);
        let (ours, base, theirs) = (&mut self.family, &base.family, theirs.family);
        keep_changed(&mut ours.ages, &base.ages, theirs.ages);
        merge_list(&mut ours.people, &base.people, theirs.people, |person| person.animal, |_, _, _| {});
        merge_list(&mut ours.stars, &base.stars, theirs.stars, Clone::clone, |_, _, _| {});
        merge_list(&mut ours.nights, &base.nights, theirs.nights, |night| night.id, add_their_results);
    }
}

fn keep_changed<T: PartialEq>(ours: &mut T, base: &T, theirs: T) {
    if ours == base {
        *ours = theirs;
    }
}

/// Both windows played on in one night: every game that either finished counts.
fn add_their_results(ours: &mut Night, base: Option<&Night>, theirs: Night) {
    ours.results.extend(theirs.results.into_iter().skip(base.map_or(0, |base| base.results.len())));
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
    for item in theirs.into_iter().filter(|item| in_base(item) != Some(item)) {
        let before = in_base(&item);
        match ours.iter_mut().find(|other| key(other) == key(&item)) {
            Some(our_item) if Some(&*our_item) == before => *our_item = item,
            Some(our_item) => both_changed(our_item, before, item),
            None => ours.push(item),
        }
    }
}
