//! What each section of the save uses to merge and to check itself.
//!
//! In a merge, `ours` is this window's value, `theirs` is what another window has stored, and `base` is the stored
//! value that both started from. A section takes `theirs` apart field by field, so a forgotten field does not compile.

/// Takes their value, unless we have changed ours.
pub fn merge_value<T: PartialEq>(ours: &mut T, base: &T, theirs: T) {
    if ours == base {
        *ours = theirs;
    }
}

/// Matches items by their `key`. `both_changed` is given ours, the base's if it had one, and theirs.
pub fn merge_list<T: PartialEq, K: PartialEq>(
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

pub fn all_differ<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    first_repeat("", items).is_none()
}

// A check gives the JSON pointer of an impossible value, from its own section down. Reading then mends that value.

pub fn first_repeat<T: PartialEq>(list: &str, items: impl IntoIterator<Item = T>) -> Option<String> {
    let items: Vec<T> = items.into_iter().collect();
    (0..items.len()).find(|&nth| items[..nth].contains(&items[nth])).map(|nth| format!("{list}/{nth}"))
}

pub fn first_unsound<T>(list: &str, items: &[T], is_sound: impl Fn(&T) -> bool) -> Option<String> {
    first_inside(list, items, |item| unless(is_sound(item), ""))
}

pub fn first_inside<T>(list: &str, items: &[T], check: impl Fn(&T) -> Option<String>) -> Option<String> {
    items.iter().enumerate().find_map(|(nth, item)| check(item).map(|inner| format!("{list}/{nth}{inner}")))
}

pub fn unless(is_sound: bool, pointer: &str) -> Option<String> {
    (!is_sound).then(|| pointer.to_owned())
}
