//! Casual play on 1-3-5-7, 3-4-5 and the 21 Game.

use nim_night::driver::{Animal, Document, GameIntent, Headless, Level, MemoryStore, Objects, Seat, Who};

use crate::journey::visit;
use crate::quota::Quota;
use crate::screens::assert_fits;
use crate::{against, assert_says, assert_shows, has, play, reloaded, tap_all, two_people, wait_for_computer};

const TABLES: [(&str, &str); 3] =
    [("marienbad", "1-3-5-7 misere"), ("classic", "3-4-5 misere"), ("twenty-one", "21 max3 misere")];

fn way(game: &mut Headless, keys: &str) {
    tap_all(game, &keys.split(' ').collect::<Vec<_>>());
}

/// People make the best move, except for the one in the seat `plays_badly`.
fn play_out(game: &mut Headless, plays_badly: Option<Seat>) {
    game.set_frame_time(0.2);
    wait_for_computer(game);
    while let Some(best) = Level::Perfect.choose(game.record().game(), 0) {
        let position = game.record().position();
        let slip = position.moves().into_iter().rfind(|step| !position.winning_moves().contains(step));
        let slip = slip.filter(|_| plays_badly == Some(game.record().seat_to_move()));
        play(game, slip.unwrap_or(best));
        wait_for_computer(game);
    }
    game.until(|game| has(game, "rematch"));
}

fn gold(game: &mut Headless) -> String {
    game.until(|game| has(game, "play"));
    game.control("play").description.unwrap_or_default()
}

#[test]
fn three_taps_deal_any_table_against_anyone_and_the_table_asks_who_starts() {
    let opponents = Level::ALL.map(|level| format!("level-{}", level.key()));
    for (table, code) in TABLES {
        for opponent in opponents.iter().map(String::as_str).chain(["level-human", "by-message"]) {
            let mut game = Headless::new(&[]);
            game.set_frame_time(0.1);
            assert_eq!(game.control("choose-a-game").description.as_deref(), Some("1-3-5-7, 3-4-5, 21 Game"));
            way(&mut game, &format!("choose-a-game table-{table} {opponent}"));
            assert_eq!((game.code().as_str(), game.record().chooser()), (code, Some(Seat::Home)), "{opponent}");
            assert_eq!(game.record().objects() == Objects::Matchsticks, table == "marienbad");
            way(&mut game, "go-second");
            game.frames(2);
            assert_eq!(game.record().chosen_starter(), Some(Seat::Guest), "{table} {opponent}");
            assert_eq!(game.document().post.0.len(), usize::from(opponent == "by-message"));
        }
    }
}

#[test]
fn the_question_outlasts_a_reload_refuses_a_pick_and_can_be_undone() {
    for opponent in ["level-clever", "level-human", "by-message"] {
        let store = MemoryStore::default();
        let mut game = visit(&[], &store);
        way(&mut game, &format!("choose-a-game table-classic {opponent} object-a-1"));
        assert_says(&mut game, "Choose first or second");
        let mut game = reloaded(&game, store.clone());
        way(&mut game, "go-first");
        game.frames(2);
        assert_eq!((game.record().chosen_starter(), game.picked_up()), (Some(Seat::Home), 0));
        let mut game = reloaded(&game, store);
        assert_eq!(game.record().chosen_starter(), Some(Seat::Home));
        game.keys("u");
        assert_eq!(game.record().chooser().is_some(), opponent != "by-message");
    }
}

#[test]
fn flags_and_links_that_say_who_starts_are_not_asked() {
    let mut game = Headless::new(&[("first", "opponent")]);
    way(&mut game, "choose-a-game table-classic level-human");
    assert_eq!(game.record().chosen_starter(), Some(Seat::Guest));
    assert_eq!(against("perfect", "marienbad").record().chosen_starter(), Some(Seat::Home));
}

#[test]
fn the_next_opponent_never_gets_the_winning_seat_unasked_and_a_loss_by_the_seat_says_so() {
    let mut game =
        Headless::new(&[("game", "marienbad"), ("opponent", "expert"), ("first", "opponent"), ("seed", "7")]);
    play_out(&mut game, None);
    assert!(game.twins().iter().all(|twin| twin.key != "wrong-seat"));
    way(&mut game, "next-opponent");
    assert_eq!(
        (game.record().chooser(), game.record().player(Seat::Guest).level()),
        (Some(Seat::Home), Some(Level::Perfect))
    );
    way(&mut game, "go-first");
    play_out(&mut game, None);
    assert_shows(&mut game, "That table was one for going second.");

    way(&mut game, "rematch go-second");
    play_out(&mut game, Some(Seat::Home));
    assert!(has(&mut game, "review-try") && game.twins().iter().all(|twin| twin.key != "wrong-seat"));
}

#[test]
fn a_win_fills_that_players_shelf_and_the_title_deals_the_next_game() {
    let store = MemoryStore::default();
    let mut game = visit(&[], &store);
    assert_eq!(gold(&mut game), "First coins");
    way(&mut game, "choose-a-game trophies trophy-twenty-one-perfect go-second");
    assert_eq!(game.record().player(Seat::Guest).level(), Some(Level::Perfect));
    play_out(&mut game, None);
    assert_shows(&mut game, "1 of 15 trophies");

    let mut game = visit(&[], &store);
    assert_eq!(gold(&mut game), "1-3-5-7 against Pip");
    way(&mut game, "choose-a-game trophies");
    let won = |game: &mut Headless| -> Vec<String> {
        let twins = game.twins().into_iter();
        twins.filter(|twin| twin.description.as_deref() == Some("You have this trophy.")).map(|twin| twin.key).collect()
    };
    game.settle();
    assert_eq!(won(&mut game), ["trophy-twenty-one-perfect"]);
    way(&mut game, "traveller animal-cat done");
    game.settle();
    assert!(won(&mut game).is_empty());
    way(&mut game, "back back");
    assert_eq!(gold(&mut game), "First coins");
    way(&mut game, "traveller animal-fox done play");
    assert_eq!((game.code().as_str(), game.record().objects()), ("1-3-5-7 misere", Objects::Matchsticks));
    assert_eq!(game.record().chooser(), Some(Seat::Home));
}

#[test]
fn stars_from_an_older_save_are_on_the_shelf() {
    let mut game =
        Headless::with_store(&[], Quota::holding(&Document::read(include_bytes!("../saves/version-4.json")).unwrap()));
    way(&mut game, "choose-a-game trophies");
    game.settle();
    assert_eq!(game.control("trophy-marienbad-casual").description.as_deref(), Some("You have this trophy."));
}

#[test]
fn two_friends_keep_score_and_the_loser_chooses() {
    let store = MemoryStore::default();
    let mut game = visit(&[], &store);
    way(&mut game, "choose-a-game table-classic level-human go-first");
    play_out(&mut game, Some(Seat::Guest));
    assert_shows(&mut game, "Fox 1, Owl 0");
    // Finishing the same game again, even after a reload, is no second win.
    let mut game = reloaded(&game, store.clone());
    game.keys("u u");
    game.frames(2);
    play_out(&mut game, Some(Seat::Guest));
    assert_shows(&mut game, "Fox 1, Owl 0");

    game.set_today(|| "2026-12-26".to_owned());
    way(&mut game, "rematch");
    assert_eq!(game.record().chooser(), Some(Seat::Guest));
    way(&mut game, "go-first");
    play_out(&mut game, Some(Seat::Home));
    assert_shows(&mut game, "Fox 1, Owl 1");

    for (today, score) in
        [((|| "2026-12-26".to_owned()) as fn() -> String, [1, 1]), (|| "2026-12-27".to_owned(), [0, 0])]
    {
        let mut game = visit(&[], &store);
        game.set_today(today);
        assert_eq!(gold(&mut game), "3-4-5 against Owl");
        way(&mut game, "play");
        assert_eq!(game.record().chooser(), Some(Seat::Home));
        assert_eq!(game.document().rivalries.wins(Animal::Fox, Who::Person(Animal::Owl)), score);
    }
}

#[test]
fn three_losses_to_one_opponent_bring_the_chapter_that_would_help() {
    for (table, seat, first_table) in [("marienbad", "first", "after-you"), ("twenty-one", "first", "odd-one-out")] {
        let store = MemoryStore::default();
        let mut game = visit(&[], &store);
        for (nth, level) in ["perfect", "perfect", "expert", "perfect"].into_iter().enumerate() {
            game = visit(&[], &store);
            way(&mut game, &format!("choose-a-game table-{table} level-{level} go-{seat}"));
            play_out(&mut game, Some(Seat::Home));
            assert_eq!(has(&mut game, "helpful-chapter"), nth == 3, "{table} {nth}");
        }
        game.settle();
        assert_fits(&mut game, "the offer");
        way(&mut game, "helpful-chapter");
        assert!(game.record().link().contains(&("journey", first_table.to_owned())), "{:?}", game.record().link());
    }
}

#[test]
fn help_that_a_restart_forgave_comes_back_with_redo() {
    for (redoes, earns_the_star) in [(true, false), (false, true)] {
        let mut game = against("perfect", "1-3 normal");
        game.keys("? ? ? b 2 Enter");
        wait_for_computer(&mut game);
        game.intend(GameIntent::Restart);
        game.frames(3);
        game.keys(if redoes { "r" } else { "b 2 Enter" });
        play_out(&mut game, None);
        assert_eq!(
            (game.record().winner(), !game.document().family.stars.is_empty()),
            (Some(Seat::Home), earns_the_star)
        );
    }
}

#[test]
fn the_21_game_is_taken_from_its_head_and_counted_aloud() {
    let store = MemoryStore::default();
    tap_all(&mut visit(&[], &store), &["more", "settings", "always-read-aloud"]);
    let mut game = visit(&[("game", "21 game"), ("opponent", "perfect")], &store);
    game.settle();
    game.spoken();
    let last = game.control("object-a-21=Coin 21 of 21").centre();
    way(&mut game, "object-a-10 object-a-11");
    assert_eq!(game.spoken(), ["1", "2"]);
    assert_eq!([1, 2, 10].map(|nth| game.control(&format!("object-a-{nth}")).pressed.unwrap()), [true, true, false]);
    game.tap("take=Take 2 coins");
    wait_for_computer(&mut game);
    assert_says(&mut game, "Sage counted 3, 4.");
    assert_shows(&mut game, "Sage says: 3, 4");
    game.control("object-a-1=Coin 5 of 21");
    assert_eq!(game.control("object-a-17=Coin 21 of 21").centre(), last);
}

#[test]
fn a_table_with_one_row_never_speaks_of_rows() {
    let assert_no_rows = |game: &mut Headless| {
        game.settle();
        let twins = game.twins().into_iter().flat_map(|twin| [Some(twin.name), twin.description]).flatten();
        let mut words: Vec<String> = twins.chain([game.status()]).collect();
        words.extend(game.written().iter().map(|written| written.text.clone()));
        for words in words {
            let has_row =
                words.to_lowercase().split(|it: char| !it.is_alphabetic()).any(|word| matches!(word, "row" | "rows"));
            assert!(!has_row && words != "A", "{words:?} in {}", game.code());
        }
    };
    for code in ["21 game", "thirteen", "5 normal", "8 fibonacci", "7 kayles"] {
        let mut game = against("perfect", code);
        game.set_frame_time(0.2);
        for keys in ["b", "9", "1", "Enter", "?", "? ?", "Esc"] {
            game.keys(keys);
            assert_no_rows(&mut game);
        }
        way(&mut game, "how-to-play");
        assert_no_rows(&mut game);
        way(&mut game, "done keep-playing");
        if !code.contains("kayles") {
            game.keys("x");
            assert_no_rows(&mut game);
        }
        play_out(&mut game, Some(Seat::Home));
        assert_no_rows(&mut game);
        way(&mut game, "review");
        for _ in 0..3 {
            assert_no_rows(&mut game);
            game.keys("Right");
        }
    }
}

#[test]
fn a_deal_and_a_rematch_are_over_in_a_second_and_input_during_them_counts() {
    for (table, code) in TABLES {
        let mut game = Headless::new(&[]);
        game.set_frame_time(0.02);
        tap_all(&mut game, &["choose-a-game", &format!("table-{table}")]);
        // A tap would also wait out the guard against double taps.
        game.activate("level-human", None);
        let until_landed = |game: &mut Headless| game.until(|game| game.pieces().iter().all(|piece| !piece.flying));
        let mut hurried = two_people(code);
        hurried.keys("a 1");
        assert!(hurried.picked_up() == 1 && hurried.pieces().iter().any(|piece| piece.flying), "{code}");
        let dealt_in = until_landed(&mut game);
        assert!((0.5..=1.0).contains(&dealt_in), "{code}: {dealt_in}");
        tap_all(&mut game, &["go-first"]);
        play_out(&mut game, None);
        game.settle();
        game.set_frame_time(0.02);
        game.activate("rematch", None);
        let dealt_in = until_landed(&mut game);
        assert!((0.5..=1.0).contains(&dealt_in), "{code}: {dealt_in}");
    }
}
