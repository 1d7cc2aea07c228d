//! Records are true.

use nim_night::driver::{Headless, MemoryStore};

use crate::night::{answer_questions, begin, fox_and_owl, moves, play_out, take_seat};
use crate::quota::{Quota, with_nights};
use crate::screens::assert_fits;
use crate::teaching::{play_best, solve_step};
use crate::{assert_says, assert_shows, has, reloaded, tap_all, wait_for_computer};

/// Fox against Owl on 3-4-5, with Fox to move.
fn in_a_night() -> (Headless, MemoryStore) {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    begin(&mut game, &["animal-fox", "animal-owl"], &["table-classic"]);
    game.tap("go-first");
    (game, store)
}

fn results(store: &MemoryStore) -> usize {
    Headless::with_store(&[], store.clone()).document().family.results().count()
}

#[test]
fn a_deleted_winner_keeps_the_first_place() {
    let (mut game, _) = in_a_night();
    play_out(&mut game);
    tap_all(&mut game, &["finish-now", "yes-finish", "done", "game-night", "names", "animal-fox", "delete"]);
    tap_all(&mut game, &["yes-delete", "done", "record"]);
    assert_shows(&mut game, "Someone won");
    let night = format!("night-{}", game.document().family.nights[0].id);
    game.tap(&night);
    assert_says(&mut game, "First place: Someone");
    assert_shows(&mut game, "2. Owl");
}

#[test]
fn a_child_who_joins_in_mid_night_gets_tokens() {
    let mut game = Headless::new(&[]);
    begin(&mut game, &["animal-owl", "animal-bear"], &[]);
    play_out(&mut game);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "animal-fox", "done", "play"]);
    answer_questions(&mut game);
    assert_shows(&mut game, "Fox: 3 lucky tokens left");
}

#[test]
fn corrections_reach_the_game_that_is_dealt() {
    let mut game = fox_and_owl();
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "names", "animal-fox", "ask-age-again", "done"]);
    tap_all(&mut game, &["options", "table-marienbad", "done", "done", "continue", "animal-owl", "done"]);
    wait_for_computer(&mut game);
    assert_eq!(game.code(), "1-3-5-7 misere");
    assert_shows(&mut game, "Owl, you are younger");
    assert_shows(&mut game, "Owl: 3 lucky tokens left");

    take_seat(&mut game, "go-first");
    moves(&mut game, &["a 1"]);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "names", "animal-fox", "hand-always", "done"]);
    tap_all(&mut game, &["options", "table-classic", "done", "done", "continue"]);
    assert_eq!(game.code(), "1-3-5-7 misere A1");
    assert_shows(&mut game, "Fox: 3 lucky tokens left");
}

#[test]
fn a_night_left_open_offers_to_carry_on_or_start_afresh() {
    for (way_in, answer, days) in [
        (&["next-game"][..], "carry-on", &[("2026-12-25", "2027-01-01")][..]),
        (&["menu", "main-menu", "continue"], "carry-on", &[("2026-12-25", "2027-01-01")]),
        (
            &["menu", "main-menu", "game-night"],
            "start-afresh",
            &[("2026-12-25", "2026-12-25"), ("2027-01-01", "2027-01-01")],
        ),
    ] {
        let (mut game, _) = in_a_night();
        play_out(&mut game);
        game.set_today(|| "2027-01-01".to_owned());
        tap_all(&mut game, way_in);
        assert_says(&mut game, "The game night of 25 Dec 2026 is still open");
        assert_fits(&mut game, "a night left open");
        tap_all(&mut game, &[answer, if answer == "carry-on" { "play" } else { "start" }]);
        play_out(&mut game);
        let nights = &game.document().family.nights;
        assert_eq!(nights.iter().map(|night| (night.date.as_str(), night.latest_day())).collect::<Vec<_>>(), days);
        assert_eq!(game.document().family.results().count(), 2);
    }
}

#[test]
fn a_reloaded_tab_from_an_earlier_game_of_the_night_catches_up() {
    let (mut stale, store) = in_a_night();
    moves(&mut stale, &["a 1"]);
    Headless::with_store(&[("game", "5-6"), ("opponent", "human")], store.clone()).keys("a 2 Enter");
    let mut other = reloaded(&stale, store.clone());
    play_out(&mut other);
    tap_all(&mut other, &["next-game", "go-first"]);
    let saved = other.document().clone();

    let mut game = reloaded(&stale, store.clone());
    assert_says(&mut game, "out of step");
    assert_eq!((game.screen().as_str(), game.document()), ("Standings", &saved));
    tap_all(&mut other, &["menu", "standings", "finish-now", "yes-finish"]);
    let mut game = reloaded(&stale, store);
    assert_says(&mut game, "That game night has ended");
    assert_eq!((game.screen().as_str(), &game.document().game), ("Podium", &saved.game));
}

#[test]
fn a_nights_link_on_another_device_says_that_it_is_a_single_game() {
    let (game, _) = in_a_night();
    assert_says(&mut reloaded(&game, MemoryStore::default()), "this game is a single one");
}

#[test]
fn a_tab_that_is_behind_catches_up_or_says_so_and_a_game_counts_once() {
    for (elsewhere, words, screen, games) in [
        ("a move", "went on in another window", "Table", 0),
        ("the game", "out of step", "Standings", 1),
        ("the night", "has ended", "Podium", 1),
    ] {
        let (mut behind, store) = in_a_night();
        moves(&mut behind, &["a 3", "b 4"]);
        let mut other = reloaded(&behind, store.clone());
        moves(&mut other, &["c 4"]);
        if elsewhere != "a move" {
            play_out(&mut other);
        }
        if elsewhere == "the night" {
            tap_all(&mut other, &["finish-now", "yes-finish"]);
        }
        behind.keys("c 5 Enter Enter");
        assert_says(&mut behind, words);
        assert_eq!((behind.screen().as_str(), results(&store)), (screen, games), "{elsewhere}");
        assert!(screen != "Table" || behind.code() == other.code());
    }
}

#[test]
fn a_star_is_only_for_a_win_with_no_help() {
    for (code, keys, stars) in [
        ("2-3 normal", "", 1),
        ("2-3 normal", "x", 0),
        ("2-3 normal", "x x", 0),
        ("2-3 normal", "?", 0),
        ("2-3 normal B1 A1", "", 0),
        ("2-3 normal B1", "", 0),
    ] {
        // Each move is made after a reload, which must neither cost the star nor hide the help.
        let store = MemoryStore::default();
        let mut game = Headless::with_store(&[("game", code), ("opponent", "perfect")], store.clone());
        keys.split_whitespace().for_each(|key| game.keys(key));
        wait_for_computer(&mut game);
        while game.turn() != "over" {
            game = reloaded(&game, store.clone());
            play_best(&mut game);
        }
        game.until(|game| has(game, "rematch"));
        assert_eq!(game.twins().iter().any(|twin| twin.name.contains("Win with no help")), stars == 0);
        assert_eq!(game.document().family.stars.len(), stars, "{code} {keys}");
    }
}

#[test]
fn a_win_after_a_review_showed_the_move_earns_no_star() {
    let mut game = Headless::new(&[("game", "3 normal"), ("opponent", "perfect")]);
    game.keys("1 Enter");
    tap_all(&mut game, &["review", "review-try"]);
    play_best(&mut game);
    assert_eq!((game.turn(), game.document().family.stars.len()), ("over", 0));
}

#[test]
fn a_link_with_the_winning_moves_in_it_changes_no_progress() {
    let mut puzzle = Headless::new(&[("puzzle", "1")]);
    play_best(&mut puzzle);
    let mut exhibit = Headless::new(&[("exhibit", "nimatron")]);
    exhibit.set_frame_time(0.2);
    solve_step(&mut exhibit, &mut |_| {});
    let mut lesson = Headless::new(&[("lesson", "2")]);
    play_best(&mut lesson);
    for (game, is_solved) in [(puzzle, true), (exhibit, true), (lesson, false)] {
        assert_eq!(!game.document().learning.progress.is_empty(), is_solved);
        let mut elsewhere = reloaded(&game, MemoryStore::default());
        solve_step(&mut elsewhere, &mut |_| {});
        assert_eq!(elsewhere.document().learning, Default::default());
    }
}

#[test]
fn a_reload_in_the_middle_of_a_step_does_not_cost_its_credit() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[("lesson", "2")], store.clone());
    game.keys("1 Enter");
    let mut game = reloaded(&game, store);
    solve_step(&mut game, &mut |_| {});
    assert_eq!(game.document().progress().next_step(2), 2);
}

#[test]
fn an_empty_record_says_what_will_appear_even_in_mid_night() {
    let mut game = fox_and_owl();
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "record", "head-to-head"]);
    assert_shows(&mut game, "your score will be kept here");
    tap_all(&mut game, &["done", "done", "continue"]);
    play_out(&mut game);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "record", "past-nights"]);
    assert_shows(&mut game, "its podium will be kept here");
}

#[test]
fn a_long_record_goes_by_years() {
    let mut game = Headless::with_store(&[], Quota::holding(&with_nights(480)));
    tap_all(&mut game, &["game-night", "record"]);
    assert_shows(&mut game, "22 Dec 2026");
    assert_fits(&mut game, "ten years");
    tap_all(&mut game, &["year-less"; 9]);
    assert_shows(&mut game, "22 Dec 2017");
    assert!(game.control("year-less").disabled);
}
