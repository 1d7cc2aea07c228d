use std::fs;
use std::path::PathBuf;

use nim_night::driver::{
    Animal, Document, Folder, Keeper, LARGEST_SAVE, LastPlayed, Level, MemoryStore, NightRules, Phrase, ReadError,
    SaveFile, SaveNotice, Seat, Slot, Store, Who,
};
use serde_json::Value;

use crate::game;
use crate::nights::{family_of, play_next};

/// Kept for good. Never edit them: add a file for each new version.
const VERSION_1: &str = include_str!("../saves/version-1.json");
const VERSION_2: &str = include_str!("../saves/version-2.json");
const VERSION_3: &str = include_str!("../saves/version-3.json");
const VERSION_4: &str = include_str!("../saves/version-4.json");
const VERSION_5: &str = include_str!("../saves/version-5.json");

fn example() -> Document {
    Document::read(VERSION_1.as_bytes()).unwrap()
}

fn store_with(slots: &[(Slot, &[u8])]) -> MemoryStore {
    let mut store = MemoryStore::default();
    slots.iter().for_each(|&(slot, bytes)| store.write(slot, Some(bytes)).unwrap());
    store
}

fn open(store: &MemoryStore) -> (Keeper, Document) {
    Keeper::open(Box::new(store.clone()))
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

/// Whether everything in `old` is in `new`, which may have more fields.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => {
            let is_migrated = |field: &str| ["version", "night_is_latest", "is_latest"].contains(&field);
            old.iter().all(|(field, value)| is_migrated(field) || new.get(field).is_some_and(|new| is_kept(value, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn a_save_of_each_version_opens_whole() {
    let rewritten =
        |save: &str| serde_json::from_slice::<Value>(&Document::read(save.as_bytes()).unwrap().to_json()).unwrap();
    for older in [VERSION_1, VERSION_2, VERSION_3, VERSION_4] {
        let mut stored: Value = serde_json::from_str(older).unwrap();
        // The current player has taken its place.
        stored["learning"].as_object_mut().map(|learning| learning.remove("learner"));
        stored.as_object_mut().unwrap().retain(|section, value| section != "learning" || !value.is_null());
        assert!(is_kept(&stored, &rewritten(older)));
    }
    assert_eq!(serde_json::from_str::<Value>(VERSION_5).unwrap(), rewritten(VERSION_5));
    let document = example();
    assert_eq!(document.family.name_of(Who::Person(Animal::Fox)).in_english(), "Zoë 🦊");
    assert_eq!(document.family.night_in_progress().unwrap().game.as_ref().unwrap().code.0, game("3-4-5 misere A2 C1"));
}

#[test]
fn the_flags_of_older_saves_become_what_was_played_last() {
    for (save, night, journey, wanted) in [
        (VERSION_1, false, None, LastPlayed::Single),
        (VERSION_2, true, None, LastPlayed::Night),
        (VERSION_3, true, None, LastPlayed::Night),
        (VERSION_4, false, Some(false), LastPlayed::Single),
        (VERSION_4, true, Some(false), LastPlayed::Night),
        (VERSION_4, false, Some(true), LastPlayed::Journey),
        (VERSION_4, true, Some(true), LastPlayed::Journey),
    ] {
        let mut json: Value = serde_json::from_str(save).unwrap();
        json["night_is_latest"] = night.into();
        if let Some(journey) = journey {
            json["travels"]["is_latest"] = journey.into();
        }
        let migrated = Document::read(json.to_string().as_bytes()).unwrap();
        assert_eq!(migrated.last_played, wanted, "{night} and {journey:?}");
        assert_eq!(Document::read(&migrated.to_json()), Ok(migrated));
    }
}

#[test]
fn a_save_cut_at_every_byte_is_set_aside_and_the_good_copy_used() {
    let good = example().to_json();
    for length in 0..good.len() {
        let mut store = store_with(&[(Slot::Save, &good[..length]), (Slot::Backup, &good)]);
        let (mut keeper, mut document) = open(&store);
        assert_eq!((&document, keeper.take_notices()), (&example(), vec![SaveNotice::RestoredBackup]));
        document.settings.volume = 1;
        keeper.save(&mut document);
        assert_eq!(store.read(Slot::Damaged(1)), Ok(Some(good[..length].to_vec())));
        assert_eq!(store.read(Slot::Backup), Ok(Some(document.to_json())));
        assert_eq!(open(&store).1, document);
    }
}

#[test]
fn with_no_good_copy_both_damaged_ones_are_kept_beside_earlier_ones() {
    let mut store = store_with(&[(Slot::Save, b"{"), (Slot::Backup, b"\xff"), (Slot::Damaged(1), b"old")]);
    let (mut keeper, document) = open(&store);
    assert_eq!((document, keeper.take_notices()), (Document::default(), vec![SaveNotice::DamagedWithNoBackup]));
    assert_eq!([1, 2, 3].map(|nth| store.read(Slot::Damaged(nth)).unwrap().unwrap()), [&b"old"[..], b"\xff", b"{"]);
}

#[test]
fn a_newer_save_is_never_touched_even_if_it_appears_later() {
    let newer = br#"{"version": 99, "settings": "anything"}"#;
    for from_the_start in [true, false] {
        let mut store = if from_the_start { store_with(&[(Slot::Save, newer)]) } else { MemoryStore::default() };
        let (mut keeper, mut document) = open(&store);
        store.write(Slot::Save, Some(newer)).unwrap();
        keeper.save(&mut document);
        assert_eq!(keeper.erase(), Err(SaveNotice::FromNewerVersion));
        assert_eq!(keeper.take_notices(), [SaveNotice::FromNewerVersion]);
        assert_eq!([store.read(Slot::Save), store.read(Slot::Backup)], [Ok(Some(newer.to_vec())), Ok(None)]);
    }
}

#[test]
fn a_newer_backup_is_never_touched() {
    let newer = br#"{"version": 99}"#;
    let mut store = store_with(&[(Slot::Backup, newer)]);
    let (mut keeper, mut document) = open(&store);
    for volume in 1..4 {
        document.settings.volume = volume;
        keeper.save(&mut document);
    }
    assert_eq!(store.read(Slot::Backup), Ok(Some(newer.to_vec())));
}

#[test]
fn the_backup_gives_way_where_only_one_copy_fits() {
    struct Small(MemoryStore, usize);
    impl Store for Small {
        fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Phrase> {
            self.0.read(slot)
        }
        fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), Phrase> {
            let other = self.0.read(if slot == Slot::Save { Slot::Backup } else { Slot::Save })?.unwrap_or_default();
            if other.len() + bytes.map_or(0, <[u8]>::len) > self.1 {
                Err("no space".into())
            } else {
                self.0.write(slot, bytes)
            }
        }
    }
    let json = example().to_json();
    let store = store_with(&[(Slot::Save, &json)]);
    let (mut keeper, mut document) = Keeper::open(Box::new(Small(store.clone(), 2 * json.len())));
    document.family.award_star(Animal::Fox, game("3-4-5").start(), Level::Expert);
    keeper.save(&mut document);
    assert_eq!((keeper.take_notices(), open(&store).1), (vec![], document));
}

#[test]
fn a_document_that_could_not_be_read_back_is_not_written() {
    let store = store_with(&[(Slot::Save, VERSION_1.as_bytes())]);
    let (mut keeper, mut document) = open(&store);
    document.family.ages.push(vec![Animal::Fox]);
    keeper.save(&mut document);
    assert!(matches!(keeper.take_notices()[..], [SaveNotice::CannotSave(_)]));
    assert_eq!(open(&store).1, example());
}

#[test]
fn a_night_that_one_window_ends_stays_ended_and_a_night_just_begun_stays_the_latest() {
    let store = store_with(&[(Slot::Save, VERSION_1.as_bytes())]);
    let [(mut one, mut first), (mut other, mut second)] = [open(&store), open(&store)];
    let pair = [Who::Person(Animal::Fox), Who::Person(Animal::Owl)];
    first.family.night_in_progress_mut().unwrap().finish();
    first.family.begin_night(1, String::new(), &pair, NightRules::default());
    one.save(&mut first);
    second.family.night_in_progress_mut().unwrap().game.as_mut().unwrap().may_undo = false;
    second.family.begin_night(2, String::new(), &pair, NightRules::default());
    other.save(&mut second);

    one.refresh(&mut first);
    let nights: Vec<_> =
        first.family.nights.iter().map(|night| (night.id, night.finished, night.game.is_some())).collect();
    assert_eq!(nights[1..], [(4_000_000_000, true, false), (1, false, false), (2, false, false)]);
}

#[test]
fn a_night_catches_up_with_the_address_only_for_its_own_game() {
    let catch_up = |code: &str| {
        let mut night = example().family.night_in_progress().unwrap().clone();
        night.catch_up(&game(code), Seat::Guest).then(|| night.game.unwrap().code.0.to_string())
    };
    assert_eq!(catch_up("3-4-5 A2 C1 B1").as_deref(), Some("3-4-5 misere A2 C1 B1"));
    assert_eq!(catch_up("3-4-5 A2").as_deref(), Some("3-4-5 misere A2 C1"));
    assert_eq!(catch_up("1-3-5-7 A1"), None);
}

#[test]
fn a_full_store_is_reported_once_and_destroys_nothing() {
    struct Full(MemoryStore);
    impl Store for Full {
        fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Phrase> {
            self.0.read(slot)
        }
        fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), Phrase> {
            if bytes.is_some() { Err("no space".into()) } else { self.0.write(slot, None) }
        }
    }
    let mut store = store_with(&[(Slot::Save, b"{ cut"), (Slot::Backup, VERSION_1.as_bytes())]);
    let (mut keeper, mut document) = Keeper::open(Box::new(Full(store.clone())));
    assert_eq!(document, example());
    (0..3).for_each(|_| keeper.save(&mut document));
    assert_eq!(keeper.take_notices(), [SaveNotice::RestoredBackup, SaveNotice::CannotSave("no space".into())]);
    assert_eq!(store.read(Slot::Backup), Ok(Some(VERSION_1.as_bytes().to_vec())));
    assert_eq!(store.read(Slot::Save), Ok(Some(b"{ cut".to_vec())));
}

#[test]
fn a_folder_keeps_a_second_copy_and_erase_removes_it() {
    let folder = empty_folder("keeps");
    let (mut keeper, _) = Keeper::open(Box::new(Folder(folder.clone())));
    let mut document = example();
    keeper.save(&mut document);
    document.settings.volume = 1;
    keeper.save(&mut document);
    assert_eq!(fs::read(folder.join("save.json")).unwrap(), document.to_json());
    assert_eq!(fs::read(folder.join("save.json.backup")).unwrap(), document.to_json());
    keeper.import(&mut document, |_| example()).unwrap();
    keeper.erase().unwrap();
    assert!(
        fs::read_dir(&folder).unwrap().all(|file| !fs::read_to_string(file.unwrap().path()).unwrap().contains("Zoë"))
    );
}

#[test]
fn a_folder_that_cannot_be_made_is_reported() {
    let folder = empty_folder("blocked");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("a file"), "").unwrap();
    let (mut keeper, mut document) = Keeper::open(Box::new(Folder(folder.join("a file/saves"))));
    keeper.save(&mut document);
    assert!(matches!(keeper.take_notices()[..], [SaveNotice::CannotSave(_)]));
}

#[test]
fn two_windows_keep_each_others_results() {
    let mut shared = Document::default();
    shared.family = family_of(8, 1, NightRules::default());
    let store = store_with(&[(Slot::Save, &shared.to_json())]);
    let [(mut one, mut first), (mut other, mut second)] = [open(&store), open(&store)];

    play_next(&mut first.family);
    first.family.award_star(Animal::Fox, game("3-4-5").start(), Level::Casual);
    first.settings.muted = true;
    one.save(&mut first);
    play_next(&mut second.family);
    second.family.award_star(Animal::Fox, game("21 game").start(), Level::Expert);
    second.family.begin_night(
        2,
        String::new(),
        &[Who::Person(Animal::Cat), Who::Computer(Level::Clever)],
        NightRules::default(),
    );
    play_next(&mut second.family);
    other.save(&mut second);
    first.settings.volume = 2;
    one.save(&mut first);

    let (_, merged) = open(&store);
    assert_eq!(
        merged.family.nights.iter().map(|night| night.results.len()).collect::<Vec<_>>(),
        [1, 1],
        "both played game 1"
    );
    assert_eq!((merged.family.stars.len(), merged.settings.muted, merged.settings.volume), (2, true, 2));

    // What one erases, the other does not bring back.
    one.erase().unwrap();
    other.save(&mut second);
    assert_eq!(open(&store).1.family.nights, []);
}

#[test]
fn import_reads_a_save_as_editors_leave_it() {
    let windows = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', "\r\n").replace("  ", "\t"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16, &big_endian, &example().to_json()] {
        assert_eq!(SaveFile::import(bytes).map(|file| file.document), Ok(example()));
    }
}

#[test]
fn import_refuses_a_wrong_file_with_its_cause() {
    let padded = format!("{VERSION_1}{}", " ".repeat(LARGEST_SAVE));
    assert_eq!(SaveFile::import(padded.as_bytes()), Err(ReadError::TooLarge));
    for wrong in [&b""[..], b"\x89PNG", b"[1]", b"[1, 2]", br#"{"version": "1.0.0"}"#, b"{\"settings\": \"Zo\xEB\"}"] {
        assert_eq!(SaveFile::import(wrong), Err(ReadError::NotASave), "{}", String::from_utf8_lossy(wrong));
    }
    for (good, bad, cause) in [
        ("\"version\": 1", "\"version\": 99", "newer"),
        ("\"volume\": 6", "\"volume\": 6,", "a character is wrong or missing at line"),
    ] {
        let message =
            Phrase::from(SaveFile::import(VERSION_1.replace(good, bad).as_bytes()).expect_err(bad)).in_english();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn import_names_each_value_that_it_could_not_keep() {
    for (good, bad, field) in [
        ("A2 C1", "A2 C9", "code"),
        ("\"volume\": 6", "\"volume\": 60", "volume"),
        ("\"tokens\": 4", "\"tokens\": 255", "tokens"),
        ("\"animal\": \"owl\"", "\"animal\": \"fox\"", "people"),
        ("\"volume\": 6", "\"volume\": \"loud\"", "volume"),
        ("Zoë 🦊", "a name that is far too long", "name"),
    ] {
        let file = SaveFile::import(VERSION_1.replace(good, bad).as_bytes()).unwrap();
        assert!(file.losses().unwrap().in_english().contains(field), "{:?}", file.mended);
        assert_eq!(file.document.family.results().count(), example().family.results().count());
    }
}

#[test]
fn whoever_had_turned_the_sound_down_or_off_gets_no_louder_music() {
    for save in [VERSION_1, VERSION_2, VERSION_3, VERSION_4] {
        for (volume, muted) in [(0, false), (2, false), (9, true)] {
            let mut stored: Value = serde_json::from_str(save).unwrap();
            stored["settings"]["volume"] = volume.into();
            stored["settings"]["muted"] = muted.into();
            let settings = Document::read(stored.to_string().as_bytes()).unwrap().settings;
            assert_eq!((settings.volumes(), settings.muted), ([volume; 3], muted));
        }
    }
}
