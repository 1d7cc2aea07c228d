//! Sage's riddle, and how she ends a day's game that she has lost.

use std::collections::HashSet;

use nim_night::driver::{
    Animal, Attempt, Day, Document, Game, Idea, Level, Move, Place, Position, RowRule, Seat, hurried_move, riddle_of,
};

use crate::daily::day;
use crate::game;
use crate::journey::{play_out, try_knowing};

/// Promised for good. Never edit it.
const PINNED: &str = include_str!("../riddles-2027.txt");

fn a_year() -> impl Iterator<Item = Day> {
    (0..365).map(|nth| day("2027-01-01").plus(nth))
}

fn rules(day: Day) -> Vec<RowRule> {
    let table = riddle_of(day);
    (0..table.rows().len()).map(|row| table.row_rule(row)).collect()
}

#[test]
fn a_year_of_riddles_is_as_promised() {
    assert_eq!(a_year().map(|day| format!("{day} {}\n", Game::new(riddle_of(day)))).collect::<String>(), PINNED);
}

#[test]
fn it_grows_through_the_week_and_its_rules_change_from_week_to_week() {
    // Long enough for every pair of rules to come round.
    for monday in (0..17 * 11).map(|week| day("2027-01-04").plus(7 * week)) {
        let week: Vec<Vec<RowRule>> = (0..7).map(|nth| rules(monday.plus(nth))).collect();
        let different: Vec<usize> = week.iter().map(|rules| rules.iter().collect::<HashSet<_>>().len()).collect();
        assert_eq!(different, [1, 2, 2, 2, 3, 3, 4]);
        let next = rules(monday.plus(13));
        assert!(week[6][..2].iter().all(|rule| matches!(rule, RowRule::Only(_)) && !next.contains(rule)));
    }
    let firsts = a_year().filter(|&day| riddle_of(day).mover_wins() == Some(true)).count();
    assert!((170..=195).contains(&firsts), "{firsts}");
    assert!(["0000-01-01", "9999-12-31"].iter().all(|date| !riddle_of(day(date)).is_over()));
}

/// Prints the figures in `docs/mixed-tables.md` when run with `--nocapture`.
#[test]
fn playing_it_as_plain_nim_loses() {
    let plain_sum = |position: &Position| position.rows().iter().fold(0, |sum, size| sum ^ size);
    let wins = |play: &dyn Fn(Day) -> Attempt| a_year().filter(|&day| play(day).winner() == Some(Seat::Home)).count();
    let nearest = wins(&|day| {
        let mut choose = |game: &Game| {
            let now = game.position();
            now.moves().into_iter().min_by_key(|&step| plain_sum(&now.after(step).unwrap()))
        };
        play_out(Attempt::new(Place::Riddle(day), 0, None), &mut |game| plain_sum(game.position()) > 0, &mut choose)
    });
    let [guessing, knowing] =
        [Idea::Bundles, Idea::Values].map(|idea| wins(&|day| try_knowing(Some(idea), Place::Riddle(day), 1)));
    println!("of 365: nearest to plain Nim {nearest}, plain Nim or else a guess {guessing}, by values {knowing}");
    assert!(nearest == 0 && guessing <= 18 && knowing == 365);
}

#[test]
fn only_the_first_try_counts_and_it_is_kept_apart_from_the_days_table() {
    let date = day("2027-01-06");
    let mut save = Document::default();
    let fox = save.travels.of_mut(Animal::Fox);
    assert!(!fox.has_riddle(date));
    fox.enter(try_knowing(Some(Idea::Twist), Place::Day(date), 1));
    assert!(fox.has_riddle(date) && !fox.has_had_first_try(Place::Riddle(date)));
    fox.enter(try_knowing(Some(Idea::Bundles), Place::Riddle(date), 1));
    fox.enter(try_knowing(Some(Idea::Values), Place::Riddle(date), 1));
    assert_eq!((fox.days[&date].is_a_win(), fox.riddles[&date].is_a_win(), fox.at), (true, false, None));
    assert_eq!(Document::read(&save.to_json()).unwrap(), save);

    let mut file = Document::default();
    for date in [date, date.plus(1)] {
        file.travels.of_mut(Animal::Fox).enter(try_knowing(Some(Idea::Values), Place::Riddle(date), 1));
    }
    let both = save.plus(file);
    assert!(both.travels.of(Animal::Fox).riddles.values().map(|marks| marks.is_a_win()).eq([false, true]));
}

#[test]
fn sage_hurries_once_she_is_lost_and_has_been_copied_twice() {
    let hurried = |code: &str| hurried_move(&game(code)).map(|step| step.to_string());
    assert_eq!(hurried("1-7-7-1 misere B1 C1"), None);
    assert_eq!(hurried("1-7-7-1 misere B1 C1 B1 C1").unwrap(), "C5");
    assert_eq!(hurried("9-9t134-9t134 mixed A9 B1 C1 B1 C1").unwrap(), "C4");
    // These answers are no copies, and these copies throw the win away.
    assert_eq!(hurried("12 max2 normal A1 A2 A1 A2"), None);
    assert_eq!(hurried("7-7-3 normal A1 B1 A1 B1"), None);

    let length = |code: &str, choose: &dyn Fn(&Game) -> Option<Move>| {
        let mut game = game(code);
        while let Some(step) = if game.moves().len().is_multiple_of(2) {
            choose(&game)
        } else {
            game.position().winning_moves().into_iter().min_by_key(|step| step.count)
        } {
            game.play(step).unwrap();
        }
        game.moves().len()
    };
    let stalling = |game: &Game| Level::Perfect.choose(game, 1);
    let hurrying = |game: &Game| hurried_move(game).or_else(|| stalling(game));
    assert!(length("1-12-12-1 normal", &stalling) >= 16 && length("1-12-12-1 normal", &hurrying) <= 8);
}
