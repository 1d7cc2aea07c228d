use std::collections::BTreeSet;

use nim_night::driver::{Game, Level, Move, Rule, dice};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game;

pub const TABLES: [&str; 3] = ["marienbad", "classic", "21 game"];

/// Whether the player who moves first wins.
pub fn first_wins(mut game: Game, mut choose: impl FnMut(usize, &Game) -> Option<Move>) -> bool {
    let played = game.moves().len();
    while let Some(step) = choose((game.moves().len() - played) % 2, &game) {
        game.play(step).expect("a legal move");
    }
    assert!(game.position().is_over());
    let first_took_the_last = (game.moves().len() - played) % 2 == 1;
    first_took_the_last == (game.position().rule() == Rule::Normal)
}

/// Prints the table in `docs/computer.md` when run with `--nocapture`.
#[test]
fn each_level_beats_the_one_below() {
    const GAMES: u64 = 2_000;
    println!("| Pair | 1-3-5-7 | 3-4-5 | 21 Game | Overall |\n|---|---|---|---|---|");
    for &[lower, upper] in Level::ALL.array_windows() {
        let shares = TABLES.map(|table| {
            let start = game(table);
            let upper_wins = |&seed: &u64| {
                let upper_starts = seed % 2 == 0;
                let levels = if upper_starts { [upper, lower] } else { [lower, upper] };
                let won = first_wins(start.clone(), |seat, game| levels[seat].choose(game, seed)) == upper_starts;
                let began_won = start.position().mover_wins() == Some(upper_starts);
                assert!(won || !began_won || upper != Level::Perfect, "perfect lost {table} with seed {seed}");
                won
            };
            100.0 * (0..GAMES).filter(upper_wins).count() as f64 / GAMES as f64
        });
        let overall = shares.iter().sum::<f64>() / 3.0;
        let [a, b, c] = shares;
        println!("| `{}` against `{}` | {a:.1}% | {b:.1}% | {c:.1}% | {overall:.1}% |", upper.key(), lower.key());
        assert!(overall >= 65.0, "{upper:?} won only {overall}%");
    }
}

#[test]
fn perfect_keeps_every_win_on_any_table() {
    let mut dice = dice(2);
    for seed in 0..300 {
        let rows: Vec<String> = (0..dice.random_range(1..=8)).map(|_| dice.random_range(1..=12).to_string()).collect();
        let [limit, rule] =
            [["", "max2", "max5"], ["normal", "misere", "misere"]].map(|all| *all.choose(&mut dice).unwrap());
        let start = game(&format!("{} {limit} {rule}", rows.join("-")));
        let seat_of_perfect = usize::from(start.position().mover_wins() == Some(false));
        let level = |seat| if seat == seat_of_perfect { Level::Perfect } else { Level::Expert };
        assert_eq!(
            first_wins(start.clone(), |seat, game| level(seat).choose(game, seed)),
            seat_of_perfect == 0,
            "{start}"
        );
    }
}

/// The person finds a winning move 80% of the time, and always in an ending that `casual` sees.
#[test]
fn in_a_lost_game_perfect_sets_better_traps_than_simple_habits_do() {
    const GAMES: u64 = 1_000;
    let wins = |name: &str, when_lost: &dyn Fn(&Game, u64) -> Option<Move>| {
        let won = |&seed: &u64| {
            let mut dice = dice(seed);
            first_wins(game("marienbad"), |seat, game| {
                let winning = game.position().winning_moves();
                let simple =
                    winning.iter().find(|&&step| Level::Casual.sees_loss(&game.position().after(step).unwrap()));
                match (seat, simple.or(winning.choose(&mut dice))) {
                    (0, None) => when_lost(game, seed),
                    (_, Some(&step)) if seat == 0 || simple.is_some() || dice.random_bool(0.8) => Some(step),
                    _ => Level::Beginner.choose(game, dice.random()),
                }
            })
        };
        let share = 100.0 * (0..GAMES).filter(won).count() as f64 / GAMES as f64;
        println!("{name}: {share:.1}%");
        share
    };
    let one_from_the_largest = |game: &Game, _| {
        let (row, _) =
            game.position().rows().iter().enumerate().filter(|&(_, &size)| size > 0).max_by_key(|&(_, size)| size)?;
        Some(Move::new(row, 1))
    };
    let perfect = wins("perfect", &|game, seed| Level::Perfect.choose(game, seed));
    assert!(perfect > wins("one from the largest row", &one_from_the_largest));
    assert!(perfect > wins("at random", &|game, seed| Level::Beginner.choose(game, seed)) + 20.0);
}

#[test]
fn perfect_varies_its_play_when_lost_even_where_it_cannot_search() {
    for code in ["marienbad", "21 game", "12-12-12-12-13-13-13-13"] {
        let openings: BTreeSet<String> =
            (0..40).map(|seed| Level::Perfect.choose(&game(code), seed).unwrap().to_string()).collect();
        assert!(openings.len() > 1, "{code}: always {openings:?}");
    }
}

#[test]
fn each_level_always_finds_what_it_knows_and_the_one_below_does_not() {
    for (level, code, right) in [(1, "2-6", "B4"), (2, "9-14", "B5"), (3, "1-4-9", "C4"), (4, "5-8-20", "C7")] {
        let always = |level: Level| (0..50).all(|seed| level.choose(&game(code), seed).unwrap().to_string() == right);
        assert!(always(Level::ALL[level]) && !always(Level::ALL[level - 1]), "{code}");
    }
    for (code, right) in [("7 misere", "A6"), ("7 normal", "A7")] {
        assert!((0..50).all(|seed| Level::Beginner.choose(&game(code), seed).unwrap().to_string() == right));
    }
}

/// `web/tests/play.test.js` expects the same move of the wasm build.
#[test]
fn a_seed_gives_the_same_move_on_every_platform() {
    assert_eq!(Level::Beginner.choose(&game("9-10-11-12"), 7).unwrap().to_string(), "A3");
}
