use nim_night::driver::{Advice, HelpingHand, Level, Move, should_go_first, tokens_after};

use crate::game;
use crate::levels::{TABLES, first_wins};

#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    RightSeat,
    SeatAndTokens,
}

/// The share of games that a `beginner` wins, over 200 seeded runs of 20 games.
fn share_won(table: &str, other: Level, help: Help) -> f64 {
    let start = game(table);
    let mut wins = 0;
    for run in 0..200 {
        let mut tokens = if help == Help::SeatAndTokens { 3 } else { 0 };
        for seed in run * 20..run * 20 + 20 {
            let goes_first = if help == Help::None { seed % 2 == 0 } else { should_go_first(start.position()) };
            let mut hand = HelpingHand::new(tokens);
            let won = goes_first
                == first_wins(start.clone(), |seat, game| {
                    if (seat == 0) != goes_first || game.position().is_over() {
                        return other.choose(game, seed);
                    }
                    // The child taps a token twice on every turn, while there are any.
                    hand.tap(game);
                    match hand.tap(game) {
                        Advice::Move(step) => Some(step),
                        _ => Level::Beginner.choose(game, !seed),
                    }
                });
            wins += u32::from(won);
            tokens = if help == Help::SeatAndTokens { tokens_after(tokens, won) } else { 0 };
        }
    }
    f64::from(wins) / 40.0
}

/// Prints the table in `docs/game-night.md` when run with `--nocapture`.
#[test]
fn a_beginner_who_takes_the_advice_wins_about_half() {
    println!("| Against | Table | No help | The right seat | Seat and tokens |\n|---|---|---|---|---|");
    for other in [Level::Clever, Level::Perfect, Level::Beginner] {
        for table in TABLES {
            let [none, seat, helped] =
                [Help::None, Help::RightSeat, Help::SeatAndTokens].map(|help| share_won(table, other, help));
            println!("| `{}` | {table} | {none:.1}% | {seat:.1}% | {helped:.1}% |", other.key());
            let allowed = if other == Level::Beginner { 50.0..=70.0 } else { 40.0..=60.0 };
            assert!(allowed.contains(&helped), "{other:?} on {table}: {helped}%");
        }
    }
}

#[test]
fn one_token_lights_the_row_and_then_the_move() {
    let won = game("3-4-5");
    let mut hand = HelpingHand::new(1);
    assert_eq!((hand.tap(&won), hand.tokens), (Advice::Row(0), 0));
    assert_eq!((hand.tap(&won), hand.tokens), (Advice::Move(Move::new(0, 2)), 0));
    let later = game("3-4-5 A2 B1");
    assert_eq!((hand.showing(&later), hand.tap(&later)), (None, Advice::NoTokensLeft));
}

#[test]
fn with_one_row_left_a_token_shows_the_move_at_once() {
    assert_eq!(HelpingHand::new(1).tap(&game("0-7 max3")), Advice::Move(Move::new(1, 2)));
}

#[test]
fn in_a_lost_position_a_token_says_so_and_costs_nothing() {
    let mut hand = HelpingHand::new(3);
    assert_eq!((hand.tap(&game("marienbad")), hand.tokens), (Advice::NoWinningMove, 3));
}

#[test]
fn only_a_spare_token_doubts_and_only_a_thrown_ending() {
    let doubts =
        |tokens, code: &str, row, count| HelpingHand::new(tokens).doubts(game(code).position(), Move::new(row, count));
    assert!(doubts(1, "2-4", 0, 1));
    assert!(!doubts(0, "2-4", 0, 1), "no token");
    assert!(!doubts(1, "2-4", 1, 2), "the right move");
    assert!(!doubts(1, "2-5", 0, 1), "seven objects");
    assert!(!doubts(1, "3-3", 0, 1), "already lost");
}

#[test]
fn tokens_stay_between_none_and_seven() {
    assert_eq!(
        [(0, true), (3, true), (3, false), (7, false)].map(|(tokens, won)| tokens_after(tokens, won)),
        [0, 2, 4, 7]
    );
}
