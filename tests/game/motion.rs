//! Flights, dishes and physics.

use bevy::math::Vec2;
use nim_night::driver::{Choice, Dish, GameIntent, Headless, Level, Move, Objects, PieceReport, Seat, dice};
use rand::RngExt;

use crate::{play, two_people};

fn settled(code: &str, objects: Objects) -> Headless {
    let mut game = Headless::new(&[("game", code), ("opponent", "human"), ("objects", objects.key())]);
    // A key cuts the ghost hand short.
    game.keys("Right Left");
    game.settle();
    game
}

fn until_landed(game: &mut Headless) -> f32 {
    game.until(|game| game.pieces().iter().all(|piece| !piece.flying))
}

fn places(game: &mut Headless) -> Vec<Vec2> {
    let mut pieces = game.pieces();
    pieces.sort_by_key(|piece| piece.entity);
    pieces.iter().map(|piece| piece.at).collect()
}

#[track_caller]
fn assert_comes_to_rest_matching_the_game(game: &mut Headless) {
    let case = game.code();
    let took = game.until(|game| game.bodies().1 && game.pieces().iter().all(|piece| !piece.flying));
    assert!(took <= 3.0, "{case}: bodies were awake for {took} s");
    game.settle();

    assert_eq!(game.piles(), game.record().position().rows(), "{case}");
    let pieces = game.pieces();
    for seat in Seat::BOTH {
        let taken: u32 = game.record().game().moves().iter().skip(seat.index()).step_by(2).map(|step| step.count).sum();
        let in_dish = pieces.iter().filter_map(|piece| piece.in_dish).filter(|place| place.dish == Dish::Of(seat));
        let reaches: Vec<f32> = in_dish.map(|place| place.reach()).collect();
        assert_eq!(reaches.len() as u32, taken, "{case}");
        assert!(reaches.iter().all(|&reach| reach < 1.04), "{case}: over the rim, {reaches:?}");
    }
    for target in game.twins().iter().filter(|twin| twin.is_control() && twin.key.starts_with("object-")) {
        let on_it = pieces.iter().filter(|piece| target.rect().contains(piece.at)).count();
        assert_eq!(on_it, 1, "{case}: {}", target.name);
    }
    let before = places(game);
    game.wait(0.3);
    assert_eq!(places(game), before, "{case}: something jitters");
}

#[test]
fn after_any_run_of_moves_undos_and_resizes_the_table_matches_the_game() {
    for (seed, &objects) in (0..).zip(Objects::MATERIALS) {
        let mut dice = dice(seed);
        let mut game = settled(["1-3-5-7", "9-9-9-9", "30-20-10", "3-4-5", "7-8-9"][seed as usize % 5], objects);
        for _ in 0..8 {
            for _ in 0..dice.random_range(1..10) {
                match (dice.random_range(0..12), Level::Beginner.choose(game.record().game(), dice.random())) {
                    (0..6, Some(step)) => play(&mut game, step),
                    (0..8, _) => game.intend(GameIntent::Undo),
                    (8, _) => game.intend(GameIntent::Redo),
                    (9, _) => game.intend(GameIntent::Restart),
                    _ => game.resize(dice.random_range(320.0..1400.0), dice.random_range(568.0..900.0)),
                }
                game.frames(dice.random_range(1..20));
            }
            assert_comes_to_rest_matching_the_game(&mut game);
        }
    }
}

#[test]
fn a_full_dish_simulates_only_its_top_layer_and_loses_nothing() {
    for &objects in Objects::MATERIALS {
        let mut game = settled("40-40-20", objects);
        let (toys, _) = game.bodies();
        for (row, count) in [(0, 40), (2, 1), (1, 40), (2, 1), (2, 18)] {
            play(&mut game, Move::new(row, count));
            assert!(until_landed(&mut game) <= 1.25, "a move ends within 1.2 s and a frame");
        }
        assert_comes_to_rest_matching_the_game(&mut game);
        let top_layer = game.bodies().0 - toys;
        assert!((2..=16).contains(&top_layer), "{objects:?}: {top_layer} bodies");

        for piece in game.pieces().into_iter().step_by(3) {
            game.tap_at(piece.at);
        }
        assert_comes_to_rest_matching_the_game(&mut game);
    }
}

#[test]
fn a_poke_moves_what_is_in_a_dish_and_decides_nothing() {
    let mut game = settled("3-4-5 C3", Objects::Coins);
    let before = places(&mut game);
    let in_dish = game.pieces().into_iter().find(|piece| piece.in_dish.is_some()).unwrap();
    game.tap_at(in_dish.at + 6.0);
    assert!(!game.bodies().1);
    assert_comes_to_rest_matching_the_game(&mut game);
    assert!(places(&mut game).iter().zip(&before).any(|(now, then)| now.distance(*then) > 5.0));
    assert_eq!(game.code(), "3-4-5 misere C3");
}

#[test]
fn the_objects_touched_are_the_ones_that_leave_and_undo_puts_them_back() {
    let mut game = settled("7", Objects::Pebbles);
    let before = places(&mut game);
    let middle = game.control("object-a-4").rect();
    let touched = game.pieces().into_iter().find(|piece| middle.contains(piece.at)).unwrap().entity;
    game.tap("object-a-4");
    game.tap("take=Take 1 pebble");
    assert_comes_to_rest_matching_the_game(&mut game);
    let taken: Vec<PieceReport> = game.pieces().into_iter().filter(|piece| piece.in_dish.is_some()).collect();
    assert_eq!(taken[0].entity, touched);
    game.tap("undo");
    assert!(game.pieces().iter().any(|piece| piece.flying));
    game.settle();
    assert_eq!(places(&mut game), before);
}

#[test]
fn a_flight_is_the_same_at_any_frame_rate() {
    let [slow, fast] = [10.0, 120.0].map(|rate: f32| {
        let mut game = settled("3-4-5", Objects::Coins);
        game.set_frame_time(0.0001);
        play(&mut game, Move::new(2, 3));
        game.set_frame_time(rate.recip());
        game.wait(0.3);
        assert!(game.pieces().iter().any(|piece| piece.flying && piece.lift > 3.0));
        game.pieces().iter().filter(|piece| piece.flying).map(|piece| piece.at).collect::<Vec<_>>()
    });
    assert!(slow.len() == 3 && fast.len() == 3);
    assert!(slow.iter().zip(&fast).all(|(slow, fast)| slow.distance(*fast) < 1.0), "{slow:?}\n{fast:?}");
}

#[test]
fn a_long_rest_does_not_swallow_the_next_flight_and_a_long_gap_in_one_does_no_harm() {
    let mut game = settled("3-4-5", Objects::Coins);
    game.set_frame_time(60.0);
    play(&mut game, Move::new(2, 5));
    assert_eq!(game.pieces().iter().filter(|piece| piece.flying && piece.lift < 2.5).count(), 5);
    game.frames(3);
    game.set_frame_time(1.0 / 30.0);
    assert_comes_to_rest_matching_the_game(&mut game);
}

#[test]
fn the_settings_speed_flights_up_or_do_away_with_them() {
    let [normal, fast, reduced] = ["speed-normal", "speed-fast", "reduced-motion"].map(|setting| {
        let mut game = two_people("3-4-5");
        for name in ["menu", "settings", setting, "done", "keep-playing"] {
            game.tap(name);
        }
        until_landed(&mut game);
        play(&mut game, Move::new(2, 5));
        let took = until_landed(&mut game);
        assert_comes_to_rest_matching_the_game(&mut game);
        took
    });
    assert!(fast < 0.7 * normal && fast > 0.0 && reduced == 0.0, "{normal} {fast} {reduced}");
}
