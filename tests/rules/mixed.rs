//! Mixed tables, against a search that shares nothing with the solver: it does not even know of values.

use std::collections::{HashMap, HashSet};

use nim_night::driver::{
    Advice, Amounts, Catalogue, Game, Hint, Level, Limits, Move, Objects, Position, RowRule, Sheet, SheetKind, Variant,
    XRay, dice, read_pasted,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::brute_force::{BruteForce, in_words, legal_moves};
use crate::levels::first_wins;
use crate::{game, partly_played};

/// Each row is its rule as a code writes it, and a number: its size, or in Kayles a bit for each place.
type Table = Vec<(&'static str, u32)>;

fn moves(table: &Table) -> Vec<(String, Table)> {
    let mut all = Vec::new();
    for (row, &(rule, state)) in table.iter().enumerate() {
        let letter = char::from(b'A' + row as u8);
        let mut add = |name: String, left: u32| {
            let mut next = table.clone();
            next[row].1 = left;
            all.push((name, next));
        };
        if rule == "k" {
            for (place, count) in (0..12).flat_map(|place| [(place, 1), (place, 2)]) {
                let bits = ((1 << count) - 1) << place;
                if state & bits == bits {
                    add(format!("{letter}{count}@{}", place + 1), state ^ bits);
                }
            }
        } else {
            let is_allowed = |count: &u32| rule.is_empty() || *count < 10 && rule.contains(&count.to_string());
            (1..=state).filter(is_allowed).for_each(|count| add(format!("{letter}{count}"), state - count));
        }
    }
    all
}

fn is_lost(table: &Table, known: &mut HashMap<Table, bool>) -> bool {
    if let Some(&lost) = known.get(table) {
        return lost;
    }
    let lost = moves(table).iter().all(|(_, next)| !is_lost(next, known));
    *known.entry(table.clone()).or_insert(lost)
}

fn dealt(rows: &[(&'static str, u32)]) -> (Table, Position) {
    let code: Vec<String> = rows.iter().map(|(rule, size)| format!("{size}{rule}")).collect();
    let table = rows.iter().map(|&(rule, size)| (rule, if rule == "k" { (1 << size) - 1 } else { size })).collect();
    (table, game(&format!("{} mixed", code.join("-"))).start().clone())
}

/// Every position that can come of these rows, by both accounts. It checks that they allow the same moves.
fn every_position(rows: &[(&'static str, u32)]) -> Vec<(Table, Position)> {
    let mut seen = HashSet::new();
    let mut found = vec![dealt(rows)];
    for nth in 0.. {
        let Some((table, position)) = found.get(nth).cloned() else { break };
        let (names, tables): (Vec<String>, Vec<Table>) = moves(&table).into_iter().unzip();
        assert_eq!(names_of(position.moves()), names);
        for (next, step) in tables.into_iter().zip(position.moves()).filter(|(next, _)| seen.insert(next.clone())) {
            found.push((next, position.after(step).unwrap()));
        }
    }
    found
}

fn names_of(moves: Vec<Move>) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn winning(table: &Table, known: &mut HashMap<Table, bool>) -> Vec<String> {
    moves(table).into_iter().filter(|(_, next)| is_lost(next, known)).map(|(name, _)| name).collect()
}

#[test]
fn every_verdict_and_winning_move_agrees_with_a_search() {
    let mut known = HashMap::new();
    let mut checked = 0;
    for rows in [
        &[("", 7), ("t134", 9), ("k", 5)][..],
        &[("k", 7), ("t14", 11), ("k", 4), ("", 4)],
        &[("t1256", 15), ("t12", 7), ("t1", 2), ("t123456789", 21)],
        &[("t19", 24), ("k", 9)],
    ] {
        for (table, position) in every_position(rows) {
            assert_eq!(names_of(position.winning_moves()), winning(&table, &mut known), "{table:?}");
            assert_eq!([position.is_lost(), position.nim_sum() == 0], [is_lost(&table, &mut known); 2]);
            checked += 1;
        }
    }
    assert!(checked > 100_000, "{checked}");
}

#[test]
fn a_row_is_worth_the_one_nim_row_that_makes_it_lost_under_every_rule() {
    let all: Vec<u32> = (0..256_u32)
        .map(|bits| (2..=9).filter(|digit| bits >> (digit - 2) & 1 == 1).fold(1, |digits, digit| digits * 10 + digit))
        .collect();
    for digits in all {
        let rule: &str = format!("t{digits}").leak();
        let mut known = HashMap::new();
        for size in 1..=40 {
            let value = dealt(&[(rule, size)]).1.nim_sum();
            assert!(is_lost(&vec![(rule, size), ("", value)], &mut known), "{size}{rule}");
        }
    }
    let values = (1..=1000).map(|size| dealt(&[("t134", size)]).1.nim_sum());
    assert!(values.eq([1, 0, 1, 2, 3, 2, 0].into_iter().cycle().take(1000)));
}

#[test]
fn the_largest_tables_are_solved() {
    let rows: Vec<(&str, u32)> = (0..26).map(|row| (["t134", "t1256", ""][row % 3], 1000 - row as u32)).collect();
    let code: Vec<String> = rows.iter().map(|(rule, size)| format!("{size}{rule}")).collect();
    for code in [code.join("-"), ["1000k"; 25].join("-") + "-999k", "1000000000-1000t134-1000k".to_owned()] {
        let table = game(&format!("{code} mixed")).start().clone();
        let wins = table.winning_moves();
        assert!(!wins.is_empty() && wins.iter().take(50).all(|&step| table.after(step).unwrap().is_lost()), "{code}");
    }
}

fn numbers_after(text: &str, opening: &str) -> Vec<u32> {
    let rest = text.split_once(opening).unwrap().1.split('.').next().unwrap();
    rest.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

#[test]
fn every_hint_and_its_reason_are_true_and_so_is_the_x_ray() {
    let mut known = HashMap::new();
    let rows = [("", 5), ("t134", 9), ("k", 6)];
    for (table, position) in every_position(&rows).into_iter().filter(|(_, position)| !position.is_over()) {
        let mut assert_are_worth = |table: &Table, values: &[u32]| {
            let in_play: Vec<_> = table.iter().filter(|(_, state)| *state > 0).collect();
            assert_eq!(in_play.len(), values.len());
            for (&row, &value) in in_play.into_iter().zip(values) {
                assert!(is_lost(&vec![row, ("", value)], &mut known), "{row:?} is not worth {value}");
            }
        };
        let verdict = XRay::of(&position).verdict(false).in_english();
        assert_are_worth(&table, &numbers_after(&verdict, "Worth"));
        let hint = Hint::at(3, &position, Objects::Pieces);
        let (Some(Advice::Move(step)), text) = (hint.advice, hint.text.in_english()) else { panic!() };
        assert!(text.contains(&in_words(step)), "{text}");
        let (_, left) = moves(&table).into_iter().find(|(name, _)| *name == step.to_string()).unwrap();
        if text.contains("worth") {
            let values = numbers_after(&text, "worth");
            assert_are_worth(&left, &values);
            assert!(is_lost(&values.into_iter().map(|value| ("", value)).collect(), &mut known), "{text}");
        }
        let can_win = !is_lost(&table, &mut known);
        let gives_a_reason = text.contains("worth") || text.contains("leave nothing");
        assert_eq!([gives_a_reason, is_lost(&left, &mut known), verdict.ends_with("can win.")], [can_win; 3], "{text}");
        assert_eq!(verdict.contains("Every bundle has a partner"), !can_win, "{verdict}");
    }
}

fn any_game(seed: u64) -> Game {
    let mut dice = dice(seed);
    let only = |digits| RowRule::Only(Amounts::from_digits(digits).unwrap());
    let rules = [RowRule::Any, RowRule::Kayles, only(1), only(134), only(19), only(123456789)];
    let rows: Vec<_> = (0..dice.random_range(1..=26))
        .map(|_| (dice.random_range(1..=12), *rules.choose(&mut dice).unwrap()))
        .collect();
    partly_played(Position::mixed(&rows, Limits::SOLVER).unwrap(), &mut dice)
}

#[test]
fn any_game_survives_its_code_however_it_is_typed() {
    for game in (0..1000).map(any_game) {
        let code = game.to_string();
        let (rows, rest) = code.split_once(" mixed normal").unwrap();
        for typed in [
            code.clone(),
            code.to_uppercase(),
            format!("Mixed {rows}{rest}"),
            format!("({}) mixed{rest}", rows.replace('-', ", ")),
            format!("{} mixed{rest}", rows.replace('t', " t ").replace('k', " k").replace('-', " ")),
            format!("“{}”.", code.replace('-', " – ")),
        ] {
            assert_eq!(Game::parse(&typed, Limits::SOLVER).as_ref(), Ok(&game), "{typed}");
        }
    }
    assert_eq!(game("mixed").to_string(), "4-6t134-5k mixed normal");
    // Without the word, these letters are still moves.
    assert_eq!(game(&format!("{}K1T1", ["1"; 20].join("-"))).moves(), [Move::new(10, 1), Move::new(19, 1)]);
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    for (code, cause) in [
        ("7-9t134-5k mixed misere", "Mixed table has no misere rule"),
        ("7-9t134 mixed max3", "no take limit"),
        ("7-9t134-5k", "row B has a rule of its own, so the code needs the word mixed"),
        ("5k normal", "needs the word mixed"),
        ("3-5k kayles", "needs the word mixed"),
        ("7-9t34 mixed", "row B can have one rule"),
        ("9t143 mixed", "digits that rise from 1"),
        ("9t1134 mixed", "digits that rise from 1"),
        ("9t10 mixed", "digits that rise from 1"),
        ("9t99999999999999 mixed", "digits that rise from 1"),
        ("9t mixed", "digits that rise from 1"),
        ("9t13k mixed", "row A can have one rule"),
        ("2000-1001t13 mixed", "row B can hold at most 1000"),
        ("1001k mixed", "row A can hold at most 1000"),
        ("7-9t134 mixed B2", "move 1: row B lets you take only 1, 3 or 4"),
        ("2t134 mixed A3", "row A has only 2 left"),
        ("7-5k mixed B1", "needs a place"),
        ("7-5k mixed A1@1", "only a move in Kayles has a place"),
        ("7-5k mixed AB1", "only Wythoff"),
        ("7-5k mixed kayles", "name just one game"),
    ] {
        let message = Game::parse(code, Limits::SOLVER).unwrap_err().to_string();
        assert!(message.contains(cause), "{code}: {message}");
    }
}

#[test]
fn a_code_is_found_in_a_message() {
    let code = "7-9t134-5k mixed normal A2 B3 C1@2";
    for text in [
        format!("I ran 5k today! Your move: {code}. Good luck"),
        format!("[10:32] Sam: {code} post fox-owl-bcdfgh"),
        format!("see https://example.org/?game={}", code.replace(' ', "+").replace('@', "%40")),
    ] {
        assert_eq!(read_pasted(&text).unwrap().game.unwrap().to_string(), code, "{text}");
    }
    assert_eq!(read_pasted("try nim-night --riddle 2027-01-04").unwrap().get("riddle"), Some("2027-01-04"));
}

#[test]
fn each_row_has_its_own_kind_of_object() {
    for table in (0..300).map(any_game).map(|game| game.start().clone()).filter(|table| table.rows().len() <= 8) {
        let kinds: HashSet<Objects> = (0..table.rows().len()).map(|row| Objects::Pieces.in_row(&table, row)).collect();
        assert!(kinds.len() == table.rows().len() && kinds.iter().all(|kind| Objects::MATERIALS.contains(kind)));
    }
}

#[test]
fn an_answer_key_has_the_values_of_its_first_row_and_every_winning_move() {
    let mut search = BruteForce::default();
    for (seed, hard) in (0..8).flat_map(|seed| [(seed, false), (seed, true)]) {
        let sheet = Sheet { kind: SheetKind::Answers, seed, hard, game: Variant::Mixed, hides_secret: false };
        let key = sheet.html(Catalogue::english());
        let between = |text: &str, opening, closing| -> Vec<String> {
            text.split(opening).skip(1).map(|rest: &str| rest.split(closing).next().unwrap().to_owned()).collect()
        };
        for figure in between(&key, "<figure", "</figure>") {
            let table = game(&between(&figure, "data-code=\"", "\"")[0]).start().clone();
            let answer = &between(&figure, "<figcaption>", "<")[0];
            let wins = search.winning_moves(&table);
            assert!(answer.matches(" from ").count() == wins.len(), "{answer}");
            assert!(wins.into_iter().all(|step| answer.contains(&in_words(step))));
            assert!(legal_moves(&table).len() > 2);
        }
        let amounts: String = numbers_after(&key, "Row A: Take").iter().map(u32::to_string).collect();
        let rule: &str = format!("t{amounts}").leak();
        for (size, value) in (1..=13).zip(&between(&key, "<td>", "<")[13..]) {
            assert!(is_lost(&vec![(rule, size), ("", value.parse().unwrap())], &mut HashMap::new()), "{size}{rule}");
        }
    }
}

/// Prints the figures in `docs/mixed-tables.md` when run with `--nocapture`.
#[test]
fn each_level_beats_the_one_below_and_perfect_wins_every_won_game() {
    let tables = ["4-7t134-5k mixed", "9t14-8t123 mixed", "7-9t134-5k mixed"];
    for &[lower, upper] in Level::ALL.array_windows() {
        let upper_wins = |(start, seed): &(Game, u64)| {
            let upper_starts = seed % 2 == 0;
            let levels = if upper_starts { [upper, lower] } else { [lower, upper] };
            let won = first_wins(start.clone(), |seat, game| levels[seat].choose(game, *seed)) == upper_starts;
            assert!(won || upper != Level::Perfect || start.position().mover_wins() != Some(upper_starts));
            won
        };
        let games = tables.into_iter().flat_map(|code| (0..400).map(move |seed| (game(code), seed)));
        let share = games.filter(upper_wins).count() as f64 / 12.0;
        println!("{upper:?} against {lower:?}: {share:.1}%");
        assert!(share >= 60.0);
    }
}
