use nim_night::driver::{
    Animal, Arrival, Game, GameId, Letter, Level, Mailbag, NextAction, Objects, PostedGame, Seat, read_pasted,
};

use crate::game;

pub const ADDRESS: &str = "https://example.org/nim/index.html";

pub fn letter_of(game: Game) -> Letter {
    Letter {
        objects: Objects::usual_for(game.start()),
        game,
        animals: [Animal::Fox, Animal::Owl],
        id: "k7m2qx".to_owned().try_into().unwrap(),
    }
}

fn letter(code: &str) -> Letter {
    letter_of(game(code))
}

/// Fox's, who moved first.
fn bag_with(code: &str, heard: Option<usize>) -> Mailbag {
    let Letter { game, animals, id, .. } = letter(code);
    Mailbag(vec![PostedGame { is_sent: true, heard, ..PostedGame::new(id, game, Seat::Home, animals, Objects::Coins) }])
}

fn take_in(bag: &mut Mailbag, text: &str, own_animal: Animal) -> PostedGame {
    let letter = Letter::read(&read_pasted(text).unwrap()).unwrap().unwrap();
    let Arrival::News(news) = bag.receive(&letter, own_animal) else { panic!("{text} is no news") };
    bag.store(news.clone());
    news
}

#[test]
fn any_game_is_played_to_its_end_between_two_devices() {
    let tables = [
        "3-4-5",
        "21 game",
        "0-7-0-2 max2 normal",
        "8-12 wythoff",
        "20 fibonacci",
        "3-4-5 kayles",
        "40-40-20 kayles",
        "1",
    ];
    for (table, seed) in tables.into_iter().flat_map(|table| (0..20).map(move |seed| (table, seed))) {
        let mut bags = [Mailbag::default(), Mailbag::default()];
        let starter = Seat::BOTH[seed as usize % 2];
        let id = GameId::from_seed(&seed.to_string());
        let mut posted = PostedGame::new(id.clone(), game(table), starter, [Animal::Fox, Animal::Owl], Objects::Coins);
        for (number, device) in [0, 1].into_iter().cycle().enumerate() {
            if posted.next_action() == NextAction::Move {
                let step = Level::Beginner.choose(&posted.code.0, seed).unwrap();
                posted.code.0.play(step).unwrap();
            }
            if posted.next_action() == NextAction::Done {
                break;
            }
            assert_eq!(posted.next_action(), NextAction::Send);
            bags[device].store(PostedGame { is_sent: true, ..posted.clone() });
            let parcel = posted.letter().parcel();
            let text =
                [parcel.code(), parcel.link(ADDRESS), format!("Hi!\n{}\n{}", parcel.link(ADDRESS), parcel.code())];
            let sent = posted.code;
            posted = take_in(&mut bags[1 - device], &text[number % 3], Animal::Bear);
            assert_eq!(posted.code, sent);
        }
        let [ours, theirs] = bags.each_ref().map(|bag| bag.game(&id).unwrap());
        assert_eq!((ours.winner().map(Seat::other), ours.starter.other()), (theirs.winner(), theirs.starter));
        assert!(ours.winner().is_some() && theirs.animals == [Animal::Bear, Animal::Fox]);
        assert_eq!((ours.rematch().id, ours.rematch().starter), (theirs.rematch().id, theirs.starter));
        assert_ne!(ours.rematch().id, id);
    }
}

#[test]
fn a_letter_that_is_no_news_is_told_apart() {
    let bag = bag_with("3-4-5 normal A1 B1 C1 A1 B1", Some(4));
    let verdict = |code: &str| match bag.receive(&letter(code), Animal::Fox) {
        Arrival::News(_) => "news",
        Arrival::Repeated => "repeated",
        Arrival::Old => "old",
        Arrival::Own => "own",
        Arrival::AtOdds(_) => "at odds",
    };
    for (moves, expected) in [
        ("A1 B1 C1 A1 B1 C2", "news"),
        ("A1 B1 C1 A1", "repeated"),
        ("A1 B1", "old"),
        ("", "old"),
        ("A1 B1 C1 A1 B1", "own"),
        ("A1", "own"),
        ("A1 B2", "at odds"),
        ("A1 B1 C1 A1 B2 C2", "at odds"),
        ("A1 B1 C1 A1 B2", "at odds"),
        // It makes a move for us.
        ("A1 B1 C1 A1 B1 C1 C1", "at odds"),
        ("A1 B1 C1 A1 B1 C1 C1 C1", "at odds"),
    ] {
        assert_eq!(verdict(&format!("3-4-5 normal {moves}")), expected, "{moves}");
    }
    assert_eq!(verdict("3-4-5 misere A1 B1 C1 A1 B1 C2"), "at odds");
}

#[test]
fn two_who_both_have_the_fox_still_differ() {
    let news = take_in(&mut Mailbag::default(), &letter("3-4-5 A1").parcel().code(), Animal::Fox);
    assert_eq!(news.animals, [Animal::Owl, Animal::Fox]);
}

#[test]
fn only_finished_and_untouched_games_ever_make_room() {
    let mut bag = Mailbag::default();
    for (nth, code) in ["3-4-5 A1 B1", "2 A1 A1", "3-4-5"].into_iter().cycle().take(150).enumerate() {
        let id = GameId::from_seed(&nth.to_string());
        let animals = [Animal::Fox, Animal::Owl];
        bag.store(PostedGame::new(id, game(code), Seat::Home, animals, Objects::Coins));
    }
    let count = |moves: usize, next_action| {
        bag.0.iter().filter(|one| (one.code.0.moves().len(), one.next_action()) == (moves, next_action)).count()
    };
    assert_eq!([count(2, NextAction::Move), count(2, NextAction::Done), count(0, NextAction::Move)], [50, 20, 1]);
}

#[test]
fn a_rematch_has_the_same_id_in_every_release() {
    assert_eq!(GameId::from_seed("k7m2qx").to_string(), "gdbm8m");
}

#[test]
fn believing_the_real_reply_mends_a_seat_that_was_taken_by_opening_your_own_message_elsewhere() {
    let mut bag = Mailbag::default();
    take_in(&mut bag, &letter("3-4-5 A2").parcel().code(), Animal::Fox);
    let Arrival::AtOdds(believed) = bag.receive(&letter("3-4-5 A2 B1"), Animal::Fox) else {
        panic!("it is not at odds")
    };
    assert_eq!((believed.next_action(), believed.animals), (NextAction::Move, [Animal::Fox, Animal::Owl]));
}
