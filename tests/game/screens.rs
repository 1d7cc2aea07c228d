use bevy::math::Vec2;
use nim_night::driver::{FREE_CORNER, Headless, TOUCH_TARGET, Twin};

use crate::layout::assert_apart_and_inside;
use crate::{against, assert_says, assert_shows, cut_text, has, tap_all, two_people};

const WINDOWS: [(f32, f32); 9] = [
    (320., 568.),
    (360., 640.),
    (390., 844.),
    (600., 600.),
    (768., 1024.),
    (568., 320.),
    (640., 360.),
    (844., 390.),
    (3840., 2160.),
];

/// At every size: controls are whole, apart and finger-sized, and no text shrinks below 16 px.
pub fn assert_fits(game: &mut Headless, screen: &str) {
    let mut misfits = Vec::new();
    for (width, height) in WINDOWS {
        game.resize(width, height);
        let case = format!("{screen} at {width}×{height}");
        // Learn is a long list. What is scrolled out of view keeps only a sliver.
        let is_a_list = game.screen() == "Learn" && has(game, "lesson-1");
        let is_listed = |twin: &Twin| is_a_list && twin.key != "lesson-number" && twin.key.contains('-');
        let is_in_view = |twin: &Twin| twin.is_control() && !(is_listed(twin) && twin.rect().height() < TOUCH_TARGET);
        let controls: Vec<_> =
            game.twins().into_iter().filter(is_in_view).map(|twin| (twin.name.clone(), twin.rect())).collect();
        assert_apart_and_inside(&controls, Vec2::new(width, height), FREE_CORNER, &case);
        for twin in game.twins().iter().filter(|twin| is_in_view(twin) && !twin.key.starts_with("object-")) {
            let size = twin.rect().size();
            assert!(size.min_element() >= TOUCH_TARGET - 0.1, "{case}: {} is {size}", twin.name);
        }
        // A long name may be cut short; nothing else may.
        misfits
            .extend(cut_text(game).iter().filter(|text| !text.contains("WWW")).map(|text| format!("{case}: {text}")));
    }
    assert!(misfits.is_empty(), "{misfits:#?}");
}

#[test]
fn the_title_and_its_pages_fit_every_window() {
    let mut game = Headless::new(&[("objects", "matchsticks")]);
    assert_fits(&mut game, "title");
    for page in ["more", "settings", "back", "more", "learn", "more", "how-to-play", "back", "back"] {
        game.tap(page);
        assert_fits(&mut game, page);
    }
    tap_all(&mut game, &["play", "menu"]);
    assert_fits(&mut game, "menu");
    game.tap("main-menu");
    assert_fits(&mut game, "title with a game to continue");
}

#[test]
fn the_set_up_screens_fit_every_window() {
    let mut game = Headless::new(&[]);
    let way = "choose-a-game trophies back table-classic choose-animals back back more-tables table-thirteen next back table-own";
    for choice in way.split(' ') {
        tap_all(&mut game, &[choice]);
        assert_fits(&mut game, &format!("after {choice}"));
    }
    for code in ["40-9-9-9-9-9-9-6", "3-4 nromal"] {
        game.activate("game-code", Some(code));
        assert_fits(&mut game, code);
    }
}

#[test]
fn the_table_fits_every_window_with_its_longest_words() {
    for (code, keys) in [
        ("40-40-14-2-1-1-1-1 max12 A1 B12", "a 1 2 Right"),
        ("marienbad D1 D1", "a 1 d Right"),
        ("2-2 A2 B1", "b 1 Enter"),
    ] {
        let mut game = Headless::new(&[("game", code), ("objects", "matchsticks")]);
        game.keys(keys);
        game.settle();
        assert_fits(&mut game, code);
    }
    let mut game = Headless::new(&[("game", "12 max11 A1"), ("objects", "matchsticks")]);
    game.until(|game| game.picked_up() == 10);
    game.set_frame_time(0.001);
    assert_fits(&mut game, "the computer's turn");
}

#[test]
fn set_up_starts_the_game_that_was_chosen() {
    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["choose-a-game", "more-tables", "table-thirteen"]);
    assert_eq!(game.control("rule-normal").pressed, Some(true));
    game.tap("table-marienbad");
    assert_eq!([game.control("rule-misere").pressed, game.control("objects-matchsticks").pressed], [Some(true); 2]);
    tap_all(&mut game, &["objects-pebbles", "rule-normal", "table-twenty-one", "next", "level-human", "go-second"]);
    assert_eq!(game.code(), "21 max3 normal");
    assert_says(&mut game, "number 21 wins. Owl’s turn");
}

#[test]
fn two_people_cannot_end_up_with_one_name() {
    let mut game = two_people("3-4-5");
    tap_all(&mut game, &["menu", "new-game", "table-classic", "choose-animals", "animal-owl", "done", "level-human"]);
    assert_eq!(game.record().players().map(|player| player.name().in_english()), ["Owl", "Fox"]);
}

#[test]
fn steppers_make_a_table_and_stop_at_its_limits() {
    let mut game = Headless::new(&[]);
    tap_all(
        &mut game,
        &[
            "choose-a-game",
            "more-tables",
            "table-own",
            "rows-more",
            "row-a-less",
            "row-d-more",
            "limit-more",
            "limit-more",
        ],
    );
    assert_eq!(game.control("game-code").value.as_deref(), Some("2-4-5-4 max2 misere"));
    game.activate("game-code", Some("40-40-20"));
    assert!(game.control("row-a-more").disabled);
    game.tap("row-c-more");
    assert_says(&mut game, "at most 100 objects");
    tap_all(&mut game, &["done", "next", "level-human"]);
    assert_eq!(game.code(), "40-40-20 misere");
}

#[test]
fn a_typed_code_is_played_and_a_bad_one_is_kept_and_explained() {
    let mut game = Headless::new(&[("opponent", "human")]);
    tap_all(&mut game, &["choose-a-game", "more-tables", "table-own"]);
    game.activate("game-code", Some("2,3 normal b4"));
    assert_shows(&mut game, "row B has only 3 left");
    assert!(game.control("done").disabled);
    assert_eq!(game.control("game-code").value.as_deref(), Some("2,3 normal b4"));
    game.activate("game-code", Some("2,3 normal b1"));
    tap_all(&mut game, &["done", "next", "level-human"]);
    assert_eq!((game.code().as_str(), game.piles()), ("2-3 normal B1", vec![2, 2]));
}

#[test]
fn how_to_play_explains_the_game_at_hand_and_returns_to_it() {
    let mut game = against("casual", "thirteen");
    game.keys("2");
    crate::tap_all(&mut game, &["menu", "how-to-play"]);
    assert_shows(&mut game, "pick up to 2 counters");
    assert_shows(&mut game, "last counter wins");
    crate::tap_all(&mut game, &["done", "keep-playing"]);
    assert_eq!((game.turn(), game.picked_up()), ("human", 2));
}

#[test]
fn no_two_screens_share_a_name() {
    let game = Headless::new(&[]);
    let names = game.screen_names();
    assert!(["Title", "Table", "Learn"].iter().all(|name| names.contains(name)), "{names:?}");
    for (nth, name) in names.iter().enumerate() {
        assert!(!names[..nth].contains(name), "two screens are named {name}");
    }
}
