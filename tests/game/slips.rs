//! No slip makes a move.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::math::{Rect, Vec2};
use nim_night::driver::{Headless, dice};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::hand::{DESKTOP, FAST, FRAME, Hand, PHONE, SLOW, each_hand};
use crate::{assert_says, has, tap_all, two_people, wait_for_computer};

const PHONE_WIDE: Vec2 = Vec2::new(640.0, 360.0);

fn classic() -> Headless {
    two_people("3-4-5")
}

#[test]
fn a_hasty_sweep_takes_nothing_even_where_it_runs_on_into_the_dish() {
    each_hand(&[DESKTOP], classic, |hand| {
        let dish = hand.game.control("dish-home").rect();
        let level_with_the_row = hand.game.control("object-c-1").rect().max.y - 2.0;
        let end = hand.centre("object-c-1").x;
        let start = hand.centre("object-c-5").with_y(level_with_the_row);
        assert!((dish.min.y..dish.max.y).contains(&level_with_the_row), "the dish's rim is in line with the row");
        for x in [end, end - 70.0, dish.center().x] {
            hand.press_at(start).go_to(Vec2::new(x, level_with_the_row), FAST).lift().expect("", 5);
            if x == dish.center().x {
                assert_says(&mut hand.game, "Tap your dish");
            }
            hand.game.wait(0.5);
            // And again, to put them back.
            hand.press_at(start).go_to(Vec2::new(x, level_with_the_row), FAST).lift();
            assert_eq!(hand.outcome().0, "");
            hand.game.keys("a 1 Esc");
            hand.game.wait(0.5);
        }
    });
}

#[test]
fn a_quick_drag_that_slants_out_of_its_row_to_the_dish_takes_only_what_it_held() {
    each_hand(&[PHONE_WIDE, DESKTOP, PHONE], classic, |hand| {
        for (object, step) in [("object-b-4", "B1"), ("object-a-3", "A1"), ("object-c-5", "C1")] {
            let dish = hand.centre("dish-home");
            hand.press(object).go_to(dish, FAST).lift().expect(step, 0);
            hand.game.keys("u");
            hand.game.wait(1.5);
        }
    });
}

#[test]
fn a_hasty_sweep_takes_nothing_along_the_edge_of_the_row_beside_it_or_after_a_roll_of_the_finger() {
    each_hand(&[PHONE_WIDE, DESKTOP], classic, |hand| {
        let first = hand.centre("object-c-1").x;
        let last = hand.game.control("object-c-5").rect();
        let dish = hand.centre("dish-home").x;
        for (roll, level) in [(0.0, 0.0), (-3.0, 0.5 * last.height()), (-8.0, -8.0)] {
            for x in [first, dish] {
                hand.press_at(last.center().with_y(last.min.y + 2.0)).go_by(0.0, roll, SLOW);
                hand.go_to(Vec2::new(x, last.min.y + 2.0 + level), FAST).lift();
                assert_eq!(hand.outcome().0, "", "{roll} to {x}");
                hand.game.keys("a 1 Esc");
                hand.game.wait(0.5);
            }
        }
    });
}

#[test]
fn throwing_an_object_back_towards_its_row_is_no_flick() {
    each_hand(&[DESKTOP], classic, |hand| {
        let away = (hand.centre("object-a-3") - hand.centre("dish-home")).normalize();
        hand.press("object-a-3").go_by(0.0, -60.0, SLOW).go_by(300.0 * away.x, 60.0 + 300.0 * away.y, SLOW);
        hand.go_by(-160.0 * away.x, -160.0 * away.y, FAST).lift().expect("", 0);
    });
}

#[test]
fn a_thumb_that_curves_from_the_top_row_into_the_dish_takes_nothing() {
    each_hand(&[PHONE], classic, |hand| {
        hand.press("object-a-3").go("object-a-1", FAST).go("dish-home", FAST).lift().expect("", 3);
    });
}

#[test]
fn a_swipe_straight_up_is_a_scroll_even_under_the_dish() {
    each_hand(&[PHONE], classic, |hand| {
        let start = Vec2::new(hand.centre("dish-home").x, hand.centre("object-c-2").y);
        hand.press_at(start).expect("", 1).go_by(4.0, -200.0, FAST).lift().expect("", 0);
    });
}

#[test]
fn the_other_dish_takes_nothing_and_says_whose_it_is() {
    each_hand(&[PHONE, DESKTOP], classic, |hand| {
        hand.press("object-c-5").go("dish-guest", SLOW).rest().lift().expect("", 0);
        assert_says(&mut hand.game, "That is Owl’s dish");
        hand.game.wait(0.5);
        hand.press("object-c-5").go_towards("dish-guest", 0.6, FAST).lift().game.wait(0.5);
        // Through the other dish, towards the mover's own.
        hand.press("object-a-3").go_by(30.0, -80.0, SLOW).go("menu", FAST).go("dish-guest", FAST).lift();
        assert_eq!(hand.outcome().0, "");
    });
}

#[test]
fn a_cancelled_stroke_takes_nothing_even_over_the_dish() {
    each_hand(&[PHONE, DESKTOP], classic, |hand| {
        hand.press("object-c-1").go("dish-home", SLOW).rest().cancel().lift().expect("", 0).game.wait(0.5);
        hand.tap("object-b-1").press("dish-home").cancel().lift().expect("", 1);
    });
}

#[test]
fn a_second_finger_takes_nothing_and_ends_the_drag() {
    for place in ["dish-home", "take", "object-a-1"] {
        let mut hand = Hand::at(classic(), PHONE, Some(0));
        let stray = hand.centre(place);
        hand.press("object-c-1").go("object-b-1", SLOW);
        for phase in [Started, Ended, Started, Ended] {
            hand.game.touch(1, phase, stray);
        }
        // On its way to the dish it can still sweep.
        let (moves, picked) = hand.go("dish-home", SLOW).rest().lift().outcome();
        assert!(moves.is_empty() && picked > 0, "{place}: {moves} {picked}");
    }
}

#[test]
fn a_resting_hand_allows_a_drag_and_two_fingers_that_move_together_do_not() {
    for (moves, made) in [(false, "C1"), (true, "")] {
        let mut hand = Hand::at(classic(), PHONE, Some(0));
        let felt = hand.centre("object-a-3") + Vec2::X * 80.0;
        hand.game.touch(1, Started, felt);
        hand.press("object-c-1").go("object-b-1", SLOW);
        hand.game.touch(1, Moved, felt - Vec2::Y * if moves { 40.0 } else { 2.0 });
        assert_eq!(hand.go("dish-home", SLOW).rest().lift().outcome().0, made);
    }
}

#[test]
fn a_drag_that_outlives_its_turn_its_screen_or_its_window_takes_nothing() {
    let interruptions: [(fn(&mut Headless), &str); 5] = [
        (|game| game.keys("Enter"), "A1 B1 C1"),
        (|game| game.keys("u c 1"), "A1"),
        (|game| game.keys("b 2"), "A1 B1"),
        (|game| game.keys("Esc Esc Esc"), "A1 B1"),
        (|game| game.resize(361.0, 640.0), "A1 B1"),
    ];
    for (interrupt, moves) in interruptions {
        for dish in ["dish-home", "dish-guest"] {
            let mut hand = Hand::at(two_people("3-4-5 A1 B1"), PHONE, Some(0));
            interrupt(&mut hand.press("object-c-1").go("object-b-1", SLOW).game);
            assert_eq!(hand.go(dish, SLOW).rest().lift().outcome().0, moves);
            assert_eq!(hand.held(), 0);
        }
    }
}

#[test]
fn the_dish_does_not_answer_sure_for_a_child() {
    let mut game = crate::night::fox_and_owl();
    game.tap("go-first");
    for keys in ["a 3 Enter", "c 3 Enter"] {
        wait_for_computer(&mut game);
        game.keys(keys);
    }
    let mut hand = Hand::at(game, PHONE, Some(0));
    hand.press("object-c-1").go("dish-home", SLOW).lift().game.until(|game| has(game, "sure-yes"));
    hand.tap("dish-home").tap("dish-home").expect("A3 C3", 1);
    tap_all(&mut hand.game, &["sure-yes"]);
    hand.expect("A3 C3 C1", 0);
}

fn reaches(dish: Rect, point: Vec2) -> bool {
    point.distance(dish.center()) < 0.55 * dish.width()
}

#[test]
fn no_path_makes_a_move_unless_it_ends_in_or_is_flicked_at_the_movers_dish() {
    let mut dice = dice(13);
    let mut drops = 0;
    let mut flicks = 0;
    let mut others = 0;
    for (window, code) in [(PHONE, "3-4-5"), (PHONE_WIDE, "1-3-5-7"), (DESKTOP, "3-4-5 A1"), (PHONE, "21 game A2")] {
        let mut hand = Hand::at(two_people(code), window, None);
        let played = hand.game.record().game().moves().len();
        let [own, other] =
            [played, played + 1].map(|turn| hand.game.control(["dish-home", "dish-guest"][turn % 2]).rect());
        let objects: Vec<Rect> =
            hand.game.twins().iter().filter(|twin| twin.key.starts_with("object-")).map(|twin| twin.rect()).collect();
        for nth in 0..150 {
            let mut somewhere = |kinds: usize| {
                let area = [*objects.choose(&mut dice).unwrap(), own, other, Rect::from_corners(Vec2::ZERO, window)];
                let area = area[dice.random_range(0..kinds)];
                area.min + area.size() * Vec2::new(dice.random(), dice.random())
            };
            // The second place is more often the mover's dish, so that there are enough flicks to judge.
            let mut path = vec![somewhere(1 + nth % 2), somewhere(2 + nth % 3), somewhere(4), somewhere(4)];
            path.truncate(dice.random_range(1..=4));
            let finger = dice.random_bool(0.5).then_some(0);
            let is_cancelled = dice.random_bool(0.1);
            hand.game.set_frame_time(*[FRAME, 0.04, 0.15].choose(&mut dice).unwrap());
            hand.game.point(finger, Started, path[0]);
            // Each leg stops somewhere along its way, in a few steps, some of which share a frame.
            let mut trail = vec![path[0]];
            for goal in &path[1..] {
                let from = trail[trail.len() - 1];
                let steps = dice.random_range(1..6);
                let part = dice.random_range(0.3_f32..1.5).min(1.0);
                for step in 1..=steps {
                    trail.push(from.lerp(*goal, part * step as f32 / steps as f32));
                    hand.game.point(finger, Moved, trail[trail.len() - 1]);
                    hand.game.frames(u32::from(dice.random_bool(0.8)));
                }
            }
            let end = trail[trail.len() - 1];
            let rests = dice.random_bool(0.25);
            hand.game.frames(if rests { 8 } else { 0 });
            hand.game.point(finger, if is_cancelled { Canceled } else { Ended }, end);
            hand.game.frames(2);

            let is_aimed = |from: &Vec2| {
                (end - *from).angle_to(own.center() - end).abs()
                    < 0.15 + (0.5 * own.width() / end.distance(own.center())).min(1.0).asin()
            };
            let is_flicked = !rests && trail.iter().filter(|from| **from != end).any(is_aimed) && !reaches(other, end);
            if hand.game.record().game().moves().len() == played {
                others += 1;
            } else {
                assert!(!is_cancelled && (reaches(own, end) || is_flicked), "{code} in {window}: {trail:?}");
                *if reaches(own, end) { &mut drops } else { &mut flicks } += 1;
                hand.game.keys("u");
            }
            if hand.game.picked_up() > 0 && dice.random_bool(0.5) {
                hand.game.keys("Esc");
            }
            // Past the wait for a double tap.
            hand.game.set_frame_time(0.1);
            hand.game.frames(5);
        }
    }
    assert!(drops >= 10 && flicks >= 3 && others >= 300, "{drops} drops, {flicks} flicks, {others} others");
}
