//! Input as people really give it.

use bevy::input::keyboard::KeyCode;
use nim_night::driver::{Headless, Seat};

use crate::night::answer_questions;
use crate::{assert_says, has, tap_all, two_people, wait_for_computer};

#[test]
fn rows_and_counts_work_on_french_czech_and_russian_keyboards() {
    use KeyCode::*;
    for (presses, code) in [
        (&[("a", KeyQ), ("-", Digit6)][..], "A6"),
        (&[("b", KeyB), ("&", Digit1), ("à", Digit0)], "B10"),
        (&[("a", KeyA), ("+", Digit1), ("ě", Digit2)], "A12"),
        (&[("и", KeyB), ("٣", Numpad3)], "B3"),
        (&[("b", KeyB), ("3", Digit3), ("-", Minus)], "B2"),
    ] {
        let mut game = two_people("14-14");
        presses.iter().for_each(|&(typed, place)| game.key_at(typed, place, false));
        game.keys("Enter");
        assert_eq!(game.code(), format!("14-14 misere {code}"));
    }
}

#[test]
fn a_two_digit_number_that_is_too_large_is_refused_whole() {
    for (code, keys, cause) in
        [("2-14 max12", "b 1 3", "at most 12 a turn"), ("15 max9", "1 2", "at most 9"), ("20", "2 5", "only 20 left")]
    {
        let mut game = two_people(code);
        game.keys(keys);
        assert_says(&mut game, cause);
        assert_eq!(game.picked_up(), 0, "{code}");
    }
    let mut game = two_people("21 game");
    game.keys("1");
    game.wait(2.0);
    game.keys("3");
    assert_eq!(game.picked_up(), 3, "after a pause it is a change of mind");
}

#[test]
fn a_link_may_end_in_the_punctuation_of_its_sentence() {
    for end in [".", ",", "!", "?", ")", ").", ".)", "”", "\".", "…", ">"] {
        let with = |value: &str| format!("{value}{end}");
        assert_eq!(Headless::new(&[("game", &with("3-4-5 normal A2"))]).code(), "3-4-5 normal A2", "{end}");
        let game = Headless::new(&[("game", "(3,4)"), ("first", &with("opponent")), ("seed", &with("7"))]);
        assert_eq!((game.record().starter(), game.record().seed()), (Seat::Guest, 7), "{end}");
        assert_eq!(Headless::new(&[("lesson", &with("4"))]).code(), "2-3 normal", "{end}");
    }
}

fn naming_fox(name: &str) -> Headless {
    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["game-night", "animal-fox", "animal-owl", "names"]);
    game.activate("name", Some(name));
    game
}

#[test]
fn leaving_a_name_that_is_too_long_says_that_it_was_not_kept() {
    for way in ["done", "back", "animal-owl"] {
        let mut game = naming_fox("twenty-one characters");
        game.tap(way);
        assert_says(&mut game, "at most 20 characters. It stays Fox.");
    }
}

#[test]
fn a_name_is_cut_only_where_there_is_no_room_for_it() {
    let mut game = naming_fox("Maximiliane");
    tap_all(&mut game, &["done", "start"]);
    answer_questions(&mut game);
    wait_for_computer(&mut game);
    game.tap("go-first");
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (1280.0, 720.0)] {
        game.resize(width, height);
        let with_name: Vec<_> = game.written().iter().filter(|written| written.text.contains("Maxim")).collect();
        assert!(with_name.len() >= 3, "{with_name:?}");
        assert!(
            with_name.iter().all(|written| written.text.contains("Maximiliane") && !written.is_cut),
            "{with_name:?}"
        );
    }
}

#[test]
fn a_teachers_link_hides_hints_for_that_visit_and_a_lesson_gives_its_link() {
    let mut game = Headless::new(&[("lesson", "4"), ("step", "3"), ("hints", "off")]);
    game.keys("? x");
    assert!(!has(&mut game, "hint") && !game.document().settings.hides_hints);
    assert_says(&mut game, "Hints and X-ray are off");
    tap_all(&mut game, &["menu", "lesson-link"]);
    assert_eq!(game.control("link").value.as_deref(), Some("nim-night --lesson 4 --hints off"));
    game.tap("hints-and-x-ray");
    assert_eq!(game.control("link").value.as_deref(), Some("nim-night --lesson 4"));
}

#[test]
fn a_screen_of_very_large_letters_draws_its_glyphs_only_once() {
    let mut game = nim_night::driver::Headless::new(&[("lang", "ja")]);
    crate::tap_all(&mut game, &["more", "settings", "large-text", "done", "choose-a-game"]);
    let world = game.world();
    world.query::<&mut bevy::window::Window>().single_mut(world).unwrap().resolution.set_scale_factor(2.0);
    game.resize(1440.0, 900.0);
    game.frames(10);
    for _ in 0..4 {
        game.frames(1);
        let world = game.world();
        let output = world.query::<&bevy_egui::EguiRenderOutput>().single(world).unwrap();
        assert!(!output.paint_jobs.is_empty() && output.textures_delta.set.is_empty());
    }
}
