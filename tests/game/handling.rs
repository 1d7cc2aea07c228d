//! Dragging, flicking and tapping the dish, and how the objects behave meanwhile.

use bevy::math::Vec2;
use nim_night::driver::{Headless, PieceReport};

use crate::hand::{DESKTOP, FAST, Hand, PHONE, SLOW, each_hand};
use crate::{assert_says, tap_all, two_people};

const BOTH: [Vec2; 2] = [PHONE, DESKTOP];

fn classic() -> Headless {
    two_people("3-4-5")
}

fn with(objects: &str, code: &str) -> Headless {
    Headless::new(&[("game", code), ("opponent", "human"), ("objects", objects)])
}

fn in_hand(pieces: Vec<PieceReport>) -> PieceReport {
    pieces.into_iter().filter(|piece| piece.held).max_by(|one, other| one.lift.total_cmp(&other.lift)).unwrap()
}

#[test]
fn any_one_object_dragged_straight_to_the_dish_is_the_whole_move() {
    each_hand(&BOTH, classic, |hand| {
        for (row, number) in [("a", 1), ("a", 3), ("b", 2), ("b", 4), ("c", 1), ("c", 5)] {
            hand.press(&format!("object-{row}-{number}")).go("dish-home", 2.0 * SLOW).rest().lift();
            hand.expect(&format!("{}1", row.to_uppercase()), 0).game.keys("u");
            hand.game.wait(0.6);
        }
    });
}

#[test]
fn what_is_picked_gathers_under_the_dragged_one_however_it_was_picked() {
    each_hand(&BOTH, classic, |hand| {
        hand.game.keys("c 1");
        hand.tap("object-c-3").press("object-c-5").go_by(0.0, -70.0, SLOW).rest();
        let at = hand.at;
        let pieces = hand.game.pieces();
        assert_eq!(pieces.iter().filter(|piece| piece.held && piece.at.distance(at) < 75.0).count(), 3);
        hand.go("dish-home", FAST).lift().expect("C3", 0);
        // The other seat's dish, and an object that was picked already.
        hand.game.wait(0.6);
        hand.tap("object-b-1").tap("object-b-2").press("object-b-1").go("dish-guest", SLOW).lift().expect("C3 B2", 0);
    });
}

#[test]
fn a_sweep_that_turns_out_of_its_row_takes_along_what_it_swept() {
    each_hand(&BOTH, classic, |hand| {
        hand.press("object-c-2").go("object-c-4", SLOW).go("object-a-2", SLOW);
        assert_eq!(hand.held(), 3);
        hand.go("dish-home", SLOW).lift().expect("C3", 0);
    });
}

#[test]
fn let_go_anywhere_else_it_goes_back_and_earlier_picks_stay() {
    each_hand(&BOTH, classic, |hand| {
        hand.tap("object-c-1").game.wait(0.6);
        let places = |hand: &mut Hand| {
            let mut pieces = hand.game.pieces();
            pieces.sort_by_key(|piece| piece.entity);
            pieces.iter().map(|piece| (piece.at, piece.lift)).collect::<Vec<_>>()
        };
        hand.go("menu", FAST).game.settle();
        let before = places(hand);
        for (grabbed, place) in [("object-c-4", "object-a-2"), ("object-a-2", "take"), ("object-c-1", "menu")] {
            hand.press(grabbed).go(place, SLOW).rest().lift().expect("", 1).go("menu", FAST).game.settle();
            assert_eq!((places(hand), hand.game.screen()), (before.clone(), "Table".to_owned()), "{grabbed}");
        }
    });
}

/// An object from which the way to the dish runs neither along its row nor straight down, and the move that takes it.
fn flickable(hand: &Hand) -> (&'static str, &'static str) {
    let window = hand.game.size_in_points();
    if window.x > window.y { ("object-b-1", "B1") } else { ("object-a-3", "A1") }
}

#[test]
fn a_flick_at_the_dish_takes_and_the_same_way_at_a_crawl_does_not() {
    each_hand(&BOTH, classic, |hand| {
        let (object, step) = flickable(hand);
        hand.press(object).go_towards("dish-home", 0.4, SLOW).lift().game.wait(0.6);
        hand.press(object).go_towards("dish-home", 0.4, FAST).rest().lift().game.wait(0.6);
        hand.expect("", 0);
        hand.press(object).go_towards("dish-home", 0.4, FAST).lift().expect(step, 0);
    });
}

#[test]
fn a_flick_within_one_slow_frame_counts_too() {
    use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
    let mut hand = Hand::at(classic(), PHONE, Some(0));
    let [from, to] = ["object-a-3", "dish-home"].map(|key| hand.centre(key));
    hand.game.set_frame_time(0.2);
    for (phase, part) in [(Started, 0.0), (Moved, 0.3), (Ended, 0.5)] {
        hand.game.point(Some(0), phase, from.lerp(to, part));
    }
    hand.game.frames(2);
    hand.expect("A1", 0);
}

#[test]
fn tapping_your_dish_takes_what_is_picked_and_stirring_it_does_not() {
    each_hand(&BOTH, classic, |hand| {
        hand.tap("dish-home").expect("", 0);
        hand.tap("object-b-1").tap("object-b-4").tap("dish-guest").expect("", 2);
        hand.press("dish-home").go_by(24.0, 0.0, SLOW).go("dish-home", SLOW).lift().expect("", 2);
        hand.tap("dish-home").tap("dish-home").expect("B2", 0);
    });
}

#[test]
fn each_dish_has_a_twin_that_keys_and_screen_readers_can_press() {
    let mut game = Headless::new(&[("game", "3-4-5 C2 B1"), ("opponent", "perfect")]);
    let named = |game: &mut Headless, key| (game.control(key).name, game.control(key).description.unwrap());
    assert_eq!(named(&mut game, "dish-home"), ("Your dish".to_owned(), "2 coins".to_owned()));
    assert_eq!(named(&mut game, "dish-guest"), ("Sage’s dish".to_owned(), "1 coin".to_owned()));
    game.activate("dish-home", None);
    assert_says(&mut game, "Pick some coins first");
    game.keys("a 2");
    game.activate("dish-guest", None);
    assert_says(&mut game, "That is Sage’s dish");
    game.until(|game| {
        game.keys("Tab");
        game.focused().is_some_and(|twin| twin.key == "dish-home")
    });
    game.keys("Enter");
    assert_eq!(game.code(), "3-4-5 misere C2 B1 A2");
}

#[test]
fn a_drag_keeps_to_the_limit_to_the_order_of_numbers_and_works_under_the_x_ray() {
    let mut hand = Hand::at(two_people("21 game"), PHONE, Some(0));
    hand.game.keys("3");
    hand.press("object-a-9").go("dish-home", SLOW).rest().lift().expect("", 3);
    hand.game.keys("Esc");
    hand.press("object-a-21").go("dish-home", SLOW).rest().lift().expect("A1", 0);

    let mut hand = Hand::at(with("numbers", "21 game"), DESKTOP, None);
    hand.press("object-a-3").go("dish-home", SLOW).rest().lift().expect("A3", 0);

    let mut game = classic();
    game.keys("x");
    let mut hand = Hand::at(game, PHONE, Some(0));
    hand.press("object-c-2").go("dish-home", SLOW).rest().lift().expect("C1", 0);
}

#[test]
fn the_held_object_is_under_the_pointer_in_the_same_frame_and_then_nothing_is_drawn() {
    each_hand(&BOTH, classic, |hand| {
        hand.press("object-c-3").go_by(0.0, -60.0, SLOW).rest();
        for way in [Vec2::new(30.0, -25.0), Vec2::new(-38.0, 0.0), Vec2::new(0.0, 35.0)] {
            let held = in_hand(hand.go_by(way.x, way.y, FAST).game.pieces());
            assert!(held.at.distance(hand.at) < 4.0 && held.lift > 2.0, "{held:?} for {}", hand.at);
        }
        hand.game.settle();
        assert_eq!(hand.held(), 1);
    });
}

#[test]
fn a_matchstick_swings_about_where_it_is_held_and_a_pebble_hangs_low_and_steady() {
    let [coin, stick, pebble] = ["coins", "matchsticks", "pebbles"].map(|objects| {
        let mut hand = Hand::at(with(objects, "3-4-5"), DESKTOP, None);
        let near_the_top = hand.centre("object-c-1") - Vec2::Y * 30.0;
        let still = in_hand(hand.press_at(near_the_top).go_by(0.0, -120.0, SLOW).rest().game.pieces());
        let swinging = in_hand(hand.go_by(300.0, 0.0, 20.0).game.pieces());
        assert!(swinging.at.x < hand.at.x, "{objects} trail behind");
        assert!((swinging.at.distance(hand.at) - still.at.distance(hand.at - Vec2::X * 300.0)).abs() < 1.0);
        (swinging.angle - still.angle, still.lift)
    });
    assert!(stick.0 > 2.0 * coin.0 && coin.0 > 2.0 * pebble.0 && pebble.1 < coin.1, "{coin:?} {stick:?} {pebble:?}");
}

#[test]
fn a_held_object_nudges_its_neighbours_and_they_settle_again() {
    let mut hand = Hand::at(classic(), PHONE, Some(0));
    let place = hand.centre("object-b-2");
    let neighbour = |hand: &mut Hand| {
        let lying = hand.game.pieces().into_iter().filter(|piece| !piece.held).map(|piece| piece.at);
        lying.min_by(|one, other| one.distance(place).total_cmp(&other.distance(place))).unwrap()
    };
    let before = neighbour(&mut hand);
    hand.press("object-c-2").go_to(place + Vec2::new(-8.0, 12.0), SLOW).rest();
    assert!(neighbour(&mut hand).x > before.x + 3.0);
    hand.lift().game.settle();
    assert_eq!(neighbour(&mut hand), before);
}

#[test]
fn what_is_dropped_goes_on_with_the_speed_it_had() {
    let [placed, thrown] = [true, false].map(|rests| {
        let mut hand = Hand::at(classic(), DESKTOP, None);
        hand.press("object-c-1").go("dish-home", FAST);
        if rests { hand.rest() } else { &mut hand }
            .lift()
            .game
            .until(|game| game.pieces().iter().all(|piece| !piece.flying));
        let in_dish = |hand: &mut Hand| hand.game.pieces().into_iter().find_map(|piece| piece.in_dish).unwrap().at;
        let mut before = in_dish(&mut hand);
        let step = |_| std::mem::replace(&mut before, in_dish(hand.go_by(0.0, 1.0, 1.0))).distance(before);
        (0..12).map(step).sum::<f32>()
    });
    assert!(placed < 0.02 && thrown > 0.2, "{placed} {thrown}");
}

#[test]
fn a_taken_object_can_be_lifted_out_and_always_comes_back_to_its_dish() {
    each_hand(
        &BOTH,
        || two_people("3-4-5 C3 B1"),
        |hand| {
            hand.game.keys("a 1");
            for place in ["dish-guest", "object-a-2", "dish-home"] {
                let taken = hand.game.pieces().into_iter().find(|piece| piece.in_dish.is_some()).unwrap();
                hand.press_at(taken.at).go("object-b-1", FAST).go(place, SLOW).rest();
                assert!(in_hand(hand.game.pieces()).at.distance(hand.at) < 4.0);
                hand.lift().game.wait(2.0);
                let back = hand.game.pieces().into_iter().find(|piece| piece.entity == taken.entity).unwrap();
                assert_eq!(
                    back.in_dish.map(|at| (at.dish, at.reach() < 1.04)),
                    taken.in_dish.map(|at| (at.dish, true))
                );
                hand.expect("C3 B1", 1);
            }
            hand.game.settle();
        },
    );
}

#[test]
fn a_toy_can_be_thrown_at_the_others_and_they_all_come_to_rest_in_their_dish() {
    each_hand(
        &BOTH,
        || Headless::new(&[]),
        |hand| {
            let before = hand.game.toys();
            let middle = before.iter().map(|toy| toy.at).sum::<Vec2>() / before.len() as f32;
            let play = hand.centre("play");
            hand.press_at(before[before.len() - 1].at).go_to(play, SLOW).rest();
            assert!(in_hand(hand.game.toys()).at.distance(play) < 12.0);
            hand.go_to(middle, FAST).lift().game.settle();
            let after = hand.game.toys();
            let has_moved =
                |old: &&PieceReport| after.iter().any(|toy| toy.entity == old.entity && toy.at.distance(old.at) > 4.0);
            assert!(before.iter().filter(has_moved).count() >= 3);
            assert!(after.iter().all(|toy| toy.in_dish.unwrap().reach() < 1.04));
            assert_eq!((hand.game.screen().as_str(), hand.game.bodies().1), ("Title", true));
        },
    );
}

#[test]
fn a_persons_pick_and_landing_vibrate_unless_that_is_switched_off() {
    let mut hand = Hand::at(Headless::new(&[("game", "3-4-5"), ("objects", "pebbles")]), PHONE, Some(0));
    assert_eq!(hand.game.felt(), [] as [u32; 0]);
    hand.press("object-c-1");
    let pick = hand.game.felt();
    hand.go("dish-home", FAST).lift().game.settle();
    let landing = hand.game.felt();
    assert!(matches!((&pick[..], &landing[..]), ([pick], [landing]) if pick < landing && *landing < 40), "{landing:?}");

    tap_all(&mut hand.game, &["menu", "settings", "vibration", "done", "keep-playing", "undo"]);
    hand.game.settle();
    hand.press("object-c-1").go("dish-home", FAST).lift().game.settle();
    assert_eq!((hand.game.record().game().moves().len(), hand.game.felt()), (2, vec![]));
}

#[test]
fn under_reduced_motion_a_drag_still_follows_and_nothing_swings() {
    let mut game = with("matchsticks", "3-4-5");
    tap_all(&mut game, &["menu", "settings", "reduced-motion", "done", "keep-playing"]);
    let mut hand = Hand::at(game, PHONE, Some(0));
    let still = in_hand(hand.press("object-c-1").go_by(0.0, -90.0, SLOW).game.pieces());
    let moving = in_hand(hand.go_by(120.0, 0.0, 20.0).game.pieces());
    assert!(moving.angle == still.angle && moving.at.distance(hand.at) < 4.0);
    hand.go("dish-home", SLOW).lift().expect("C1", 0);
}

#[test]
fn where_a_move_cannot_be_taken_back_a_flick_only_picks() {
    let by_message = || nim_night::driver::Headless::new(&[("game", "3-4-5"), ("by", "message")]);
    each_hand(&BOTH, by_message, |hand| {
        let (object, step) = flickable(hand);
        hand.press(object).go_towards("dish-home", 0.4, FAST).lift().expect("", 1);
        hand.tap("dish-home").expect(step, 0);
    });
}

#[test]
fn with_flicks_turned_off_a_flick_only_picks_and_a_drag_still_takes() {
    let without_flicks = || {
        let mut game = classic();
        crate::tap_all(&mut game, &["menu", "settings", "accessibility", "flicks", "done", "done", "keep-playing"]);
        game
    };
    each_hand(&BOTH, without_flicks, |hand| {
        let (object, step) = flickable(hand);
        hand.press(object).go_towards("dish-home", 0.4, FAST).lift().expect("", 1).game.settle();
        hand.press(object).go("dish-home", SLOW).rest().lift().expect(step, 0);
    });
}

#[test]
fn a_flick_after_a_short_rest_counts_however_slow_the_frames() {
    use bevy::input::touch::TouchPhase::{Ended, Moved};
    for frames_a_second in [8.0, 12.0, 15.0, 30.0] {
        for (events, part, taken) in [(3, 0.4, "A1"), (0, 0.0, "")] {
            let mut hand = Hand::at(classic(), PHONE, Some(0));
            let [from, to] = ["object-a-3", "dish-home"].map(|key| hand.centre(key));
            hand.game.set_frame_time(1.0 / frames_a_second);
            hand.press("object-a-3").game.frames(2);
            (1..=events).for_each(|nth| hand.game.point(Some(0), Moved, from.lerp(to, part * nth as f32 / 3.0)));
            hand.game.frames(1);
            hand.game.point(Some(0), Ended, from.lerp(to, part));
            hand.game.frames(2);
            assert_eq!(hand.outcome().0, taken, "at {frames_a_second} frames a second");
        }
    }
}

#[test]
fn a_right_click_calls_a_drag_off() {
    let mut hand = Hand::at(classic(), PHONE, None);
    hand.press("object-b-1").go("dish-home", SLOW).game.right_click();
    hand.lift().expect("", 0);
}
