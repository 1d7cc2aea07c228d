use nim_night::driver::{Animal, Headless, Level, MemoryStore, Who};

use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, play, tap_all, wait_for_computer};

const ANIMALS: [&str; 8] = [
    "animal-fox",
    "animal-owl",
    "animal-bear",
    "animal-cat",
    "animal-frog",
    "animal-rabbit",
    "animal-panda",
    "animal-penguin",
];

/// Each animal is younger than the next.
pub fn answer_ages(game: &mut Headless) {
    while game.status().starts_with("Who is younger") {
        game.until(|game| has(game, "same-age") && !game.is_shielding());
        let younger = ANIMALS.into_iter().find(|name| has(game, name)).unwrap();
        game.tap(younger);
    }
}

pub fn begin(game: &mut Headless, players: &[&str], options: &[&str]) {
    game.set_frame_time(0.2);
    game.tap("game-night");
    tap_all(game, players);
    tap_all(game, &[&["options"], options, &["done", "start"]].concat());
    answer_ages(game);
    wait_for_computer(game);
}

/// Fox, the younger, against Owl on 3-4-5, with Fox to choose.
pub fn fox_and_owl() -> Headless {
    let mut game = Headless::new(&[]);
    begin(&mut game, &["animal-fox", "animal-owl"], &["table-classic"]);
    game.set_frame_time(0.05);
    game
}

pub fn moves(game: &mut Headless, moves: &[&str]) {
    for keys in moves {
        wait_for_computer(game);
        game.keys(&format!("{keys} Enter"));
    }
    wait_for_computer(game);
}

pub fn play_out(game: &mut Headless) {
    wait_for_computer(game);
    if has(game, "go-second") {
        game.tap("go-second");
        wait_for_computer(game);
    }
    while let Some(step) = Level::Perfect.choose(game.record().game(), 0) {
        play(game, step);
        wait_for_computer(game);
    }
    game.until(|game| has(game, "finish-now") || has(game, "to-the-podium"));
}

fn play_the_night(game: &mut Headless) {
    play_out(game);
    while !has(game, "to-the-podium") {
        let buttons: &[&str] = if has(game, "next-game") { &["next-game"] } else { &["who-is-next", "play"] };
        tap_all(game, buttons);
        play_out(game);
    }
    game.tap("to-the-podium");
    assert_says(game, "The night is over");
}

fn whole_nights(players: usize, games: std::ops::RangeInclusive<usize>) {
    for start in [
        "start-younger-chooses",
        "start-newer-chooses",
        "start-loser-chooses",
        "start-youngest-starts",
        "start-take-turns",
        "start-coin-flip",
    ] {
        let mut game = Headless::new(&[]);
        begin(&mut game, &ANIMALS[..players], &[start]);
        assert_eq!(has(&mut game, "go-first"), start.ends_with("chooses"), "{start}");
        play_the_night(&mut game);

        let night = &game.document().family.nights[0];
        assert!(night.finished && games.contains(&night.results.len()), "{start}: {night:?}");
        let younger_started =
            |players: [Who; 2]| (players[0].animal().unwrap() as usize) < players[1].animal().unwrap() as usize;
        let younger_starts = night.results.iter().filter(|result| younger_started(result.players)).count();
        match start {
            "start-younger-chooses" => assert_eq!(younger_starts, 0, "the younger always chose second"),
            "start-youngest-starts" => assert_eq!(younger_starts, night.results.len()),
            "start-take-turns" => assert!((1..night.results.len()).contains(&younger_starts)),
            _ => {}
        }
    }
}

#[test]
fn whole_nights_for_two_under_each_way_of_starting() {
    whole_nights(2, 2..=3);
}

#[test]
fn whole_nights_for_three_under_each_way_of_starting() {
    whole_nights(3, 3..=3);
}

#[test]
fn whole_nights_for_eight_under_each_way_of_starting() {
    whole_nights(8, 12..=12);
}

#[test]
fn new_players_reach_their_first_move_in_six_taps_and_returning_ones_in_three() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(&mut game, &["game-night", "animal-owl", "animal-fox", "start", "animal-fox", "go-first"]);
    assert_says(&mut game, "Fox’s turn");
    game.set_frame_time(0.2);
    play_the_night(&mut game);

    let mut next_week = Headless::with_store(&[], store);
    tap_all(&mut next_week, &["game-night", "start", "go-second"]);
    assert_says(&mut next_week, "Owl’s turn");
}

#[test]
fn the_younger_chooses_with_the_table_and_rule_in_view_and_can_ask_for_help() {
    let mut game = fox_and_owl();
    for words in ["Fox, you are younger", "last coin loses", "Row C, coin 5 of 5", "Fox: 3 lucky tokens left"] {
        assert_shows(&mut game, words);
    }
    game.keys("a 1 Enter");
    assert_eq!(game.code(), "3-4-5 misere", "nobody moves before the choice");
    game.tap("help-me-choose");
    assert_says(&mut game, "Going first is best");
}

#[test]
fn a_loss_from_the_wrong_seat_earns_a_token_and_points_out_the_help() {
    let mut game = fox_and_owl();
    play_out(&mut game);
    game.tap("next-game");
    assert_shows(&mut game, "try Help me choose");
    assert_shows(&mut game, "Fox: 4 lucky tokens left");
    tap_all(&mut game, &["go-first"]);
    play_out(&mut game);
    game.tap("next-game");
    assert_shows(&mut game, "Game 3: look, then choose");
    assert_shows(&mut game, "Fox: 3 lucky tokens left");
}

#[test]
fn a_token_shows_the_row_then_the_move_and_the_child_makes_it() {
    let mut game = fox_and_owl();
    tap_all(&mut game, &["go-first", "token=Use a lucky token"]);
    assert_says(&mut game, "Try row A");
    game.tap("token=Show the move");
    assert_says(&mut game, "Try taking 2 from row A");
    assert_shows(&mut game, "Fox: 2 lucky tokens left");
    assert_eq!((game.code().as_str(), game.picked_up()), ("3-4-5 misere", 0));
    moves(&mut game, &["a 2"]);
    assert!(!has(&mut game, "token=Use a lucky token"), "Owl has no helping hand");
}

#[test]
fn a_spare_token_asks_sure_before_an_ending_is_thrown_away() {
    for (answer, code, tokens) in [
        ("sure-yes", "3-4-5 misere A3 C3 C1", 3),
        ("sure-use-token", "3-4-5 misere A3 C3", 2),
        ("sure-no", "3-4-5 misere A3 C3", 3),
    ] {
        let mut game = fox_and_owl();
        game.tap("go-first");
        moves(&mut game, &["a 3", "c 3", "c 1"]);
        assert_says(&mut game, "Sure?");
        assert!(!has(&mut game, answer), "a double tap must not answer");
        assert_fits(&mut game, "sure");
        tap_all(&mut game, &[answer]);
        assert_eq!(game.code(), code);
        assert!(!has(&mut game, answer));
        assert_shows(&mut game, &format!("Fox: {tokens} lucky tokens left"));
    }
}

#[test]
fn a_move_can_be_taken_back_only_until_it_is_answered_and_a_result_is_final() {
    let mut game = fox_and_owl();
    game.tap("go-first");
    moves(&mut game, &["a 3", "b 4"]);
    game.keys("u u r");
    assert_eq!(game.code(), "3-4-5 misere A3");
    moves(&mut game, &["b 4", "c 4", "c 1"]);
    game.keys("u");
    game.tap("menu");
    assert!(game.control("restart").disabled);
    assert_eq!((game.code().as_str(), game.document().family.results().count()), ("3-4-5 misere A3 B4 C4 C1", 1));
}

#[test]
fn a_restart_asks_first() {
    let mut game = fox_and_owl();
    game.tap("go-first");
    moves(&mut game, &["a 3"]);
    tap_all(&mut game, &["menu", "restart", "cancel"]);
    assert_eq!(game.code(), "3-4-5 misere A3");
    tap_all(&mut game, &["restart", "yes-restart"]);
    assert_eq!(game.code(), "3-4-5 misere");
}

#[test]
fn a_stray_finger_and_a_double_tap_do_not_make_the_next_move() {
    let mut game = fox_and_owl();
    tap_all(&mut game, &["go-first", "object-a-1"]);
    game.set_frame_time(1.0 / 60.0);
    let [take, stray] = ["take=Take 1 coin", "object-b-1"].map(|name| game.control(name).centre());
    for at in [take, stray, take] {
        game.tap_at(at);
    }
    wait_for_computer(&mut game);
    assert_eq!((game.code().as_str(), game.picked_up()), ("3-4-5 misere A1", 0));
}

#[test]
fn people_join_and_leave_and_finish_now_goes_to_the_podium() {
    let mut game = Headless::new(&[]);
    begin(&mut game, &["animal-fox", "animal-owl", "animal-bear"], &[]);
    play_out(&mut game);
    tap_all(&mut game, &["who-is-next", "join-or-leave", "animal-owl", "animal-cat", "level-clever", "done"]);
    assert_shows(&mut game, "went home");
    game.tap("play");
    answer_ages(&mut game);
    play_out(&mut game);
    tap_all(&mut game, &["finish-now", "yes-finish"]);
    assert_says(&mut game, "The night is over");
    let results = &game.document().family.nights[0].results;
    assert!(results.len() == 2 && !results[1].involves(Who::Person(Animal::Owl)));

    tap_all(&mut game, &["done", "game-night", "record"]);
    assert_shows(&mut game, "25 Dec 2026");
    game.tap("head-to-head");
    assert_shows(&mut game, " – ");
}

#[test]
fn a_computer_level_can_take_a_seat() {
    let mut game = Headless::new(&[]);
    begin(&mut game, &["level-expert", "level-perfect", "animal-fox"], &["start-loser-chooses", "length-best-of-five"]);
    play_the_night(&mut game);
    let night = &game.document().family.nights[0];
    assert_eq!(night.players, [Who::Computer(Level::Perfect), Who::Person(Animal::Fox)]);
    assert_eq!(night.standings()[0].wins, 3);
}

#[test]
fn a_name_is_plain_text_and_a_long_one_is_refused() {
    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["game-night", "animal-fox", "animal-owl", "names"]);
    game.activate("name", Some("{ $name } <b>Ζωή"));
    game.activate("name", Some("twenty-one characters"));
    assert_says(&mut game, "at most 20 characters");
    tap_all(&mut game, &["done", "start", "animal-fox={ $name } <b>Ζωή"]);
    wait_for_computer(&mut game);
    assert_says(&mut game, "{ $name } <b>Ζωή chooses to go first or second");
}

#[test]
fn every_night_screen_fits_every_window_with_eight_players_and_the_widest_name() {
    let mut game = Headless::new(&[]);
    game.set_frame_time(0.2);
    let visit = |game: &mut Headless, buttons: &[&str]| {
        tap_all(game, buttons);
        game.frames(4);
        assert_fits(game, &format!("after {buttons:?}"));
    };
    visit(&mut game, &[&["game-night"][..], &ANIMALS].concat());
    visit(&mut game, &["options", "start-newer-chooses"]);
    visit(&mut game, &["done", "names", "animal-penguin", "hand-always"]);
    game.activate("name", Some(&"W".repeat(20)));
    visit(&mut game, &["delete"]);
    visit(&mut game, &["cancel", "done"]);
    visit(&mut game, &["start"]);
    answer_ages(&mut game);
    visit(&mut game, &[]);
    visit(&mut game, &["help-me-choose"]);
    visit(&mut game, &["go-first"]);
    game.keys("t");
    visit(&mut game, &[]);
    play_out(&mut game);
    visit(&mut game, &[]);
    visit(&mut game, &["who-is-next"]);
    game.tap("play");
    play_the_night(&mut game);
    visit(&mut game, &[]);
    visit(&mut game, &["done", "game-night", "record"]);
    visit(&mut game, &["head-to-head"]);
    visit(&mut game, &["done", "back", "more", "settings", "saved-games"]);
    visit(&mut game, &["erase"]);
}
