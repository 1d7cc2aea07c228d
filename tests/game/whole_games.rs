use nim_night::driver::{Headless, Level, Seat};

use crate::{against, assert_says, assert_shows, play, tap_all, two_people, wait_for_computer};

pub fn play_perfectly_to_the_end(game: &mut Headless) {
    wait_for_computer(game);
    while let Some(step) = Level::Perfect.choose(game.record().game(), 0) {
        play(game, step);
        wait_for_computer(game);
    }
    assert_eq!(game.turn(), "over");
}

#[test]
fn the_right_seat_wins_each_named_table_against_perfect() {
    for (code, first) in [("marienbad", "opponent"), ("classic", "you"), ("21 game", "opponent"), ("thirteen", "you")] {
        let mut game = Headless::new(&[("game", code), ("opponent", "perfect"), ("first", first)]);
        game.set_frame_time(0.1);
        play_perfectly_to_the_end(&mut game);
        assert_says(&mut game, "You win!");
    }
}

#[test]
fn the_wrong_seat_loses_and_the_rematch_asks_again() {
    let mut game = against("perfect", "marienbad");
    game.set_frame_time(0.1);
    play_perfectly_to_the_end(&mut game);
    game.settle();
    assert_shows(&mut game, "Sage wins!");
    assert_shows(&mut game, "You took the last matchstick, and the last one loses.");

    tap_all(&mut game, &["rematch", "go-second"]);
    assert_eq!((game.code().as_str(), game.turn()), ("1-3-5-7 misere", "computer"));
    play_perfectly_to_the_end(&mut game);
    assert_eq!(game.record().winner(), Some(Seat::Home));
    game.settle();
    game.tap("rematch");
    assert_eq!(game.record().chooser(), Some(Seat::Home));
}

#[test]
fn the_rule_limit_turn_count_and_last_move_stay_in_view() {
    let mut game = two_people("7-2 max3 normal B1");
    game.keys("a 3 4");
    for words in [
        "Whoever takes the last coin wins",
        "Take 1 to 3 a turn",
        "7 − 3 = 4",
        "Fox took 1 from row B.",
        "Row B: 1 coin",
    ] {
        assert_shows(&mut game, words);
    }
    assert_eq!(game.control("take=Take 3 coins").description.as_deref(), Some("Owl’s turn"));
    assert_eq!(game.twins().iter().filter(|twin| twin.is_control() && twin.name.starts_with("Take")).count(), 1);
    game.keys("1");
    game.control("take=Take 1 coin");
}

#[test]
fn the_computer_pauses_then_holds_its_objects_before_it_takes_them() {
    let mut game = against("perfect", "9 misere A1");
    assert!(game.until(|game| game.picked_up() > 0) > 0.5);
    assert!(game.picked_up() < 7, "it picks them up one by one");
    game.until(|game| game.pieces().iter().filter(|piece| piece.lift > 0.9 && !piece.flying).count() == 7);
    assert_eq!(game.code(), "9 misere A1");
    wait_for_computer(&mut game);
    assert_eq!(game.code(), "9 misere A1 A7");
}

#[test]
fn a_seed_fixes_the_computers_moves_and_the_coin_flip() {
    let opening = |seed: &str| {
        let mut game = Headless::new(&[("game", "9-10-11"), ("first", "flip"), ("seed", seed)]);
        game.set_frame_time(0.2);
        assert_eq!(game.turn(), "computer", "no input is promised during the toss");
        wait_for_computer(&mut game);
        game.code()
    };
    let openings = ["1", "2", "3", "4", "5", "6"].map(opening);
    assert!(openings.iter().any(|code| code == "9-10-11 misere"), "you start sometimes: {openings:?}");
    let (seed, moved) = (1..).zip(&openings).find(|(_, code)| *code != "9-10-11 misere").expect("so does the computer");
    assert_eq!(&opening(&seed.to_string()), moved);
}

#[test]
fn a_quick_player_need_not_wait_for_the_toss() {
    let mut game = Headless::new(&[("game", "3-4-5"), ("first", "flip"), ("opponent", "human")]);
    game.keys("b 2 Enter");
    assert_eq!(game.code(), "3-4-5 misere B2");
}

#[test]
fn a_win_earns_a_star_on_that_table_and_offers_the_next_level() {
    let mut game = against("beginner", "classic");
    game.set_frame_time(0.1);
    play_perfectly_to_the_end(&mut game);
    tap_all(&mut game, &["next-opponent=Next: Casual"]);
    assert_eq!((game.code().as_str(), game.turn()), ("3-4-5 misere", "human"));
    assert_shows(&mut game, "Casual");

    tap_all(&mut game, &["menu", "new-game", "table-classic"]);
    let has_star = |game: &mut Headless, level| game.control(level).description.unwrap().contains("star");
    assert_eq!([has_star(&mut game, "level-beginner"), has_star(&mut game, "level-casual")], [true, false]);
    tap_all(&mut game, &["back", "table-marienbad"]);
    assert!(!has_star(&mut game, "level-beginner"));
}
