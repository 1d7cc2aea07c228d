//! What the result shows, and the second try at a turning point.

use nim_night::driver::{Headless, Level, MemoryStore, Move};

use crate::{assert_says, has, play, tap_all, wait_for_computer};

/// Keeps the win for one move, gives it away with the next, and loses.
fn lose(game: &mut Headless) {
    game.set_frame_time(0.2);
    game.keys("a 2 Enter");
    while {
        wait_for_computer(game);
        game.turn() == "human"
    } {
        let position = game.record().position();
        let mut singles = (0..3).filter(|&row| position.rows()[row] > 0).map(|row| Move::new(row, 1));
        let slip = singles.find(|step| !position.winning_moves().contains(step));
        play(game, slip.unwrap());
    }
    game.until(|game| has(game, "review"));
}

/// The answer has been shown.
fn win_with_no_star_and_no_praise(game: &mut Headless) {
    while let Some(step) = Level::Perfect.choose(game.record().game(), 0) {
        play(game, step);
        assert!(!game.status().contains("only good move"));
        wait_for_computer(game);
    }
    assert_says(game, "You win!");
    assert!(game.document().family.stars.is_empty());
}

fn open(hints: &str) -> Headless {
    let link = [("game", "3-4-5"), ("opponent", "perfect"), ("seed", "7"), ("hints", hints)];
    Headless::with_store(&link, MemoryStore::default())
}

#[test]
fn a_loss_shows_a_move_that_would_have_won_and_one_tap_tries_it() {
    let mut game = open("on");
    lose(&mut game);
    let lost = game.record().game().clone();
    let shown = game.control("review-try").description.unwrap();
    game.tap("review-try");
    assert_eq!((game.turn(), game.record().game().moves()), ("human", &lost.moves()[..2]));

    let words = |step: &Move| format!("{} from row {}", step.count, b"ABC"[step.row] as char);
    let winning = game.record().position().winning_moves();
    let better =
        winning.iter().find(|step| shown == format!("{} would have won.", words(step))).expect("a winning move");
    assert_says(&mut game, &words(better));

    win_with_no_star_and_no_praise(&mut game);
}

#[test]
fn a_turning_point_that_shows_only_once_hints_are_back_on_costs_the_star_too() {
    let mut game = open("on");
    let flip_hints = ["menu", "settings", "hints-and-x-ray", "done", "keep-playing"];
    tap_all(&mut game, &flip_hints);
    lose(&mut game);
    tap_all(&mut game, &flip_hints);
    tap_all(&mut game, &["review-try"]);
    win_with_no_star_and_no_praise(&mut game);
}

#[test]
fn there_is_no_turning_point_with_hints_off_after_a_win_or_in_a_game_lost_from_the_start() {
    let mut game = open("off");
    lose(&mut game);
    assert!(!has(&mut game, "review-try"));
    for code in ["2-2 normal A2 B2", "1-2 normal B2 A1 first opponent"] {
        let mut game = Headless::new(&[("game", code)]);
        game.until(|game| has(game, "review"));
        assert!(!has(&mut game, "review-try"), "{code}");
    }
}

#[test]
fn the_gold_button_takes_the_place_of_take_and_the_dishes_stay_in_view() {
    let mut game = open("on");
    let place = game.control("take").rect();
    lose(&mut game);
    assert!(game.control("rematch").rect().center().distance(place.center()) < 1.0);
    let mut keys: Vec<String> =
        game.twins().into_iter().filter(|twin| twin.is_control()).map(|twin| twin.key).collect();
    keys.sort();
    assert_eq!(
        keys.join(" "),
        "dish-guest dish-home menu new-game opponent read-aloud redo rematch review review-try undo"
    );
}

#[test]
fn the_only_good_move_earns_no_praise_once_it_has_been_shown() {
    let mut game = open("on");
    game.set_frame_time(0.2);
    // It slips at once, so the remark has not been used up.
    crate::journey::finish(&mut game, false);
    tap_all(&mut game, &["review-try"]);
    win_with_no_star_and_no_praise(&mut game);
}
