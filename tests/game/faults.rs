//! One test for each fault seen in other Nim games.

use nim_night::driver::{Game, Headless, Level, Limits, PickIntent, Seat};

use crate::{against, assert_says, assert_shows, two_people, wait_for_computer};

#[test]
fn the_computer_never_takes_nothing_even_when_lost() {
    for level in Level::ALL {
        let mut game = against(level.key(), "2-3 normal B1");
        game.set_frame_time(0.2);
        wait_for_computer(&mut game);
        assert!(game.record().position().rows().iter().sum::<u32>() < 4, "{level:?}");
        let last_one = Game::parse("1 misere", Limits::TABLE).unwrap();
        assert_eq!(level.choose(&last_one, 0).map(|step| step.count), Some(1));
    }
}

#[test]
fn emptying_the_table_wins_or_loses_as_the_words_on_screen_say() {
    for (code, rule, winner, verdict) in [
        ("3 normal", "last coin wins", Seat::Home, "Fox wins!"),
        ("3 misere", "last coin loses", Seat::Guest, "Owl wins!"),
    ] {
        let mut game = two_people(code);
        assert_shows(&mut game, rule);
        game.keys("3 Enter");
        assert_eq!(game.record().winner(), Some(winner));
        assert_says(&mut game, verdict);
    }
}

#[test]
fn taking_more_than_remains_is_refused() {
    let mut game = two_people("3-4-5");
    game.keys("a 4");
    assert_says(&mut game, "row A has only 3 left");
    game.keys("Enter");
    assert_eq!(game.code(), "3-4-5 misere");
}

#[test]
fn the_computers_last_move_ends_the_game() {
    let mut game = against("beginner", "3 normal A1");
    wait_for_computer(&mut game);
    assert_eq!(game.turn(), "over");
    assert_says(&mut game, "Pip wins! Pip took the last coin");
}

#[test]
fn input_during_the_computers_turn_does_not_count() {
    let mut game = against("perfect", "3-4-5 normal C1");
    game.tap("object-b-1");
    assert_says(&mut game, "Wait, it’s Sage’s turn");
    game.keys("b 2 Enter");
    assert_eq!(game.picked_up(), 0);
    game.until(|game| game.picked_up() == 1);
    game.keys("Enter");
    game.tap("take=Take coins");
    wait_for_computer(&mut game);
    assert_eq!((game.code().as_str(), game.picked_up()), ("3-4-5 normal C1 A3", 0));
}

#[test]
fn putting_back_the_only_picked_object_leaves_nothing_to_take() {
    let mut game = two_people("3-4-5");
    game.tap("object-b-2");
    game.tap("object-b-2");
    assert!(game.control("take=Take coins").disabled);
    game.tap("take=Take coins");
    assert_says(&mut game, "Pick some coins first");
    assert_eq!(game.code(), "3-4-5 misere");
}

#[test]
fn take_does_nothing_after_the_end() {
    let mut game = two_people("2 normal");
    game.keys("2 Enter Enter");
    game.settle();
    game.keys("a 1 Space Right Down");
    game.intend(PickIntent::Take);
    game.tap("dish-home");
    assert_eq!((game.code().as_str(), game.turn()), ("2 normal A2", "over"));
}

#[test]
fn the_level_picker_says_what_each_level_knows() {
    let mut game = Headless::new(&[]);
    crate::tap_all(&mut game, &["choose-a-game", "table-classic"]);
    let mut descriptions = Vec::new();
    for name in ["Beginner", "Casual", "Clever", "Expert", "Perfect"] {
        let key = format!("level-{}={name}", name.to_lowercase());
        let card = game.control(&key);
        assert!(!descriptions.contains(&card.description));
        descriptions.push(card.description);
    }
    assert_shows(&mut game, descriptions[0].as_deref().unwrap());
    crate::tap_all(&mut game, &["level-perfect"]);
    assert_shows(&mut game, "Perfect");
}

#[test]
fn the_computer_states_what_happened_and_never_taunts() {
    let mut game = against("perfect", "3 normal A1");
    wait_for_computer(&mut game);
    let facts = "Sage the Perfect took 2 coins. Sage wins! Sage took the last coin, and the last one wins.";
    assert_eq!(game.status(), format!("{facts} Sage says: Every game teaches. Again?"));
}
