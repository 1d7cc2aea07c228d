//! What you chose is what is dealt.

use nim_night::driver::{Headless, MemoryStore, Seat};

use crate::{reloaded, tap_all};

#[test]
fn set_up_never_deals_the_moves_of_an_earlier_game() {
    let store = MemoryStore::default();
    let mut game = Headless::with_store(&[("opponent", "human")], store.clone());
    tap_all(&mut game, &["choose-a-game", "more-tables", "table-own"]);
    game.activate("game-code", Some("2-6 A1"));
    tap_all(&mut game, &["done", "next", "level-human"]);
    game.keys("b 1 Enter");
    for game in [&mut reloaded(&game, store), &mut game] {
        tap_all(game, &["menu", "main-menu", "choose-a-game", "more-tables", "next", "level-human"]);
        assert_eq!(game.code(), "2-6 misere");
    }
}

#[test]
fn the_rule_follows_the_table_until_the_player_chooses_one() {
    for (keys, code) in [
        ("table-thirteen table-own done table-twenty-one", "21 max3 misere"),
        ("table-thirteen table-own row-a-more done table-twenty-one", "21 max3 misere"),
        ("table-own row-a-more done table-thirteen", "13 max2 normal"),
        ("table-thirteen rule-misere table-own row-a-more done table-thirteen", "13 max2 misere"),
        ("table-own row-a-more done rule-normal table-classic", "3-4-5 normal"),
    ] {
        let mut game = Headless::new(&[]);
        tap_all(
            &mut game,
            &format!("choose-a-game more-tables {keys} next level-human").split(' ').collect::<Vec<_>>(),
        );
        assert_eq!(game.code(), code, "{keys}");
    }
}

#[test]
fn a_copied_code_keeps_the_sides_wherever_it_is_pasted() {
    for (first, other, starter) in [("you", "opponent", Seat::Home), ("opponent", "you", Seat::Guest)] {
        let mut game = Headless::new(&[("game", "5-6 A1"), ("opponent", "human"), ("first", first)]);
        tap_all(&mut game, &["menu", "game-code"]);
        let copied = game.control("game-code").value.unwrap();
        assert_eq!(Headless::new(&[("game", &copied)]).record().starter(), starter);

        for (pasted, starter) in [(copied.as_str(), starter), ("5-6 A1", starter.other())] {
            let mut later = Headless::new(&[("opponent", "human"), ("first", other)]);
            tap_all(&mut later, &["choose-a-game", "more-tables", "table-own"]);
            later.activate("game-code", Some(pasted));
            tap_all(&mut later, &["done", "next", "level-human"]);
            assert_eq!((later.code(), later.record().starter()), (game.code(), starter), "{pasted}");
        }
    }
}
