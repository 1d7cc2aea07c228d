//! Advice on the screen is true, can be read, and leads somewhere.

use nim_night::driver::{Headless, Seat};

use crate::night::{fox_and_owl, moves, play_out, take_seat};
use crate::screens::assert_fits;
use crate::teaching::play_best;
use crate::{against, assert_says, assert_shows, has, tap_all, two_people, wait_for_computer};

#[test]
fn the_x_rays_verdict_holds_while_the_computer_picks_up() {
    let mut game = against("perfect", "2-9 normal A1");
    game.keys("x");
    let verdict = |game: &mut Headless| game.twins().into_iter().find(|twin| twin.key == "coach").unwrap().name;
    let before = verdict(&mut game);
    let mut most_held = 0;
    while game.turn() == "computer" {
        assert_eq!(verdict(&mut game), before);
        most_held = most_held.max(game.picked_up());
        game.frames(1);
    }
    assert_eq!(most_held, 8);
}

#[test]
fn a_hint_stays_while_objects_are_held_under_the_x_ray() {
    let mut game = two_people("3-4-5");
    game.keys("x ? ? ? a 2");
    assert_shows(&mut game, "Take 2 from row A");
    assert_shows(&mut game, "That is a winning take!");
    assert_fits(&mut game, "a hint under the X-ray");
}

#[test]
fn on_a_phone_the_x_ray_of_a_large_table_writes_each_bundles_size() {
    for (width, height) in [(320.0, 568.0), (360.0, 640.0), (568.0, 320.0)] {
        let mut game = two_people("40-20-12-9-7-6-4-2");
        game.keys("x");
        game.resize(width, height);
        game.settle();
        let numbers = game.written().iter().filter(|written| written.part == "x-ray");
        assert_eq!(numbers.filter_map(|written| written.text.parse::<u32>().ok()).sum::<u32>(), 100, "{width}");
    }
}

#[test]
fn a_lesson_that_the_computer_starts_waits_for_the_reader() {
    for lesson in ["4", "8"] {
        let mut game = Headless::new(&[("lesson", lesson), ("step", "2")]);
        let code = game.code();
        let prompt = game.prompt();
        game.wait(20.0);
        assert_eq!((game.code(), game.prompt()), (code, prompt));
        game.keys("Enter");
        wait_for_computer(&mut game);
        assert_eq!(game.record().game().moves().len(), 1);
    }
}

#[test]
fn what_the_nimatrons_pause_means_can_still_be_read_after_it() {
    let mut game = Headless::new(&[("exhibit", "nimatron"), ("seed", "5")]);
    play_best(&mut game);
    assert_says(&mut game, "only paused to seem to think");
}

#[test]
fn undo_takes_back_a_choice_of_seat_in_a_lesson() {
    for choice in ["go-first", "go-second"] {
        let mut game = Headless::new(&[("lesson", "10")]);
        game.wait(0.6);
        game.tap(choice);
        wait_for_computer(&mut game);
        game.tap("undo");
        assert!(has(&mut game, "go-first") && game.record().game().moves().is_empty(), "{choice}");
    }
}

#[test]
fn at_a_night_undo_takes_back_the_choice_of_seat_until_there_is_a_move() {
    let mut game = fox_and_owl();
    take_seat(&mut game, "go-second");
    tap_all(&mut game, &["undo", "go-first"]);
    moves(&mut game, &["a 1", "b 1"]);
    game.keys("u u u");
    assert_eq!((game.code().as_str(), game.record().starter()), ("3-4-5 misere A1", Seat::Home));
}

#[test]
fn the_review_of_a_game_lost_from_the_start_says_so_and_deals_the_other_seat() {
    let mut game = against("perfect", "2-2 normal");
    game.keys("a 2 Enter");
    tap_all(&mut game, &["review"]);
    assert_says(&mut game, "You never had a winning move");
    assert_fits(&mut game, "the wrong seat");
    game.tap("review-swap");
    assert_eq!((game.code().as_str(), game.record().starter(), game.turn()), ("2-2 normal", Seat::Guest, "computer"));
}

#[test]
fn at_a_night_the_other_seat_is_only_practice() {
    let mut game = fox_and_owl();
    play_out(&mut game);
    let family = game.document().family.clone();
    tap_all(&mut game, &["review", "review-swap"]);
    while game.turn() != "over" {
        play_best(&mut game);
    }
    assert_eq!((&game.document().family, &game.document().game), (&family, &None));
    tap_all(&mut game, &["back-to-the-night", "next-game"]);
    game.settle();
    assert_eq!((game.tonight().number, game.piles()), (2, vec![3, 4, 5]));
}
