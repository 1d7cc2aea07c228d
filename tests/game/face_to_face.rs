use bevy::math::Vec2;
use nim_night::driver::{Headless, MemoryStore};

use crate::hand::{Hand, PHONE, SLOW};
use crate::screens::assert_fits;
use crate::{against, assert_says, has, night, reloaded, tap_all, two_people};

const WINDOWS: [Vec2; 3] = [PHONE, Vec2::new(640.0, 360.0), Vec2::new(768.0, 1024.0)];

fn across(code: &str) -> Headless {
    let mut game = two_people(code);
    tap_all(&mut game, &["menu", "face-to-face"]);
    game
}

/// For each time that it is drawn: whether it is in the far half, and whether it is upside down.
fn ways_up(game: &Headless, words: &str) -> Vec<(bool, bool)> {
    let drawn = game.written().iter().filter(|one| one.text.contains(words) && one.part != "cues");
    let mut ways: Vec<_> =
        drawn.map(|one| (one.area.center().y < game.size_in_points().y / 2.0, one.is_upside_down)).collect();
    ways.sort();
    ways
}

#[test]
fn each_player_has_their_own_things_at_their_own_edge_the_right_way_up() {
    for window in WINDOWS {
        let mut game = across("3-4-5 normal");
        game.resize(window.x, window.y);
        for (keys, turn, is_far) in [("a 1 Enter", "Fox’s turn", false), ("b 1 Enter", "Owl’s turn", true)] {
            game.settle();
            for words in [" wins", turn] {
                assert_eq!(ways_up(&game, words), [(false, false), (true, true)], "{window} {words}");
            }
            let names = game.written().iter().filter(|one| one.part == "players");
            assert_eq!(
                names.map(|one| (&*one.text, one.is_upside_down)).collect::<Vec<_>>(),
                [("Fox", false), ("Owl", true)]
            );
            let [take, near, far] =
                ["take", "dish-home", "dish-guest"].map(|key| game.control(key).centre().y / window.y);
            assert!(
                near > 0.7 && far < 0.3 && if is_far { take < 0.2 } else { take > 0.8 },
                "{window}: {take} {near} {far}"
            );
            let rows: Vec<_> = game.written().iter().filter(|one| one.part == "rows").collect();
            assert!(!rows.is_empty() && rows.iter().all(|one| one.is_upside_down == is_far), "{rows:?}");
            game.keys(keys);
        }
    }
}

#[test]
fn both_play_by_tapping_and_by_dragging() {
    for window in WINDOWS {
        let mut game = across("3-4-5 normal");
        game.resize(window.x, window.y);
        tap_all(&mut game, &["object-a-1", "take", "object-b-1", "object-b-2", "take"]);
        let mut hand = Hand::at(game, window, Some(0));
        for (object, dish) in [("object-c-2", "dish-home"), ("object-c-2", "dish-guest")] {
            hand.press(object).go(dish, SLOW).rest().lift();
            hand.game.settle();
        }
        assert_eq!(hand.game.code(), "3-4-5 normal A1 B2 C1 C1", "{window}");
    }
}

#[test]
fn the_far_players_answers_are_where_they_are_drawn() {
    let mut game = Headless::new(&[]);
    night::begin(&mut game, &["animal-owl", "animal-fox"], &["table-classic", "face-to-face"]);
    game.resize(PHONE.x, PHONE.y);
    assert_fits(&mut game, "choosing face to face");
    game.resize(PHONE.x, PHONE.y);
    let words = game.written().iter().find(|one| one.text == "I go second").unwrap().clone();
    assert!(words.is_upside_down && words.area.center().x < PHONE.x / 2.0);
    game.tap_at(words.area.center());
    assert_says(&mut game, "Going first is best");
    game.wait(1.0);
    game.tap_at(words.area.center());
    game.until(|game| game.status().contains("Owl starts"));
}

#[test]
fn a_prompt_lies_at_the_edge_of_whoever_it_is_turned_to() {
    for size in [PHONE, Vec2::new(320.0, 568.0), Vec2::new(568.0, 320.0), Vec2::new(1280.0, 720.0)] {
        let mut game = Headless::new(&[]);
        night::begin(&mut game, &["animal-owl", "animal-fox"], &["table-classic", "face-to-face"]);
        game.resize(size.x, size.y);
        let prompt = game.written().iter().find(|one| one.text.contains("look, then choose")).unwrap().clone();
        assert!(prompt.is_upside_down && prompt.area.center().y < game.mat().min.y, "{size}: {prompt:?}");
    }
}

#[test]
fn it_is_offered_between_two_people_and_outlasts_a_reload() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(
        &mut game,
        &["choose-a-game", "table-classic", "choose-animals", "face-to-face", "done", "level-human", "go-first"],
    );
    game.keys("a 1 Enter");
    let mut game = reloaded(&game, store.clone());
    assert_fits(&mut game, "face to face");
    assert!(game.written().iter().any(|one| one.is_upside_down));
    game.tap("menu");
    assert_fits(&mut game, "its menu");
    game.tap("side-by-side");
    assert!(game.written().iter().all(|one| !one.is_upside_down));

    let mut alone = against("clever", "3-4-5");
    alone.tap("menu");
    assert!(!has(&mut alone, "face-to-face"));
}

#[test]
fn the_table_does_not_give_a_coin_flip_away() {
    let store = MemoryStore::default();
    tap_all(
        &mut Headless::with_store(&[], store.clone()),
        &["choose-a-game", "table-classic", "choose-animals", "face-to-face"],
    );
    let in_the_air = |seed: u64| {
        let link = [("game", "3-4-5"), ("opponent", "human"), ("first", "flip"), ("seed", &seed.to_string())];
        let mut game = Headless::with_store(&link, store.clone());
        game.wait(0.4);
        let words: Vec<_> = game.written().iter().map(|one| (one.text.clone(), one.is_upside_down)).collect();
        (game.record().starter(), words)
    };
    let first = in_the_air(0);
    let other = (1..).map(in_the_air).find(|other| other.0 != first.0).unwrap();
    assert_eq!(first.1, other.1);
}
