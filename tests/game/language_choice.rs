use nim_night::driver::{Headless, Locale, MemoryStore, Network};

use crate::{assert_says, assert_shows, tap_all};

#[test]
fn the_picker_is_one_tap_from_the_title_and_its_choice_is_kept() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    game.tap("language");
    for locale in Locale::all() {
        game.tap(&format!("language-{}={}", locale.tag, locale.name));
        assert_eq!(game.language(), locale.tag);
        assert!(game.written().iter().all(|one| one.borrowed.is_empty()), "our font has every language's name");
        assert_eq!(Headless::with_store(&[], store.clone()).language(), locale.tag);
    }
}

#[test]
fn it_changes_in_mid_move_and_the_move_goes_on() {
    let mut game = Headless::new(&[("game", "3-4-5"), ("opponent", "human")]);
    game.keys("a 1 Enter b 2");
    tap_all(&mut game, &["menu", "settings", "language", "language-ja", "done", "done", "keep-playing"]);
    assert!(game.status().contains("2") && !game.status().contains("icked"), "{}", game.status());
    game.tap("take");
    assert_eq!(game.code(), "3-4-5 misere A1 B2");
}

#[test]
fn a_link_outranks_the_save_for_one_visit_and_the_save_outranks_the_system() {
    let store = MemoryStore::default();
    let visit = |link: &[(&str, &str)], system| {
        let mut game = Headless::with_store(link, store.clone());
        game.set_system_language(system);
        game
    };
    assert_eq!(visit(&[], "nl").language(), "en");
    assert_eq!(visit(&[], "fr-CA").language(), "fr");
    tap_all(&mut visit(&[], "fr"), &["language", "language-de"]);
    assert_eq!(visit(&[("lang", "ru")], "fr").language(), "ru");
    assert_eq!(visit(&[], "fr").language(), "de");

    let mut game = visit(&[("lang", "ru")], "fr");
    tap_all(&mut game, &["language", "language-fr"]);
    assert_eq!(game.language(), "fr");
    assert_eq!(visit(&[], "es").language(), "es", "picking the system's language follows the system again");
}

#[test]
fn a_language_that_does_not_arrive_is_not_kept_and_can_be_tried_again() {
    let mut game = Headless::new(&[]);
    game.set_network(Network::Slow);
    tap_all(&mut game, &["language", "language-de"]);
    assert_shows(&mut game, "Loading: Deutsch");
    game.settle();
    game.set_network(Network::Down);
    game.frames(2);
    assert_says(&mut game, "could not be loaded: Deutsch");
    assert_eq!((game.language().as_str(), &game.document().settings.language), ("en", &None));
    game.set_network(Network::Fine);
    game.tap("language-de");
    assert_eq!((game.language().as_str(), game.notice_is_a_problem()), ("de", None));
}

#[test]
fn the_calendar_starts_its_week_and_writes_its_dates_the_local_way() {
    for (tag, date, starts_on_sunday) in [("de", "25. Dezember", false), ("pt-BR", "25 de dezembro", true)] {
        let mut game = Headless::new(&[("lang", tag), ("daily", "2026-12-25")]);
        tap_all(&mut game, &["menu", "calendar"]);
        assert!(game.control("day-25").name.contains(date), "{}", game.control("day-25").name);
        let [sunday, monday] = ["day-6", "day-7"].map(|key| game.control(key).centre());
        assert_eq!(sunday.y == monday.y, starts_on_sunday, "{tag}");
    }
}

#[test]
fn japanese_lines_break_only_at_spaces() {
    let mut game = Headless::new(&[("lang", "ja"), ("lesson", "2")]);
    game.resize(320.0, 568.0);
    let coach = game.written().iter().find(|one| one.words.id() == Some("lesson-2-1")).unwrap();
    assert!(coach.area.height() > 36.0 && !coach.is_cut, "{coach:?}");
}
