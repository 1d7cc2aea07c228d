//! Every screen in a pseudo-language: accented, and 40% longer than English.

use std::borrow::Cow;
use std::collections::BTreeSet;

use bevy::math::{Rect, Vec2};
use nim_night::driver::{Catalogue, FREE_CORNER, Headless, Level, MemoryStore, Phrase, Slot, Store, Twin, Written};

use crate::journey::finish;
use crate::night::answer_ages;
use crate::quota::{Quota, with_nights};
use crate::{assert_says, has, play, tap_all, two_people, wait_for_computer};

const WINDOWS: [(f32, f32); 3] = [(320.0, 568.0), (640.0, 360.0), (960.0, 600.0)];
/// fluent-pseudo's letters that our font lacks, and letters of about their width that it has.
const MISSING: &str = "ƀƈḓƒɠḿƞƥɋṽẇẋẏẑƁƇḒƑƓḾȠƤɊṼẆẊẎẐ";
const STAND_INS: &str = "þçđťğŵñþğýŵķÿžßÇĐÉĞŴÑÞØÝŴĶŸŽ";
/// They lie over the rest on purpose.
const OVERLAYS: [&str; 3] = ["notice", "cues", "badges"];

/// Every consonant is accented, and the vowels are repeated until the text is 40% longer.
fn pseudo() -> Catalogue {
    Catalogue::pseudo(|english| {
        let is_vowel = |letter: char| "aeiouyAEIOU".contains(letter);
        let length = english.chars().count();
        let (more, vowels) = ((2 * length).div_ceil(5), english.matches(is_vowel).count());
        let mut passed = 0;
        let mut longer = String::new();
        for letter in english.chars() {
            longer.push(letter);
            if is_vowel(letter) {
                let copies = (passed + 1) * more / vowels - passed * more / vowels;
                longer.extend(std::iter::repeat_n(letter.to_ascii_lowercase(), copies));
                passed += 1;
            }
        }
        let in_our_font =
            |letter| MISSING.chars().zip(STAND_INS.chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
        Cow::Owned(fluent_pseudo::transform(&longer, false, false).chars().map(in_our_font).collect())
    })
}

/// Row letters, game codes and what players type are the same in every language.
fn has_plain_english(text: &str) -> bool {
    let is_consonant = |letter: char| letter.is_ascii_lowercase() && !"aeiou".contains(letter);
    text.split_whitespace().filter(|word| !word.contains("nromal")).any(|word| word.contains(is_consonant))
}

struct Inspector {
    game: Headless,
    pseudo: Catalogue,
    faults: BTreeSet<String>,
    screens: BTreeSet<String>,
}

impl Inspector {
    fn new(has_large_text: bool, link: &[(&str, &str)]) -> Self {
        let store = MemoryStore::default();
        if has_large_text {
            tap_all(&mut Headless::with_store(&[], store.clone()), &["settings", "large-text"]);
        }
        Self::of(Headless::with_store(link, store))
    }

    fn of(mut game: Headless) -> Self {
        game.set_frame_time(0.2);
        Self { game, pseudo: pseudo(), faults: BTreeSet::new(), screens: BTreeSet::new() }
    }

    /// Presses each control in turn, then inspects the screen.
    fn visit(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.game.until(|game| has(game, key));
            self.game.activate(key, None);
        }
        self.game.wait(0.8);
        self.inspect(keys);
    }

    fn inspect(&mut self, step: &str) {
        self.screens.insert(self.game.screen());
        // Time stands still, so that both languages show the same moment.
        self.game.set_frame_time(1e-6);
        for (width, height) in WINDOWS {
            self.game.resize(width, height);
            let (english_twins, english) = (self.game.twins(), self.game.written().to_vec());
            self.game.set_language(self.pseudo.clone());
            self.game.lay_out();
            let (twins, written) = (self.game.twins(), self.game.written().to_vec());
            let mut faults =
                [text_faults(&written, self.game.size_in_points()), twin_faults(&twins, Vec2::new(width, height))]
                    .concat();
            faults.extend(missing(&english_twins, &english, &twins, &written));
            faults.extend(Some(self.game.status()).filter(|status| has_plain_english(status)));
            let case = format!("{} after {step:?} at {width}×{height}", self.game.screen());
            self.faults.extend(faults.into_iter().map(|fault| format!("{case}: {fault}")));
            self.game.set_language(Catalogue::english().clone());
        }
        self.game.lay_out();
        self.game.set_frame_time(0.2);
    }

    fn play_out(&mut self) {
        wait_for_computer(&mut self.game);
        while let Some(step) = Level::Perfect.choose(self.game.record().game(), 0) {
            play(&mut self.game, step);
            wait_for_computer(&mut self.game);
        }
        self.game.until(|game| has(game, "review"));
    }

    fn finish(self, screens: &str) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
        assert_eq!(self.screens, screens.split(' ').map(str::to_owned).collect());
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    // Lines of text are a little higher than their letters.
    one.intersect(other).size().min_element() > 1.5
}

fn text_faults(written: &[Written], window: Vec2) -> Vec<String> {
    let mut faults = Vec::new();
    for (nth, this) in written.iter().enumerate() {
        let is_outside = this.area.min.x < -0.5 || this.area.max.x > window.x + 0.5;
        let is_clipped_sideways = !this.in_view.is_empty() && this.in_view.width() < this.area.width() - 0.5;
        let is_below = this.in_view != this.area && !this.can_scroll;
        if this.is_cut || is_outside || is_clipped_sideways || is_below {
            faults.push(format!("{:?} is cut off", this.text));
        }
        if has_plain_english(&this.text) {
            faults.push(format!("{:?} is English", this.text));
        }
        let is_level_with =
            |other: &&Written| this.part == other.part || [this, other].iter().all(|one| !OVERLAYS.contains(&one.part));
        for other in written[..nth].iter().filter(is_level_with).filter(|other| overlap(this.in_view, other.in_view)) {
            faults.push(format!("{:?} overlaps {:?}", this.text, other.text));
        }
    }
    faults
}

fn twin_faults(twins: &[Twin], window: Vec2) -> Vec<String> {
    let mut faults = Vec::new();
    let controls: Vec<&Twin> = twins.iter().filter(|twin| twin.is_control()).collect();
    // Those scrolled out of view lie in a sliver at the edge.
    let lies_over = |one: &Twin, other: &Twin| one.rect().intersect(other.rect()).size().min_element() > 2.0;
    for (nth, twin) in controls.iter().enumerate() {
        let corner = Rect::from_corners(window - FREE_CORNER, window);
        if twin.rect().min.min_element() < -0.1
            || (window - twin.rect().max).min_element() < -0.1
            || overlap(twin.rect(), corner)
        {
            faults.push(format!("{} is out of reach, at {:?}", twin.key, twin.area));
        }
        for other in controls[..nth].iter().filter(|other| lies_over(twin, other)) {
            faults.push(format!("{} clashes with {}", twin.key, other.key));
        }
    }
    let repeated =
        twins.iter().enumerate().filter(|&(nth, twin)| twins[..nth].iter().any(|other| other.key == twin.key));
    faults.extend(repeated.map(|(_, twin)| format!("two twins have the key {}", twin.key)));
    let words = twins.iter().flat_map(|twin| [Some(&twin.name), twin.description.as_ref()]).flatten();
    faults.extend(words.filter(|words| has_plain_english(words)).map(|words| format!("the twin {words:?} is English")));
    faults.extend(twins.iter().filter(|twin| twin.key.is_empty()).map(|twin| format!("{:?} has no key", twin.name)));
    faults
}

/// Every twin and every message of the English screen must be there, though a control may show its picture alone.
fn missing(english_twins: &[Twin], english: &[Written], twins: &[Twin], written: &[Written]) -> Vec<String> {
    let keys = |twins: &[Twin]| {
        // Longer words can leave the objects so small that − and + appear.
        twins
            .iter()
            .map(|twin| twin.key.clone())
            .filter(|key| !key.starts_with("one-") && !key.starts_with("pick-"))
            .collect::<Vec<_>>()
    };
    let differing =
        (keys(english_twins) != keys(twins)).then(|| format!("{:?} became {:?}", keys(english_twins), keys(twins)));
    let names_a_control = |text: &str| {
        english_twins.iter().any(|twin| twin.is_control() && twin.name.to_lowercase().contains(&text.to_lowercase()))
    };
    let gone = english.iter().filter(|one| {
        matches!(one.words, Phrase::Message { .. })
            && written.iter().all(|other| other.words != one.words)
            && !names_a_control(&one.text)
            && !has_a_symbol(one)
            && !(one.words.id() == Some("take-prompt")
                && written.iter().any(|other| other.words.id() == Some("take-prompt-short")))
    });
    gone.map(|one| format!("{:?} is missing", one.text)).chain(differing).collect()
}

/// The X-ray's notes lie in columns as narrow as one coin. There a figure or a mark stands for them.
fn has_a_symbol(written: &Written) -> bool {
    let notes = ["x-ray-column", "x-ray-column-verdict", "x-ray-worth", "x-ray-aside", "nim-sum"];
    written.words.id().is_some_and(|id| notes.contains(&id))
}

fn the_menus(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[("objects", "matchsticks")]);
    for keys in [
        "",
        "settings",
        "saved-games",
        "erase",
        "cancel done done learn",
        "how-to-play",
        "done lessons",
        "done learner",
        "done history",
        "next-page",
        "next-page",
        "next-page",
        "back sheets",
        "sheet-worksheet",
        "back back choose-a-game",
        "table-thirteen level-perfect choose-animals",
        "done level-human",
        "choose-animals",
        "done table-own",
    ] {
        tour.visit(keys);
    }
    for code in ["40-9-9-9-9-9-9-6", "3-4 nromal", "3-4-5"] {
        tour.game.activate("game-code", Some(code));
        tour.inspect(code);
    }
    for keys in ["done start", "menu", "game-code", "copy", "done main-menu"] {
        tour.visit(keys);
    }
    tour.finish(
        "Title HowToPlay Settings SavedGames Confirm Learn Lessons Learner History Sheets Setup Animals OwnTable Table Menu GameCode",
    );
}

fn a_night(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[]);
    for keys in [
        "game-night",
        "animal-fox animal-penguin animal-bear",
        "options",
        "table-classic done names",
        "done record",
        "done start",
    ] {
        tour.visit(keys);
    }
    for keys in ["animal-fox", "same-age"] {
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
    for keys in ["", "who-is-next", "finish-now", "cancel back"] {
        tour.visit(keys);
    }
    tour.game.set_today(|| "2027-01-01".to_owned());
    for keys in ["", "game-night", "carry-on finish-now yes-finish", "done game-night record", "head-to-head"] {
        tour.visit(keys);
    }
    tour.finish("NightPlayers NightOptions Names Record Ages Table Standings Confirm Title Reopening Podium");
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
        ("lesson=3", "-|chart-yes"),
        ("journey=make-three", "-|-|-|?"),
        ("journey=four-rows", "-"),
        ("journey=stairs-or-not", "-|go-first"),
        ("journey=endless", "-"),
        ("game=2-2 normal A2 B2&opponent=beginner", "-|review"),
        ("game=4-7 max3&opponent=human", "? ? ?|x|a 1"),
        ("lesson=8", "-|c 1 Enter"),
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
    for (to_win, keys) in [(false, "try-again"), (false, "try-again"), (true, "journey-map")] {
        finish(&mut tour.game, to_win);
        tour.visit("");
        tour.visit(keys);
    }
    for keys in ["gifts", "done traveller", "done next-chapter", "open-all", "yes-open-all"] {
        tour.visit(keys);
    }
    (0..10).for_each(|_| tour.visit("next-chapter"));
    tour.visit("back");
    tour.visit("todays-table");
    finish(&mut tour.game, false);
    for keys in ["", "share", "back calendar", "previous-month"] {
        tour.visit(keys);
    }
    tour.finish("Table Map Gifts Travellers Confirm Title Share Calendar");
}

fn the_cousins(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[("seed", "3")]);
    tour.visit("choose-a-game level-perfect");
    for cousin in ["wythoff", "fibonacci", "kayles"] {
        for keys in [&format!("cousins game-{cousin}"), "done", "start", "how-to-play", "done"] {
            tour.visit(keys);
        }
        tour.game.keys("a 1 b 2");
        tour.visit("");
        for keys in ["x-ray", "hint hint hint", "x-ray"] {
            tour.visit(keys);
        }
        tour.game.keys("a 0 b 0 a 1 Enter");
        finish(&mut tour.game, false);
        tour.visit("");
        tour.visit("new-game");
    }
    tour.finish("Setup Cousins Table HowToPlay");
}

fn teams_face_to_face(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[]);
    tour.visit("game-night format-teams animal-fox animal-penguin animal-bear animal-rabbit animal-frog");
    tour.visit("options table-twenty-one");
    tap_all(&mut tour.game, &["done", "start"]);
    answer_ages(&mut tour.game);
    for keys in ["", "play", "menu", "face-to-face", "go-second", "menu side-by-side", "menu face-to-face"] {
        tour.visit(keys);
    }
    tour.game.keys("1 Enter");
    tour.visit("token");
    tour.play_out();
    for keys in
        ["", "menu standings", "finish-now yes-finish", "done game-night format-all-of-us", "start", "go-second"]
    {
        tour.visit(keys);
    }
    tour.play_out();
    for keys in ["", "standings", "finish-now yes-finish", "done game-night record teams"] {
        tour.visit(keys);
    }
    tour.finish("NightPlayers NightOptions Standings Table Menu Podium Record");
}

fn by_message(has_large_text: bool) {
    let mut tour = Inspector::new(has_large_text, &[]);
    tour.visit("by-message");
    tour.visit("new-game start");
    tour.game.keys("a 1 Enter");
    for keys in ["", "send", "done", "menu", "your-games", "enter-code"] {
        tour.visit(keys);
    }
    for code in ["3-4 normal or 3-5 normal", "3-4 A1 post penguin-owl-bcdfgh", "3-4 A2 post penguin-owl-bcdfgh"] {
        tour.game.activate("pasted", Some(code));
        tour.inspect(code);
        tour.visit("open-code");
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
    tour.finish("Messages Table Outbox Menu EnterCode NoNews");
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
fn the_cousins_hold_a_longer_language_in_large_text() {
    the_cousins(true);
}

#[test]
fn the_journey_holds_a_longer_language() {
    the_journey_and_a_day(false);
}

#[test]
fn the_journey_holds_a_longer_language_in_large_text() {
    the_journey_and_a_day(true);
}

#[test]
fn the_menus_hold_a_longer_language() {
    the_menus(false);
}

#[test]
fn the_menus_hold_a_longer_language_in_large_text() {
    the_menus(true);
}

#[test]
fn a_night_holds_a_longer_language() {
    a_night(false);
}

#[test]
fn a_night_holds_a_longer_language_in_large_text() {
    a_night(true);
}

#[test]
fn the_tables_hold_a_longer_language() {
    the_tables(false);
}

#[test]
fn the_tables_hold_a_longer_language_in_large_text() {
    the_tables(true);
}

#[test]
fn a_notice_from_before_the_first_frame_is_worded_when_it_is_shown() {
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(b"{")).unwrap();
    let mut tour = Inspector::of(Headless::with_store(&[], store));
    assert_says(&mut tour.game, "damaged");
    tour.inspect("a damaged save");
    tour.finish("Title");
}

#[test]
fn the_unsaved_mark_a_long_record_and_a_lessons_link_hold_a_longer_language() {
    let store = Quota::holding(&with_nights(100));
    store.fill(0);
    let mut tour = Inspector::of(Headless::with_store(&[], store));
    tour.visit("choose-a-game table-twenty-one");
    tour.game.wait(10.0);
    for keys in [
        "",
        "start",
        "menu",
        "not-saved",
        "back main-menu",
        "game-night record",
        "back back learn lesson-number menu",
        "lesson-link",
    ] {
        tour.visit(keys);
    }
    tour.finish("Setup Table Menu SavedGames Title Record LessonLink");
}

#[test]
fn the_language_changes_in_mid_move_and_the_move_goes_on() {
    let mut game = two_people("3-4-5");
    game.keys("a 1 Enter b 2");
    let english = game.status();
    game.set_language(pseudo());
    game.lay_out();
    assert!(has_plain_english(&english) && !has_plain_english(&game.status()), "{}", game.status());
    assert!(game.status().chars().count() as f32 >= 1.3 * english.chars().count() as f32);
    game.tap("take");
    game.set_language(Catalogue::english().clone());
    game.lay_out();
    assert_eq!(game.status(), "Owl took 2 coins from row B. Fox’s turn.");
}
