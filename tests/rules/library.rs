//! A program written against a released `nim_night::rules`.

use nim_night::rules::{CodeError, Game, Limits, Move, MoveError, Position, Rule, SetupError};

use crate::brute_force::small_positions;

#[test]
fn its_structs_are_built_and_its_enums_matched_as_released() {
    let mut game = Game::new(Position::new(vec![3, 4, 5], Some(3), Rule::Normal, Limits::TABLE).unwrap());
    let start: &Position = game.start();
    let is_normal = match start.rule() {
        Rule::Normal => true,
        Rule::Misere => false,
    };
    assert_eq!((is_normal, start.take_limit(), start.nim_sum(), start.mover_wins()), (true, Some(3), 2, Some(true)));
    let Move { row, count } = start.winning_moves()[0];

    assert_eq!(game.play(Move { row: usize::MAX, count }), Err(MoveError::NoSuchRow { row: usize::MAX }));
    assert_eq!(game.play(Move { row: 2, count: 4 }), Err(MoveError::OverTheLimit { limit: 3 }));
    game.play(Move { row, count }).unwrap();
    assert_eq!((game.moves(), game.position().rows()), (&[Move { row: 0, count: 2 }][..], &[1, 4, 5][..]));
    assert_eq!(Game::parse(&game.to_string(), Limits::TABLE).as_ref(), Ok(&game));
    assert_eq!((game.undo().unwrap().to_string().as_str(), game.undo()), ("A2", None));
    assert_eq!((game.position(), game.position().is_over()), (game.start(), false));
    assert_eq!(Position::new(vec![0], None, Rule::Misere, Limits::SOLVER), Err(SetupError::NothingOnTheTable));
}

#[test]
fn it_answers_as_the_game_does() {
    for table in small_positions() {
        let public = Position::new(table.rows().to_vec(), table.take_limit(), table.rule(), Limits::TABLE).unwrap();
        let moves: Vec<_> = public.winning_moves().iter().map(Move::to_string).collect();
        assert_eq!(moves, table.winning_moves().iter().map(ToString::to_string).collect::<Vec<_>>());
        assert_eq!((public.mover_wins(), public.nim_sum()), (table.mover_wins(), table.nim_sum()));
    }
}

#[test]
fn it_never_gives_a_cousin_that_a_move_could_not_describe() {
    for (code, cause) in [
        ("4-6 wythoff AB1", CodeError::UnknownWord { word: "wythoff".to_owned() }),
        ("kayles", CodeError::UnknownWord { word: "kayles".to_owned() }),
        ("4-6 AB1", CodeError::UnknownWord { word: "ab".to_owned() }),
        ("4-6 A1@2", CodeError::StrayCharacter { character: '@' }),
    ] {
        assert_eq!(Game::parse(code, Limits::SOLVER), Err(cause));
    }
}
