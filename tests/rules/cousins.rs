//! The cousins' solvers, against searches that share nothing with them, and against published values.

use nim_night::driver::{Game, Level, Move, Position, Reach};

use crate::game;
use crate::levels::first_wins;

fn winning(position: &Position) -> Vec<String> {
    position.winning_moves().iter().map(Move::to_string).collect()
}

fn winning_in(code: &str) -> String {
    winning(game(code).position()).join(" ")
}

#[test]
fn wythoff_agrees_with_a_search_up_to_40_40() {
    let mut is_lost = [[false; 41]; 41];
    for (a, b) in (0..=40).flat_map(|a| (0..=40).map(move |b| (a, b))) {
        let moves = (1..=a).map(|n| (format!("A{n}"), a - n, b)).chain((1..=b).map(|n| (format!("B{n}"), a, b - n)));
        let moves: Vec<_> = moves.chain((1..=a.min(b)).map(|n| (format!("AB{n}"), a - n, b - n))).collect();
        let wins: Vec<String> = moves.iter().filter(|(_, a, b)| is_lost[*a][*b]).map(|step| step.0.clone()).collect();
        is_lost[a][b] = wins.is_empty();
        if a + b > 0 {
            let table = game(&format!("{a}-{b} wythoff")).start().clone();
            assert_eq!(
                (table.mover_wins(), winning(&table), table.moves().len()),
                (Some(!wins.is_empty()), wins, moves.len())
            );
        }
    }
}

#[test]
fn fibonacci_agrees_with_a_search_up_to_100_under_every_limit() {
    let mut is_lost = [[true; 201]; 101];
    for (heap, limit) in (1..=100_usize).flat_map(|heap| (1..=200_usize).map(move |limit| (heap, limit))) {
        let wins = (1..=heap.min(limit)).filter(|&count| is_lost[heap - count][2 * count]);
        let wins: Vec<String> = wins.map(|count| format!("A{count}")).collect();
        is_lost[heap][limit] = wins.is_empty();
        // A game reaches an even limit by a move, and one less than the heap at the start.
        let after_a_move = (limit % 2 == 0).then(|| format!("{} fibonacci A{}", heap + limit / 2, limit / 2));
        for code in after_a_move.into_iter().chain((limit + 1 == heap).then(|| format!("{heap} fibonacci"))) {
            let position = game(&code).position().clone();
            assert_eq!((position.mover_wins(), &winning(&position)), (Some(!wins.is_empty()), &wins), "{code}");
            assert_eq!([position.moves().len(), position.turn_limit().unwrap() as usize], [heap.min(limit); 2]);
        }
    }
}

#[test]
fn kayles_agrees_with_a_search_on_three_rows_of_eight_with_any_gaps() {
    // A bit for each place, and a byte for each row.
    let moves: Vec<(usize, Move)> = (0..24)
        .flat_map(|bit| (1..=2).map(move |count| (bit, count)))
        .filter(|&(bit, count)| bit % 8 + count <= 8)
        .map(|(bit, count)| {
            (((1 << count) - 1) << bit, Move { row: bit as usize / 8, count, reach: Reach::Place(bit % 8 + 1) })
        })
        .collect();
    let mut is_lost = vec![true; 1 << 24];
    for standing in 1..1 << 24 {
        is_lost[standing] = !moves.iter().any(|&(bits, _)| standing & bits == bits && is_lost[standing ^ bits]);
    }

    // Every set of gaps in one row, indexed by what stands.
    let with_gaps = |position: &Position, row: usize| {
        let mut all = vec![position.clone()];
        for place in 1..=8 {
            let knock =
                |position: &Position| position.after(Move { row, count: 1, reach: Reach::Place(place) }).unwrap();
            all = all.iter().map(knock).chain(all.iter().cloned()).collect();
        }
        all
    };
    let mut checked = 0;
    // The order of the rows changes nothing.
    for (a, position) in with_gaps(game("8-8-8 kayles").start(), 0).iter().enumerate() {
        for (b, position) in with_gaps(position, 1).iter().enumerate().skip(a) {
            for (c, position) in with_gaps(position, 2).iter().enumerate().skip(b) {
                let standing = a | b << 8 | c << 16;
                let wins = moves.iter().filter(|&&(bits, _)| standing & bits == bits && is_lost[standing ^ bits]);
                assert!(wins.map(|&(_, step)| step).eq(position.winning_moves()), "{position:?}");
                assert_eq!(position.is_lost(), is_lost[standing]);
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 256 * 257 * 258 / 6);
}

#[test]
fn they_agree_with_the_published_values() {
    // OEIS A000201 and A001950.
    for pair in ["1-2", "3-5", "4-7", "6-10", "8-13", "9-15", "11-18", "12-20"] {
        assert_eq!(winning_in(&format!("{pair} wythoff")), "");
    }
    // OEIS A002186.
    let values: Vec<u32> = (1..=23).map(|size| game(&format!("{size} kayles")).start().nim_sum()).collect();
    assert_eq!(values, [1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7]);
    let answers = ["10-15 wythoff", "20 fibonacci", "17 fibonacci", "3-4-5 kayles"].map(winning_in);
    assert_eq!(answers, ["A1 B9 AB2", "A2", "A1 A4", "C1@2 C1@4"]);
}

#[test]
fn they_are_exact_at_their_limits() {
    // Fibonacci numbers lie as near to the golden ratio as whole numbers can, and every other pair of them is safe.
    let mut small = 1_u32;
    let mut large = 2_u32;
    let mut is_safe = true;
    while large <= 1_000_000_000 {
        assert_eq!(winning_in(&format!("{small}-{large} wythoff")).is_empty(), is_safe, "{small}");
        assert_eq!(
            [large, large + 1].map(|heap| winning_in(&format!("{heap} fibonacci")).is_empty()),
            [true, large == 2]
        );
        (small, large, is_safe) = (large, small + large, !is_safe);
    }
    assert!(winning_in("1000000000-1000000000 wythoff").ends_with("AB1000000000"));

    let mut values = vec![0_u32];
    for size in 1..=1000_usize {
        let left = (size.saturating_sub(2)..size).flat_map(|left| (0..=left).map(move |one| (one, left - one)));
        let reached: Vec<u32> = left.map(|(one, other)| values[one] ^ values[other]).collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
        assert_eq!(game(&format!("{size} kayles")).start().nim_sum(), values[size]);
    }
}

/// Prints the table in `docs/cousins.md` when run with `--nocapture`.
#[test]
fn each_level_beats_the_one_below_and_perfect_wins_every_won_game() {
    const GAMES: u64 = 400;
    let cousins = [
        ["8-12 wythoff", "6-9 wythoff", "13-18 wythoff"],
        ["20 fibonacci", "14 fibonacci", "30 fibonacci"],
        ["3-4-5 kayles", "13 kayles", "5-6-7 kayles"],
    ];
    for &[lower, upper] in Level::ALL.array_windows() {
        let upper_wins = |(start, seed): &(Game, u64)| {
            let upper_starts = seed % 2 == 0;
            let levels = if upper_starts { [upper, lower] } else { [lower, upper] };
            let won = first_wins(start.clone(), |seat, game| levels[seat].choose(game, *seed)) == upper_starts;
            let began_won = start.position().mover_wins() == Some(upper_starts);
            assert!(won || !began_won || upper != Level::Perfect, "perfect lost {start} with seed {seed}");
            won
        };
        let shares = cousins.map(|codes| {
            let games = codes.into_iter().flat_map(|code| (0..GAMES).map(move |seed| (game(code), seed)));
            100.0 * games.filter(upper_wins).count() as f64 / (3 * GAMES) as f64
        });
        println!("{upper:?} against {lower:?}: {shares:.1?}");
        assert!(shares.iter().all(|&share| share >= 60.0));
    }
}
