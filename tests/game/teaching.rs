use nim_night::driver::{Container, Headless, Lesson, Level, MemoryStore, Reach};

use crate::night::{begin, take_seat};
use crate::screens::assert_fits;
use crate::{
    against, assert_says, assert_shows, cut_text, has, play, reloaded, tap_all, two_people, wait_for_computer,
};

pub fn play_best(game: &mut Headless) {
    let step = Level::Perfect.choose(game.record().game(), 0).unwrap();
    match step.reach {
        Reach::Row => game.keys(&format!("{} {} Enter", b"abcdefgh"[step.row] as char, step.count)),
        _ => play(game, step),
    }
    wait_for_computer(game);
}

/// Gives the right answer or move until a step is done, and shows `visit` each thing that the coach says.
pub fn solve_step(game: &mut Headless, visit: &mut impl FnMut(&mut Headless)) {
    loop {
        wait_for_computer(game);
        game.wait(0.6);
        visit(game);
        let can_win = game.record().position().mover_wins() == Some(true);
        match () {
            () if has(game, "chart-yes") => game.tap(if can_win { "chart-yes" } else { "chart-no" }),
            () if has(game, "worth-0") => game.tap(&format!("worth-{}", game.record().position().nim_sum())),
            () if has(game, "go-first") => game.tap(if can_win { "go-first" } else { "go-second" }),
            () if has(game, "coach-ready") => game.tap("coach-ready"),
            () if game.prompt().unwrap().replies.is_empty() => play_best(game),
            () => return,
        }
    }
}

#[test]
fn every_lesson_is_played_through_on_the_smallest_screens_and_its_progress_is_kept() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    game.set_frame_time(0.2);
    tap_all(&mut game, &["more", "learn", "lesson-number=Lesson 1"]);
    let mut misfits = Vec::new();
    let mut check = |game: &mut Headless| {
        for (width, height) in [(568.0, 320.0), (320.0, 568.0)] {
            game.resize(width, height);
            misfits.extend(cut_text(game).iter().map(|text| format!("{width}: {text}")));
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
    crate::tap_all(&mut later, &["more", "learn"]);
    assert_shows(&mut later, &format!("You know {0} of {0}", Lesson::count()));
}

#[test]
fn a_wrong_move_is_played_out_and_explained_and_then_retried() {
    let mut game = Headless::new(&[("lesson", "4")]);
    game.keys("b 2 Enter");
    wait_for_computer(&mut game);
    assert_eq!(game.code(), "2-3 normal B2 A1");
    assert_says(&mut game, "Sage left you 2 single coins");
    game.keys("a 1 Enter");
    assert_eq!(game.code(), "2-3 normal B2 A1", "nobody moves while the coach waits");
    game.wait(0.6);
    assert_fits(&mut game, "a slip");
    game.tap("try-again");
    assert_eq!((game.code().as_str(), game.piles()), ("2-3 normal", vec![2, 3]));
}

#[test]
fn progress_belongs_to_the_chosen_learner_and_can_be_reset() {
    let mut game = Headless::new(&[]);
    game.set_frame_time(0.2);
    tap_all(&mut game, &["more", "learn", "more", "learner=Learning: Fox", "animal-cat", "done", "puzzles"]);
    solve_step(&mut game, &mut |_| {});
    assert_says(&mut game, "Yes! You left");
    let next_puzzle = |game: &mut Headless| game.control("puzzles").description.unwrap();
    game.tap("done");
    assert_eq!(next_puzzle(&mut game), "Puzzle 2");
    tap_all(&mut game, &["learner=Learning: Cat", "animal-fox", "done"]);
    assert_eq!(next_puzzle(&mut game), "Puzzle 1");
    tap_all(&mut game, &["learner=Learning: Fox", "animal-cat", "reset-progress", "yes-reset", "done"]);
    assert_eq!(next_puzzle(&mut game), "Puzzle 1");
}

#[test]
fn a_hint_comes_in_three_steps_and_says_when_the_game_is_lost() {
    let mut game = two_people("3-4-5");
    for (button, words) in
        [("hint=Hint", "you can win"), ("hint=More", "Look at row A"), ("hint=More", "Take 2 from row A, to leave")]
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
    let [single_a, single_c] = ["object-a-3", "object-c-5"].map(|name| game.control(name).centre());
    assert_eq!(single_a.x, single_c.x);
    assert!(game.pieces().iter().any(|piece| piece.at.distance(single_a) < 5.0));

    tap_all(&mut game, &["object-a-3", "binary"]);
    assert_says(&mut game, "2 bundles have no partner");
    assert_shows(&mut game, "Nim-sum 011 = 3");
    game.tap("object-a-1");
    assert_says(&mut game, "That is a winning take");
    game.tap("take=Take 2 coins");
    assert_eq!(game.code(), "3-4-5 normal A2");
}

#[test]
fn the_take_button_stays_whole_between_minus_and_plus_on_the_smallest_phone() {
    for language in ["en", "fr", "de", "ru"] {
        let mut game =
            Headless::with_store(&[("journey", "long-row"), ("lang", language)], crate::journey::with_spectacles());
        game.resize(320.0, 568.0);
        game.keys("x x");
        game.lay_out();
        assert!(game.twins().iter().any(|twin| twin.key == "one-more"));
        let written = game.written();
        let lines: Vec<_> = written.iter().filter(|line| line.part == "take").collect();
        assert!(!lines.is_empty() && lines.iter().all(|line| !line.can_scroll && !line.is_cut), "{lines:?}");
    }
}

#[test]
fn an_x_ray_turned_on_in_a_lesson_says_once_what_it_is_for() {
    let about = "The X-ray checks the move you pick.";
    let mut lesson = Headless::new(&[("lesson", "4")]);
    lesson.resize(320.0, 568.0);
    lesson.keys("x");
    lesson.lay_out();
    assert_shows(&mut lesson, about);
    assert_says(&mut lesson, about);
    assert_eq!(cut_text(&lesson), [""; 0]);
    lesson.keys("b 1");
    assert_shows(&mut lesson, "That is a winning take!");
    lesson.keys("x x");
    assert!(!lesson.status().contains(about));

    let mut game = two_people("3-4-5");
    game.keys("x");
    assert!(!game.status().contains(about), "its verdict needs the room");
}

#[test]
fn the_x_ray_fits_every_window_on_plain_limited_and_large_tables() {
    for (code, words) in [
        ("marienbad", "Every bundle has a partner"),
        ("1-1-1", "count the singles: 3 is odd"),
        ("21 game A2", "Groups of 4 leave 3 over, and the goal is 1"),
        ("40-40-14-2-1-1-1-1", "no partner"),
        ("40-20-12-9-7-6-4-2 max1 normal", "partner"),
    ] {
        let mut game = two_people(code);
        game.keys("x");
        assert_says(&mut game, words);
        assert_fits(&mut game, code);
        game.tap("binary");
        game.keys("a 1");
        assert_fits(&mut game, &format!("{code} in binary"));
    }
}

#[test]
fn one_setting_hides_hints_and_the_x_ray_and_a_night_has_them_only_if_asked() {
    let mut game = two_people("3-4-5");
    tap_all(&mut game, &["x-ray", "x-ray", "menu", "settings", "hints-and-x-ray", "done", "keep-playing"]);
    game.keys("x ?");
    assert_says(&mut game, "Hints and X-ray are off");
    assert!(!has(&mut game, "hint") && !has(&mut game, "x-ray") && !game.status().contains("bundle"));

    for options in [&[][..], &["hints-and-x-ray"]] {
        let mut game = Headless::new(&[]);
        begin(&mut game, &["animal-fox", "animal-owl"], options);
        take_seat(&mut game, "go-first");
        game.keys("x");
        assert_eq!([has(&mut game, "hint"), game.status().contains("Whoever moves next")], [!options.is_empty(); 2]);
        assert_fits(&mut game, "a night");
    }
}

#[test]
fn two_losses_in_a_row_bring_the_offer_of_a_lesson() {
    let mut game = against("perfect", "2-3 normal");
    for is_second_loss in [false, true] {
        game.keys("b 3 Enter");
        game.until(|game| has(game, "rematch"));
        assert_eq!(has(&mut game, "lesson-number=Lesson 4"), is_second_loss);
        if !is_second_loss {
            tap_all(&mut game, &["rematch", "go-first"]);
        }
    }
    game.settle();
    assert_fits(&mut game, "the offer");
    game.tap("lesson-number=Lesson 4");
    assert_shows(&mut game, "Lesson 4, step 1 of 3");
}

#[test]
fn a_review_steps_through_the_game_finds_the_key_move_and_plays_on_from_it() {
    let mut game = two_people("3-4-5 normal A2 C1 B1 A1 C1 B3 C3");
    tap_all(&mut game, &["review"]);
    assert_says(&mut game, "Fox took 2 from row A. That kept the win.");
    assert_shows(&mut game, "after each move: Fox, Fox, Fox, Owl, Fox, Fox, Fox, Fox.");
    game.keys("Right Right");
    assert_says(&mut game, "That gave the win away");
    assert_fits(&mut game, "a review");
    game.tap("review-key");
    assert_eq!((game.code().as_str(), game.piles()), ("3-4-5 normal A2 C1 B1", vec![1, 3, 4]));
    game.tap("done");
    assert_eq!(game.turn(), "over");
    tap_all(&mut game, &["review", "review-key", "review-try"]);
    game.keys("c 2 Enter");
    assert_eq!(game.document().game.as_ref().unwrap().code.0.to_string(), "3-4-5 normal A2 C1 B1 C2");
}

#[test]
fn a_review_at_a_night_leaves_its_result_alone() {
    let mut game = Headless::new(&[]);
    begin(&mut game, &["animal-fox", "animal-owl"], &[]);
    take_seat(&mut game, "go-second");
    while game.turn() != "over" {
        wait_for_computer(&mut game);
        play_best(&mut game);
    }
    let family = game.document().family.clone();
    tap_all(&mut game, &["review", "review-forward", "done", "review", "review-forward", "review-try"]);
    while game.turn() != "over" {
        play_best(&mut game);
    }
    assert_eq!((&game.document().family, family.results().count(), &game.document().game), (&family, 1, &None));
    tap_all(&mut game, &["back-to-the-night", "next-game"]);
    assert_eq!(game.tonight().number, 2);
}

#[test]
fn counting_up_takes_numbers_in_order_and_leaves_the_rest_in_place() {
    let mut game = Headless::new(&[("game", "21 game"), ("opponent", "human"), ("objects", "numbers")]);
    tap_all(&mut game, &["object-a-2"]);
    let place = game.control("object-a-5").centre();
    tap_all(&mut game, &["take=Take 1, 2", "object-a-6"]);
    game.control("take=Take 3");
    game.tap_at(place);
    game.tap("take=Take 3, 4, 5");
    assert_says(&mut game, "Owl counted 3, 4, 5.");
    assert_shows(&mut game, "Whoever takes number 21 loses");
    assert_fits(&mut game, "counting");
}

#[test]
fn the_exhibits_are_played_on_lamps() {
    let mut game = Headless::new(&[]);
    game.set_frame_time(0.2);
    tap_all(&mut game, &["more", "learn", "more", "history", "next-page", "play-nimatron"]);
    assert_shows(&mut game, "Row A, lamp 1 of");
    assert_fits(&mut game, "the Nimatron");
    solve_step(&mut game, &mut |_| {});
    assert_says(&mut game, "Here is your token");
    tap_all(&mut game, &["done", "history"]);
    assert_shows(&mut game, "You have its token");

    tap_all(&mut game, &["next-page", "play-nimrod"]);
    play_best(&mut game);
    for words in ["each row in binary", "That gives 000", "no move wins"] {
        game.wait(0.6);
        assert_says(&mut game, words);
        assert_fits(&mut game, words);
        assert_eq!(game.record().game().moves().len(), 1);
        game.tap("next-step");
    }
    wait_for_computer(&mut game);
    assert_eq!(game.record().game().moves().len(), 2);
}

#[test]
fn the_learning_screens_fit_every_window() {
    let mut game = Headless::new(&[]);
    let buttons = [
        "more",
        "learn",
        "more",
        "learner=Learning: Fox",
        "done",
        "history",
        "next-page",
        "next-page",
        "next-page",
        "done",
        "sheets",
        "sheet-worksheet",
        "sheet-answers",
    ];
    for button in buttons {
        game.tap(button);
        assert_fits(&mut game, &format!("after {button}"));
    }
}

#[test]
fn a_reload_returns_to_the_same_move_of_a_lesson_a_puzzle_or_an_exhibit() {
    for (link, buttons) in [
        ([("lesson", "3"), ("step", "1")], &["chart-no"][..]),
        ([("lesson", "10"), ("step", "2")], &["go-second"]),
        ([("puzzle", "20"), ("seed", "5")], &[]),
        ([("exhibit", "nimatron"), ("seed", "5")], &[]),
    ] {
        let mut game = Headless::new(&link);
        game.wait(0.6);
        tap_all(&mut game, buttons);
        wait_for_computer(&mut game);
        play_best(&mut game);
        let reloaded = reloaded(&game, MemoryStore::default());
        assert_eq!((reloaded.code(), reloaded.prompt()), (game.code(), game.prompt()));
        assert_eq!(reloaded.document().game, None);
    }
}

#[test]
fn a_double_tap_on_take_does_not_skip_what_the_coach_says() {
    let mut game = Headless::new(&[("lesson", "1")]);
    game.keys("3");
    let take = game.control("take=Take 3 coins").centre();
    game.tap_at(take);
    game.tap_at(take);
    assert_says(&mut game, "You took the last coin, so you win!");
}

#[test]
fn a_lessons_link_hides_hints_if_the_teacher_has() {
    let store = nim_night::driver::MemoryStore::default();
    tap_all(&mut Headless::with_store(&[], store.clone()), &["more", "settings", "hints-and-x-ray"]);
    let mut game = Headless::with_store(&[("lesson", "2")], store);
    game.set_page("https://example.org/nim/", Container::Tab);
    tap_all(&mut game, &["menu", "lesson-link"]);
    assert_eq!(game.control("link").value.as_deref(), Some("https://example.org/nim/?lesson=2&hints=off"));
    game.set_page("https://frame.example.org/", Container::ForeignFrame);
    game.frames(1);
    assert!(!game.control("link").value.unwrap().contains("frame"));
}
