use nim_night::driver::{Day, Game, Headless, MemoryStore, table_of};

use crate::journey::{finish, make_moves, visit};
use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, reloaded, tap_all, wait_for_computer};

/// The headless game's.
const TODAY: &str = "2026-12-25";

fn code_of(date: &str) -> String {
    Game::new(table_of(Day::read(date).unwrap())).to_string()
}

fn today() -> (Headless, MemoryStore) {
    let store = MemoryStore::default();
    let mut game = visit(&[], &store);
    game.tap("todays-table");
    (game, store)
}

fn days_won(game: &Headless) -> Vec<String> {
    game.document().traveller().days_won().map(|day| day.to_string()).collect()
}

#[test]
fn a_first_try_has_no_help_and_no_way_back() {
    let (mut game, _) = today();
    assert_eq!(game.code(), code_of(TODAY));
    make_moves(&mut game, true, 1);
    wait_for_computer(&mut game);
    let before = game.code();
    game.keys("u ?");
    assert_says(&mut game, "Hints and X-ray are off");
    tap_all(&mut game, &["menu"]);
    assert!(game.control("restart").disabled && game.code() == before);
}

#[test]
fn the_first_try_counts_and_later_ones_are_practice() {
    let (mut game, store) = today();
    finish(&mut game, false);
    assert_shows(&mut game, "That table was one for going");
    assert!(
        game.control("practise").area[2] > game.control("share").area[2],
        "after a loss, playing again comes first"
    );
    game.tap("practise");
    make_moves(&mut game, true, 1);
    wait_for_computer(&mut game);
    let mut later = reloaded(&game, store.clone());
    assert!(later.code() == game.code() && has(&mut later, "hint"));
    finish(&mut later, true);
    assert!(days_won(&later).is_empty() && !has(&mut later, "share"));

    let mut game = visit(&[], &store);
    tap_all(&mut game, &["todays-table", "share"]);
    let lines: Vec<&str> = game.shared()[0].lines().collect();
    assert_eq!(
        [lines[0], lines[2], lines[3]],
        ["Nim Night 25 Dec 2026", "Sage won this one.", "nim-night --daily 2026-12-25"]
    );
    assert!(lines[1].starts_with("❌⬜") && lines[1].chars().skip(1).all(|mark| mark == '⬜'));
}

#[test]
fn a_shared_win_has_a_mark_for_the_seat_and_for_each_move() {
    let (mut game, _) = today();
    finish(&mut game, true);
    let moves = (game.record().game().moves().len() + 1 - game.record().starter().index()) / 2;
    game.tap("share");
    assert!(game.shared()[0].contains(&format!("\n{}\nI beat Sage!", "✅".repeat(1 + moves))), "{:?}", game.shared());
    assert_fits(&mut game, "share");
}

#[test]
fn midnight_and_a_clock_set_back_lose_nothing() {
    let (mut game, store) = today();
    make_moves(&mut game, true, 1);
    wait_for_computer(&mut game);
    let begun = game.code();
    game.set_today(|| "2026-12-26".to_owned());
    tap_all(&mut game, &["menu", "main-menu", "todays-table"]);
    assert_eq!(game.code(), code_of("2026-12-26"));
    finish(&mut game, true);
    tap_all(&mut game, &["calendar", "day-25", "continue"]);
    assert_eq!(game.code(), begun);
    finish(&mut game, true);
    assert_eq!(days_won(&game), [TODAY, "2026-12-26"]);

    let mut earlier = visit(&[], &store);
    earlier.tap("todays-table");
    assert_shows(&mut earlier, "2 days in a row!");
    assert_eq!(earlier.control("day-26").description.as_deref(), Some("Won, A riddle is waiting"));
    assert!(!has(&mut earlier, "day-27"));
    assert_fits(&mut earlier, "calendar");
    tap_all(&mut earlier, &["previous-month", "day-2", "play"]);
    assert_eq!(earlier.code(), code_of("2026-11-02"));
}

#[test]
fn a_friends_address_gives_the_table_and_none_of_their_moves() {
    let (mut friend, _) = today();
    finish(&mut friend, true);
    // The page drops `kept` from an address that was copied from elsewhere.
    let link = friend.record().link();
    let link: Vec<_> = link.iter().filter(|(name, _)| *name != "kept").map(|(name, value)| (*name, &**value)).collect();
    let mut game = Headless::new(&link);
    assert_eq!(game.code(), code_of(TODAY));
    assert_shows(&mut game, "first try");
}

#[test]
fn a_day_finished_in_one_window_is_practice_in_the_other() {
    let (mut one, store) = today();
    let mut other = visit(&[("daily", "today")], &store);
    finish(&mut one, false);
    finish(&mut other, true);
    assert_shows(&mut other, "only practice");
    assert!(days_won(&visit(&[], &store)).is_empty());
}

#[test]
fn a_day_that_has_not_begun_anywhere_is_only_practice() {
    let store = MemoryStore::default();
    for (date, won) in [("2027-03-01", 0), ("2026-12-27", 0), ("2026-12-26", 1)] {
        let mut game = visit(&[("daily", date)], &store);
        finish(&mut game, true);
        assert_eq!(days_won(&reloaded(&game, store.clone())).len(), won, "{date}");
    }
}

#[test]
fn yesterdays_result_offers_the_new_table() {
    let (mut game, _) = today();
    finish(&mut game, true);
    assert!(!has(&mut game, "todays-table"));
    game.set_today(|| "2026-12-26".to_owned());
    game.settle();
    assert_fits(&mut game, "yesterday's result");
    game.tap("todays-table");
    assert_eq!(game.code(), code_of("2026-12-26"));
}
