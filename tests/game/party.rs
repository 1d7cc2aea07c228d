//! Game night as a party: a quick start, something for everyone to do, and an ending.

use nim_night::driver::{Animal, Format, Headless, MemoryStore, Rule, Who};

use crate::night::{
    ANIMALS, begin, fox_and_owl, line_up, moves, play_out, play_the_night, play_to_the_last_result, take_seat,
};
use crate::screens::assert_fits;
use crate::teams::{self, FIVE, five, play_out_a_climb};
use crate::{assert_says, assert_shows, has, play, tap_all, wait_for_computer};

fn open(store: &MemoryStore) -> Headless {
    let mut game = Headless::with_store(&[], store.clone());
    game.set_frame_time(0.2);
    game
}

fn caption(game: &mut Headless, key: &str) -> String {
    game.until(|game| game.twins().iter().any(|twin| twin.key == key));
    game.twins().into_iter().find(|twin| twin.key == key).unwrap().name
}

/// Taps as a child would: the seat that is lit up, if the first one that she tried was a lost one.
fn taps_to_a_move(game: &mut Headless, keys: &[&str]) -> usize {
    tap_all(game, &[keys, &["go-first"]].concat());
    let is_advised = has(game, "go-second");
    if is_advised {
        game.wait(1.0);
        game.tap("go-second");
    }
    game.until(|game| game.record().chooser().is_none() && game.turn() == "human");
    keys.len() + 1 + usize::from(is_advised)
}

#[test]
fn four_newcomers_reach_a_move_in_thirteen_taps_and_next_week_in_three() {
    for format in [&["format-all-of-us"][..], &["format-one-to-one"], &["format-teams", "play"]] {
        let store = MemoryStore::default();
        let mut game = open(&store);
        let keys = [&["game-night"], &ANIMALS[..4], &["start"], &ANIMALS[..3], &["done"], format].concat();
        assert!(taps_to_a_move(&mut game, &keys) <= 13, "{format:?}");
        play_out(&mut game);
        tap_all(&mut game, &["now-for-real"]);
        play_out(&mut game);
        tap_all(&mut game, &["menu", "standings", "finish-now", "yes-finish"]);

        let mut next_week = open(&store);
        tap_all(&mut next_week, &["game-night", "start", "go-first"]);
        if has(&mut next_week, "go-second") {
            next_week = open(&store);
            tap_all(&mut next_week, &["continue", "go-second"]);
        }
        next_week.until(|game| game.record().chooser().is_none() && game.turn() == "human");
        assert_eq!(next_week.tonight().number, 1, "only the first night has a warm-up");
    }
}

#[test]
fn two_may_stand_together_in_the_line() {
    let mut game = open(&MemoryStore::default());
    tap_all(
        &mut game,
        &[&["game-night"], &ANIMALS[..4], &["start", "animal-cat", "animal-fox", "animal-bear"]].concat(),
    );
    tap_all(&mut game, &["same-age", "done"]);
    assert_eq!(game.document().family.ages, [vec![Animal::Cat], vec![Animal::Fox, Animal::Bear], vec![Animal::Owl]]);
    game.keys("Enter");
    assert_eq!(game.document().family.nights[0].rules.format, Format::AllOfUs, "the suggested one");
}

#[test]
fn the_warm_up_has_the_youngests_rule_and_the_change_is_announced() {
    let mut game = open(&MemoryStore::default());
    tap_all(&mut game, &["play"]);
    crate::journey::finish(&mut game, true);
    tap_all(&mut game, &["menu", "main-menu", "game-night", "animal-fox", "animal-owl", "start"]);
    line_up(&mut game);
    tap_all(&mut game, &["format-one-to-one"]);
    assert_eq!(game.record().position().rule(), Rule::Normal);
    play_out(&mut game);
    assert_shows(&mut game, "That one did not count");
    tap_all(&mut game, &["now-for-real"]);
    assert_says(&mut game, "New rule!");
    assert_fits(&mut game, "a new rule");
    tap_all(&mut game, &["play"]);
    assert_eq!((game.code().as_str(), game.document().family.results().count()), ("3-4-5 misere", 0));
}

#[test]
fn a_child_is_advised_before_she_can_take_a_lost_seat() {
    let mut game = fox_and_owl();
    game.tap("go-second");
    game.tap("go-second");
    assert_says(&mut game, "Going first is best");
    assert!(game.record().chooser().is_some(), "a double tap must not overrule the advice");
    game.wait(1.0);
    game.tap("go-second");
    game.until(|game| game.status().contains("Owl starts"));
}

#[test]
fn those_who_wait_back_a_player_and_the_night_remembers_who_guessed_best() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    begin(&mut game, &ANIMALS[..4], &["table-classic"]);
    tap_all(&mut game, &["bear-backs-animal-fox", "cat-backs-animal-fox", "cat-backs-animal-owl"]);
    assert_fits(&mut game, "backing");
    let mut game = crate::reloaded(&game, store);
    game.set_frame_time(0.2);
    take_seat(&mut game, "go-first");
    moves(&mut game, &["a 2"]);
    assert_shows(&mut game, "Bear backs Fox. Cat backs Owl.");
    assert!(!has(&mut game, "cat-backs-animal-fox"), "the first move closes the bets");
    play_out(&mut game);
    assert_shows(&mut game, "Bear was right!");
    tap_all(&mut game, &["who-is-next"]);
    assert_shows(&mut game, "Best at guessing: Bear (1)");
    tap_all(&mut game, &["finish-now", "yes-finish"]);
    assert_shows(&mut game, "Backed a winner.");
}

#[test]
fn the_mover_asks_the_family_once_and_the_result_credits_whoever_was_right() {
    let mut game = teams::begin(&MemoryStore::default(), "format-all-of-us", &FIVE[..4]);
    take_seat(&mut game, "go-first");
    tap_all(&mut game, &["ask-the-family"]);
    assert_says(&mut game, "Owl, tap the best row");
    assert_fits(&mut game, "asking");
    tap_all(&mut game, &["tip-a", "tip-c", "pass"]);
    assert_says(&mut game, "Fox, now you decide");
    assert_shows(&mut game, "Owl: Row A");
    moves(&mut game, &["a 2"]);
    assert!(!has(&mut game, "ask-the-family"));
    play_out_a_climb(&mut game);
    assert_shows(&mut game, "Owl was right!");
}

#[test]
fn the_mover_need_not_wait_for_anyones_tip() {
    let mut game = five(&MemoryStore::default());
    tap_all(&mut game, &["ask-the-family", "done"]);
    moves(&mut game, &["a 2"]);
    assert_eq!(game.code(), "3-4-5 misere A2");
}

#[test]
fn a_teams_win_shows_its_members_and_the_move_that_won() {
    let mut game = five(&MemoryStore::default());
    play_out(&mut game);
    game.settle();
    assert_shows(&mut game, "The winners: Fox, Frog.");
    assert_shows(&mut game, "Fox made the winning move");
    assert_fits(&mut game, "a team's win");
}

#[test]
fn all_of_us_see_their_hearts_at_the_table_and_are_the_ones_in_the_picture() {
    let mut game = teams::begin(&MemoryStore::default(), "format-all-of-us", &FIVE[..3]);
    assert!(caption(&mut game, "climb").contains('3'));
    take_seat(&mut game, "go-first");
    play_out_a_climb(&mut game);
    assert_eq!(caption(&mut game, "ladder"), "We beat Pip");
    tap_all(&mut game, &["standings", "finish-now", "yes-finish"]);
    assert_eq!(caption(&mut game, "photo"), "In the picture, with the cup: Fox, Owl, Bear.");
}

#[test]
fn a_loss_together_shows_the_heart_that_it_cost() {
    let mut game = teams::begin(&MemoryStore::default(), "format-all-of-us", &FIVE[..3]);
    take_seat(&mut game, "go-first");
    while game.turn() == "human" {
        let position = game.record().position().clone();
        let winning = position.winning_moves();
        let worst = position.moves().into_iter().max_by_key(|step| (!winning.contains(step), step.count));
        play(&mut game, worst.unwrap());
        if game.status().contains("Sure?") {
            tap_all(&mut game, &["sure-yes"]);
        }
        wait_for_computer(&mut game);
    }
    assert!(caption(&mut game, "lives").contains('2'));
    assert_fits(&mut game, "a lost heart");
}

#[test]
fn everyone_is_in_the_picture_whatever_place_they_share() {
    for people in [4, 5, 8] {
        let mut game = open(&MemoryStore::default());
        begin(&mut game, &ANIMALS[..people], &[]);
        play_the_night(&mut game);
        let photo = caption(&mut game, "photo");
        assert_eq!(photo.split(": ").nth(1).unwrap().split(", ").count(), people, "{photo}");
    }
}

#[test]
fn a_tie_for_first_is_offered_a_play_off() {
    let mut game = open(&MemoryStore::default());
    begin(&mut game, &ANIMALS[..2], &["table-classic", "start-take-turns", "length-keep-going"]);
    play_out(&mut game);
    tap_all(&mut game, &["next-game"]);
    play_out(&mut game);
    tap_all(&mut game, &["finish-now", "yes-finish"]);
    assert_says(&mut game, "Level at the top: Fox, Owl. One more game");
    assert_fits(&mut game, "a tie");
    tap_all(&mut game, &["play-off"]);
    play_the_night(&mut game);
    assert_shows(&mut game, "Won the play-off");
    let places: Vec<_> = game.document().family.nights[0].standings().iter().map(|one| (one.place, one.wins)).collect();
    assert_eq!(places, [(1, 1), (2, 1)]);
}

#[test]
fn nobody_changes_sides_unasked_when_a_whole_team_steps_out() {
    let mut game = five(&MemoryStore::default());
    moves(&mut game, &["c 1"]);
    let teams = game.document().family.nights[0].teams.clone();
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "animal-fox", "animal-frog", "done"]);
    game.keys("Enter");
    assert_eq!((game.screen().as_str(), &game.document().family.nights[0].teams), ("Confirm", &teams));
    tap_all(&mut game, &["cancel", "join-or-leave", "animal-fox", "animal-frog", "done", "continue"]);
    wait_for_computer(&mut game);
    assert_eq!(game.status(), "Fox took 1 coin from row C. Owl’s turn.");
    assert_eq!(game.document().family.nights[0].teams, teams);
}

#[test]
fn midnight_between_two_games_changes_nothing() {
    let mut game = fox_and_owl();
    play_out(&mut game);
    game.set_today(|| "2026-12-26".to_owned());
    tap_all(&mut game, &["next-game"]);
    assert_eq!((game.screen().as_str(), game.tonight().number), ("Table", 2));
}

#[test]
fn a_decided_night_is_not_still_open_a_week_later() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    begin(&mut game, &ANIMALS[..2], &["length-best-of-one"]);
    play_to_the_last_result(&mut game);
    let mut game = open(&store);
    game.set_today(|| "2027-01-01".to_owned());
    game.frames(2);
    tap_all(&mut game, &["game-night"]);
    assert!(game.screen() == "NightPlayers" && game.document().family.nights[0].finished);
}

#[test]
fn a_reload_on_the_podium_returns_to_it() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    begin(&mut game, &ANIMALS[..2], &["length-best-of-one"]);
    play_the_night(&mut game);
    let address = game.address();
    let mut again =
        Headless::with_store(&address.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>(), store);
    assert_eq!((again.screen().as_str(), again.status()), ("Podium", game.status()));
    tap_all(&mut again, &["done"]);
    assert_eq!(again.address(), []);
}

#[test]
fn a_deleted_player_is_not_ticked_and_the_question_says_what_goes() {
    let mut game = open(&MemoryStore::default());
    begin(&mut game, &ANIMALS[..3], &["table-classic"]);
    take_seat(&mut game, "go-first");
    moves(&mut game, &["a 1"]);
    tap_all(&mut game, &["menu", "standings", "join-or-leave", "names", "animal-bear", "delete"]);
    assert!(!game.status().contains("dropped"), "Bear is only waiting");
    tap_all(&mut game, &["cancel", "animal-owl", "delete"]);
    assert_says(&mut game, "in the middle of is dropped");

    let mut game = fox_and_owl();
    play_the_night(&mut game);
    tap_all(&mut game, &["done", "game-night", "names", "animal-owl", "delete", "yes-delete", "done"]);
    assert_eq!(["animal-fox", "animal-owl"].map(|key| game.control(key).pressed), [Some(true), Some(false)]);
    assert!(!game.document().family.nights[0].players.contains(&Who::Person(Animal::Owl)));
}

#[test]
fn a_long_name_stays_inside_the_shared_picture() {
    let margin_of = |name: &str| {
        let mut game = open(&MemoryStore::default());
        tap_all(&mut game, &[&["game-night"], &ANIMALS[..], &["names", "animal-penguin"]].concat());
        game.activate("name", Some(name));
        tap_all(&mut game, &["done", "options", "table-classic", "done", "start"]);
        line_up(&mut game);
        tap_all(&mut game, &["format-all-of-us"]);
        play_out(&mut game);
        tap_all(&mut game, &["standings", "finish-now", "yes-finish", "share-picture"]);
        let lines = game.shared_pictures()[0].pixels.chunks(4 * 1080);
        let (inside, margin): (Vec<_>, Vec<_>) = lines.map(|line| line.split_at(4 * 1050)).unzip();
        (inside.concat(), margin.concat())
    };
    let (inside, margin) = margin_of("Pia");
    for name in ["W".repeat(20), "鬱".repeat(20)] {
        let long = margin_of(&name);
        assert!(long.0 != inside && long.1 == margin, "{name}");
    }
}
