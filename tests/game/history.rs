//! Undo, redo, restart and leaving the table.

use nim_night::driver::{GameIntent, Headless, Level, dice};
use rand::RngExt;

use crate::{against, play, two_people, wait_for_computer};

#[test]
fn against_the_computer_undo_and_redo_go_from_your_turn_to_your_turn() {
    let mut game = against("perfect", "3-4-5 normal");
    game.keys("c 1 Enter");
    wait_for_computer(&mut game);
    game.tap("undo");
    assert_eq!((game.code().as_str(), game.turn()), ("3-4-5 normal", "human"));
    assert!(game.control("undo").disabled);
    game.tap("redo");
    assert_eq!((game.code().as_str(), game.turn()), ("3-4-5 normal C1 A3", "human"));
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut game = Headless::new(&[("game", "3-4-5 A2"), ("first", "opponent")]);
    game.keys("u");
    assert_eq!(game.code(), "3-4-5 misere A2");
}

#[test]
fn undo_restart_and_leaving_are_safe_at_every_moment_of_the_computers_turn() {
    let mut game = against("perfect", "3-4-5 normal");
    game.set_frame_time(0.1);
    for frames in 0..28 {
        game.keys("c 1 Enter");
        game.frames(frames);
        if frames % 3 == 2 {
            game.keys("Esc");
            game.tap("main-menu");
            let left_at = game.code();
            game.wait(3.0);
            assert_eq!(game.code(), left_at, "the computer played on behind the title screen");
            game.tap("continue");
        }
        game.intend(if frames % 2 == 0 { GameIntent::Undo } else { GameIntent::Restart });
        game.wait(2.5);
        assert_eq!((game.code().as_str(), game.turn(), game.picked_up()), ("3-4-5 normal", "human", 0));
        assert_eq!(game.piles(), [3, 4, 5]);
    }
}

#[test]
fn any_run_of_moves_undos_and_redos_matches_a_plain_list() {
    let mut dice = dice(3);
    let mut game = two_people("5-6-7-8 max4");
    let mut codes = vec![game.code()];
    let mut now = 0;
    for _ in 0..400 {
        match (dice.random_range(0..10), Level::Beginner.choose(game.record().game(), dice.random())) {
            (0..5, Some(step)) => {
                play(&mut game, step);
                codes.truncate(now + 1);
                codes.push(format!("{} {step}", codes[now]));
                now += 1;
            }
            (0..7, _) => {
                game.intend(GameIntent::Undo);
                now = now.saturating_sub(1);
            }
            (7..9, _) => {
                game.intend(GameIntent::Redo);
                now = (now + 1).min(codes.len() - 1);
            }
            _ if dice.random_bool(0.3) => {
                game.intend(GameIntent::Restart);
                now = 0;
            }
            _ => {}
        }
        game.frames(1);
        assert_eq!(game.code(), codes[now]);
        assert_eq!(game.piles(), game.record().position().rows());
    }
}
