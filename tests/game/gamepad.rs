//! The whole game from a sofa, with a simulated gamepad.

use std::collections::HashSet;

use nim_night::driver::PadButton::{self, *};
use nim_night::driver::{Headless, Level, PadInput};

use crate::screens::assert_fits;
use crate::{against, assert_says, has, two_people, wait_for_computer};

pub const BUTTONS: [PadButton; 11] =
    [South, East, West, North, LeftShoulder, RightShoulder, Start, Up, Down, Left, Right];

fn push(game: &mut Headless, buttons: &[PadButton]) {
    buttons.iter().for_each(|&button| game.pad(button));
}

/// Steers the focus to a control as a person would, towards where it is drawn, and presses it.
#[track_caller]
fn press(game: &mut Headless, key: &str) {
    game.until(|game| has(game, key));
    game.settle();
    let goal = game.control(key).centre();
    let mut tried = HashSet::new();
    for _ in 0..300 {
        let focused = game.focused();
        if focused.as_ref().is_some_and(|twin| twin.is(key)) {
            return game.pad(South);
        }
        let (at, way) = focused
            .map_or((String::new(), goal), |twin| (format!("{}{}", twin.key, twin.centre()), goal - twin.centre()));
        let mut ways = [(Right, way.x), (Left, -way.x), (Down, way.y), (Up, -way.y)];
        ways.sort_by(|one, other| other.1.total_cmp(&one.1));
        let fresh = ways.into_iter().map(|(button, _)| button).find(|&button| tried.insert((at.clone(), button as u8)));
        let is_at_table = game.screen() == "Table";
        game.pad(if is_at_table { RightShoulder } else { fresh.unwrap_or(Right) });
        game.frames(2);
    }
    panic!("a gamepad cannot reach {key} on {}", game.screen());
}

fn make_the_best_move(game: &mut Headless) {
    let step = Level::Perfect.choose(game.record().game(), 0).unwrap();
    let row = format!("object-{}-", b"abcdefgh"[step.row] as char);
    let picked = |game: &mut Headless| {
        game.twins().iter().filter(|twin| twin.key.starts_with(&row) && twin.pressed == Some(true)).count()
    };
    game.pad(Right);
    for _ in 0..8 {
        if picked(game) == 0 {
            push(game, &[Down, Right]);
        }
    }
    while picked(game) > step.count as usize {
        game.pad(Left);
    }
    (picked(game)..step.count as usize).for_each(|_| game.pad(Right));
    game.pad(South);
    assert_eq!(
        game.record().game().moves().last().map(|made| (made.row, made.count)),
        Some((step.row, step.count)),
        "{}",
        game.status()
    );
}

#[test]
fn a_whole_night_is_played_with_one_gamepad() {
    for format in ["format-one-to-one", "format-all-of-us"] {
        let mut game = Headless::new(&[]);
        game.resize(1920.0, 1080.0);
        game.set_frame_time(0.2);
        for key in
            "game-night animal-fox animal-owl animal-bear start animal-fox animal-owl done".split(' ').chain([format])
        {
            press(&mut game, key);
        }
        for _ in 0..400 {
            wait_for_computer(&mut game);
            match (game.screen().as_str(), game.turn()) {
                ("Podium", _) => break,
                ("Table", _) if game.record().chooser().is_some() => {
                    game.until(|game| has(game, "go-first"));
                    game.pad(North);
                    let is_first_best = game.record().position().mover_wins() == Some(true);
                    push(&mut game, &[if is_first_best { Left } else { Right }, South]);
                }
                ("Table", "human") => make_the_best_move(&mut game),
                _ => {
                    game.settle();
                    game.pad(South);
                }
            }
        }
        assert!(game.screen() == "Podium" && game.document().family.results().count() >= 3, "{}", game.status());
    }
}

#[test]
fn it_reaches_every_screen() {
    for (width, height) in [(1920.0, 1080.0), (320.0, 568.0)] {
        let mut game = Headless::new(&[]);
        game.resize(width, height);
        crate::access::tour().for_each(|key| press(&mut game, &key));
        assert_says(&mut game, "Nim Night");
    }
}

#[test]
fn the_buttons_do_what_the_manual_says() {
    let mut game = two_people("3-4-5");
    push(&mut game, &[Down, Right, Right, Left]);
    assert!(game.picked_up() > 0);
    game.pad(East);
    assert_eq!((game.picked_up(), game.screen().as_str()), (0, "Table"));
    push(&mut game, &[Right, South]);
    assert_eq!(game.record().game().moves().len(), 1);
    game.pad(West);
    assert_eq!(game.code(), "3-4-5 misere");
    game.pad(Start);
    assert_eq!(game.screen(), "Menu");
    game.pad(East);
    assert_eq!(game.screen(), "Table");

    let mut game = against("beginner", "3-4-5");
    let before = game.status();
    game.pad(North);
    assert_ne!(game.status(), before, "a hint");

    let mut game = Headless::new(&[]);
    ["game-night", "options"].into_iter().for_each(|key| press(&mut game, key));
    game.pad(RightShoulder);
    assert!(has(&mut game, "start-coin-flip"));
    game.pad(LeftShoulder);
    assert!(has(&mut game, "table-classic"));
}

#[test]
fn prompts_follow_the_device_that_was_last_used() {
    let mut game = two_people("3-4-5");
    game.pad(East);
    let speaks_of_the_pad = |game: &Headless| game.written().iter().any(|one| one.text == "Pick with ↓ and →");
    assert!(speaks_of_the_pad(&game));
    assert_fits(&mut game, "a gamepad's prompts");
    game.keys("Tab");
    assert!(!speaks_of_the_pad(&game));
}

#[test]
fn a_held_direction_repeats_until_the_pad_is_unplugged_and_then_nothing_is_lost() {
    let mut game = two_people("30");
    game.set_frame_time(0.05);
    game.world().write_message(PadInput::Pressed(Right));
    game.wait(1.0);
    game.world().write_message(PadInput::Released);
    game.frames(1);
    let picked = game.picked_up();
    assert!(picked > 2, "{picked}");
    game.settle();
    assert_eq!(game.picked_up(), picked);
    game.keys("Enter");
    assert_eq!(game.code(), format!("30 misere A{picked}"));
}
