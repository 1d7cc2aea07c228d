use nim_night::driver::{Animal, Headless, Level, Who};

use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, play, tap_all, wait_for_computer};

pub const ANIMALS: [&str; 8] = [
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
pub fn line_up(game: &mut Headless) {
    game.frames(1);
    if game.screen() == "Ages" {
        let here: Vec<&str> = ANIMALS.into_iter().filter(|name| has(game, name)).collect();
        tap_all(game, &[&here[..here.len() - 1], &["done"]].concat());
    }
}

/// Whatever is asked after Start, for a night one to one with no warm-up.
pub fn answer_questions(game: &mut Headless) {
    line_up(game);
    if game.screen() == "Formats" {
        tap_all(game, &["format-one-to-one"]);
    }
    if game.screen() == "Table" && game.tonight().number == 0 {
        tap_all(game, &["menu", "skip-warm-up"]);
    }
}

/// Each on its own tab of the options.
pub fn set_options(game: &mut Headless, options: &[&str]) {
    tap_all(game, &["options"]);
    for option in options {
        let tab = match option.split('-').next() {
            Some("table" | "rule") => "tab-tables",
            Some("start" | "length") => "tab-turns",
            _ => "tab-extras",
        };
        tap_all(game, &[tab, option]);
    }
    tap_all(game, &["done"]);
}

pub fn begin(game: &mut Headless, players: &[&str], options: &[&str]) {
    game.set_frame_time(0.2);
    game.tap("game-night");
    tap_all(game, players);
    set_options(game, options);
    tap_all(game, &["start"]);
    answer_questions(game);
    wait_for_computer(game);
}

/// Against advice, if need be.
pub fn take_seat(game: &mut Headless, seat: &str) {
    tap_all(game, &[seat]);
    if has(game, seat) {
        game.wait(1.0);
        game.tap(seat);
    }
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
        take_seat(game, "go-second");
    }
    while let Some(step) = Level::Perfect.choose(game.record().game(), 0) {
        play(game, step);
        wait_for_computer(game);
    }
    game.until(|game| ["finish-now", "to-the-podium", "next-game", "now-for-real"].iter().any(|key| has(game, key)));
}

pub fn play_to_the_last_result(game: &mut Headless) {
    play_out(game);
    while !has(game, "to-the-podium") {
        let buttons: &[&str] = if has(game, "next-game") { &["next-game"] } else { &["who-is-next", "play"] };
        tap_all(game, buttons);
        play_out(game);
    }
}

pub fn play_the_night(game: &mut Headless) {
    play_to_the_last_result(game);
    game.tap("to-the-podium");
    if game.screen() == "PlayOff" {
        tap_all(game, &["finish-as-it-stands"]);
    }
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
    take_seat(&mut game, "go-first");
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
    tap_all(&mut game, &["who-is-next", "join-or-leave", "animal-owl", "animal-cat"]);
    set_options(&mut game, &["level-clever"]);
    tap_all(&mut game, &["done", "figures"]);
    assert_shows(&mut game, "went home");
    game.tap("play");
    answer_questions(&mut game);
    play_out(&mut game);
    tap_all(&mut game, &["finish-now", "yes-finish"]);
    if game.screen() == "PlayOff" {
        tap_all(&mut game, &["finish-as-it-stands"]);
    }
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
    begin(&mut game, &["animal-fox"], &["level-expert", "level-perfect", "start-loser-chooses", "length-best-of-five"]);
    play_the_night(&mut game);
    let night = &game.document().family.nights[0];
    assert_eq!(night.players, [Who::Person(Animal::Fox), Who::Computer(Level::Perfect)]);
    assert_eq!(night.standings()[0].wins, 3);
}

#[test]
fn a_name_is_plain_text_and_a_long_one_is_refused() {
    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["game-night", "animal-fox", "animal-owl", "names"]);
    game.activate("name", Some("{ $name } <b>Ζωή"));
    game.activate("name", Some("twenty-one characters"));
    assert_says(&mut game, "at most 20 characters");
    tap_all(&mut game, &["done", "start", "animal-fox={ $name } <b>Ζωή", "done", "format-one-to-one"]);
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
    visit(&mut game, &["options"]);
    visit(&mut game, &["tab-extras"]);
    visit(&mut game, &["tab-turns", "start-newer-chooses"]);
    visit(&mut game, &["done", "names", "animal-penguin", "hand-always"]);
    game.activate("name", Some(&"W".repeat(20)));
    visit(&mut game, &["delete"]);
    visit(&mut game, &["cancel", "done"]);
    visit(&mut game, &["start"]);
    visit(&mut game, &ANIMALS[..7]);
    visit(&mut game, &["done"]);
    answer_questions(&mut game);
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
