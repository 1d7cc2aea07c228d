//! Every screen and lesson fits in every language, and in a pseudo-language that is 40% longer than English.

use nim_night::driver::Lesson;

use crate::inspector::Inspector;
use crate::journey::finish;
use crate::night::{line_up, play_out, take_seat};
use crate::teaching::solve_step;
use crate::{has, tap_all, wait_for_computer};

fn the_menus(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[("objects", "matchsticks")]);
    for keys in [
        "",
        "language",
        "done more",
        "settings",
        "volume",
        "done accessibility",
        "keys-and-buttons",
        "command-hint",
        "gamepad",
        "done done credits",
        "done saved-games",
        "erase",
        "cancel done done more learn",
        "more",
        "how-to-play",
        "done for-a-class",
        "class-link",
        "back back learner",
        "done history",
        "next-page",
        "next-page",
        "next-page",
        "back sheets",
        "sheet-worksheet",
        "back back choose-a-game",
        "trophies",
        "traveller",
        "done back table-twenty-one",
        "choose-animals",
        "done back more-tables table-thirteen",
        "table-own",
    ] {
        tour.visit(keys);
    }
    for code in ["40-9-9-9-9-9-9-6", "3-4 nromal", "3-4-5"] {
        tour.game.activate("game-code", Some(code));
        tour.inspect(code);
    }
    for keys in ["done next level-human", "go-first", "menu", "game-code", "copy", "done main-menu"] {
        tour.visit(keys);
    }
    tour.finish(
        "Title More Languages Credits HowToPlay Settings Volume Accessibility Bindings SavedGames Confirm Learn Class LessonLink Learner History Sheets WhichTable Trophies AgainstWhom MoreTables WhoIsPlaying Animals OwnTable Table Menu GameCode",
    );
}

fn a_night(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[]);
    for keys in [
        "game-night",
        "animal-fox animal-penguin animal-bear",
        "options",
        "tab-turns",
        "tab-extras",
        "tab-tables table-classic done names",
        "done record",
        "done start",
    ] {
        tour.visit(keys);
    }
    for keys in ["animal-fox", "animal-bear animal-penguin same-age", "done", "format-one-to-one"] {
        tour.visit(keys);
    }
    tour.game.until(|game| has(game, "go-first"));
    for keys in ["", "help-me-choose", "go-first token"] {
        tour.visit(keys);
    }
    for keys in ["a 3", "c 3", "c 1"] {
        wait_for_computer(&mut tour.game);
        tour.game.keys(&format!("{keys} Enter"));
    }
    tour.visit("");
    tour.game.activate("sure-yes", None);
    tour.play_out();
    for keys in ["", "who-is-next", "figures", "finish-now", "cancel back"] {
        tour.visit(keys);
    }
    tour.game.set_today(|| "2027-01-01".to_owned());
    for keys in ["", "game-night", "carry-on finish-now yes-finish", "done game-night record", "head-to-head"] {
        tour.visit(keys);
    }
    tour.finish("NightPlayers NightOptions Names Record Ages Formats Table Standings Confirm Title Reopening Podium");
}

/// A warm-up under the other rule, bets, and a tie.
fn a_first_night(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[]);
    tap_all(&mut tour.game, &["game-night", "animal-fox", "animal-owl", "animal-bear", "animal-cat"]);
    tap_all(&mut tour.game, &["start"]);
    line_up(&mut tour.game);
    tour.visit("format-one-to-one");
    tour.visit("menu");
    tour.visit("standings join-or-leave options rule-normal done done continue");
    play_out(&mut tour.game);
    for keys in ["", "now-for-real", "play"] {
        tour.visit(keys);
    }
    // A low window leaves backing to the standings.
    tour.game.resize(360.0, 640.0);
    tour.visit("bear-backs-animal-fox cat-backs-animal-owl");
    play_out(&mut tour.game);
    for keys in ["", "who-is-next", "play"] {
        tour.visit(keys);
    }
    play_out(&mut tour.game);
    for keys in ["finish-now yes-finish", "finish-as-it-stands"] {
        tour.visit(keys);
    }
    tour.finish("Table Menu NewRule Standings PlayOff Podium");
}

fn the_tables(has_large_text: bool) {
    for (link, steps) in [
        ("game=3-4-5&opponent=beginner&objects=matchsticks", "-|a 4|a 2|?|? ?|x|c 2"),
        ("game=13 max2 normal&opponent=perfect&first=flip", "-|3|2 Enter"),
        ("game=40-20-12-9-7-6-4-2 max9 A9 B9&opponent=human&objects=matchsticks", "a 1 2 Right|x|binary"),
        ("game=21 game A2&objects=numbers&opponent=human", "2|x|binary"),
        ("game=3-4-5 normal A2 C1 B1 A1 C1 B3 C3&opponent=beginner", "-|review|review-key|x"),
        ("game=3-4-5 normal A1 A1 C5 B3 A1 B1&opponent=casual", "-|review-try"),
        ("game=3-4-5&opponent=clever", "-|a 2 Enter|-|-|-"),
        ("game=21 game A3 A2&opponent=clever", "-|2|2 Enter|-"),
        ("game=2-2 normal A2 B2&opponent=human", "-|rematch|go-second"),
        ("lesson=3", "-|chart-yes"),
        ("lesson=17&step=2", "-|worth-0|worth-3|worth-1"),
        ("journey=false-twins", "-"),
        ("riddle=2026-12-20", "-|go-first"),
        ("journey=make-three", "-|-|-|?|?"),
        ("visit=sage", "-|go-first|a 1 Esc|opponent"),
        ("journey=four-rows", "-"),
        ("journey=stairs-or-not", "-|go-first"),
        ("journey=endless", "-"),
        ("game=2-2 normal A2 B2&opponent=beginner", "-|review"),
        ("game=4-7 max3&opponent=human", "? ? ?|x|a 1"),
        ("lesson=8", "-|c 1 Enter"),
        ("puzzle=2&room=parlour&book=parlour", "-"),
        ("lesson=4&step=2", "-"),
        ("puzzle=3&seed=5", "-"),
        ("exhibit=nimatron&seed=5", "-"),
        ("exhibit=nimrod&seed=5", "a 1 Enter|next-step|next-step"),
    ] {
        let link: Vec<(&str, &str)> = link.split('&').filter_map(|pair| pair.split_once('=')).collect();
        let mut tour = Inspector::new(has_large_text, &link);
        for step in steps.split('|') {
            match step {
                "-" => {}
                key if key.len() > 5 && !key.contains(' ') => tour.game.activate(key, None),
                keys => tour.game.keys(keys),
            }
            tour.game.wait(1.2);
            tour.inspect(&format!("{link:?} {step}"));
        }
        tour.finish("Table");
    }
}

fn the_journey_and_a_day(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[("journey", "one-and-many")]);
    for (to_win, keys) in [(false, "try-again"), (false, "try-again"), (true, "open-it")] {
        finish(&mut tour.game, to_win);
        tour.visit("");
        tour.visit(keys);
    }
    for keys in
        ["onward", "scene-book", "done gifts", "the-table", "done traveller", "done zoom", "scene-moon", "room-hall"]
    {
        tour.visit(keys);
    }
    for keys in ["open-all", "yes-open-all", "zoom room-attic", "scene-telescope", "zoom room-cellar", "scene-nimrod"] {
        tour.visit(keys);
    }
    for keys in
        ["zoom room-conservatory", "play", "put-them-on", "menu journey-house scene-lamp-four-rows play", "tie-1"]
    {
        tour.visit(keys);
        tour.game.wait(4.0);
    }
    tour.visit("menu journey-house");
    tour.visit("back");
    tour.visit("todays-table");
    finish(&mut tour.game, false);
    for keys in ["", "share", "back calendar", "previous-month"] {
        tour.visit(keys);
    }
    tour.visit("next-month day-24 play");
    finish(&mut tour.game, true);
    for keys in ["", "calendar", "riddle"] {
        tour.visit(keys);
    }
    finish(&mut tour.game, true);
    for keys in ["", "share", "back calendar"] {
        tour.visit(keys);
    }
    tour.finish("Table House Book Story Gifts WhoIsPlaying Confirm Title Share Calendar");
}

fn the_cousins(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[("seed", "3")]);
    tour.visit("choose-a-game");
    for cousin in ["wythoff", "fibonacci", "kayles", "mixed"] {
        for keys in [
            &format!("more-tables cousins game-{cousin}"),
            "done",
            "next",
            "level-perfect go-first",
            "menu how-to-play",
            "done keep-playing",
        ] {
            tour.visit(keys);
        }
        tour.game.keys("a 1 b 2");
        tour.visit("");
        for keys in ["x-ray", "x-ray", "hint hint hint", "x-ray"] {
            tour.visit(keys);
        }
        tour.game.keys("a 0 b 0 a 1 Enter");
        finish(&mut tour.game, false);
        tour.visit("");
        tour.visit("new-game");
    }
    tour.finish("WhichTable MoreTables AgainstWhom Cousins Table HowToPlay");
}

fn teams_face_to_face(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[]);
    tour.visit("game-night animal-fox animal-penguin animal-bear animal-rabbit animal-frog");
    tour.visit("options table-twenty-one");
    tap_all(&mut tour.game, &["done", "start"]);
    line_up(&mut tour.game);
    for keys in ["", "format-teams", "play", "menu", "face-to-face"] {
        tour.visit(keys);
    }
    take_seat(&mut tour.game, "go-second");
    for keys in ["", "menu side-by-side", "menu face-to-face"] {
        tour.visit(keys);
    }
    tour.game.keys("1 Enter");
    tour.visit("token");
    tour.play_out();
    for keys in ["", "menu standings", "finish-now yes-finish", "done game-night", "how-shall-we-play format-all-of-us"]
    {
        tour.visit(keys);
    }
    take_seat(&mut tour.game, "go-first");
    for keys in ["menu ask-the-family", "tip-1", "done"] {
        tour.visit(keys);
    }
    tour.play_out();
    for keys in ["", "standings", "finish-now yes-finish", "done game-night record teams"] {
        tour.visit(keys);
    }
    tour.finish("NightPlayers NightOptions Formats Standings Table Menu Podium Record");
}

fn by_message(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[]);
    tour.visit("more by-message");
    tour.visit("new-game table-classic by-message");
    tour.visit("go-first");
    tour.game.keys("a 1 Enter");
    for keys in ["", "send", "done", "menu", "your-games", "enter-code"] {
        tour.visit(keys);
    }
    for code in ["3-4 normal or 3-5 normal", "3-4 A1 post penguin-owl-bcdfgh", "3-4 A2 post penguin-owl-bcdfgh"] {
        tour.game.activate("pasted", Some(code));
        tour.inspect(code);
        tour.visit("open-code");
        if tour.game.screen() == "WhichOne" {
            tour.visit("i-am-receiver");
        }
        if tour.game.screen() == "Table" {
            tour.visit("menu your-games enter-code");
        }
    }
    tour.visit("back enter-code");
    tour.game.activate("pasted", Some("1-1 A1 post penguin-owl-bcdfgj"));
    tour.visit("open-code");
    wait_for_computer(&mut tour.game);
    tour.game.keys("b 1 Enter");
    tour.game.settle();
    tour.visit("");
    tour.finish("Messages Table Outbox Menu EnterCode WhichOne NoNews");
}

fn the_lessons(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[("lesson", "1")]);
    for (lesson, _) in
        (1..=Lesson::count()).flat_map(|it| Lesson::get(it).unwrap().steps.into_iter().map(move |step| (it, step)))
    {
        let Inspector { game, findings } = &mut tour;
        solve_step(game, &mut |game| findings.inspect_new_prompt(game, &format!("lesson {lesson}")));
        tour.game.keys("Enter");
    }
    tour.finish("Table");
}

#[test]
#[ignore = "a long tour: scripts/test --full takes it"]
fn the_lessons_hold_a_longer_language() {
    the_lessons(false);
}

#[test]
#[ignore = "a long tour: scripts/test --full takes it"]
fn the_lessons_hold_a_longer_language_in_large_text() {
    the_lessons(true);
}

#[test]
fn teams_and_face_to_face_hold_a_longer_language() {
    [false, true].into_iter().for_each(teams_face_to_face);
}

#[test]
fn games_by_message_hold_a_longer_language() {
    [false, true].into_iter().for_each(by_message);
}

#[test]
fn the_cousins_hold_a_longer_language() {
    the_cousins(false);
}

#[test]
#[ignore = "a long tour: scripts/test --full takes it"]
fn the_cousins_hold_a_longer_language_in_large_text() {
    the_cousins(true);
}

#[test]
fn the_journey_holds_a_longer_language() {
    the_journey_and_a_day(false);
}

#[test]
#[ignore = "a long tour: scripts/test --full takes it"]
fn the_journey_holds_a_longer_language_in_large_text() {
    the_journey_and_a_day(true);
}

#[test]
fn the_menus_hold_a_longer_language() {
    the_menus(false);
}

#[test]
#[ignore = "a long tour: scripts/test --full takes it"]
fn the_menus_hold_a_longer_language_in_large_text() {
    the_menus(true);
}

#[test]
fn a_night_holds_a_longer_language() {
    a_night(false);
    a_first_night(false);
}

#[test]
#[ignore = "a long tour: scripts/test --full takes it"]
fn a_night_holds_a_longer_language_in_large_text() {
    a_night(true);
    a_first_night(true);
}

#[test]
fn the_tables_hold_a_longer_language() {
    the_tables(false);
}

#[test]
#[ignore = "a long tour: scripts/test --full takes it"]
fn the_tables_hold_a_longer_language_in_large_text() {
    the_tables(true);
}
