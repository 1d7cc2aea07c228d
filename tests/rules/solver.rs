use std::collections::BTreeSet;

use nim_night::driver::{Limits, Move, Position, Rule};

use crate::game;

fn is_lost(rows: &[u32]) -> bool {
    // An empty table is no position, but the published counts include it as lost.
    Position::new(rows.to_vec(), None, Rule::Normal, Limits::SOLVER)
        .map_or(true, |start| start.mover_wins() == Some(false))
}

/// Works up from the empty table by the rules alone; a position is its rows as digits in base 13.
#[test]
fn agrees_with_brute_force_on_four_rows_of_twelve() {
    const PLACES: [usize; 4] = [1, 13, 169, 2197];
    for rule in [Rule::Normal, Rule::Misere] {
        for limit in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
            let mut mover_wins = vec![rule == Rule::Misere];
            for number in 1..13 * PLACES[3] {
                let rows = PLACES.map(|place| (number / place % 13) as u32);
                let winning: Vec<Move> = (0..4)
                    .flat_map(|row| (1..=rows[row].min(limit.unwrap_or(12))).map(move |count| Move::new(row, count)))
                    .filter(|step| !mover_wins[number - step.count as usize * PLACES[step.row]])
                    .collect();
                mover_wins.push(!winning.is_empty());

                let position = Position::new(rows.to_vec(), limit, rule, Limits::SOLVER).unwrap();
                assert_eq!(position.mover_wins(), Some(!winning.is_empty()), "{position:?}");
                assert_eq!(position.winning_moves(), winning, "{position:?}");
            }
        }
    }
}

/// Bouton (1901), as quoted in OEIS A363166.
#[test]
fn finds_exactly_boutons_35_triples() {
    let published = "1-2-3 1-4-5 1-6-7 1-8-9 1-10-11 1-12-13 1-14-15 2-4-6 2-5-7 2-8-10 2-9-11 2-12-14 2-13-15 \
        3-4-7 3-5-6 3-8-11 3-9-10 3-12-15 3-13-14 4-8-12 4-9-13 4-10-14 4-11-15 5-8-13 5-9-12 5-10-15 5-11-14 \
        6-8-14 6-9-15 6-10-12 6-11-13 7-8-15 7-9-14 7-10-13 7-11-12";
    let triples = (1..=15).flat_map(|a| (a..=15).flat_map(move |b| (b..=15).map(move |c| [a, b, c])));
    let found: BTreeSet<String> =
        triples.filter(|rows| is_lost(rows)).map(|[a, b, c]| format!("{a}-{b}-{c}")).collect();
    assert_eq!(found, published.split(' ').map(str::to_owned).collect());
}

#[test]
fn counts_losing_triples_as_oeis_a236305_does() {
    let count = |n: u32| {
        let triples = (0..=n).flat_map(|a| (0..=n).flat_map(move |b| (0..=n).map(move |c| [a, b, c])));
        triples.filter(|rows| is_lost(rows)).count()
    };
    assert_eq!((0..8).map(count).collect::<Vec<_>>(), [1, 4, 7, 16, 19, 28, 43, 64]);
}

#[test]
fn knows_the_named_tables_and_the_traps() {
    for (code, winning) in [
        ("marienbad", ""),
        ("marienbad normal", ""),
        ("classic", "A2"),
        ("classic normal", "A2"),
        ("21 game", ""),
        ("21 game A1", "A3"),
        ("thirteen", "A1"),
        ("4 max3 misere", "A3"),
        ("1-1-1-1-1 misere", ""),
        ("1000000000-999999999 normal", "A1"),
        ("1000000000 max1000000000 misere", "A999999999"),
    ] {
        let moves: Vec<String> = game(code).position().winning_moves().iter().map(Move::to_string).collect();
        assert_eq!(moves.join(" "), winning, "{code}");
    }
}

#[test]
fn a_finished_game_has_no_verdict_and_no_moves() {
    for code in ["2 normal A2", "2 misere A2", "1 max1 misere A1"] {
        assert_eq!(game(code).position().mover_wins(), None);
        assert_eq!(game(code).position().winning_moves(), []);
    }
}
