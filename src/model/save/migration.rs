//! Brings a save of an older version up to date. A field that a version only added needs no more than a default.

use serde::Deserialize;

use super::{Document, LastPlayed};

/// Up to version 4, two flags said what was played last.
#[derive(Deserialize)]
struct LatestFlags {
    night_is_latest: bool,
    #[serde(default)]
    travels: TravelsFlag,
}

#[derive(Default, Deserialize)]
struct TravelsFlag {
    is_latest: bool,
}

/// `document` holds what the present format could read of `json`.
pub(super) fn migrate(document: &mut Document, version: u64, json: &str) -> serde_json::Result<()> {
    if version <= 4 {
        let flags: LatestFlags = serde_json::from_str(json)?;
        document.last_played = match (flags.travels.is_latest, flags.night_is_latest) {
            (true, _) => LastPlayed::Journey,
            (false, true) => LastPlayed::Night,
            (false, false) => LastPlayed::Single,
        };
    }
    Ok(())
}
