//! Each chapter's idea on the cloth, and the spectacles.

use nim_night::driver::{Aid, Headless, MemoryStore, PadButton, Stage};

use crate::house::{having_won, reload};
use crate::journey::{finish, make_moves, saved, visit, with_spectacles};
use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, tap_all};

fn aid(game: &Headless) -> Aid {
    game.record().terms().sketch.unwrap().1
}

fn sketch(game: &mut Headless) -> Option<String> {
    game.twins().into_iter().find(|twin| twin.key == "sketch").map(|twin| twin.name)
}

#[test]
fn the_aid_comes_back_a_step_with_each_loss_and_costs_no_star() {
    let store = MemoryStore::default();
    let mut game = visit(&[("journey", "two-pairs")], &store);
    for wanted in [Aid::None, Aid::Part, Aid::Full] {
        assert_eq!((aid(&game), sketch(&mut game).is_some()), (wanted, wanted == Aid::Full));
        finish(&mut game, false);
        tap_all(&mut game, &["try-again"]);
    }
    assert_eq!(aid(&reload(&game, &store)), Aid::Full);
    finish(&mut game, true);
    assert_eq!(game.document().traveller().total_stars(), 3);
    assert_eq!(aid(&visit(&[("journey", "two-pairs")], &store)), Aid::None);
}

#[test]
fn with_hints_off_no_winning_move_is_ringed() {
    let first = |hints| aid(&Headless::new(&[("journey", "short-row"), ("hints", hints)]));
    assert_eq!([first("on"), first("off")], [Aid::Full, Aid::Part]);
}

#[test]
fn objects_lie_in_threes_where_threes_are_the_idea_and_in_fours_for_the_21_game() {
    for (table, group) in [("short-row", 3), ("make-three", 3), ("thirteen", 3), ("twenty-one", 4)] {
        let mut game = visit(&[("journey", table), ("seed", "3")], &MemoryStore::default());
        game.set_frame_time(1e-6);
        for (width, height) in [(320.0, 568.0), (390.0, 844.0), (568.0, 320.0), (1280.0, 720.0)] {
            game.resize(width, height);
            let objects: Vec<_> = game.twins().into_iter().filter(|twin| twin.key.starts_with("object-")).collect();
            assert!(objects.len() > group);
            for (nth, pair) in objects.windows(2).enumerate() {
                let step = pair[1].centre() - pair[0].centre();
                let is_beside = step.y.abs() < 0.1 && step.x.abs() < pair[0].rect().width() + 0.1;
                assert_eq!(is_beside, (nth + 1) % group != 0, "{table} at {width}, after {nth}");
            }
        }
    }
}

#[test]
fn the_stairs_are_seen_before_the_host_spoils_them() {
    let mut game = visit(&[("journey", "staircase")], &MemoryStore::default());
    assert_eq!(sketch(&mut game).as_deref(), Some("Drawn on the cloth: 1-2-3."));
    assert!(game.until(|game| game.picked_up() > 0) > 3.5);
}

#[test]
fn every_loss_teaches_with_a_picture_and_can_be_reviewed() {
    for stage in Stage::all().filter(|stage| stage.is_last()) {
        let mut game = visit(&[("journey", &stage.recipe().key), ("seed", "5")], &with_spectacles());
        finish(&mut game, false);
        let keys: Vec<String> = game.twins().into_iter().map(|twin| twin.key).collect();
        assert!(keys.iter().any(|key| key == "wrong-seat" || key.starts_with("review-try")), "{stage:?}: {keys:?}");
        let lost = game.code();
        tap_all(&mut game, &["review", "review-forward", "done"]);
        assert!(game.code() == lost && game.document().traveller().losses == 1, "{stage:?}");
    }
    let mut game = visit(&[("journey", "all-twins"), ("seed", "5")], &MemoryStore::default());
    finish(&mut game, false);
    assert!(game.control("review-try").description.unwrap().contains("That leaves rows that pair up"));
    assert_fits(&mut game, "a replay");
}

#[test]
fn no_nim_room_has_an_x_ray_before_the_spectacles_though_a_cousin_has_its_own() {
    let store = saved(having_won(20));
    for table in ["the-queen", "skittle-alley"] {
        assert!(has(&mut visit(&[("journey", table)], &store), "x-ray"));
    }
    for stage in Stage::all().filter(|&stage| stage <= Stage::summit()) {
        let mut game = visit(&[("journey", &stage.recipe().key)], &store);
        game.keys("x x");
        assert!(!has(&mut game, "x-ray") && !has(&mut game, "binary"), "{stage:?}");
        assert_eq!(has(&mut game, "put-them-on"), stage.gives_spectacles());
    }
    let mut game = visit(&[("journey", "thirteen")], &store);
    finish(&mut game, false);
    tap_all(&mut game, &["review"]);
    game.keys("x");
    assert!(!has(&mut game, "x-ray") && !has(&mut game, "binary"));
}

#[test]
fn the_spectacles_go_on_by_any_device_and_then_stay() {
    let ways: [fn(&mut Headless); 3] =
        [|game| game.tap("scene-spectacles"), |game| game.keys("Enter"), |game| game.pad(PadButton::South)];
    for put_on in ways {
        let store = saved(having_won(20));
        let mut game = reload(&visit(&[("journey", "mending")], &store), &store);
        game.settle();
        assert!(game.record().game().moves().is_empty(), "the host waits");
        assert_fits(&mut game, "the offer");
        put_on(&mut game);
        game.until(|game| has(game, "binary"));
        game.settle();
        assert_eq!(game.control("x-ray").pressed, Some(true));
        finish(&mut game, true);
        assert_eq!(game.document().traveller().total_stars(), 63);
        assert!(has(&mut visit(&[("journey", "two-rows")], &store), "x-ray"));
    }
}

#[test]
fn the_words_of_the_secret_are_for_whoever_asks_for_more() {
    let mut game = crate::two_people("5-7 max3");
    let has_the_words = |game: &mut Headless| {
        let drawn = game.written().iter().map(|it| it.text.clone()).collect::<Vec<_>>();
        let all = [drawn, game.twins().into_iter().map(|twin| twin.name).collect()].concat().join(" ").to_lowercase();
        ["binary", "nim-sum", "worth"].iter().any(|word| all.contains(word))
    };
    game.keys("x");
    game.settle();
    assert!(!has_the_words(&mut game));
    game.tap("binary=More");
    assert!(has_the_words(&mut game));
}

#[test]
fn the_player_ties_each_bundle_before_the_game_begins() {
    let mut game = visit(&[("journey", "four-rows"), ("seed", "1")], &with_spectacles());
    assert_eq!(game.code(), "2-1-6-4 normal");
    assert_fits(&mut game, "tying");
    game.keys("a 1 Enter");
    for (size, words) in [
        (4, "row A: 2. Too big"),
        (1, "row A: 2. A bigger"),
        (2, "row B: 1"),
        (1, "row C: 6"),
        (2, "A bigger"),
        (4, "row C: 2"),
        (2, "row D: 4"),
        (4, "Now give every bundle a partner"),
    ] {
        assert_eq!(game.code(), "2-1-6-4 normal");
        game.activate(&format!("tie-{size}"), None);
        assert_says(&mut game, words);
    }
    make_moves(&mut game, true, 1);
    assert_shows(&mut game, "bundles that all pair up");
}
