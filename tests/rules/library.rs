//! Programs that follow the docs of `nim_night::rules`, and use nothing else.

use nim_night::rules::{CodeError, Game, Limits, Move, MoveError, Position, Reach, Rule, SetupError, Spot, Variant};

#[test]
fn a_game_of_nim_is_set_up_played_and_undone() {
    let mut game = Game::new(Position::new(vec![3, 4, 5], Some(3), Rule::Normal, Limits::TABLE).unwrap());
    let start: &Position = game.start();
    let is_normal = match start.rule() {
        Rule::Normal => true,
        Rule::Misere => false,
    };
    assert_eq!((is_normal, start.take_limit(), start.nim_sum(), start.mover_wins()), (true, Some(3), 2, Some(true)));
    let Move { row, count, .. } = start.winning_moves()[0];

    assert_eq!(game.play(Move::new(usize::MAX, count)), Err(MoveError::NoSuchRow { row: usize::MAX }));
    assert_eq!(game.play(Move::new(2, 4)), Err(MoveError::OverTheLimit { limit: 3 }));
    game.play(Move::new(row, count)).unwrap();
    assert_eq!((game.moves(), game.position().rows()), (&[Move::new(0, 2)][..], &[1, 4, 5][..]));
    assert_eq!(Game::parse(&game.to_string(), Limits::TABLE).as_ref(), Ok(&game));
    assert_eq!((game.undo().unwrap().to_string().as_str(), game.undo()), ("A2", None));
    assert_eq!((game.position(), game.position().is_over()), (game.start(), false));
    assert_eq!(Position::new(vec![0], None, Rule::Misere, Limits::SOLVER), Err(SetupError::NothingOnTheTable));
}

#[test]
fn every_cousin_is_solved_and_its_moves_print_as_a_code_writes_them() {
    for (code, variant, wins) in [
        ("10-15 wythoff", Variant::Wythoff, "A1 B9 AB2"),
        ("20 fibonacci", Variant::Fibonacci, "A2"),
        ("5 kayles", Variant::Kayles, "A1@3"),
    ] {
        let mut game = Game::parse(code, Limits::SOLVER).unwrap();
        let moves = game.position().winning_moves();
        assert_eq!(game.position().variant(), variant);
        assert_eq!(moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "), wins);
        game.play(moves[0]).unwrap();
        assert_eq!(
            (game.position().mover_wins(), game.to_string()),
            (Some(false), format!("{code} normal {}", moves[0]))
        );
    }
}

#[test]
fn a_cousins_errors_can_be_matched_and_name_their_cause() {
    let mut kayles = Game::parse("5 kayles A1@3", Limits::TABLE).unwrap();
    let refused = kayles.play(Move { row: 0, count: 2, reach: Reach::Place(2) }).unwrap_err();
    assert_eq!(refused, MoveError::NotStanding { row: 0, place: 3 });
    assert!(refused.to_string().contains('3'), "{refused}");
    assert_eq!(kayles.play(Move::new(0, 1)), Err(MoveError::NeedsAPlace));
    let no_misere = CodeError::Setup(SetupError::HasNoMisere { game: "wythoff" });
    assert_eq!(Game::parse("4-6 wythoff misere", Limits::TABLE), Err(no_misere));
    assert_eq!(Game::parse("4 kayles fibonacci", Limits::TABLE), Err(CodeError::TwoGames));
}

#[test]
fn rows_and_objects_that_are_not_there_are_refused_without_a_panic() {
    for code in ["3-4-5", "4-6 wythoff", "20 fibonacci", "3-4 kayles"] {
        let game = Game::parse(code, Limits::TABLE).unwrap();
        let start = game.start();
        for reach in [Reach::Row, Reach::BothRows, Reach::Place(0), Reach::Place(u32::MAX)] {
            for (row, count) in [(usize::MAX, 1), (0, u32::MAX)] {
                let step = Move { row, count, reach };
                assert!(start.after(step).is_err(), "{code}: {step}");
            }
        }
        assert_eq!(start.move_of(&[Spot { row: 9, index: 0 }]), Err(MoveError::NoSuchRow { row: 9 }));
        let past_the_end = start.move_of(&[Spot { row: 0, index: 30 }]);
        assert_eq!(past_the_end, Err(MoveError::NotEnoughLeft { row: 0, left: start.rows()[0] }));
        assert!(start.places(9).is_empty());
    }
}

#[test]
fn a_huge_row_with_a_take_limit_has_few_moves() {
    assert_eq!(Game::parse("1000000000-1000000000 max3", Limits::SOLVER).unwrap().start().moves().len(), 6);
}
