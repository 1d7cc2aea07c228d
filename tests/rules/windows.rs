//! Several windows on one store, which fills and frees.

use std::collections::BTreeSet;

use nim_night::driver::{
    Animal, Document, Keeper, LastPlayed, Length, Level, NightRules, Phrase, SaveNotice, Slot, Store, Who, dice,
};
use rand::RngExt;
use serde_json::{Value, json};

use crate::game;
use crate::nights::assert_adds_up;
use crate::quota::{Quota, with_nights};

const TONIGHT: u32 = 9999;

struct Window {
    keeper: Keeper,
    document: Document,
}

impl Window {
    fn open(store: &Quota) -> Self {
        let (keeper, document) = Keeper::open(Box::new(store.clone()));
        Self { keeper, document }
    }

    fn change(&mut self, change: impl FnOnce(&mut Document)) {
        let unsaved = self.document.change(change);
        self.keeper.save_changes(&mut self.document, unsaved);
    }

    fn delete_player(&mut self, animal: Animal) {
        let unsaved = self.keeper.delete_player(&mut self.document, animal);
        self.keeper.save_changes(&mut self.document, unsaved);
    }

    /// Makes one move of the night, without first looking at the store. Returns the game's number if that ends it.
    fn play(&mut self, seed: u64) -> Option<usize> {
        let night = self.document.family.night(TONIGHT)?;
        let mut fixture = self.document.family.fixture_to_play(night)?;
        let number = night.results.len() + 1;
        fixture.starter.get_or_insert(fixture.opening.seat);
        fixture.code.0.play(Level::Beginner.choose(&fixture.code.0, seed)?).unwrap();
        let is_over = fixture.code.0.position().is_over();
        self.change(|save| save.family.store_game(TONIGHT, number, fixture));
        is_over.then_some(number)
    }
}

fn in_mid_night(earlier_nights: u32, players: usize) -> Quota {
    let mut document = with_nights(earlier_nights);
    let rules = NightRules { length: Length::KeepGoing, ..NightRules::default() };
    document.family.begin_night(TONIGHT, "2026-12-25".to_owned(), &Animal::ALL.map(Who::Person)[..players], rules);
    Quota::holding(&document)
}

#[test]
fn over_a_store_that_fills_and_frees_every_game_counts_once_and_unsaved_play_is_always_known() {
    let mut failures = 0;
    for seed in 0..60 {
        let mut dice = dice(seed);
        // Every other save is large enough to have a companion.
        let store = in_mid_night(seed as u32 % 2 * 36, [2, 8, 5][seed as usize % 3]);
        let mut windows = [Window::open(&store), Window::open(&store)];
        let mut finished = BTreeSet::new();
        let mut stars = BTreeSet::new();
        for _ in 0..120 {
            let window = &mut windows[dice.random_range(0..2)];
            let was_saving = window.keeper.trouble.is_none();
            match dice.random_range(0..20) {
                0 => store.fill(dice.random_range(0..40)),
                1 => store.free(),
                2 | 3 => window.keeper.refresh(&mut window.document),
                4 if was_saving => *window = Window::open(&store),
                action => {
                    if action == 5 {
                        let size = dice.random_range(1..30);
                        stars.insert(size);
                        window.change(|save| {
                            save.family.award_star(Animal::Fox, game(&size.to_string()).start(), Level::Casual)
                        });
                    } else if action == 6 {
                        window.change(|save| save.settings.choose_player(Animal::ALL[dice.random_range(0..8)]));
                    } else if window.document.family.night(TONIGHT).unwrap().next_pair().is_some() {
                        finished.extend(window.play(dice.random()));
                    } else {
                        continue;
                    }
                    let is_saving = window.keeper.trouble.is_none();
                    failures += usize::from(!is_saving);
                    assert_eq!(window.keeper.take_notices().len(), usize::from(was_saving && !is_saving), "{seed}");
                    assert!(!is_saving || Window::open(&store).document == window.document, "{seed}");
                }
            }
        }
        store.free();
        windows.iter_mut().for_each(|window| window.keeper.save(&mut window.document));
        let family = Window::open(&store).document.family;
        assert_eq!(
            (family.night(TONIGHT).unwrap().results.len(), family.stars.len()),
            (finished.len(), stars.len()),
            "{seed}"
        );
        assert_eq!(family.nights[..family.nights.len() - 1], with_nights(seed as u32 % 2 * 36).family.nights);
        family.nights.iter().for_each(assert_adds_up);
    }
    assert!(failures > 200, "{failures}");
}

#[test]
fn two_windows_that_each_delete_a_player_keep_both_deletions_apart() {
    let store = Quota::holding(&with_nights(1));
    let before = Window::open(&store).document.family.nights[0].standings();
    let mut windows = [Window::open(&store), Window::open(&store)];
    windows[0].delete_player(Animal::Fox);
    windows[1].delete_player(Animal::Owl);
    let night = &Window::open(&store).document.family.nights[0];
    assert!(
        night
            .results
            .iter()
            .flat_map(|result| result.players)
            .all(|who| who.is_gone() || who.animal() == Some(Animal::Bear))
    );
    let places = |standings: &[nim_night::driver::Standing]| standings.iter().map(|one| one.place).collect::<Vec<_>>();
    assert_eq!(places(&night.standings()), places(&before));
}

#[test]
fn a_move_reads_and_writes_as_much_after_500_nights_as_after_50() {
    let [few, many] = [50, 500].map(|nights| {
        let store = in_mid_night(nights, 2);
        let mut window = Window::open(&store);
        window.change(|_| {});
        store.traffic();
        while window.play(0).is_none() {
            window.keeper.refresh(&mut window.document);
        }
        let traffic = store.traffic();
        assert_eq!(Window::open(&store).document, window.document);
        traffic
    });
    assert!(many < few * 11 / 10, "{few} and {many} bytes");
}

/// A large save, with a move and a setting in its companion alone. Also gives the document before and after those.
fn with_recent_play() -> (Quota, Document, Document) {
    let store = in_mid_night(50, 2);
    let mut window = Window::open(&store);
    window.change(|_| {});
    let before = window.document.clone();
    window.play(0);
    window.change(|save| save.settings.volume = 3);
    (store, before, window.document)
}

fn rewrite(store: &mut Quota, slot: Slot, change: impl FnOnce(String) -> String) {
    let text = String::from_utf8(store.read(slot).unwrap().unwrap()).unwrap();
    store.write(slot, Some(change(text).as_bytes())).unwrap();
}

#[test]
fn opening_the_game_leaves_a_save_that_can_be_copied_alone() {
    let (mut store, before, after) = with_recent_play();
    assert_eq!(Document::read(&store.read(Slot::Save).unwrap().unwrap()), Ok(before));
    assert_eq!(Window::open(&store).keeper.take_notices(), []);
    assert_eq!(Document::read(&store.read(Slot::Save).unwrap().unwrap()), Ok(after));
}

#[test]
fn a_save_that_an_editor_has_laid_out_anew_keeps_its_recent_play() {
    let (mut store, _, after) = with_recent_play();
    rewrite(&mut store, Slot::Save, |text| format!("\u{FEFF}{}\r\n", text.replace(",\"", ",\r\n  \"")));
    assert_eq!(Window::open(&store).document, after);
}

#[test]
fn a_damaged_save_loses_nothing_that_its_companion_holds() {
    let (mut store, _, after) = with_recent_play();
    store.write(Slot::Backup, Some(&with_nights(50).to_json())).unwrap();
    rewrite(&mut store, Slot::Save, |text| text[..999].to_owned());
    let mut window = Window::open(&store);
    assert_eq!(window.keeper.take_notices(), [SaveNotice::RestoredBackup]);
    assert_eq!(window.document, after);
    assert_eq!(Window::open(&store).document, after);
}

#[test]
fn a_damaged_companion_is_set_aside_and_the_player_is_told() {
    let (mut store, before, _) = with_recent_play();
    rewrite(&mut store, Slot::Recent, |text| text[..99].to_owned());
    let mut window = Window::open(&store);
    assert_eq!((window.keeper.take_notices(), window.document), (vec![SaveNotice::RestoredBackup], before));
    assert_eq!(store.read(Slot::Damaged(1)).unwrap().map(|bytes| bytes.len()), Some(99));
}

#[test]
fn a_companion_is_migrated_from_an_older_version_and_left_alone_if_from_a_newer() {
    let (mut store, _, mut after) = with_recent_play();
    rewrite(&mut store, Slot::Recent, |text| {
        let mut companion: Value = serde_json::from_str(&text).unwrap();
        companion["document"].as_object_mut().unwrap().remove("last_played").unwrap();
        companion["document"]["version"] = 4.into();
        companion["document"]["night_is_latest"] = true.into();
        companion["document"]["travels"]["is_latest"] = false.into();
        companion.to_string()
    });
    after.last_played = LastPlayed::Night;
    after.settings.music_volume = after.settings.volume;
    after.settings.voices_volume = after.settings.volume;
    assert_eq!(Window::open(&store).document, after);

    let (mut store, ..) = with_recent_play();
    rewrite(&mut store, Slot::Recent, |text| text.replace("\"version\":5", "\"version\":99"));
    let companion = store.read(Slot::Recent);
    let mut window = Window::open(&store);
    window.change(|_| {});
    assert_eq!((window.keeper.trouble, store.read(Slot::Recent)), (Some(SaveNotice::FromNewerVersion), companion));
}

#[test]
fn a_companion_of_another_save_is_passed_over() {
    let (mut store, ..) = with_recent_play();
    store.write(Slot::Save, Some(&with_nights(49).to_json())).unwrap();
    assert_eq!(Window::open(&store).document, with_nights(49));
    Window::open(&store).keeper.erase().unwrap();
    assert_eq!(store.read(Slot::Recent), Ok(None));
}

#[test]
fn an_import_goes_ahead_only_if_both_it_and_the_copy_of_what_it_replaces_are_stored() {
    for (here, file, spare, succeeds) in [(50, 10, 0, false), (10, 50, 9000, false), (10, 50, 90_000, true)] {
        let mut store = Quota::holding(&with_nights(here));
        store.write(Slot::BeforeImport, Some(b"an earlier copy")).unwrap();
        let mut window = Window::open(&store);
        store.fill(spare);
        let outcome = window.keeper.import(&mut window.document, |_| with_nights(file));
        let (kept, copy) =
            if succeeds { (file, with_nights(here).to_json()) } else { (here, b"an earlier copy".to_vec()) };
        assert_eq!(outcome.err(), (!succeeds).then(|| SaveNotice::CannotSave(Phrase::message("error-storage-full"))));
        assert!(window.document == with_nights(kept) && Window::open(&store).document == with_nights(kept));
        assert_eq!(store.read(Slot::BeforeImport), Ok(Some(copy)));
    }
}

/// Each path to a value in `json` that is not an object.
fn leaves(json: &Value, path: &str) -> Vec<String> {
    match json {
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, value)| leaves(value, &format!("{path}/{name}"))).collect()
        }
        _ => vec![path.to_owned()],
    }
}

#[test]
fn two_windows_that_each_change_one_choice_keep_both() {
    let read = |json: &Value| Document::read(json.to_string().as_bytes()).unwrap();
    let base: Value = serde_json::from_str(include_str!("../saves/version-5.json")).unwrap();
    let mut other = base.clone();
    other["settings"] = serde_json::to_value(Document::default().settings).unwrap();
    other["settings"]["muted"] = true.into();
    other["settings"]["offers_made"] = json!(["move-for-name", "home-screen", "paste"]);
    other["settings"]["last_rules"] = json!({ "cat": { "game": "kayles", "misere": true, "limit": null } });
    other["settings"]["reduced_motion"] = true.into();
    other["sheet"] = serde_json::to_value(Document::default().sheet).unwrap();
    other["family"]["people"][0] =
        json!({ "animal": "fox", "name": "Mia", "helping_hand": true, "tokens": 1, "new_to_nim": false });
    other["family"]["nights"][2]["rules"] = json!({ "start": "loser-chooses", "length": "keep-going", "tables": "cousins", "win": "normal", "hints": true, "format": "teams" });
    // Neither an animal nor the format of a night under way can change, and a table's rules go together, as keys do.
    let choices: Vec<String> = ["/settings", "/sheet", "/family/people/0", "/family/nights/2/rules"]
        .iter()
        .flat_map(|section| leaves(base.pointer(section).unwrap(), section))
        .filter(|path| !path.ends_with("/animal") && !path.ends_with("/format") && !path.contains("/last_rules/"))
        .filter(|path| !path.contains("/keys/") && !path.contains("/pad_buttons/"))
        .chain(["/settings/last_rules/cat", "/settings/keys", "/settings/pad_buttons"].map(str::to_owned))
        .collect();
    let changed = |paths: &[&String]| {
        let mut json = base.clone();
        for path in paths {
            assert_ne!(base.pointer(path), other.pointer(path), "{path} must differ for this test to see it");
            *json.pointer_mut(path).unwrap() = other.pointer(path).unwrap().clone();
        }
        read(&json)
    };
    for first in &choices {
        for second in choices.iter().filter(|&second| second != first) {
            let store = Quota::holding(&read(&base));
            let mut windows = [Window::open(&store), Window::open(&store)];
            windows[0].change(|save| *save = changed(&[first]));
            windows[1].change(|save| *save = changed(&[second]));
            assert_eq!(Window::open(&store).document, changed(&[first, second]), "{first}, then {second}");
        }
    }
}
