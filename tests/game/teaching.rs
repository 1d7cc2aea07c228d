use nim_night::driver::{Headless, Lesson, Level, MemoryStore};

use crate::screens::assert_fits;
use crate::{against, assert_says, assert_shows, has, tap_all, two_people, wait_for_computer};

fn play_best(game: &mut Headless) {
    let step = Level::Perfect.choose(game.session().game(), 0).unwrap();
    game.keys(&format!("{} {} Enter", b"abcdefgh"[step.row] as char, step.count));
    wait_for_computer(game);
}

/// Gives the right answer or move until a step is done, and shows `visit` each thing that the coach says.
fn solve_step(game: &mut Headless, visit: &mut impl FnMut(&mut Headless)) {
    loop {
        wait_for_computer(game);
        game.wait(0.6);
        visit(game);
        let can_win = game.session().position().mover_wins() == Some(true);
        match () {
            () if has(game, "I can win") => game.tap(if can_win { "I can win" } else { "I cannot" }),
            () if has(game, "I go first") => game.tap(if can_win { "I go first" } else { "I go second" }),
            () if game.session().prompt().unwrap().replies.is_empty() => play_best(game),
            () => return,
        }
    }
}

#[test]
fn every_lesson_is_played_through_on_the_smallest_screens_and_its_progress_is_kept() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    game.set_frame_time(0.2);
    tap_all(&mut game, &["Learn the secret", "Lesson 1"]);
    let mut misfits = Vec::new();
    let mut check = |game: &mut Headless| {
        for (width, height) in [(568.0, 320.0), (320.0, 568.0)] {
            game.resize(width, height);
            misfits.extend(game.misfits().iter().map(|text| format!("{width}: {text}")));
        }
    };
    for _ in (1..=Lesson::count()).flat_map(|number| Lesson::get(number).unwrap().steps) {
        solve_step(&mut game, &mut check);
        game.keys("Enter");
    }
    misfits.dedup();
    assert!(misfits.is_empty(), "{misfits:#?}");
    assert_says(&mut game, "Learn the secret");
    assert_eq!(game.document().game, None, "a lesson is not the game to continue");

    let mut later = Headless::with_store(&[], store);
    later.tap("Learn the secret");
    assert_eq!(later.control("Lessons").description, Some(format!("{0} of {0} done", Lesson::count())));
}

#[test]
fn a_wrong_move_is_played_out_and_explained_and_then_retried() {
    let mut game = Headless::new(&[("lesson", "4")]);
    game.keys("b 2 Enter");
    wait_for_computer(&mut game);
    assert_eq!(game.code(), "2-3 normal B2 A1");
    assert_says(&mut game, "Perfect left you 2 single coins");
    game.keys("a 1 Enter");
    assert_eq!(game.code(), "2-3 normal B2 A1", "nobody moves while the coach waits");
    game.wait(0.6);
    assert_fits(&mut game, "a slip");
    game.tap("Try again");
    assert_eq!((game.code().as_str(), game.piles()), ("2-3 normal", vec![2, 3]));
}

#[test]
fn progress_belongs_to_the_chosen_learner_and_can_be_reset() {
    let mut game = Headless::new(&[]);
    game.set_frame_time(0.2);
    tap_all(&mut game, &["Learn the secret", "Learning: Guest", "Cat", "Done", "Puzzles"]);
    solve_step(&mut game, &mut |_| {});
    assert_says(&mut game, "Yes! You left");
    let next_puzzle = |game: &mut Headless| game.control("Puzzles").description.unwrap();
    game.tap("Done");
    assert_eq!(next_puzzle(&mut game), "Puzzle 2");
    tap_all(&mut game, &["Learning: Cat", "Guest", "Done"]);
    assert_eq!(next_puzzle(&mut game), "Puzzle 1");
    tap_all(&mut game, &["Learning: Guest", "Cat", "Reset progress", "Yes, forget", "Done"]);
    assert_eq!(next_puzzle(&mut game), "Puzzle 1");
}

#[test]
fn a_hint_comes_in_three_steps_and_says_when_the_game_is_lost() {
    let mut game = two_people("3-4-5");
    for (button, words) in [("Hint", "you can win"), ("More", "Look at row A"), ("More", "Take 2 from row A, to leave")]
    {
        game.tap(button);
        assert_says(&mut game, words);
    }
    assert_fits(&mut game, "a hint");
    game.keys("a 2 Enter ?");
    assert_says(&mut game, "No move wins for sure. Take just 1 from row C");
    assert_fits(&mut game, "a hint in a lost game");
}

#[test]
fn the_x_ray_slides_objects_into_bundles_previews_a_take_and_can_be_played_with() {
    let mut game = two_people("3-4-5 normal");
    game.keys("x");
    game.settle();
    assert_says(&mut game, "One bundle has no partner");
    assert_shows(&mut game, "Row B: 4 coins. A bundle of 4, paired with row C.");
    let [single_a, single_c] = ["Row A, coin 3 of 3", "Row C, coin 5 of 5"].map(|name| game.control(name).centre());
    assert_eq!(single_a.x, single_c.x);
    assert!(game.pieces().iter().any(|piece| piece.at.distance(single_a) < 5.0));

    tap_all(&mut game, &["Row A, coin 3 of 3", "Binary"]);
    assert_says(&mut game, "2 bundles have no partner");
    assert_shows(&mut game, "Nim-sum 011 = 3");
    game.tap("Row A, coin 1 of 3");
    assert_says(&mut game, "That is a winning take");
    game.tap("Take 2 coins");
    assert_eq!(game.code(), "3-4-5 normal A2");
}

#[test]
fn the_x_ray_fits_every_window_on_plain_limited_and_large_tables() {
    for (code, words) in [
        ("marienbad", "Every bundle has a partner"),
        ("1-1-1", "count the singles: 3 is odd"),
        ("21 game A2", "2 bundles have no partner"),
        ("40-40-14-2-1-1-1-1", "no partner"),
        ("40-20-12-9-7-6-4-2 max1 normal", "partner"),
    ] {
        let mut game = two_people(code);
        game.keys("x");
        assert_says(&mut game, words);
        assert_fits(&mut game, code);
        game.tap("Binary");
        game.keys("a 1");
        assert_fits(&mut game, &format!("{code} in binary"));
    }
}

#[test]
fn one_setting_hides_hints_and_the_x_ray_and_a_night_has_them_only_if_asked() {
    let mut game = two_people("3-4-5");
    tap_all(&mut game, &["X-ray", "Menu", "Settings", "Hints and X-ray", "Done", "Keep playing"]);
    game.keys("x ?");
    assert_says(&mut game, "Hints and X-ray are off");
    assert!(!has(&mut game, "Hint") && !has(&mut game, "X-ray") && !game.status().contains("bundle"));

    for options in [&[][..], &["Hints and X-ray"]] {
        let mut game = Headless::new(&[]);
        tap_all(
            &mut game,
            &[&["Game night", "Fox", "Owl", "Options"], options, &["Done", "Start", "Fox", "I go first"]].concat(),
        );
        game.keys("x");
        assert_eq!([has(&mut game, "Hint"), game.status().contains("Whoever moves next")], [!options.is_empty(); 2]);
        assert_fits(&mut game, "a night");
    }
}

#[test]
fn two_losses_in_a_row_bring_the_offer_of_a_lesson() {
    let mut game = against("perfect", "2-3 normal");
    for is_second_loss in [false, true] {
        game.keys("b 3 Enter");
        game.until(|game| has(game, "Rematch"));
        assert_eq!(has(&mut game, "Lesson 4"), is_second_loss);
        if !is_second_loss {
            tap_all(&mut game, &["New game", "Start"]);
        }
    }
    game.settle();
    assert_fits(&mut game, "the offer");
    game.tap("Lesson 4");
    assert_shows(&mut game, "Lesson 4, step 1 of 3");
}

#[test]
fn a_review_steps_through_the_game_finds_the_key_move_and_plays_on_from_it() {
    let mut game = two_people("3-4-5 normal A2 C1 B1 A1 C1 B3 C3");
    tap_all(&mut game, &["Review"]);
    assert_says(&mut game, "Fox took 2 from row A. That kept the win.");
    assert_shows(&mut game, "after each move: Fox, Fox, Fox, Owl, Fox, Fox, Fox, Fox.");
    game.keys("Right Right");
    assert_says(&mut game, "That gave the win away");
    assert_fits(&mut game, "a review");
    game.tap("Key move");
    assert_eq!((game.code().as_str(), game.piles()), ("3-4-5 normal A2 C1 B1", vec![1, 3, 4]));
    game.tap("Done");
    assert_eq!(game.turn(), "over");
    tap_all(&mut game, &["Review", "Key move", "Try from here"]);
    game.keys("c 2 Enter");
    assert_eq!(game.document().game.as_ref().unwrap().code.0.to_string(), "3-4-5 normal A2 C1 B1 C2");
}

#[test]
fn a_review_at_a_night_leaves_its_result_alone() {
    let mut game = Headless::new(&[]);
    game.set_frame_time(0.2);
    tap_all(&mut game, &["Game night", "Fox", "Owl", "Start", "Fox", "I go second"]);
    while game.turn() != "over" {
        wait_for_computer(&mut game);
        play_best(&mut game);
    }
    let family = game.document().family.clone();
    tap_all(&mut game, &["Review", "Next move", "Done", "Review", "Try from here"]);
    while game.turn() != "over" {
        play_best(&mut game);
    }
    assert_eq!((&game.document().family, family.results().count(), &game.document().game), (&family, 1, &None));
    tap_all(&mut game, &["Back to game night", "Next game"]);
    assert_eq!(game.session().night().unwrap().number, 2);
}

#[test]
fn counting_up_takes_numbers_in_order_and_leaves_the_rest_in_place() {
    let mut game = Headless::new(&[("opponent", "human")]);
    tap_all(&mut game, &["Choose a game", "21 Game, take 1 to 3", "Count up"]);
    assert_fits(&mut game, "set-up with counting");
    tap_all(&mut game, &["Start", "Row A, number 2 of 21"]);
    let place = game.control("Row A, number 5 of 21").centre();
    tap_all(&mut game, &["Take 1, 2", "Row A, number 6 of 21"]);
    assert_says(&mut game, "at most 3 a turn");
    game.tap_at(place);
    game.tap("Take 3, 4, 5");
    assert_says(&mut game, "Owl counted 3, 4, 5.");
    assert_shows(&mut game, "Whoever takes number 21 loses");
    assert_fits(&mut game, "counting");
}

#[test]
fn the_exhibits_are_played_on_lamps() {
    let mut game = Headless::new(&[]);
    game.set_frame_time(0.2);
    tap_all(&mut game, &["Learn the secret", "History", "Next page", "Play Nimatron"]);
    assert_shows(&mut game, "Row A, lamp 1 of");
    assert_fits(&mut game, "the Nimatron");
    solve_step(&mut game, &mut |_| {});
    assert_says(&mut game, "Here is your token");
    tap_all(&mut game, &["Done", "History"]);
    assert_shows(&mut game, "You have its token");

    tap_all(&mut game, &["Next page", "Play Nimrod"]);
    play_best(&mut game);
    for words in ["each row in binary", "That gives 000", "no move wins"] {
        game.wait(0.6);
        assert_says(&mut game, words);
        assert_fits(&mut game, words);
        assert_eq!(game.session().game().moves().len(), 1);
        game.tap("Next step");
    }
    wait_for_computer(&mut game);
    assert_eq!(game.session().game().moves().len(), 2);
}

#[test]
fn the_learning_screens_fit_every_window() {
    let mut game = Headless::new(&[]);
    let buttons = [
        "Learn the secret",
        "Lessons",
        "Done",
        "Learning: Guest",
        "Done",
        "History",
        "Next page",
        "Next page",
        "Next page",
        "Done",
        "Print sheets",
        "Worksheet",
        "Answer key",
    ];
    for button in buttons {
        game.tap(button);
        assert_fits(&mut game, &format!("after {button}"));
    }
}

#[test]
fn a_reload_returns_to_the_same_move_of_a_lesson_a_puzzle_or_an_exhibit() {
    for (link, buttons) in [
        ([("lesson", "3"), ("step", "1")], &["I cannot"][..]),
        ([("lesson", "10"), ("step", "2")], &["I go second"]),
        ([("puzzle", "20"), ("seed", "5")], &[]),
        ([("exhibit", "nimatron"), ("seed", "5")], &[]),
    ] {
        let mut game = Headless::new(&link);
        game.wait(0.6);
        tap_all(&mut game, buttons);
        wait_for_computer(&mut game);
        play_best(&mut game);
        let link = game.session().link();
        let reloaded = Headless::new(&link.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>());
        assert_eq!((reloaded.code(), reloaded.session().prompt()), (game.code(), game.session().prompt()));
        assert_eq!(reloaded.document().game, None);
    }
}

#[test]
fn a_double_tap_on_take_does_not_skip_what_the_coach_says() {
    let mut game = Headless::new(&[("lesson", "1")]);
    game.keys("3");
    let take = game.control("Take 3 coins").centre();
    game.tap_at(take);
    game.tap_at(take);
    assert_says(&mut game, "You took the last coin, so you win!");
}
