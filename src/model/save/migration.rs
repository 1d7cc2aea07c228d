//! Brings a save of an older version up to date. A field that a version only added needs no more than a default.

use serde_json::Value;

pub(super) fn migrate(save: &mut Value, version: u64) {
    if version <= 4 {
        to_version_5(save);
    }
}

fn to_version_5(save: &mut Value) {
    let at = |pointer| save.pointer(pointer).cloned().unwrap_or_default();
    let last_played = match (at("/travels/is_latest") == true, at("/night_is_latest") == true) {
        (true, _) => "journey",
        (false, true) => "night",
        (false, false) => "single",
    };
    // The Journey and Learn each had a player of their own. The Journey's stays, unless they never set out.
    let traveller = at("/settings/animals/0");
    let travellers = at("/travels/travellers");
    let has_set_out = travellers.as_array().is_some_and(|all| all.iter().any(|one| one["animal"] == traveller));
    let player = Some(at("/learning/learner")).filter(|learner| !learner.is_null() && !has_set_out);
    let player = player.unwrap_or(traveller);
    let animals = at("/settings/animals");
    let volume = at("/settings/volume");
    let stars = at("/family/stars").as_array().map_or(0, Vec::len);

    set(save, "", "last_played", last_played.into());
    // Stars had no owner.
    (0..stars)
        .filter(|_| !player.is_null())
        .for_each(|nth| set(save, &format!("/family/stars/{nth}"), "by", player.clone()));
    set(save, "/settings", "player", player);
    // Whoever had turned the sound down must not be met by loud music.
    for field in ["music_volume", "voices_volume"].into_iter().filter(|_| !volume.is_null()) {
        set(save, "/settings", field, volume.clone());
    }
    set(save, "/game", "animals", animals);
}

fn set(save: &mut Value, object: &str, field: &str, value: Value) {
    if let Some(Value::Object(fields)) = save.pointer_mut(object) {
        fields.insert(field.to_owned(), value);
    }
}
