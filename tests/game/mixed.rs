use nim_night::driver::{Day, Game, Headless, MemoryStore, Objects, Seat, Stage, riddle_of};

use crate::journey::{finish, go_on, make_moves, saved, visit};
use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, play, reloaded, tap_all, two_people, wait_for_computer};

const CODE: &str = "7-9t134-5k mixed normal";
/// The headless game's.
const TODAY: &str = "2026-12-25";

#[test]
fn each_row_has_its_own_objects_and_says_its_rule() {
    let mut game = two_people(CODE);
    assert_says(&mut game, "Row A: Take any number. Row B: Take 1, 3 or 4. Row C: Take 1, or 2 side by side.");
    let names = ["object-a-1", "object-b-1", "object-c-1"].map(|key| game.control(key).name);
    assert_eq!(names, ["Row A, coin 1 of 7", "Row B, pebble 1 of 9", "Row C, skittle 1 of 5"]);
    game.keys("a 2 Enter b 3 Enter");
    assert_says(&mut game, "took 3 pebbles from row B");
    tap_all(&mut game, &["object-c-2", "take"]);
    game.settle();
    assert_eq!((game.code(), game.piles()), (format!("{CODE} A2 B3 C1@2"), vec![5, 6, 4]));
    assert!(has(&mut game, "object-b-2") && !has(&mut game, "object-c-2") && has(&mut game, "object-c-5"));
}

#[test]
fn a_pick_may_pass_through_a_forbidden_amount_but_cannot_take_it() {
    let mut game = two_people(CODE);
    tap_all(&mut game, &["object-b-1", "object-b-2"]);
    assert_says(&mut game, "2 of 9 picked up. Row B: Take 1, 3 or 4.");
    assert!(game.control("take").disabled);
    game.keys("Enter");
    assert_says(&mut game, "row B lets you take only 1, 3 or 4");
    tap_all(&mut game, &["object-b-3", "object-b-4", "object-b-5"]);
    assert_says(&mut game, "row B lets you take only 1, 3 or 4");
    assert_eq!((game.code().as_str(), game.control("take").name.as_str()), (CODE, "Take 4 pebbles"));

    for (keys, picked) in [("b Right Right", 3), ("b 3 Left", 1), ("b 4 Right", 4), ("b 2", 0), ("b 1 Left", 0)] {
        let mut game = two_people(CODE);
        game.keys(keys);
        assert_eq!(game.picked_up(), picked, "{keys}");
    }
    let mut game = two_people("2t134 mixed");
    tap_all(&mut game, &["object-a-1", "object-a-2"]);
    assert_eq!(game.picked_up(), 1);
}

#[test]
fn the_x_ray_follows_the_pick_and_every_table_fits() {
    let mut game = two_people(CODE);
    game.keys("x");
    assert_says(&mut game, "Worth 7, 0, 4. 2 bundles have no partner.");
    game.keys("a 3");
    assert_says(&mut game, "Worth 4, 0, 4. Every bundle has a partner. That is a winning take!");
    assert_shows(&mut game, "It is worth a Nim row of 4. A bundle of 4, paired with row C.");
    for code in [CODE, "40-9t123456789-9k-9t13-9-9k-9t1-6 mixed", "40k mixed", "1t1 mixed"] {
        let mut game = two_people(code);
        for keys in ["a 1", "x"] {
            game.keys(keys);
            assert_fits(&mut game, code);
        }
    }
}

#[test]
fn your_own_table_has_a_stepper_for_each_rule() {
    let mut game = visit(&[], &MemoryStore::default());
    tap_all(&mut game, &["choose-a-game", "more-tables", "cousins", "game-mixed", "done", "table-own"]);
    tap_all(&mut game, &["rule-a-more", "rule-c-less", "rows-more", "row-b-more"]);
    tap_all(&mut game, &["done", "next", "level-human", "go-first"]);
    assert_eq!((game.code().as_str(), game.record().objects()), ("4t12-7t134-5t134-3 mixed normal", Objects::Pieces));
    tap_all(&mut game, &["menu", "main-menu", "choose-a-game", "table-classic", "level-human"]);
    assert_eq!(game.record().objects(), Objects::Coins);
}

#[test]
fn the_observatory_opens_after_the_attic_and_is_played_through() {
    let observatory = Stage::all().next_back().unwrap().chapter;
    let store = saved(|save| {
        let won = Stage::all().filter(|&stage| stage < Stage::summit()).map(|stage| (stage.recipe().key.clone(), 1));
        let player = save.settings.player;
        assert!(save.travels.of(player).wins_to_open(observatory) > 0);
        save.travels.of_mut(player).stars.extend(won);
    });
    let mut game = visit(&[("journey", "house")], &store);
    tap_all(&mut game, &["room-observatory", "play"]);
    for stage in Stage::of_chapter(observatory) {
        finish(&mut game, true);
        assert_eq!(game.document().traveller().stars_at(stage), 3, "{stage:?}");
        go_on(&mut game);
    }
}

#[test]
fn a_wrong_value_is_explained_and_the_strip_survives_a_reload() {
    let mut game = Headless::new(&[("lesson", "17"), ("step", "2")]);
    for (answer, words) in [
        ("worth-0", "taking 1 leaves 0, which is worth 0"),
        ("worth-2", "not the smallest"),
        ("worth-1", "Moves from 2 reach: 1."),
        ("worth-0", "Moves from 3 reach: 0, 0."),
    ] {
        game.settle();
        game.activate(answer, None);
        assert_says(&mut game, words);
    }
    assert_shows(&mut reloaded(&game, MemoryStore::default()), "from a row of 0 up: 0, 1, 0.");
}

fn after_todays_table(to_win: bool) -> (Headless, MemoryStore) {
    let store = MemoryStore::default();
    let mut game = visit(&[("daily", "today")], &store);
    finish(&mut game, to_win);
    (game, store)
}

#[test]
fn a_first_win_is_offered_the_riddle_which_joins_the_shared_line_and_the_calendar() {
    let (mut game, store) = after_todays_table(true);
    game.tap("riddle");
    assert_eq!(game.code(), Game::new(riddle_of(Day::read(TODAY).unwrap())).to_string());
    make_moves(&mut game, true, 1);
    wait_for_computer(&mut game);
    let mut later = reloaded(&game, store.clone());
    assert!(later.code() == game.code() && !has(&mut later, "hint"));
    later.set_frame_time(0.2);
    finish(&mut later, true);
    assert_shows(&mut later, "You solved the riddle!");
    later.tap("share");
    let lines: Vec<String> = later.shared()[0].lines().map(|line| line.replace('✅', "")).collect();
    assert_eq!(lines[1..], ["", "Sage’s riddle: ", "I beat Sage!", "nim-night --daily 2026-12-25"]);
    assert_fits(&mut later, "share");

    let mut game = visit(&[], &store);
    game.tap("todays-table");
    assert_eq!(game.control("day-25").description.as_deref(), Some("Won, Riddle solved"));
    assert_fits(&mut game, "calendar");
    game.tap("riddle");
    assert_shows(&mut game, "Riddle: practice");
}

#[test]
fn a_loss_or_a_win_in_practice_is_offered_no_riddle() {
    let (mut game, _) = after_todays_table(false);
    assert!(!has(&mut game, "riddle"));
    game.tap("practise");
    finish(&mut game, true);
    assert!(!has(&mut game, "riddle"));
    game.tap("calendar");
    assert!(!has(&mut game, "riddle"));
}

#[test]
fn a_link_opens_the_riddle_and_leads_on_to_todays_table() {
    let mut game = visit(&[("riddle", TODAY)], &MemoryStore::default());
    finish(&mut game, false);
    assert!(has(&mut game, "todays-table"));
    game.tap("share");
    assert!(game.shared()[0].ends_with("Sage won this one.\nnim-night --riddle 2026-12-25"), "{:?}", game.shared());
}

#[test]
fn sage_ends_a_days_mirror_and_plays_the_same_table_on_elsewhere() {
    let length = |link: &[(&str, &str)]| {
        let mut game = visit(link, &MemoryStore::default());
        game.set_today(|| "2026-12-31".to_owned());
        assert_eq!(game.record().game().start().rows(), [1, 7, 7, 1]);
        if has(&mut game, "go-second") {
            tap_all(&mut game, &["go-second"]);
        }
        wait_for_computer(&mut game);
        while let Some(&step) = game.record().position().winning_moves().first() {
            play(&mut game, step);
            wait_for_computer(&mut game);
        }
        assert_eq!(game.record().winner(), Some(Seat::Home));
        game.record().game().moves().len()
    };
    let elsewhere = [("game", "1-7-7-1 misere"), ("opponent", "perfect"), ("first", "opponent"), ("seed", "1")];
    let lengths = [length(&[("daily", "2026-12-31")]), length(&elsewhere)];
    assert!(lengths[0] <= 9 && lengths[1] >= 11, "{lengths:?}");
}
