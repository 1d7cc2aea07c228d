//! Nothing that a player did is lost: not to an odd value, an import, a cut file or a store that was full.

use nim_night::driver::{
    Animal, Day, Document, GameId, Keeper, Marks, MemoryStore, Name, Objects, Phrase, PostedGame, SaveFile, SaveNotice,
    Seat, Slot, Store, Tally,
};
use serde_json::{Value, json};

use crate::game;
use crate::quota::{Quota, with_nights};

const VERSION_4: &str = include_str!("../saves/version-4.json");
const VERSION_5: &str = include_str!("../saves/version-5.json");

fn example() -> Document {
    Document::read(VERSION_5.as_bytes()).unwrap()
}

fn open(store: &(impl Store + Clone + 'static)) -> (Keeper, Document) {
    Keeper::open(Box::new(store.clone()))
}

fn pointers(json: &Value, above: &str) -> Vec<String> {
    match json {
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| pointers(it, &format!("{above}/{key}"))).collect(),
        Value::Array(items) => {
            (0..items.len()).flat_map(|nth| pointers(&items[nth], &format!("{above}/{nth}"))).collect()
        }
        _ => vec![above.to_owned()],
    }
}

#[test]
fn an_odd_cloth_costs_only_the_cloth_and_the_file_as_found_is_kept() {
    let odd = VERSION_4.replace(r#""cloth": "blue""#, r#""cloth": "tartan""#);
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(odd.as_bytes())).unwrap();
    let (mut keeper, document) = open(&store);
    let mut wanted = Document::read(VERSION_4.as_bytes()).unwrap();
    wanted.settings.decor.cloth = Default::default();
    assert_eq!(document, wanted);
    let [notice] = &keeper.take_notices()[..] else { panic!("one notice") };
    assert!(notice.text().in_english().contains("cloth"));
    assert_eq!(store.read(Slot::Damaged(1)), Ok(Some(odd.into_bytes())));
    assert_eq!(open(&store).0.take_notices(), []);
}

#[test]
fn any_one_odd_value_costs_at_most_the_one_thing_that_holds_it() {
    let json: Value = serde_json::from_str(VERSION_5).unwrap();
    let whole = example();
    let all = pointers(&json, "");
    assert!(all.len() > 200);
    for pointer in all.iter().filter(|pointer| *pointer != "/version") {
        for odd in [json!("a tartan cloth of twenty-one letters"), json!(-1), json!({ "odd": [] })] {
            let mut json = json.clone();
            *json.pointer_mut(pointer).unwrap() = odd.clone();
            let read =
                Document::read(json.to_string().as_bytes()).unwrap_or_else(|it| panic!("{pointer}={odd}: {it:?}"));
            assert_eq!(read.family.nights.len(), 3, "{pointer}={odd}");
            // Without their animal, a Journey belongs to nobody.
            if !pointer.ends_with("/animal") && !pointer.ends_with("/learner") {
                let [before, after] = [&whole, &read].map(Tally::of);
                assert!(after.players == before.players && after.stars + 3 >= before.stars, "{pointer}={odd}");
                assert!(after.night_games + after.days + 1 >= before.night_games + before.days, "{pointer}={odd}");
            }
            let section = pointer.split('/').nth(1).unwrap();
            let [mut read, mut whole] = [&read, &whole].map(|document| serde_json::to_value(document).unwrap());
            (read[section], whole[section]) = Default::default();
            assert_eq!(read, whole, "{pointer}={odd}");
        }
    }
}

#[test]
fn a_nights_date_is_read_as_that_day_or_refused_by_name() {
    let dated = |date| SaveFile::import(VERSION_5.replace("2026-12-18", date).as_bytes());
    assert_eq!(dated("31/01/2024").unwrap().document.family.nights[0].date, "2024-01-31");
    for (date, named) in [("03/04/2024", "2024-04-03"), ("Christmas", "Christmas"), ("2024-02-30", "30")] {
        let cause = Phrase::from(dated(date).unwrap_err()).in_english();
        assert!(cause.contains(named), "{cause}");
    }
}

#[test]
fn an_import_adds_to_what_is_here_and_twice_adds_no_more() {
    let file = example();
    let mut here = file.clone();
    here.travels.of_mut(Animal::Cat).stars.insert("long-row".to_owned(), 2);
    here.travels.of_mut(Animal::Cat).days.insert(Day::read("2026-12-24").unwrap(), Marks { kept: 0, moves: 3 });
    here.settings.volume = 2;
    assert_eq!(here.plus(file.clone()), here);
    assert_eq!(Tally::only_in(&here, &file), Tally { stars: 2, ..Tally::default() });
    assert_eq!(Document::default().plus(file.clone()), file);

    let other = with_nights(2);
    let both = other.plus(file.clone());
    assert_eq!(Tally::of(&both).night_games, Tally::of(&other).night_games + Tally::of(&file).night_games);
    assert_eq!([Tally::only_in(&other, &both), Tally::only_in(&file, &both)], [Tally::default(); 2]);
    assert_eq!(both.plus(file), both);
}

#[test]
fn an_export_of_over_five_megabytes_imports() {
    let mut large = with_nights(1);
    let night = large.family.nights.pop().unwrap();
    large.family.nights = (0..11_000).map(|id| nim_night::driver::Night { id, ..night.clone() }).collect();
    let exported = large.to_json();
    assert!(exported.len() > 5_041_128, "{}", exported.len());
    assert!(SaveFile::import(&exported).unwrap().document == large);
}

#[test]
fn a_save_that_is_cut_after_closing_loses_nothing_of_that_visit() {
    for nights in [0, 50] {
        let mut store = Quota::holding(&with_nights(nights));
        let (mut keeper, mut document) = open(&store);
        keeper.save(&mut document);
        let unsaved =
            document.change(|save| _ = save.travels.of_mut(Animal::Fox).stars.insert("copycat".to_owned(), 3));
        keeper.save_changes(&mut document, unsaved);
        keeper.make_whole(&mut document);
        let save = store.read(Slot::Save).unwrap().unwrap();
        store.write(Slot::Save, Some(&save[..save.len() - 100])).unwrap();
        let (mut keeper, restored) = open(&store);
        assert_eq!((restored, keeper.take_notices()), (document, vec![SaveNotice::RestoredBackup]));
    }
}

#[test]
fn a_change_that_could_not_be_stored_is_stored_on_closing() {
    let store = Quota::holding(&with_nights(1));
    let (mut keeper, mut document) = open(&store);
    store.fill(0);
    let unsaved = document.change(|save| _ = save.travels.of_mut(Animal::Fox).stars.insert("copycat".to_owned(), 3));
    keeper.save_changes(&mut document, unsaved);
    assert_ne!(open(&store).1, document);
    store.free();
    keeper.make_whole(&mut document);
    assert_eq!(open(&store).1, document);
}

fn posted(nth: usize, code: &str) -> PostedGame {
    PostedGame::new(
        GameId::from_seed(&nth.to_string()),
        game(code),
        Seat::Home,
        [Animal::Fox, Animal::Owl],
        Objects::Coins,
    )
}

#[test]
fn a_move_costs_as_much_after_ten_years_of_days_and_messages_as_after_two() {
    let [few, many] = [2, 10].map(|years| {
        let mut document = Document::default();
        let days = (0..365 * years).map(|nth| (Day::default().plus(nth), Marks { kept: 2, moves: 3 }));
        document.travels.of_mut(Animal::Fox).days.extend(days);
        document.post.0 = (0..20 * years as usize).map(|nth| posted(nth, "3-4-5 A1")).collect();
        let store = Quota::holding(&document);
        let (mut keeper, mut document) = open(&store);
        keeper.save(&mut document);
        store.traffic();
        for (nth, code) in [(3, "3-4-5 A1 B1"), (1, "3-4-5 A1 C2"), (3, "3-4-5 A1 B1 C1")] {
            let unsaved = document.change(|save| save.post.store(posted(nth, code)));
            keeper.save_changes(&mut document, unsaved);
        }
        let traffic = store.traffic();
        assert_eq!(open(&store).1, document);

        let unsaved = document.change(|save| save.post.forget(&GameId::from_seed("7")));
        keeper.save_changes(&mut document, unsaved);
        assert_eq!(open(&store).1, document);
        traffic
    });
    assert!(many < few * 11 / 10 && many < 10_000, "{few} and {many} bytes");
}

#[test]
fn a_deleted_players_name_leaves_every_copy() {
    let name = "Zoë 🦊";
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(VERSION_5.as_bytes())).unwrap();
    store.write(Slot::Damaged(1), Some(&VERSION_5.as_bytes()[..VERSION_5.len() - 50])).unwrap();
    let (mut keeper, mut document) = open(&store);
    keeper.import(&mut document, Document::clone).unwrap();
    assert_eq!(document.family.person_or_new(Animal::Fox).name, Name::try_from(name.to_owned()).unwrap());
    let copies = |store: &mut MemoryStore| {
        let slots = [Slot::Save, Slot::Backup, Slot::BeforeImport, Slot::Damaged(1)];
        slots.map(|slot| String::from_utf8(store.read(slot).unwrap().unwrap()).unwrap().contains(name))
    };
    assert_eq!(copies(&mut store), [true; 4]);
    let unsaved = keeper.delete_player(&mut document, Animal::Fox);
    keeper.save_changes(&mut document, unsaved);
    assert_eq!(copies(&mut store), [false; 4]);
    assert_eq!(keeper.before_import(), Some(document));
}

#[test]
fn two_windows_that_each_play_a_game_keep_both() {
    let store = Quota::holding(&example());
    let mut windows = [open(&store), open(&store)];
    for (seed, (keeper, document)) in windows.iter_mut().enumerate() {
        let mut game = document.game.clone().unwrap();
        game.seed = seed.to_string();
        let unsaved = document.change(|save| save.keep_game(game));
        keeper.save_changes(document, unsaved);
    }
    let seeds: Vec<String> = open(&store).1.unfinished_games().map(|game| game.seed.clone()).collect();
    assert!(["1", "0", "18446744073709551615"].iter().all(|seed| seeds.contains(&(*seed).to_owned())), "{seeds:?}");
}

#[test]
fn an_import_changes_no_result_and_takes_no_game_back() {
    let mut here = example();
    let mut file = here.clone();
    file.delete_player(Animal::Fox);
    file.family.nights[0].results.swap(1, 2);
    let mut played_on = here.game.clone().unwrap();
    played_on.code.0.play(nim_night::driver::Move::new(0, 1)).unwrap();
    for seed in ["1", "2", "3"] {
        here.keep_game(nim_night::driver::SingleGame { seed: seed.to_owned(), ..played_on.clone() });
    }
    here.keep_game(played_on);
    file.earlier_games[0].seed = "9".to_owned();
    let both = here.plus(file);
    assert_eq!(both.family.nights[0].results, here.family.nights[0].results);
    assert!(both.unfinished_games().eq(here.unfinished_games()));
}

#[test]
fn deleting_a_player_spares_someone_else_who_had_their_animal_before_an_import() {
    let store = Quota::holding(&example());
    let (mut keeper, mut document) = open(&store);
    keeper.import(&mut document, |_| Document::read(VERSION_5.replace("Zoë 🦊", "Mia").as_bytes()).unwrap()).unwrap();
    let unsaved = keeper.delete_player(&mut document, Animal::Fox);
    keeper.save_changes(&mut document, unsaved);
    assert_eq!(keeper.before_import(), Some(example()));
}
