//! The computer's characters: their paws, their pace and their remarks.

use nim_night::driver::{Game, Headless, Level, Limits, MemoryStore};

use crate::{against, assert_says, assert_shows, has, play, tap_all, wait_for_computer};

fn remark(game: &mut Headless) -> Option<String> {
    game.twins().into_iter().find(|twin| twin.key == "remark").map(|twin| twin.name)
}

fn with(store: &MemoryStore, opponent: &str, code: &str, hints: &str) -> Headless {
    Headless::with_store(&[("game", code), ("opponent", opponent), ("seed", "7"), ("hints", hints)], store.clone())
}

/// Plays as `level` until the result shows. Returns each remark that appeared.
fn play_out(game: &mut Headless, level: Level) -> Vec<String> {
    let mut remarks = Vec::from_iter(remark(game));
    let mut shown = remark(game);
    game.set_frame_time(0.2);
    game.until(|game| {
        let now = remark(game);
        remarks.extend(now.clone().filter(|_| now != shown));
        shown = now;
        if game.turn() == "human" {
            play(game, level.choose(game.record().game(), 0).unwrap());
        }
        has(game, "review")
    });
    remarks
}

#[test]
fn each_paw_goes_to_the_objects_carries_them_to_its_dish_and_leaves() {
    let seconds = Level::ALL.map(|level| {
        let mut game = against(level.key(), "1-3 normal");
        game.settle();
        let [object, dish] = ["object-b-3", "dish-guest"].map(|key| game.control(key).rect());
        game.keys("a 1 Enter");
        let mut took = game.until(|game| game.picked_up() > 0);
        assert!(object.inflate(30.0).contains(game.paw().unwrap()), "{level:?}");
        took += game.until(|game| game.paw().is_some_and(|paw| dish.contains(paw)));
        let paw = game.paw().unwrap();
        let held = game.pieces().into_iter().filter(|piece| piece.held);
        assert_eq!(held.filter(|piece| piece.at.distance(paw) < dish.width()).count(), 3, "{level:?}");
        game.settle();
        assert_eq!((game.code().as_str(), game.paw()), ("1-3 normal A1 B3", None));
        took
    });
    let [pip, .., moss, _] = seconds;
    assert!(seconds.iter().all(|took| (pip..=moss).contains(took)) && moss > 1.7 * pip, "{seconds:?}");
}

#[test]
fn an_undo_in_mid_carry_puts_everything_back() {
    let mut game = against("expert", "1-3 normal");
    game.keys("a 1 Enter");
    game.until(|game| game.picked_up() == 3);
    game.keys("u");
    game.settle();
    assert!(game.paw().is_none() && game.pieces().iter().all(|piece| !piece.held && piece.in_dish.is_none()));
}

#[test]
fn a_character_greets_starts_at_the_only_move_and_never_repeats_itself() {
    let store = MemoryStore::default();
    let mut game = with(&store, "perfect", "3-4-5", "on");
    assert_says(&mut game, "Sage says: Hoo! Who comes to my table?");
    let first = play_out(&mut game, Level::Perfect);
    assert_eq!(first[1..], ["Sage says: Hoo! The only good move!", "Sage says: A star from me, at last!"]);

    let mut remarks = first;
    for nth in 0..6 {
        tap_all(&mut game, &["rematch"]);
        if nth == 0 {
            assert_says(&mut game, "Sage says: Once more. Surprise me!");
        }
        tap_all(&mut game, &["go-first"]);
        let said = play_out(&mut game, Level::Perfect);
        assert!(said.len() <= 3, "{said:?}");
        remarks.extend(said);
    }
    assert!(remarks.iter().all(|one| remarks.iter().filter(|other| *other == one).count() == 1), "{remarks:#?}");

    // In a new sitting the star is no longer the first.
    let again = play_out(&mut with(&store, "perfect", "3-4-5", "on"), Level::Perfect);
    assert_eq!(again.last().unwrap(), "Sage says: I bow to you. Well played!");
}

#[test]
fn with_hints_off_neither_words_nor_a_long_think_give_the_game_away() {
    let [(thought_on, said_on), (thought_off, said_off), (thought_winning, _)] =
        [("on", "a 1 Enter"), ("off", "a 1 Enter"), ("on", "a 2 Enter")].map(|(hints, keys)| {
            let mut game = with(&MemoryStore::default(), "perfect", "8-4-5 normal A1 B1", hints);
            game.keys(keys);
            (game.until(|game| game.paw().is_some()), remark(&mut game))
        });
    assert!(thought_on > thought_winning + 1.0 && (thought_off - thought_winning).abs() < 0.1);
    assert!(said_on.is_some() && said_off.is_none(), "{said_on:?} {said_off:?}");
}

#[test]
fn a_remark_waits_for_the_reader_and_draws_no_frames() {
    let mut game = against("clever", "3-4-5");
    game.keys("a 2 Enter");
    wait_for_computer(&mut game);
    game.settle();
    game.wait(20.0);
    assert_eq!(remark(&mut game).unwrap(), "Rocco says: Hey! How did you spot that?");
    assert_shows(&mut game, "Rocco took");
    game.keys("Right");
    assert_eq!(remark(&mut game), None);
}

#[test]
fn a_setting_makes_them_quiet_and_in_a_lesson_only_the_coach_talks() {
    let store = MemoryStore::default();
    tap_all(&mut Headless::with_store(&[], store.clone()), &["more", "settings", "opponents-talk"]);
    let mut game = with(&store, "casual", "3-4-5", "on");
    assert!(!game.status().contains("says"));
    assert_eq!(play_out(&mut game, Level::Perfect), [] as [String; 0]);
    assert!(!Headless::new(&[("lesson", "1")]).status().contains("says"));
}

#[test]
fn each_card_names_a_weakness_that_its_level_really_has() {
    let sees = |level: Level, code: &str| {
        let game = Game::parse(code, Limits::TABLE).unwrap();
        assert!(game.position().winning_moves().is_empty(), "{code}");
        level.sees_loss(game.position())
    };
    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["choose-a-game", "table-classic"]);
    for (level, words, known, unknown) in [
        (Level::Beginner, "the very last move", "1", "1-1-1"),
        (Level::Casual, "two equal rows", "1-1-1", "3-3"),
        (Level::Clever, "equal rows and 1-2-3, but not 1-4-5", "1-2-3", "1-4-5"),
        (Level::Expert, "2-4-6", "1-4-5", "2-4-6"),
    ] {
        assert!(game.control(&format!("level-{}", level.key())).description.unwrap().contains(words), "{level:?}");
        assert!(sees(level, known) && !sees(level, unknown), "{level:?}");
    }
    tap_all(&mut game, &["back", "table-twenty-one"]);
    for (level, most) in [(Level::Casual, 5), (Level::Clever, 9), (Level::Expert, 13)] {
        let card = game.control(&format!("level-{}", level.key())).description.unwrap();
        assert!(card.contains(&format!("more than {most} ")), "{card}");
        assert!(sees(level, &format!("{most} max3")) && !sees(level, &format!("{} max3", most + 4)));
    }
}
