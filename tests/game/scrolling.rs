//! A page that no arrangement can fit: eight rows of steppers in a language that says everything three times, on the smallest phone.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::math::Vec2;
use nim_night::driver::{Catalogue, Headless, TOUCH_TARGET};

use crate::tap_all;

fn long_page() -> Headless {
    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["choose-a-game", "more-tables", "table-own"]);
    game.activate("game-code", Some("2-2-2-2-2-2-2-2"));
    game.set_language(Catalogue::pseudo(|words| [words; 3].join(" ").into()));
    game.resize(320.0, 568.0);
    assert!(!is_in_view(&mut game, "row-h-more"));
    game
}

fn is_in_view(game: &mut Headless, key: &str) -> bool {
    game.control(key).rect().height() >= TOUCH_TARGET - 0.1
}

fn code(game: &mut Headless) -> String {
    game.control("game-code").value.unwrap()
}

#[test]
fn a_drag_scrolls_and_presses_nothing() {
    for distance in [20.0, 400.0] {
        let mut game = long_page();
        let before = game.control("row-a-more").centre();
        let from = game.control("row-b-more").centre();
        let to = from - Vec2::Y * distance;
        for (phase, at) in [(Started, from), (Moved, to), (Ended, to)] {
            game.touch(0, phase, at);
        }
        game.frames(2);
        assert!(game.control("row-a-more").centre().y <= before.y - 19.0);
        assert_eq!(code(&mut game), "2-2-2-2-2-2-2-2");
    }
}

#[test]
fn page_down_brings_the_rest_within_reach_of_a_tap() {
    let mut game = long_page();
    game.keys("PageDown");
    game.tap("row-h-more");
    assert_eq!(code(&mut game), "2-2-2-2-2-2-2-3 misere");
    assert!(is_in_view(&mut game, "row-h-more") && is_in_view(&mut game, "done"));
}

#[test]
fn tab_scrolls_each_control_into_view() {
    let mut game = long_page();
    for _ in 0..game.twins().iter().filter(|twin| twin.is_control()).count() {
        game.keys("Tab");
        let focused = game.focused().unwrap();
        assert!(is_in_view(&mut game, &focused.key), "{}", focused.key);
    }
}

#[test]
fn a_screen_reader_presses_what_is_out_of_view() {
    let mut game = long_page();
    game.activate("row-h-less", None);
    assert_eq!(code(&mut game), "2-2-2-2-2-2-2-1 misere");
}
