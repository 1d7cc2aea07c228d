//! Wording that the tours of `languages.rs` do not reach: rare screens, and a change of language.

use nim_night::driver::{Catalogue, Container, Headless, MemoryStore, Slot, Store};

use crate::inspector::{Inspector, has_plain_english, pseudo};
use crate::journey::finish;
use crate::quota::{Quota, with_nights};
use crate::{assert_says, two_people};

#[test]
fn what_only_an_iphone_with_no_voice_shows_holds_a_longer_language() {
    for has_large_text in [false, true] {
        let mut tour = Inspector::new(has_large_text, &[("journey", "first-coins")]);
        tour.game.set_page("", Container::ForgetfulFrame);
        tour.game.set_voice(false);
        finish(&mut tour.game, true);
        tour.visit("next-table");
        tour.visit("not-now menu settings");
        tour.finish("Suggestion Settings");
    }
}

#[test]
fn the_offers_of_a_safer_place_hold_a_longer_language() {
    let won_in = |container| {
        let mut tour = Inspector::new(false, &[("journey", "first-coins")]);
        tour.game.set_page("", container);
        tour.game.set_own_address("https://example.org/");
        tour.game.refuse_to_persist();
        finish(&mut tour.game, true);
        tour.visit("next-table");
        tour
    };
    let mut tour = won_in(Container::ForgetfulFrame);
    for keys in ["not-now menu settings saved-games", "done done main-menu game-night animal-fox names"] {
        tour.visit(keys);
    }
    tour.game.carry_in(include_bytes!("../saves/version-5.json"), None);
    tour.visit("");
    tour.finish("Suggestion SavedGames Import");
    let mut tour = won_in(Container::SafariTab);
    tour.visit("show-me-how");
    tour.finish("Suggestion HomeScreen");
}

#[test]
fn a_notice_from_before_the_first_frame_is_worded_when_it_is_shown() {
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(b"{")).unwrap();
    let mut tour = Inspector::of(Headless::with_store(&[], store));
    assert_says(&mut tour.game, "damaged");
    tour.inspect("a damaged save");
    tour.finish("Title");
}

#[test]
fn the_unsaved_mark_a_long_record_and_a_lessons_link_hold_a_longer_language() {
    let store = Quota::holding(&with_nights(100));
    store.fill(0);
    let mut tour = Inspector::of(Headless::with_store(&[], store));
    tour.visit("choose-a-game table-twenty-one");
    tour.game.wait(10.0);
    for keys in [
        "",
        "level-beginner",
        "menu",
        "not-saved",
        "back main-menu",
        "game-night record",
        "back back more learn lesson-number menu",
        "lesson-link",
    ] {
        tour.visit(keys);
    }
    tour.finish("AgainstWhom Table Menu SavedGames Title Record LessonLink");
}

#[test]
fn the_language_changes_in_mid_move_and_the_move_goes_on() {
    let mut game = two_people("3-4-5");
    game.keys("a 1 Enter b 2");
    let english = game.status();
    game.set_language(pseudo());
    game.lay_out();
    assert!(has_plain_english(&english) && !has_plain_english(&game.status()), "{}", game.status());
    assert!(game.status().chars().count() as f32 >= 1.3 * english.chars().count() as f32);
    game.tap("take");
    game.set_language(Catalogue::english().clone());
    game.lay_out();
    assert_eq!(game.status(), "Owl took 2 coins from row B. Fox’s turn.");
}

#[test]
fn the_questions_about_an_older_save_hold_a_longer_language() {
    let old = include_bytes!("../saves/version-5.json");
    let mut tour = Inspector::new(false, &[("game", "2-9"), ("opponent", "human")]);
    tour.game.keys("a 1 Enter");
    tour.game.offer_file(old.to_vec());
    for keys in ["", "yes-import more learn", "not-now back"] {
        tour.visit(keys);
    }
    tour.game.offer_file(nim_night::driver::Document::default().to_json());
    for keys in ["import-replace", "cancel other-game", "done more settings saved-games"] {
        tour.visit(keys);
    }
    tour.finish("Import WhoseLessons Title Confirm Unfinished SavedGames");
}

#[test]
fn a_pupils_card_holds_a_longer_language() {
    let mut tour = Inspector::new(false, &[("lessons", "2,3,4,8,12"), ("done", "1")]);
    tour.visit("");
    tour.finish("PupilsCard");
}
