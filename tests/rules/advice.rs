//! A player who follows the coach's words must win. Each piece of advice is read here as a child would read it.

use std::collections::HashSet;

use nim_night::driver::{
    Advice, Animal, Hint, Lesson, Move, Objects, Player, Position, Reply, Review, RowRule, Rule, Seat, Task, XRay,
};

use crate::brute_force::{BruteForce, legal_moves, small_positions};
use crate::cousin_coaching::{has_twins, is_a_safe_pair, smallest_bundle, values_cancel};
use crate::game;

fn values(position: &Position) -> Vec<u32> {
    let value = |(row, &size): (usize, &u32)| match position.row_rule(row) {
        // The lesson's only such rule is 1, 3 or 4.
        RowRule::Only(_) => [0, 1, 0, 1, 2, 3, 2][size as usize % 7],
        RowRule::Kayles => {
            let runs = position.places(row);
            runs.chunk_by(|one, next| one + 1 == *next).fold(0, |sum, run| sum ^ [0, 1, 2, 3, 1][run.len()])
        }
        _ => position.take_limit().map_or(size, |limit| size % (limit + 1)),
    };
    position.rows().iter().enumerate().map(value).collect()
}

fn bundles_pair_up(position: &Position) -> bool {
    (0..6).all(|power| values(position).iter().filter(|value| *value >> power & 1 == 1).count() % 2 == 0)
}

fn rows_pair_up(position: &Position) -> bool {
    let rows = position.rows();
    rows.iter().all(|&size| size == 0 || rows.iter().filter(|&&other| other == size).count() % 2 == 0)
}

fn is_odd_ones(numbers: &[u32]) -> bool {
    numbers.iter().all(|&number| number <= 1) && numbers.iter().sum::<u32>() % 2 == 1
}

/// The moves that `words` allow at `now`, after the other player made `theirs`.
fn allowed_by(words: &str, theirs: Option<Move>, now: &Position) -> Vec<Move> {
    let leaving = |is_wanted: &dyn Fn(&Position) -> bool| -> Vec<Move> {
        legal_moves(now).into_iter().filter(|&step| is_wanted(&now.after(step).unwrap())).collect()
    };
    let has = |parts: &[&str]| parts.iter().any(|part| words.contains(part));
    let ending = match () {
        () if has(&["odd number of singles", "leave an odd number."]) => leaving(&|left| is_odd_ones(left.rows())),
        () if has(&["odd number of 1s"]) => leaving(&|left| is_odd_ones(&values(left))),
        () => Vec::new(),
    };
    let left_over = |count| leaving(&|left| values(left).iter().sum::<u32>() == count);
    match () {
        () if !ending.is_empty() || has(&["Keep leaving an odd"]) => ending,
        () if has(&["add up to", "If Sage took 1"]) => {
            let Move { row, count, .. } = theirs.unwrap();
            Vec::from_iter(
                Some(Move::new(row, now.take_limit().unwrap() + 1 - count)).filter(|&step| now.after(step).is_ok()),
            )
        }
        () if has(&["Land on a star"]) => leaving(&is_a_safe_pair),
        () if has(&["Take the smallest bundle"]) => vec![Move::new(0, smallest_bundle(now))],
        () if has(&["every run a twin"]) => leaving(&has_twins),
        () if has(&["values cancel"]) => leaving(&values_cancel),
        () if has(&["worth 0"]) => left_over(0),
        () if has(&["worth the same"]) => leaving(&|left| values(left)[0] == values(left)[1]),
        () if has(&["copy", "equal", "twin", "in the other?", "more than 1?"]) => leaving(&rows_pair_up),
        () if has(&["paired up", "partner", "Pair up", "pairs. Mend", "Make bundles"]) => leaving(&bundles_pair_up),
        () if has(&["take all the rest", "It’s yours"]) => leaving(&Position::is_over),
        () if has(&["with a cross"]) => left_over(1),
        () if has(&["get the last", "have to take it", "You win!"]) => legal_moves(now),
        () => panic!("nobody has checked {words:?}"),
    }
}

/// From `left`, whatever the other player does, the words allow a move, and every move that they allow keeps the win.
fn assert_leads_to_a_win(
    words: &str,
    left: &Position,
    search: &mut BruteForce,
    seen: &mut HashSet<(String, Position)>,
) {
    assert!(!search.mover_wins(left), "{words:?} leads to {left:?}");
    if !seen.insert((words.to_owned(), left.clone())) {
        return;
    }
    for theirs in legal_moves(left) {
        let now = left.after(theirs).unwrap();
        let allowed = if now.is_over() { continue } else { allowed_by(words, Some(theirs), &now) };
        assert!(!allowed.is_empty(), "{words:?} allows nothing at {now:?}");
        allowed.into_iter().for_each(|step| assert_leads_to_a_win(words, &now.after(step).unwrap(), search, seen));
    }
}

#[test]
fn whoever_follows_the_reason_that_a_hint_gives_wins() {
    let mut search = BruteForce::default();
    let mut seen = HashSet::new();
    for position in small_positions().into_iter().filter(|position| position.mover_wins() == Some(true)) {
        let hint = Hint::at(3, &position, Objects::Coins);
        let (Some(Advice::Move(step)), text) = (hint.advice, hint.text.in_english()) else { panic!("{position:?}") };
        let left = position.after(step).unwrap();
        let reason = text.split_once(". ").unwrap().1;
        if reason.contains("no winning move") {
            assert!(!search.mover_wins(&left), "{position:?}");
        } else {
            assert_leads_to_a_win(reason, &left, &mut search, &mut seen);
        }
    }
}

#[test]
fn whoever_follows_a_lessons_tip_wins() {
    let mut search = BruteForce::default();
    let mut seen = HashSet::new();
    for step in (1..=Lesson::count()).flat_map(|number| Lesson::get(number).unwrap().steps) {
        let Some(tip) = step.tip.map(|tip| tip.in_english()).filter(|_| step.task != Task::Chart) else { continue };
        let winning = search.winning_moves(&step.table);
        let first_moves = winning.iter().map(|&first| step.table.after(first).unwrap());
        for left in first_moves.chain(winning.is_empty().then(|| step.table.clone())) {
            assert_leads_to_a_win(&tip, &left, &mut search, &mut seen);
        }
    }
}

#[test]
fn the_goal_that_the_x_ray_sets_is_met_by_winning_moves_alone() {
    let mut search = BruteForce::default();
    for position in small_positions().into_iter().filter(|position| position.mover_wins() == Some(true)) {
        let verdict = XRay::of(&position).verdict(false).in_english();
        let is_goal = |left: &Position| match () {
            () if verdict.contains("the goal is none") => values(left).iter().all(|&value| value == 0),
            () if verdict.contains("the goal is 1") || verdict.contains("single") => is_odd_ones(&values(left)),
            () => bundles_pair_up(left),
        };
        let aimed: Vec<Move> =
            legal_moves(&position).into_iter().filter(|&step| is_goal(&position.after(step).unwrap())).collect();
        let winning = search.winning_moves(&position);
        assert!(!aimed.is_empty() && aimed.iter().all(|step| winning.contains(step)), "{verdict} at {position:?}");
        assert!(!verdict.contains("0 is even"), "{position:?}");
    }
}

#[test]
fn a_hint_warns_where_pairing_up_would_lose() {
    let mut search = BruteForce::default();
    for position in small_positions().into_iter().filter(|position| position.rule() == Rule::Misere) {
        if Hint::at(1, &position, Objects::Coins).text.in_english().contains("can go wrong") {
            let mut left = legal_moves(&position).into_iter().map(|step| position.after(step).unwrap());
            assert!(left.any(|left| bundles_pair_up(&left) && search.mover_wins(&left)), "{position:?}");
        }
    }
    assert!(Hint::at(1, game("1-1-4").position(), Objects::Coins).text.in_english().contains("can go wrong"));
}

#[test]
fn a_review_offers_the_other_seat_only_to_someone_who_never_had_a_winning_move() {
    for (code, is_offered) in
        [("2-2 normal A2 B2", true), ("1 A1", true), ("2-3 normal B3 A2", false), ("2-2 normal A1 B2 A1", false)]
    {
        let review = Review::new(&game(code), Seat::Home, [Animal::Fox, Animal::Owl].map(Player::person));
        for prompt in [0, review.length()].map(|played| review.prompt(played)) {
            assert_eq!(prompt.offers(Reply::SwapSeats), is_offered, "{code}");
            assert_eq!(prompt.text.in_english().contains("Fox never had a winning move"), is_offered, "{code}");
        }
    }
}
