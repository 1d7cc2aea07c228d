//! One gesture acts on one screen, and what cannot be undone asks first.

use bevy::input::keyboard::KeyCode;
use bevy::math::Vec2;
use nim_night::driver::Headless;

use crate::night::{begin, fox_and_owl, moves, play_out};
use crate::teaching::solve_step;
use crate::{assert_says, has, tap_all, two_people};

/// Taps twice at each of several places on a control, from a fresh `game` each time.
#[track_caller]
fn assert_second_tap_does_nothing(game: impl Fn() -> Headless, key: &str) {
    for (window, part) in [((360.0, 640.0), 0.2), ((360.0, 640.0), 0.8), ((960.0, 600.0), 0.5)] {
        let mut game = game();
        game.resize(window.0, window.1);
        game.set_frame_time(0.03);
        game.wait(0.6);
        let area = game.control(key).rect();
        let at = area.min + area.size() * Vec2::new(part, 0.5);
        game.tap_at(at);
        let after_one = (game.screen(), game.code(), game.picked_up(), game.document().clone());
        game.tap_at(at + Vec2::new(4.0, -3.0));
        assert_eq!(
            (game.screen(), game.code(), game.picked_up(), game.document().clone()),
            after_one,
            "{key} {window:?}"
        );
    }
}

fn after(keys: &[&str]) -> Headless {
    let mut game = Headless::new(&[]);
    tap_all(&mut game, keys);
    game
}

#[test]
fn a_double_tap_does_not_press_what_appears_under_it() {
    assert_second_tap_does_nothing(|| after(&["choose-a-game", "more-tables", "table-own"]), "done");
    assert_second_tap_does_nothing(|| after(&["more", "learn", "more", "learner"]), "done");
    assert_second_tap_does_nothing(|| after(&["more", "settings", "saved-games"]), "back");
    assert_second_tap_does_nothing(|| after(&[]), "choose-a-game");
    assert_second_tap_does_nothing(|| after(&["more", "learn", "more", "history"]), "next");
}

#[test]
fn a_double_tap_is_held_back_when_its_first_half_changes_the_size_of_text() {
    let lands_on_a_button = [(669.0, 733.0), (700.0, 1000.0), (1280.0, 720.0)].map(|(width, height)| {
        let mut game = Headless::new(&[]);
        game.resize(width, height);
        tap_all(&mut game, &["more", "settings", "large-text", "saved-games", "erase"]);
        game.until(|game| has(game, "yes-erase"));
        let yes = game.control("yes-erase").centre();
        game.set_frame_time(0.02);
        game.tap_at(yes);
        game.tap_at(yes);
        game.until(|game| !game.is_shielding());
        assert_eq!(game.screen(), "Title");
        game.twins().iter().any(|twin| twin.is_control() && twin.rect().contains(yes))
    });
    assert!(lands_on_a_button.contains(&true));
}

#[test]
fn a_finger_that_rests_on_one_button_lets_another_be_tapped() {
    let mut game = Headless::new(&[]);
    let resting = game.control("game-night").centre();
    game.touch(1, bevy::input::touch::TouchPhase::Started, resting);
    crate::tap_all(&mut game, &["more", "settings"]);
    assert_eq!(game.screen(), "Settings");
}

#[test]
fn a_double_tap_does_not_pick_up_what_is_dealt_under_it() {
    assert_second_tap_does_nothing(|| Headless::new(&[("opponent", "human")]), "play");
    let finished = || {
        let mut game = two_people("7-7-7-7 A7 B7 C7 D7");
        game.settle();
        game
    };
    assert_second_tap_does_nothing(finished, "rematch");
}

#[test]
fn a_double_tap_on_standings_or_on_a_lessons_done_goes_no_further() {
    let at_the_menu = || {
        let mut game = fox_and_owl();
        game.tap("menu");
        game
    };
    assert_second_tap_does_nothing(at_the_menu, "standings");
    let at_the_end = || {
        let mut game = Headless::new(&[("lesson", "1"), ("step", "3")]);
        solve_step(&mut game, &mut |_| {});
        game
    };
    assert_second_tap_does_nothing(at_the_end, "done");
}

#[test]
fn quick_taps_on_controls_that_were_there_all_along_all_count() {
    let mut game = after(&["choose-a-game", "more-tables", "table-own"]);
    game.wait(0.6);
    game.set_frame_time(0.01);
    let more = game.control("row-a-more").centre();
    (0..3).for_each(|_| game.tap_at(more));
    assert_eq!(game.control("game-code").value.as_deref(), Some("6-4-5 misere"));
}

#[test]
fn a_held_enter_presses_one_button() {
    let mut game = after(&["choose-a-game", "more-tables", "table-own"]);
    for is_repeat in [false, true, true, true] {
        game.key_at("Enter", KeyCode::Enter, is_repeat);
        game.wait(0.6);
        assert_eq!(game.screen(), "MoreTables");
    }
}

#[test]
fn enter_presses_the_results_gold_button_unless_it_is_the_double_of_the_last_move() {
    let mut game = two_people("2 normal");
    tap_all(&mut game, &["menu", "settings", "reduced-motion", "speed-fast", "done", "keep-playing"]);
    game.set_frame_time(0.02);
    game.keys("2 Enter");
    (0..5).for_each(|_| game.keys("Enter"));
    assert_eq!(game.turn(), "over");
    game.settle();
    game.keys("Enter");
    assert_eq!(game.code(), "2 normal");
}

#[test]
fn finishing_a_night_asks_first() {
    let mut game = fox_and_owl();
    play_out(&mut game);
    tap_all(&mut game, &["finish-now", "cancel"]);
    assert!(has(&mut game, "next-game") && game.document().family.night_in_progress().is_some());
}

#[test]
fn dropping_a_leavers_game_asks_first_and_continue_never_ends_a_night() {
    let mut game = Headless::new(&[]);
    begin(&mut game, &["animal-fox", "animal-owl"], &["table-classic"]);
    game.tap("go-first");
    moves(&mut game, &["a 1"]);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "animal-owl", "done", "back", "continue"]);
    assert_eq!(game.screen(), "Standings");
    tap_all(&mut game, &["join-or-leave", "options", "tab-extras", "level-casual", "done", "done", "play"]);
    assert_says(&mut game, "Drop that game");
    tap_all(&mut game, &["cancel"]);
    assert!(game.document().family.nights[0].game.is_some());
    tap_all(&mut game, &["play", "yes-drop-game", "go-first"]);
    assert_eq!(game.code(), "3-4-5 misere");
}
