use nim_night::driver::{Headless, PickIntent};

use crate::{assert_says, two_people};

fn focused(game: &mut Headless) -> Option<String> {
    game.focused().map(|twin| twin.name)
}

#[test]
fn keys_typed_within_one_frame_keep_their_order() {
    let mut game = two_people("3-4-5");
    game.keys("a 2 Enter B 3 Enter u c 5 Enter Ctrl+z Ctrl+Shift+Z b 1 Enter");
    assert_eq!(game.code(), "3-4-5 misere A2 C5 B1");
}

#[test]
fn two_digits_make_one_number_where_the_row_allows_it() {
    let mut game = two_people("20-7");
    for (keys, count) in [("a 1 2", 12), ("3", 3), ("2 0", 20), ("2 1", 0), ("b 1 2", 2), ("0", 0)] {
        game.keys(keys);
        assert_eq!(game.picked_up(), count, "{keys}");
        game.wait(2.0);
    }
}

#[test]
fn a_digit_needs_a_row_unless_there_is_only_one() {
    let mut game = two_people("2-9");
    game.keys("2");
    assert_says(&mut game, "row’s letter");
    game.keys("a 2 Enter 3 Enter");
    assert_eq!(game.code(), "2-9 misere A2 B3");
}

#[test]
fn digits_meant_for_a_missing_row_land_nowhere() {
    let mut game = two_people("3-4");
    game.keys("a 1 e");
    assert_says(&mut game, "there is no row E");
    game.keys("2 Enter");
    assert_eq!(game.code(), "3-4 misere");
}

#[test]
fn arrows_choose_the_row_and_the_count_and_skip_empty_rows() {
    let mut game = two_people("3-0-5");
    game.keys("Down Down Right Right Right Left");
    assert_eq!(focused(&mut game).as_deref(), Some("Row C, coin 2 of 5"));
    game.keys("Enter Up Up Right Enter");
    assert_eq!(game.code(), "3-0-5 misere C2 A1");
}

#[test]
fn space_acts_on_the_focused_object_and_enter_takes() {
    let mut game = two_people("3-4-5");
    for keys in ["b", "Tab", "Space", "Tab", "Space", "Tab", "Space", "Space"] {
        game.keys(keys);
    }
    let picked = [1, 2, 3, 4].map(|nth| game.control(&format!("object-b-{nth}")).pressed.unwrap());
    assert_eq!(picked, [false, true, true, false]);
    game.keys("Enter");
    assert_eq!(game.code(), "3-4-5 misere B2");
}

#[test]
fn enter_presses_a_focused_button_until_a_table_key_takes_the_focus_back() {
    let mut game = two_people("2-2 A1 B1");
    game.keys("a 1");
    while focused(&mut game).as_deref() != Some("Undo") {
        game.keys("Tab");
    }
    game.keys("Enter");
    assert_eq!((game.code().as_str(), focused(&mut game).as_deref()), ("2-2 misere A1", Some("Undo")));
    game.keys("b 2 Enter");
    assert_eq!(game.code(), "2-2 misere A1 B2");
}

#[test]
fn escape_clears_then_opens_the_menu_then_closes_it() {
    let mut game = two_people("3-4-5");
    game.keys("a 2 Esc");
    assert_eq!((game.picked_up(), game.turn()), (0, "human"));
    game.keys("Esc");
    game.control("keep-playing");
    game.keys("a 1 u");
    assert_eq!((game.picked_up(), game.turn()), (0, "none"));
    game.keys("Esc");
    assert_eq!(game.turn(), "human");
}

#[test]
fn keys_in_the_same_slow_frame_as_escape_do_not_reach_the_menu() {
    for (keys, screen) in [("Enter Esc", "Menu"), ("Esc Esc", "Table"), ("Esc Esc Esc", "Menu")] {
        let mut game = two_people("3-4-5");
        game.keys(keys);
        assert_eq!(game.screen(), screen, "{keys}");
    }
}

#[test]
fn the_keyboard_alone_gets_from_the_title_to_a_rematch() {
    let mut game = Headless::new(&[("opponent", "human")]);
    game.keys("Enter");
    game.keys("a 3 Enter b 4 Enter c 5 Enter");
    game.settle();
    for name in ["New game", "Review", "Rematch"] {
        game.keys("Tab");
        assert_eq!(focused(&mut game).as_deref(), Some(name));
    }
    game.keys("Enter");
    assert_eq!(game.code(), "3-4-5 misere");
    game.settle();
    game.keys("Right");
    game.keys("Enter");
    game.frames(2);
    assert_says(&mut game, "Owl’s turn");
}

#[test]
fn enter_is_heard_in_every_frame_after_the_focused_object_has_left() {
    for frames in 0..5 {
        let mut game = two_people("3-4-5");
        game.keys("c 5");
        game.frames(2);
        [PickIntent::Take, PickIntent::ChooseRow(1), PickIntent::Digit(2)].into_iter().for_each(|key| game.intend(key));
        game.frames(frames);
        game.keys("Enter");
        assert_eq!(game.code(), "3-4-5 misere C5 B2", "after {frames} frames");
    }
}

#[test]
fn someone_who_plays_by_keys_is_not_told_to_tap() {
    let mut game = crate::two_people("3-4");
    let says_tap = |game: &nim_night::driver::Headless| game.written().iter().any(|it| it.text.contains("Tap"));
    game.settle();
    assert!(says_tap(&game));
    game.keys("a 1 Enter Enter");
    game.settle();
    assert!(!says_tap(&game), "{:?}", game.written());
}
