use nim_night::driver::{Game, Limits, Position, Rule, Variant, dice};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{game, partly_played};

fn any_game(seed: u64) -> Game {
    let mut dice = dice(seed);
    let cousin = Variant::COUSINS[seed as usize % 3];
    let rows = (0..cousin.traits().rows.unwrap_or(dice.random_range(1..=8))).map(|_| dice.random_range(2..=12));
    partly_played(Position::of(cousin, rows.collect(), None, Rule::Normal, Limits::TABLE).unwrap(), &mut dice)
}

#[test]
fn any_game_survives_its_code_however_it_is_typed() {
    for game in (0..1500).map(any_game) {
        let code = game.to_string();
        for typed in [
            code.clone(),
            code.to_uppercase(),
            code.to_lowercase().replace(" normal", ""),
            code.replace(' ', " ,\t").replace('@', " @ ").replace('-', "–"),
            format!("“{code}”."),
            format!("{code} first opponent"),
        ] {
            assert_eq!(Game::parse(&typed, Limits::TABLE).as_ref(), Ok(&game), "{typed}");
        }
    }
}

#[test]
fn a_damaged_code_is_refused_or_is_a_game_in_its_own_right() {
    let mut dice = dice(1);
    let mut accepted = 0;
    let scraps = ["@", "0", "9", "4294967296", "AB", "-", " ", "kayles", "wythoff", "fibonacci", "misere", "max2", ""];
    for seed in 0..20_000 {
        let mut code = any_game(seed % 300).to_string();
        let at = dice.random_range(0..code.len());
        code.replace_range(at..at + dice.random_range(0..=1), scraps.choose(&mut dice).unwrap());
        if let Ok(game) = Game::parse(&code, Limits::SOLVER) {
            assert_eq!(Game::parse(&game.to_string(), Limits::SOLVER).as_ref(), Ok(&game), "{code}");
            accepted += 1;
        }
    }
    assert!((1000..15_000).contains(&accepted), "{accepted}");
}

#[test]
fn a_cousins_name_may_come_first_or_alone() {
    for (typed, code) in [
        ("wythoff", "8-12 wythoff normal"),
        ("Kayles C1@2", "3-4-5 kayles normal C1@2"),
        ("fibonacci normal first you", "20 fibonacci normal"),
        ("Fibonacci, 13", "13 fibonacci normal"),
        ("wythoff (4, 6) ba1", "4-6 wythoff normal AB1"),
        ("4-6 normal wythoff", "4-6 wythoff normal"),
        ("marienbad kayles", "1-3-5-7 kayles normal"),
    ] {
        assert_eq!(game(typed).to_string(), code);
    }
}

#[test]
fn a_bad_code_gets_its_cause() {
    for (code, cause) in [
        ("3-4-5 wythoff", "Wythoff’s game has 2 rows, not 3"),
        ("4 wythoff", "2 rows, not 1"),
        ("4-6 fibonacci", "Fibonacci Nim has 1 row, not 2"),
        ("1 fibonacci", "at least 2"),
        ("5 kayles misere", "Kayles has no misere rule"),
        ("4-6 max3 wythoff", "no take limit"),
        ("21 game fibonacci", "no take limit"),
        ("4-6 wythoff kayles", "just one game"),
        ("4-6 A1 wythoff", "before the moves"),
        ("1-1000000001 wythoff", "row B can hold at most 1000000000"),
        ("99999999999 fibonacci", "at most 1000000000"),
        ("3-1001 kayles", "row B can hold at most 1000"),
        ("99999999999 kayles", "row A can hold at most 1000"),
        ("4-6 wythoff AB5", "row A has only 4 left"),
        ("4-6 wythoff AB0", "at least 1"),
        ("4-6 wythoff C1", "no row C"),
        ("4-6 wythoff A1@1", "only a move in Kayles has a place"),
        ("20 fibonacci A20", "cannot take them all"),
        ("20 fibonacci A2 A5", "move 2: at most 4, which is twice the last take"),
        ("4-6 kayles AB1", "only Wythoff’s game"),
        ("5 kayles A1", "needs a place"),
        ("5 kayles A1@", "needs a number"),
        ("5 kayles A3@1", "at most 2"),
        ("5 kayles A1@0", "place 0 of row A"),
        ("5 kayles A2@5", "place 6 of row A"),
        ("5 kayles A1@3 A2@2", "nothing stands at place 3"),
        ("1 kayles A1@1 A1@1", "already over"),
    ] {
        let message = Game::parse(code, Limits::SOLVER).unwrap_err().to_string();
        assert!(message.contains(cause), "{code}: {message}");
    }
    assert_eq!(Game::parse("1001 kayles", Limits::TABLE).unwrap_err().to_string(), "row A can hold at most 40");
}
