use nim_night::driver::{Animal, Headless, Level, MemoryStore, Team, Who};

use crate::hand::{Hand, PHONE, SLOW};
use crate::night::{answer_questions, line_up, moves, play_out, set_options, take_seat};
use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, play, reloaded, tap_all, wait_for_computer};

pub const FIVE: [&str; 5] = ["animal-fox", "animal-owl", "animal-bear", "animal-cat", "animal-frog"];

/// Youngest first, on 3-4-5.
pub fn begin(store: &MemoryStore, format: &str, players: &[&str]) -> Headless {
    let mut game = Headless::with_store(&[], store.clone());
    game.set_frame_time(0.2);
    tap_all(&mut game, &[&["game-night"], players].concat());
    set_options(&mut game, &["table-classic"]);
    tap_all(&mut game, &["start"]);
    line_up(&mut game);
    tap_all(&mut game, &[format]);
    game
}

/// Fox and Frog against Owl, Bear and Cat, with Fox to move.
pub fn five(store: &MemoryStore) -> Headless {
    let mut game = begin(store, "format-teams", &FIVE);
    assert_says(&mut game, "Team Sun: Fox, Frog. Team Moon: Owl, Bear, Cat.");
    tap_all(&mut game, &["play"]);
    wait_for_computer(&mut game);
    assert_shows(&mut game, "Fox, you are the youngest");
    tap_all(&mut game, &["go-first=We go first"]);
    game
}

#[test]
fn members_take_turns_and_the_screen_says_who_is_next() {
    let mut game = five(&MemoryStore::default());
    for (keys, status, next, has_token) in [
        ("c 1", "Fox took 1 coin from row C. Owl’s turn.", "Next: Frog, then Bear", true),
        ("c 1", "Owl took 1 coin from row C. Frog’s turn.", "Next: Bear, then Fox", false),
        ("b 1", "Frog took 1 coin from row B. Bear’s turn.", "Next: Fox, then Cat", false),
        ("a 1", "Bear took 1 coin from row A. Fox’s turn.", "Next: Cat, then Frog", true),
    ] {
        moves(&mut game, &[keys]);
        assert_eq!((game.status(), has(&mut game, "token")), (status.to_owned(), has_token));
        assert_shows(&mut game, next);
    }
    game.tap("undo");
    assert_says(&mut game, "Frog took 1 coin from row B. Bear’s turn.");
    assert_fits(&mut game, "a team's turn");
}

#[test]
fn an_animal_moves_across_by_a_tap_or_a_drag() {
    let mut game = begin(&MemoryStore::default(), "format-teams", &FIVE);
    assert_fits(&mut game, "teams");
    game.resize(PHONE.x, PHONE.y);
    game.tap("animal-bear");
    assert_says(&mut game, "Team Sun: Fox, Bear, Frog. Team Moon: Owl, Cat.");
    let mut hand = Hand::at(game, PHONE, Some(0));
    hand.press("animal-fox").go_by(0.0, 60.0, SLOW).lift();
    hand.game.settle();
    assert_says(&mut hand.game, "Team Sun: Fox, Bear, Frog.");
    hand.press("animal-fox").go("animal-cat", SLOW).lift();
    hand.game.settle();
    assert_says(&mut hand.game, "Team Sun: Bear, Frog. Team Moon: Fox, Owl, Cat.");
}

#[test]
fn a_reload_after_any_move_of_the_night_loses_nothing() {
    let store = MemoryStore::default();
    let mut game = five(&store);
    wait_for_computer(&mut game);
    game.tap("token");
    while !has(&mut game, "to-the-podium") {
        let sight = |game: &mut Headless| {
            let seen = ["player-home", "player-guest", "audience", "tokens-home", "last-move"];
            game.twins().into_iter().filter(|twin| seen.contains(&&*twin.key)).map(|twin| twin.name).collect::<Vec<_>>()
        };
        let before = game.document().clone();
        let mut again = reloaded(&game, store.clone());
        again.set_frame_time(0.2);
        wait_for_computer(&mut again);
        assert_eq!((again.document(), &sight(&mut game)), (&before, &sight(&mut reloaded(&again, store.clone()))));
        game = again;
        if has(&mut game, "go-first") {
            take_seat(&mut game, "go-first");
        } else {
            let step = Level::Perfect.choose(game.record().game(), 0).unwrap();
            play(&mut game, step);
        }
        wait_for_computer(&mut game);
        game.settle();
        if has(&mut game, "next-game") {
            assert_says(&mut game, " wins!");
            game.tap("next-game");
            wait_for_computer(&mut game);
        }
    }
    assert_eq!(game.document().family.nights[0].wins_of(Who::Team(Team::Sun)), 2);
}

#[test]
fn teams_have_their_podium_picture_and_record_and_are_not_dealt_again() {
    let store = MemoryStore::default();
    let mut game = five(&store);
    play_out(&mut game);
    tap_all(&mut game, &["finish-now", "yes-finish", "share-picture"]);
    assert_says(&mut game, "First place: Team Sun");
    assert_shows(&mut game, "1. Team Sun, 1 win");
    let [picture] = game.shared_pictures() else { panic!("one picture") };
    let colours: std::collections::HashSet<&[u8]> = picture.pixels.chunks(4).collect();
    assert_eq!((&*picture.name, picture.pixels.len()), ("nim-night-2026-12-25.png", 1080 * 1080 * 4));
    assert!(colours.len() > 500 && colours.iter().all(|pixel| pixel[3] == 255));

    let mut game = Headless::with_store(&[], store.clone());
    tap_all(&mut game, &["game-night", "record", "teams"]);
    assert_shows(&mut game, "Fox, Frog: 1\nOwl, Bear, Cat: 0");
    assert_fits(&mut game, "the teams' record");
    game.tap("head-to-head");
    assert_shows(&mut game, "Once two of you have played");

    let mut game = Headless::with_store(&[], store);
    tap_all(&mut game, &["game-night", "start"]);
    assert_eq!(game.screen(), "Table");
}

#[test]
fn the_game_goes_on_when_a_member_leaves_or_joins_in_the_middle() {
    let mut game = five(&MemoryStore::default());
    moves(&mut game, &["c 1"]);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "animal-owl", "animal-panda", "done", "continue"]);
    answer_questions(&mut game);
    wait_for_computer(&mut game);
    assert_eq!(game.status(), "Fox took 1 coin from row C. Bear’s turn.");
    assert_shows(&mut game, "Next: Frog, then Cat");
    assert!(game.document().family.nights[0].teams[0].contains(&Animal::Panda));
}

#[test]
fn a_move_for_someone_who_has_left_in_another_window_costs_nobody_a_turn() {
    let store = MemoryStore::default();
    let mut game = five(&store);
    moves(&mut game, &["c 1"]);
    tap_all(&mut Headless::with_store(&[], store), &["game-night", "join-or-leave", "animal-owl"]);
    moves(&mut game, &["a 1"]);
    assert_says(&mut game, "Fox took 1 coin from row C. Bear’s turn.");
}

#[test]
fn all_of_us_climb_from_pip_to_sage() {
    let mut game = begin(&MemoryStore::default(), "format-all-of-us", &FIVE[..3]);
    for name in ["Pip", "Biscuit", "Rocco", "Moss", "Sage"] {
        tap_all(&mut game, &["go-first"]);
        assert_shows(&mut game, &format!("Next: {name}, then "));
        play_out_a_climb(&mut game);
        assert_says(&mut game, "Our team wins!");
        if name == "Biscuit" {
            tap_all(&mut game, &["standings"]);
            assert_shows(&mut game, "Best climb: We beat Biscuit");
            assert_fits(&mut game, "the climb");
            game.tap("play");
        } else {
            tap_all(&mut game, &[if name == "Sage" { "to-the-podium" } else { "next-game" }]);
        }
    }
    assert_says(&mut game, "We beat Sage");
    tap_all(&mut game, &["done", "game-night", "record"]);
    assert_shows(&mut game, "25 Dec 2026: We beat Sage");
    assert!(game.document().family.stars.is_empty());
}

pub fn play_out_a_climb(game: &mut Headless) {
    wait_for_computer(game);
    while let Some(step) = Level::Perfect.choose(game.record().game(), 0) {
        play(game, step);
        wait_for_computer(game);
    }
    game.settle();
}

#[test]
fn after_a_switch_to_teams_play_starts_the_game() {
    let mut game = begin(&MemoryStore::default(), "format-one-to-one", &FIVE[..3]);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "how-shall-we-play", "format-teams", "play"]);
    assert_eq!(game.screen(), "Table");
}

#[test]
fn a_night_with_no_result_promises_no_podium() {
    let mut game = begin(&MemoryStore::default(), "format-one-to-one", &FIVE[..2]);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", FIVE[0], "done"]);
    assert!(game.screen() == "Standings" && !has(&mut game, "to-the-podium"));
}
