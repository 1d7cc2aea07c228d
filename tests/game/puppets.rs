//! Someone sits across the table: how large, and what their parts do.

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;
use nim_night::driver::{Act, Headless, Level, MemoryStore, Seat};

use crate::{against, assert_says, has, tap_all, two_people, wait_for_computer};

/// Where each shown part of this name is.
fn parts(game: &mut Headless, seat: Seat, id: &str) -> Vec<Vec2> {
    let is_named = |drawing: &_| format!("{drawing:?}").contains(&format!("Some({id:?})"));
    game.puppet(seat).1.into_iter().filter(|(drawing, _)| is_named(drawing)).map(|(_, at)| at).collect()
}

fn part(game: &mut Headless, id: &str) -> Vec2 {
    parts(game, Seat::Guest, id)[0]
}

#[test]
fn the_opponent_is_large_and_the_objects_stay_fit_for_a_finger() {
    let first_chapter = ["first-coins", "three-rows", "one-and-many"].map(|table| (("journey", table), 180.0));
    let classics = ["1-3-5-7", "3-4-5", "21 game"].map(|table| (("game", table), 110.0));
    for (link, least) in first_chapter.into_iter().chain(classics) {
        for (window, least) in [(Vec2::new(390.0, 760.0), least), (Vec2::new(960.0, 600.0), 200.0)] {
            let mut game = Headless::new(&[link]);
            game.resize(window.x, window.y);
            game.wait(1.0);
            let opponent = game.control("opponent").rect();
            assert!(opponent.height() >= least, "{link:?} at {window}: {opponent:?}");
            let objects = game.twins().into_iter().filter(|twin| twin.key.starts_with("object-"));
            assert!(objects.map(|twin| twin.rect().size().min_element()).all(|side| side >= 44.0), "{link:?}");
            assert!(opponent.contains(part(&mut game, "eyes")), "the twin lies over the puppet");
        }
    }
}

#[test]
fn every_character_and_animal_has_the_parts_that_move() {
    let animals =
        ["fox-owl", "bear-cat", "frog-rabbit", "panda-penguin", "owl-fox", "cat-bear", "rabbit-frog", "penguin-panda"];
    let distant = animals.map(|pair| Headless::new(&[("game", "3-4"), ("by", "message"), ("animals", pair)]));
    for mut game in Level::ALL.map(|level| against(level.key(), "3-4")).into_iter().chain(distant) {
        game.settle();
        for (id, count) in
            [("body", 1), ("head", 1), ("pupils", 1), ("brow-left", 1), ("mouth", 1), ("forearm", 2), ("hand", 2)]
        {
            assert_eq!(parts(&mut game, Seat::Guest, id).len(), count, "{:?} {id}", game.record().player(Seat::Guest));
        }
    }
}

#[test]
fn the_eyes_follow_a_finger() {
    let mut game = against("clever", "3-4-5");
    game.settle();
    let [left, right] = ["object-c-1", "object-c-5"].map(|key| {
        let at = game.control(key).centre();
        game.point(None, TouchPhase::Moved, at);
        game.settle();
        part(&mut game, "pupils").x - part(&mut game, "eyes").x
    });
    assert!(left < -2.0 && right > 2.0, "{left} {right}");
}

#[test]
fn an_arm_keeps_its_length_and_its_shoulder_while_it_reaches_the_farthest_row() {
    let mut game = against("perfect", "1-1-1-7 normal");
    game.resize(390.0, 760.0);
    game.settle();
    let measure = |game: &mut Headless| {
        let [shoulder, elbow, wrist] = ["upper-arm", "forearm", "hand"].map(|id| parts(game, Seat::Guest, id)[1]);
        [shoulder.distance(elbow), elbow.distance(wrist), shoulder.distance(part(game, "head"))]
    };
    let at_rest = measure(&mut game);
    game.keys("a 1 Enter");
    game.until(|game| game.picked_up() > 0 && game.turn() == "computer");
    assert!(game.paw().unwrap().y > game.control("opponent").rect().max.y + 200.0);
    let reaching = measure(&mut game);
    assert!((0..2).all(|bone| (reaching[bone] - at_rest[bone]).abs() < 0.5), "{at_rest:?} {reaching:?}");
    assert!(reaching[2] < 1.3 * at_rest[2], "{at_rest:?} {reaching:?}");
}

#[test]
fn a_character_hovers_over_one_row_and_takes_from_another() {
    let mut game = against("expert", "3-4-5 normal");
    game.keys("a 1 Enter");
    let mut hovered = None;
    game.until(|game| {
        let paw = game.paw().unwrap_or_default();
        hovered =
            game.twins().into_iter().find(|twin| twin.key.starts_with("object-") && twin.centre().distance(paw) < 1.0);
        hovered.is_some()
    });
    assert_eq!(game.picked_up(), 0);
    wait_for_computer(&mut game);
    let taken_from = char::from(b'a' + game.record().game().moves()[1].row as u8);
    assert!(!hovered.unwrap().key.starts_with(&format!("object-{taken_from}")));
}

#[test]
fn each_character_answers_a_poke_in_its_own_way_and_then_keeps_still() {
    let ways = Level::ALL.map(|level| {
        let mut game = against(level.key(), "3-4-5");
        game.keys("a 1 Esc");
        game.settle();
        let before = part(&mut game, "brow-left");
        game.activate("opponent", None);
        game.wait(0.25);
        assert_eq!(game.puppet(Seat::Guest).0, Act::Poked);
        assert_says(&mut game, " says: ");
        let way = part(&mut game, "brow-left") - before;
        assert!(game.settle() < 10.0);
        way
    });
    assert!((1..5).all(|nth| ways[..nth].iter().all(|other| other.distance(ways[nth]) > 2.0)), "{ways:?}");
}

#[test]
fn even_the_slowest_character_at_the_slowest_speed_has_settled_ten_seconds_after_a_move() {
    let store = MemoryStore::default();
    tap_all(&mut Headless::with_store(&[], store.clone()), &["more", "settings", "speed-slow"]);
    for (code, keys) in
        [("3-4-5 normal", "a 1 Enter"), ("1-7 normal", "a 1 Enter"), ("3-3-1 normal A1 B1", "c 1 Enter")]
    {
        let mut game = Headless::with_store(&[("game", code), ("opponent", "expert")], store.clone());
        game.settle();
        game.keys(keys);
        let seconds = game.settle();
        assert!(seconds < 10.0, "{code}: {seconds}");
    }
}

#[test]
fn sweat_gives_the_game_away_only_where_hints_are_on() {
    for (hints, expected) in [("on", true), ("off", false)] {
        let mut game = Headless::new(&[("game", "3-3-1 normal A1 B1"), ("opponent", "perfect"), ("hints", hints)]);
        game.keys("c 1 Enter");
        let mut has_shown = false;
        game.until(|game| {
            has_shown |= matches!(game.puppet(Seat::Guest).0, Act::Worry | Act::Startle);
            game.turn() == "human"
        });
        assert_eq!(has_shown, expected);
    }
}

#[test]
fn the_bubble_is_at_the_mouth_which_moves_until_it_is_said() {
    for window in [Vec2::new(320.0, 568.0), Vec2::new(390.0, 760.0), Vec2::new(640.0, 360.0), Vec2::new(960.0, 600.0)] {
        let mut game = Headless::new(&[("journey", "first-coins")]);
        game.resize(window.x, window.y);
        let is_talking = |game: &mut Headless| {
            game.puppet(Seat::Guest).1.iter().any(|(part, _)| format!("{part:?}").contains("talking"))
        };
        assert!(is_talking(&mut game));
        game.settle();
        assert!(!is_talking(&mut game));
        let bubble = game.twins().into_iter().find(|twin| twin.key == "remark").unwrap().rect();
        let mouth = part(&mut game, "mouth");
        let gap = mouth.distance(mouth.clamp(bubble.min, bubble.max));
        assert!(gap < 0.65 * game.control("opponent").rect().height(), "{window}: {gap}");
    }
}

#[test]
fn two_people_have_their_animals_at_their_own_edges_and_the_winner_cheers() {
    let mut game = two_people("1-1 normal");
    game.resize(390.0, 760.0);
    game.keys("a 1 Enter b 1 Enter");
    game.settle();
    let [near, far] = Seat::BOTH.map(|seat| parts(&mut game, seat, "head")[0].y);
    assert!(far < 300.0 && near > 500.0, "{far} {near}");
    assert_eq!(Seat::BOTH.map(|seat| game.puppet(seat).0), [Act::Concede, Act::Cheer]);
    assert!(has(&mut game, "rematch"));
}
