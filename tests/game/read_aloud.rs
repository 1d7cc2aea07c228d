use nim_night::driver::{Headless, MemoryStore, Slot, Store};

use crate::journey::finish;
use crate::{against, assert_says, assert_shows, has, tap_all, wait_for_computer};

fn after_a_first_move() -> MemoryStore {
    let store = MemoryStore::default();
    Headless::with_store(&[("game", "1"), ("opponent", "human")], store.clone()).keys("1 Enter");
    store
}

fn reading_unasked(link: &[(&str, &str)]) -> Headless {
    let store = after_a_first_move();
    tap_all(&mut Headless::with_store(&[], store.clone()), &["more", "settings", "always-read-aloud"]);
    let mut game = Headless::with_store(link, store);
    game.set_frame_time(0.2);
    game
}

#[test]
fn the_speaker_reads_the_remark_the_rule_the_turn_and_a_hint_and_only_when_pressed() {
    let mut game = Headless::with_store(&[("game", "7 max2 normal"), ("opponent", "beginner")], after_a_first_move());
    game.settle();
    assert_eq!(game.spoken(), [""; 0]);
    game.tap("read-aloud");
    assert_eq!(
        game.spoken(),
        ["Pip says: Squeak! I’m Pip. Let’s play! Whoever takes the last coin wins. Take 1 or 2 a turn. Your turn."]
    );
    game.keys("?");
    tap_all(&mut game, &["read-aloud"]);
    assert!(matches!(&game.spoken()[..], [line] if line.starts_with("Yes, you can win from here!")));
}

#[test]
fn unasked_it_reads_each_thing_once_and_lets_the_computer_finish_first() {
    let mut game = reading_unasked(&[("game", "1-1-5 normal"), ("opponent", "perfect"), ("seed", "7")]);
    game.settle();
    assert!(matches!(&game.spoken()[..], [line] if line.ends_with("Whoever takes the last coin wins. Your turn.")));
    game.keys("c 3");
    game.settle();
    assert_eq!(game.spoken(), [""; 0], "picking up is not read");
    game.keys("Enter");
    wait_for_computer(&mut game);
    game.settle();
    assert_eq!(game.spoken(), ["Sage took 2 coins from row C. Your turn."]);
}

#[test]
fn a_lesson_is_read_and_its_rows_are_not_read_as_a_date() {
    let mut game = reading_unasked(&[("lesson", "1")]);
    game.settle();
    assert!(game.spoken()[0].starts_with("Pick all three coins, then press Take."));
    let mut game = reading_unasked(&[("game", "1-2-4 normal"), ("opponent", "human")]);
    game.keys("? ? ?");
    assert!(game.spoken().last().unwrap().contains("to leave 1, 2, 3."));
}

#[test]
fn mute_another_screen_and_another_language_cut_it_off() {
    let mut game = against("beginner", "3-4-5");
    game.tap("read-aloud");
    game.spoken();
    game.keys("m");
    game.tap("read-aloud");
    assert_eq!(game.spoken(), [""]);
    assert_says(&mut game, "Sound off");
    game.keys("m");
    tap_all(&mut game, &["read-aloud", "menu", "how-to-play", "read-aloud"]);
    assert!(matches!(&game.spoken()[..], [_, hush, rules] if hush.is_empty() && rules.contains("Drag them")));
    game.set_language(nim_night::driver::Locale::closest_to("de").unwrap().catalogue());
    game.frames(2);
    assert_eq!(game.spoken(), [""]);
}

#[test]
fn with_no_voice_settings_says_so_and_no_button_is_shown() {
    let mut game = reading_unasked(&[("game", "3-4-5")]);
    game.set_voice(false);
    game.settle();
    game.spoken();
    assert!(!has(&mut game, "read-aloud"));
    tap_all(&mut game, &["menu", "settings"]);
    assert_shows(&mut game, "no voice for English");
    assert!(!has(&mut game, "always-read-aloud") && game.spoken().is_empty());
}

#[test]
fn the_first_chapter_is_told_aloud_from_play_to_the_next_room() {
    let mut game = Headless::new(&[("seed", "3")]);
    game.set_frame_time(0.2);
    tap_all(&mut game, &["more", "settings", "always-read-aloud", "done", "play"]);
    assert!(game.spoken().join(" ").contains("its lights go out"));
    for (tip, on) in [("You go first", "next-table"), ("just one row", "next-table"), ("wide awake", "open-it")] {
        game.settle();
        let opening = game.spoken().join(" ");
        assert!(opening.contains(tip) && opening.ends_with("Your turn."), "{opening}");
        assert_eq!(opening.contains("Drag them to your dish"), tip == "You go first", "{opening}");
        finish(&mut game, true);
        let ending = game.spoken().pop().unwrap();
        assert!(ending.contains("You win!") && (tip != "You go first" || ending.contains("Pip says:")), "{ending}");
        game.tap(on);
        if tip == "You go first" {
            assert!(game.spoken().join(" ").contains("I am Sage"));
            tap_all(&mut game, &["skip"]);
        }
    }
    tap_all(&mut game, &["onward"]);
    game.settle();
    let walk = game.spoken().join(" ");
    assert!(["Party hat", "every lamp is lit", "Biscuit says:"].iter().all(|words| walk.contains(words)), "{walk}");
}

#[test]
fn a_question_is_read_with_its_answers() {
    let mut game = reading_unasked(&[("journey", "after-you")]);
    game.settle();
    let question = game.spoken().join(" ");
    assert!(
        question.contains("If the rows are twins") && question.ends_with("You choose to go first or second."),
        "{question}"
    );
    let mut game = reading_unasked(&[("lesson", "3")]);
    game.settle();
    assert!(game.spoken()[0].contains("can you win? I can win, I cannot."));
}

#[test]
fn a_newcomer_is_offered_it_with_a_large_picture_that_covers_no_object() {
    for [width, height] in [[320.0, 568.0], [568.0, 320.0], [960.0, 600.0]] {
        let store = MemoryStore::default();
        let mut game = Headless::with_store(&[], store.clone());
        game.resize(width, height);
        tap_all(&mut game, &["play", "skip"]);
        game.settle();
        let offer = game.control("read-to-me").rect();
        let mut objects = game.twins().into_iter().filter(|twin| twin.key.starts_with("object-"));
        assert!(offer.width() >= 52.0 && objects.all(|object| object.rect().intersect(offer).is_empty()));
        tap_all(&mut game, &["read-to-me"]);
        assert!(matches!(&game.spoken()[..], [line] if line.ends_with("Your turn.")) && !has(&mut game, "read-to-me"));
        assert!(Headless::with_store(&[], store).spoken().join(" ").contains("The gold button says: "));
    }
    let mut game = Headless::with_store(&[("game", "3"), ("opponent", "beginner")], after_a_first_move());
    game.settle();
    assert!(!has(&mut game, "read-to-me"));
}

#[test]
fn on_a_table_that_already_has_moves_the_offer_covers_no_letter_or_rule() {
    let mut offers = 0;
    for code in ["1-3-5-7 D2", "3-4-5 C4", "2-9 B8", "7-9t134-5k mixed C1@2", "21 game A3"] {
        for [width, height] in [[320.0, 568.0], [360.0, 640.0], [568.0, 320.0], [640.0, 360.0]] {
            let mut game = Headless::new(&[("game", code), ("opponent", "beginner"), ("first", "opponent")]);
            game.resize(width, height);
            game.settle();
            let twins = game.twins();
            let Some(offer) = twins.iter().find(|twin| twin.key == "read-to-me").map(|twin| twin.rect()) else {
                continue;
            };
            offers += 1;
            for letter in twins.iter().filter(|twin| twin.key.starts_with("row-") || twin.key.starts_with("rule-")) {
                assert!(!offer.inflate(8.0).contains(letter.rect().center()), "{code} at {width}: {}", letter.key);
            }
        }
    }
    assert!(offers >= 8, "{offers}");
}

#[test]
fn every_screen_of_the_tour_says_something() {
    let mut game = reading_unasked(&[]);
    let mut silent = Vec::new();
    for key in crate::access::tour() {
        let before = game.screen();
        game.spoken();
        tap_all(&mut game, &[&key]);
        game.settle();
        silent.extend((game.screen() != before && game.spoken().concat().is_empty()).then(|| game.screen()));
    }
    assert_eq!(silent, [""; 0]);
}

#[test]
fn the_advice_after_a_loss_is_read() {
    let mut game = reading_unasked(&[("game", "1-2 normal"), ("opponent", "perfect")]);
    game.keys("a 1 Enter");
    game.until(|game| game.turn() == "over");
    game.settle();
    let advice = game.twins().into_iter().find_map(|twin| twin.description.filter(|it| it.contains("row B"))).unwrap();
    assert!(game.spoken().pop().unwrap().contains(&advice));
}

#[test]
fn no_lesson_opens_by_saying_a_sentence_twice() {
    for lesson in 1..=nim_night::driver::Lesson::count() {
        let mut game = reading_unasked(&[("lesson", &lesson.to_string())]);
        game.frames(3);
        let words = game.spoken().remove(0) + " ";
        let sentences: Vec<&str> = words.split_terminator(". ").collect();
        assert!((1..sentences.len()).all(|nth| !sentences[..nth].contains(&sentences[nth])), "{words}");
    }
}

#[test]
fn where_the_voice_may_be_a_servers_no_typed_name_is_spoken() {
    for is_private in [true, false] {
        let mut store = MemoryStore::default();
        let save = include_str!("../saves/version-1.json").replace("\"muted\": false", "\"reads_aloud\": true");
        store.write(Slot::Save, Some(save.as_bytes())).unwrap();
        let mut game = Headless::with_store(&[], store);
        game.set_frame_time(0.2);
        if !is_private {
            game.doubt_the_voice();
        }
        tap_all(&mut game, &["continue", "menu", "standings", "finish-now", "yes-finish"]);
        game.settle();
        let words = game.spoken().join(" ");
        assert_eq!((words.contains("Zoë"), words.contains("Fox")), (is_private, !is_private), "{words}");
    }
}
