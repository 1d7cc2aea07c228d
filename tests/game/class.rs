//! A link of lessons for a class.

use nim_night::driver::{Container, Lesson, MemoryStore, Recording, Slot, Store, read_pasted};

use crate::house::{having_won, reload};
use crate::journey::{saved, visit};
use crate::screens::assert_fits;
use crate::teaching::solve_step;
use crate::{assert_says, assert_shows, has, tap_all};

#[test]
fn a_teacher_ticks_lessons_and_gets_one_link() {
    let mut game = visit(&[], &MemoryStore::default());
    game.set_page("https://example.org/nim/", Container::Tab);
    tap_all(&mut game, &["more", "learn", "more", "for-a-class", "lesson-3", "lesson-1"]);
    assert_fits(&mut game, "ticking");
    tap_all(&mut game, &["class-link", "sound", "hints-and-x-ray"]);
    let link = game.control("link").value.unwrap();
    assert_eq!(link, "https://example.org/nim/?lessons=1,2,4,8&hints=off&sound=off");
    let pasted = read_pasted(&format!("For Monday: {link}.")).unwrap();
    assert_eq!((pasted.get("lessons"), pasted.hides_hints, pasted.is_silent), (Some("1,2,4,8"), true, true));
}

#[test]
fn it_plays_them_in_order_through_reloads_ends_on_a_card_and_stores_nothing() {
    let mut store = saved(having_won(2));
    let before = store.read(Slot::Save).unwrap();
    let mut game = visit(&[("lessons", "4, 1,4")], &store);
    for lesson in [4, 1] {
        for step in 1..=Lesson::get(lesson).unwrap().steps.len() {
            game = reload(&game, &store);
            assert_shows(&mut game, &format!("Lesson {lesson}, step {step}"));
            solve_step(&mut game, &mut |_| {});
            game.keys("Enter");
        }
    }
    let mut game = reload(&game, &store);
    assert_says(&mut game, "Show this to your teacher");
    assert_fits(&mut game, "the card");
    tap_all(&mut game, &["next-pupil"]);
    assert_shows(&mut game, "Lesson 4, step 1");
    game.quit();
    assert_eq!(store.read(Slot::Save).unwrap(), before);
}

#[test]
fn a_wrong_list_names_its_cause() {
    for (list, cause) in [("2,99", "“99”"), ("2,x,3", "“x”"), ("0", "“0”"), ("", "“”")] {
        let said = read_pasted(&format!("https://example.org/?lessons={list}&hints=off")).unwrap_err().in_english();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_silent_visit_stays_silent_and_changes_no_setting() {
    for (sound, is_heard) in [("off", false), ("on", true)] {
        let mut game = visit(&[("lessons", "1"), ("sound", sound), ("hints", "off")], &MemoryStore::default());
        game.keys(if is_heard { "m m" } else { "m" });
        assert!(!has(&mut game, "hint"));
        solve_step(&mut game, &mut |_| {});
        let sounds = Recording::of(game.heard(), 60.0, 0.0).sounds;
        assert_eq!((!sounds.is_empty(), game.document().settings.muted), (is_heard, false));
    }
}
