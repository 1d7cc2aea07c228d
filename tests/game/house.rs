//! The house of the Journey, and its story.

use std::task::Poll;

use nim_night::driver::{Animal, Cue, Document, Headless, Jingle, Lesson, MemoryStore, Room, Stage};

use crate::journey::{finish, saved, visit};
use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, tap_all};

/// With three stars at each of the first `tables`.
pub fn having_won(tables: usize) -> impl FnOnce(&mut Document) {
    move |save| {
        let traveller = save.travels.of_mut(Animal::Fox);
        traveller.stars.extend(Stage::all().take(tables).map(|stage| (stage.recipe().key.clone(), 3)));
        traveller.has_met_sage = true;
    }
}

/// From the page's address, whatever screen that names.
pub fn reload(game: &Headless, store: &MemoryStore) -> Headless {
    let link = game.address();
    visit(&link.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>(), store)
}

pub fn pictures_of(game: &mut Headless, words: &[&str]) -> usize {
    game.pictures().iter().filter(|(name, _)| words.iter().all(|word| name.contains(word))).count()
}

fn scenery(game: &mut Headless) -> Vec<String> {
    game.twins().into_iter().filter(|twin| twin.key.starts_with("scene-")).map(|twin| twin.key).collect()
}

#[test]
fn every_room_has_its_art_and_its_names_and_fits_every_window() {
    let mut game = visit(&[("journey", "house")], &saved(having_won(usize::MAX)));
    assert_fits(&mut game, "the whole house");
    let mut named = 0;
    for room in Room::all() {
        game.resize(568.0, 320.0);
        tap_all(&mut game, &[&format!("room-{}", room.key)]);
        game.settle();
        let tables = room.stages().len();
        // A lamp and a prize for each table; three things, the book, the animal, the host and the present.
        assert_eq!(scenery(&mut game).len(), if tables > 0 { 2 * tables + 7 } else { 2 }, "{}", room.key);
        named += if tables > 0 { tables + 3 } else { 2 };
        assert!(game.twins().iter().all(|twin| twin.name != twin.key), "{}", room.key);
        assert_fits(&mut game, &room.key);
        tap_all(&mut game, &["zoom"]);
    }
    assert_eq!(include_str!("../../assets/text/en/house.ftl").matches("\nscene-").count(), named + 4);
}

#[test]
fn each_table_won_lights_a_lamp_and_a_dark_room_shows_a_pair_of_eyes() {
    for (won, dark_rooms) in [(0, 11), (2, 11), (3, 10), (8, 9), (45, 1)] {
        let mut game = visit(&[("journey", "house")], &saved(having_won(won)));
        game.settle();
        assert_eq!(pictures_of(&mut game, &["\"on\"", "\"lamp\""]), won);
        assert_eq!(pictures_of(&mut game, &["props", "\"eyes\""]), dark_rooms, "{won}");
        assert_says(&mut game, &format!("Lamps lit: {won} of 45"));
    }
}

#[test]
fn things_answer_a_poke_once_there_is_light_and_three_stars_add_one() {
    let store = saved(|_| {});
    assert!(!has(&mut visit(&[("journey", "kitchen")], &store), "scene-toaster"));
    let mut game = visit(&[("journey", "first-coins")], &store);
    finish(&mut game, true);
    assert_shows(&mut game, "New: Cheese");
    tap_all(&mut game, &["journey-house"]);
    game.settle();
    assert!(has(&mut game, "scene-prize-first-coins=Cheese") && !has(&mut game, "scene-prize-three-rows"));
    game.heard();
    game.tap("scene-toaster");
    let pokes = game.heard().iter().filter(|(_, cue)| *cue == Cue::Jingle(Jingle::Poke)).count();
    assert_eq!((pictures_of(&mut game, &["poked", "toaster"]), pokes), (1, 1));
    game.settle();
    assert_eq!(pictures_of(&mut game, &["poked"]), 0);
}

#[test]
fn a_table_is_played_in_its_room_and_the_camera_comes_back_for_it() {
    let store = saved(having_won(16));
    let mut game = visit(&[("journey", "house")], &store);
    tap_all(&mut game, &["room-landing", "scene-lamp-tall-step"]);
    let mut game = reload(&game, &store);
    assert_says(&mut game, "Landing");
    tap_all(&mut game, &["scene-lamp-tall-step"]);
    game.wait(0.6);
    game.tap("scene-lamp-tall-step");
    game.settle();
    assert_eq!([pictures_of(&mut game, &["rooms/landing"]), pictures_of(&mut game, &["house/"])], [1, 0]);
    let world = game.world();
    let mut cameras =
        world.query_filtered::<&bevy::prelude::Transform, bevy::prelude::With<nim_night::driver::MainCamera>>();
    assert_eq!(cameras.single(world).unwrap().translation, bevy::math::Vec3::ZERO);
}

#[test]
fn the_opening_is_shown_once_and_a_newcomer_can_move_within_five_seconds_at_any_speed() {
    for (speed, is_still) in [("slow", false), ("normal", false), ("normal", true)] {
        let store = saved(|save| {
            save.settings.speed = serde_json::from_value(speed.into()).unwrap();
            save.settings.reduced_motion = Some(is_still);
        });
        let mut game = Headless::with_store(&[], store.clone());
        game.tap("play");
        assert_says(&mut game, "its lights go out");
        // The driver's clock is the player's.
        let waited = game.until(|game| has(game, "object-a-1") && game.turn() == "human");
        assert!((1.0..4.0).contains(&waited), "{speed}: {waited}");
        let mut later = visit(&[], &store);
        later.tap("play");
        assert_eq!(later.screen(), "Table");
    }
}

#[test]
fn a_lit_room_and_the_ending_come_once_and_can_be_skipped_and_seen_again() {
    let store = saved(having_won(29));
    let mut game = visit(&[("journey", "summit")], &store);
    finish(&mut game, true);
    tap_all(&mut game, &["open-it", "onward"]);
    assert_says(&mut game, "Attic: every lamp is lit");
    assert_fits(&mut game, "a scene");
    tap_all(&mut game, &["skip"]);
    game.settle();
    assert_says(&mut game, "Every window of the house is alight");
    assert_eq!([pictures_of(&mut game, &["levels/", "None"]), pictures_of(&mut game, &["props", "\"eyes\""])], [5, 0]);
    tap_all(&mut game, &["onward", "back", "scene-journey"]);
    assert_eq!(game.screen(), "House");
    for (keys, words) in [(&["scene-moon"][..], "lights go out"), (&["skip", "room-hall", "scene-host"], "Hall: every")]
    {
        tap_all(&mut game, keys);
        assert_says(&mut game, words);
    }
    tap_all(&mut game, &["skip", "zoom", "room-attic", "scene-host", "skip"]);
    assert_says(&mut game, "Every window");
}

#[test]
fn with_reduced_motion_a_scene_is_one_still_picture_that_waits() {
    let store = saved(|save| {
        having_won(3)(save);
        save.settings.reduced_motion = Some(true);
    });
    let mut game = visit(&[("journey", "kitchen")], &store);
    tap_all(&mut game, &["scene-host"]);
    let first = game.pictures();
    assert!(game.settle() < 1.0);
    game.wait(10.0);
    assert_eq!((game.screen().as_str(), game.pictures()), ("Story", first));
    game.keys("Enter");
    assert_eq!(game.screen(), "House");
}

#[test]
fn the_machines_stand_in_the_cellar_and_lead_back_to_it() {
    let mut game = visit(&[("journey", "house")], &MemoryStore::default());
    tap_all(&mut game, &["room-cellar", "scene-nimrod", "play"]);
    assert_shows(&mut game, "Row A, lamp 1 of");
    tap_all(&mut game, &["menu", "back-to-journey"]);
    assert_says(&mut game, "Cellar");
}

#[test]
fn without_its_art_the_house_still_works_and_the_table_still_plays() {
    let sources: [fn(&str) -> Poll<Option<&'static [u8]>>; 3] =
        [|_| Poll::Pending, |_| Poll::Ready(None), |_| Poll::Ready(Some(b"<!doctype html><title>Sign in</title>"))];
    for source in sources {
        let mut game = visit(&[], &MemoryStore::default());
        game.set_art_source(source);
        game.tap("play");
        assert_eq!(game.screen(), "Table");
        finish(&mut game, true);
        tap_all(&mut game, &["journey-house", "zoom", "room-kitchen", "scene-lamp-one-and-many", "play"]);
        finish(&mut game, true);
        assert_eq!(game.document().traveller().total_stars(), 6);
    }
}

#[test]
fn each_lesson_is_in_one_book_and_the_journey_makes_it_known() {
    let mut shelved: Vec<u32> = Room::all().iter().flat_map(|room| room.lessons.clone()).collect();
    shelved.sort();
    assert_eq!(shelved, Vec::from_iter(1..=Lesson::count()));
    let mut game = visit(&[], &saved(having_won(12)));
    tap_all(&mut game, &["more", "learn"]);
    assert_shows(&mut game, "You know 4 of 17");
    assert_eq!(["lesson-5", "lesson-7"].map(|key| game.control(key).description.is_some()), [true, false]);
}

#[test]
fn a_books_lessons_and_puzzles_lead_back_to_it_even_after_a_reload() {
    for room in Room::all().iter().filter(|room| room.chapter().is_some()) {
        let store = MemoryStore::default();
        let mut game = visit(&[("journey", &room.key)], &store);
        tap_all(&mut game, &["scene-book", &format!("puzzles-{}", room.key)]);
        for reply in ["next-puzzle"; 4].into_iter().chain(["back-to-journey"]) {
            assert_eq!(game.record().position().variant(), room.stages()[0].chapter().game);
            crate::teaching::solve_step(&mut game, &mut |_| {});
            tap_all(&mut game, &[reply]);
        }
        tap_all(&mut game, &[&format!("lesson-{}", room.lessons[0])]);
        let mut game = reload(&game, &store);
        tap_all(&mut game, &["menu", "back-to-journey"]);
        let mut game = reload(&game, &store);
        assert_eq!((game.screen().as_str(), game.document().progress().puzzles), ("Book", 0));
        tap_all(&mut game, &["done"]);
        assert_says(&mut game, &room.name().in_english());
    }
}

#[test]
fn a_lesson_that_a_lost_game_offers_leads_back_to_that_result() {
    let store = MemoryStore::default();
    let mut game = visit(&[("game", "2-3 normal"), ("opponent", "perfect")], &store);
    finish(&mut game, false);
    tap_all(&mut game, &["rematch", "go-first"]);
    finish(&mut game, false);
    let lost = game.code();
    tap_all(&mut game, &["lesson-number"]);
    let mut game = reload(&game, &store);
    tap_all(&mut game, &["menu", "back-to-result"]);
    assert_eq!(game.code(), lost);
}
