use nim_night::driver::{Game, Level, Limits, Position, Rule, dice};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game;

#[test]
fn reads_codes_as_people_type_them() {
    for (typed, written) in [
        ("3-4-5", "3-4-5 misere"),
        ("3–4—5 NORMAL", "3-4-5 normal"),
        ("[3, 4, 5]", "3-4-5 misere"),
        ("(3;4;5) Misère", "3-4-5 misere"),
        ("3 4 5 mise\u{300}re", "3-4-5 misere"),
        ("\u{a0} 3 - 4\u{a0}-5\tMISÈRE  a2 ", "3-4-5 misere A2"),
        ("3,4,5,,", "3-4-5 misere"),
        ("0-4-0 normal", "0-4-0 normal"),
        ("21 misere max 3 a3, a1", "21 max3 misere A3 A1"),
        ("21", "21 misere"),
        ("21 Game", "21 max3 misere"),
        ("21 game normal A1", "21 max3 normal A1"),
        ("Marienbad D3 B1", "1-3-5-7 misere D3 B1"),
        ("classic normal", "3-4-5 normal"),
        ("3-4-5 normal A2.", "3-4-5 normal A2"),
        ("“3-4-5 normal”!", "3-4-5 normal"),
        ("3-4-5 A2 First Opponent", "3-4-5 misere A2"),
        ("thirteen", "13 max2 normal"),
        ("thirteen misere", "13 max2 misere"),
    ] {
        assert_eq!(game(typed).to_string(), written, "{typed:?}");
    }
}

#[test]
fn names_the_cause_of_each_refusal() {
    for (typed, cause) in [
        ("3-3 B4", "row B has only 3 left"),
        ("1-3-5-7 E1", "there is no row E"),
        ("21 max3 A4", "at most 3 a turn"),
        ("0-0", "nothing on the table"),
        ("", "start with the rows"),
        ("normal", "start with the rows"),
        ("1,000", "leading zero"),
        ("3-4 A0", "take at least 1"),
        ("1 A1 A1", "move 2: the game is already over"),
        ("1-2 A1 A1", "row A is empty"),
        ("-3", "missing or negative"),
        ("3,-4", "missing or negative"),
        ("3,,5", "missing or negative"),
        ("3-4-", "missing or negative"),
        ("3.5", "“.” does not belong"),
        ("3 \u{1b}[2J", "“\\u{1b}” does not belong"),
        ("3-4 nromal", "“nromal” is not"),
        ("(3 4", "brackets"),
        ("3 4)", "brackets"),
        ("3 first me", "“first” is not"),
        ("3 max", "“max” needs a number"),
        ("3 max0", "from 1 to 40"),
        ("3 max41", "from 1 to 40"),
        ("3 normal misere", "one rule"),
        ("3 max1 max2", "one take limit"),
        ("3 A1 normal", "before the moves"),
        ("3 normal 4", "rows must come first"),
        ("1 1 1 1 1 1 1 1 1", "at most 8 rows"),
        ("2-41", "row B can hold at most 40"),
        ("99999999999999999999999", "row A can hold at most 40"),
        ("40-40-21", "at most 100 objects in all, not 101"),
        (&" ".repeat(64 * 1024 + 1), "64 KiB"),
    ] {
        let message = Game::parse(typed, Limits::TABLE).expect_err(typed).to_string();
        assert!(message.contains(cause), "{typed:?} gave {message:?}");
    }
}

#[test]
fn the_solver_takes_larger_tables_up_to_its_own_limits() {
    assert_eq!(game(&"1000000000 ".repeat(26)).position().rows().len(), 26);
    for code in ["1 ".repeat(27), "1000000001".to_owned(), "5 max1000000001".to_owned()] {
        assert!(Game::parse(&code, Limits::SOLVER).is_err(), "{code}");
    }
}

#[test]
fn every_game_round_trips_and_undoes_to_its_start() {
    for seed in 0..500 {
        let mut dice = dice(seed);
        let rows = (0..dice.random_range(0..8)).map(|_| dice.random_range(0..=12)).chain([1]).collect();
        let limit = dice.random_bool(0.5).then(|| dice.random_range(1..=40));
        let rule = if dice.random() { Rule::Normal } else { Rule::Misere };
        let mut played = Game::new(Position::new(rows, limit, rule, Limits::TABLE).unwrap());
        let mut history = Vec::new();
        while let Some(step) = Level::Beginner.choose(&played, seed) {
            history.push((played.clone(), step));
            played.play(step).unwrap();
            assert_eq!(Game::parse(&played.to_string(), Limits::TABLE).as_ref(), Ok(&played));
        }
        assert!(played.position().is_over());
        for (before, step) in history.into_iter().rev() {
            assert_eq!(played.undo(), Some(step));
            assert_eq!(played, before);
        }
        assert_eq!(played.undo(), None);
    }
}

#[test]
fn any_text_gives_a_game_that_round_trips_or_a_message() {
    let parts: Vec<&str> =
        "0|1|3|7|21|40|4294967296|-|–|,|;| | | |(|)|]|max|normal|misère|game|classic|A|b|z|A1|İ|ß|\u{300}|\0|🪙|{"
            .split('|')
            .collect();
    let mut dice = dice(1);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let mut text: String = (0..dice.random_range(0..8)).map(|_| *parts.choose(&mut dice).unwrap()).collect();
        text.extend(dice.random_bool(0.1).then(|| dice.random::<char>()));
        match Game::parse(&text, Limits::SOLVER) {
            Ok(read) => {
                assert_eq!(game(&read.to_string()), read, "{text:?}");
                accepted += 1;
            }
            Err(cause) => assert!(!cause.to_string().contains(char::is_control), "{text:?}"),
        }
    }
    assert!(accepted > 1_000, "only {accepted} texts reached the end of the parser");
}
